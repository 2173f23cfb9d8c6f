/* The editor, worked as a student would. */
#include "icn-test-user.h"

static const IcnSite corners[] = {
  { 0, 1.25 }, { 1.25, 0.25 }, { 0.75, -1 }, { -0.75, -1 }, { -1.25, 0.25 }
};

static IcnPoint
locate (IcnSite site)
{
  return icn_viewport_to_page (icn_canvas_get_viewport (user_get_canvas ()),
                               icn_point_from_site (site));
}

static void
click (IcnSite site)
{
  user_click_at (GTK_WIDGET (user_get_canvas ()), locate (site));
}

static void
drag (IcnSite from, IcnSite to)
{
  user_drag (GTK_WIDGET (user_get_canvas ()), locate (from), locate (to));
}

static void
test_ring (void)
{
  g_autofree char *path = user_make_path ("ring.icn");

  user_click ("win.new-drawing");
  user_see ("Metrics and the deadlock verdict appear*");
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    click ((IcnSite){ corners[i].x + 0.05, corners[i].y - 0.05 });
  user_see (PHRASE_NO_ROUTE ("20", "20"));
  user_click ("Link");
  click (corners[0]);
  click (corners[1]);
  for (guint i = 1; i < G_N_ELEMENTS (corners); i++)
    drag (corners[i], corners[(i + 1) % G_N_ELEMENTS (corners)]);
  user_see (PHRASE_DEADLOCK_FREE);
  g_assert_cmpstr (user_get_value ("routers"), ==,
                   "0:0:1.25, 1:1.25:0.25, 2:0.75:-1, 3:-0.75:-1, 4:-1.25:0.25");
  g_assert_cmpstr (user_get_value ("links"), ==, "0-1, 1-2, 2-3, 3-4, 4-0");

  user_choose ("routing", "shortest");
  user_see (PHRASE_DEADLOCKS);
  g_assert_cmpuint (user_get_setup ()->routing->n_vcs, ==, 1);

  g_autoptr (IcnValues) drawn = icn_values_copy (user_get_setup ()->values);

  user_press ("ctrl+s");
  user_choose_file (path);
  user_see (PHRASE_SAVED ("ring.icn"));
  user_open ("size=2x2");
  user_open (path);
  g_assert_true (icn_values_equal (drawn, user_get_setup ()->values, NULL));
  user_click ("win.load-witness");
  user_see (PHRASE_DEADLOCK_SINCE ("*"));
}

/* The line's nodes stand at (0, 0), (1, 0) and (2, 0). */
static void
test_changes (void)
{
  user_open ("topology=line nodes=3 packets=0-1");
  user_click ("win.edit-network");
  g_assert_cmpstr (user_get_value ("topology"), ==, "line");
  drag ((IcnSite){ 2, 0 }, (IcnSite){ 1, 1 });
  user_press ("F2");
  user_type ("1");
  user_press ("Return");
  user_see ("Another router is called “1”.");
  user_type (" <b>");
  user_press ("Return");
  click ((IcnSite){ 0.5, 0 });
  user_click ("One way only");
  user_click ("Reverse");
  g_assert_cmpstr (user_get_value ("routers"), ==, "0:0:0, 1:1:0, \"1 <b>\":1:1");
  g_assert_cmpstr (user_get_value ("links"), ==, "1>0, 1-\"1 <b>\"");
  g_assert_cmpstr (user_get_value ("packets"), ==, "0-1");

  user_press ("4");
  click ((IcnSite){ 1, 0 });
  g_assert_cmpuint (user_get_setup ()->network->n_terminals, ==, 4);
  user_press ("1");
  click ((IcnSite){ 1, 0 });
  user_press ("Delete");
  g_assert_cmpuint (user_get_setup ()->network->n_terminals, ==, 2);
  g_assert_cmpuint (user_get_setup ()->network->n_links, ==, 0);
  click ((IcnSite){ 0, 0 });
  user_click ("Delete");
  user_click ("win.finish-drawing");
  user_see ("A network needs at least two terminals");
  for (guint i = 0; i < 7; i++)
    user_press ("ctrl+z");
  g_assert_cmpstr (user_get_value ("topology"), ==, "line");
  user_click ("win.finish-drawing");
  user_see ("Click two nodes*");
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/drawing/ring", test_ring);
  user_add_test ("/app/drawing/changes", test_changes);
  return user_run_tests ();
}
