/* The scenario form, and undo. */
#include "icn-test-user.h"

static guint
count_routers (void)
{
  return user_get_setup ()->network->n_routers;
}

static void
test_undo (void)
{
  user_open ("topology=mesh size=3x3");
  user_fill ("size", "4 x 5");
  g_assert_cmpuint (count_routers (), ==, 20);
  user_choose ("topology", "hypercube");
  g_assert_cmpstr (user_get_value ("topology"), ==, "hypercube");

  user_press ("ctrl+z");
  g_assert_cmpuint (count_routers (), ==, 20);
  user_click ("win.undo");
  g_assert_cmpuint (count_routers (), ==, 9);
  user_click ("win.redo");
  g_assert_cmpuint (count_routers (), ==, 20);
}

static void
test_refusal (void)
{
  user_open ("topology=mesh size=3x3");
  user_fill ("size", "1000x1000");
  user_see ("*262*144*");
  g_assert_cmpuint (count_routers (), ==, 9);
  user_press ("Escape");
  user_see_no ("*262*144*");
}

static void
test_choices_fit (void)
{
  user_open ("topology=mesh routing=dor");
  user_click ("routing");
  user_see (user_name_choice ("routing", "minimal-adaptive"));
  user_see_no (user_name_choice ("routing", "dest-tag"));
  user_press ("Escape");
  user_click ("Usual Choices");
  user_click ("High first*");
  g_assert_cmpstr (user_get_value ("dimension-order"), ==, "high-first");

  user_choose ("topology", "omega");
  user_see ("These settings were also changed to match: Routing*");
  user_see (user_name_choice ("routing", "dest-tag"));
}

static void
test_cancel (void)
{
  user_open ("topology=torus size=200x200");

  IcnDocument *document = user_get_document ();
  icn_document_set (document, "layout", "fruchterman-reingold");
  gtk_widget_activate (user_see ("win.cancel"));
  user_settle ();
  g_assert_null (user_get_value ("layout"));
  g_assert_false (icn_document_can_undo (document));
}

static void
test_default_in_force (void)
{
  user_open ("topology=omega flow-control=drop packets=0-6,4-7");
  user_edit ("packet-flits", "9");
  user_press ("Escape");
  user_settle ();
  GtkWidget *row = gtk_widget_get_first_child (user_see ("packet-flits"));
  GtkWidget *entry = gtk_widget_get_next_sibling (gtk_widget_get_first_child (row));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "1");
  user_press ("Right");
  g_assert_cmpuint (user_get_cycle (), ==, 1);
}

static void
test_emptying (void)
{
  user_click ("win.new");
  user_fill ("packets", "0-15/100");
  g_assert_null (user_get_setup ()->traffic->pattern);
  user_fill ("packets", "");
  g_assert_nonnull (user_get_setup ()->traffic->pattern);
}

static void
test_active_features (void)
{
  user_open ("topology=ring nodes=8");
  user_see_no ("Deadlock recovery");
  user_see_no ("Buffer sharing");

  user_open ("topology=dragonfly routing=greenred");
  user_see ("Deadlock recovery");
  user_see ("Buffer sharing");
  user_click ("recovery");
  g_assert_cmpstr (user_get_value ("recovery"), ==, "false");
}

static void
test_unfolding_feature (void)
{
  user_open ("topology=ring nodes=8");
  user_click ("More settings");
  user_choose ("buffer-sharing", "shared");
  user_click ("More settings");
  user_see ("Buffer sharing");
  user_see ("Injection limit");
  user_see_no ("Deadlock recovery");
  user_choose ("buffer-sharing", "none");
  user_see_no ("Buffer sharing");
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/form/undo", test_undo);
  user_add_test ("/app/form/refusal", test_refusal);
  user_add_test ("/app/form/choices-fit", test_choices_fit);
  user_add_test ("/app/form/cancel", test_cancel);
  user_add_test ("/app/form/default-in-force", test_default_in_force);
  user_add_test ("/app/form/emptying", test_emptying);
  user_add_test ("/app/form/active-features", test_active_features);
  user_add_test ("/app/form/unfolding-feature", test_unfolding_feature);
  return user_run_tests ();
}
