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
  user_click ("topology");
  user_click ("Hypercube");
  user_fill ("dimensions", "5");
  g_assert_cmpuint (count_routers (), ==, 32);

  user_press ("ctrl+z ctrl+z");
  g_assert_cmpuint (count_routers (), ==, 20);
  user_click ("Undo (*");
  g_assert_cmpuint (count_routers (), ==, 9);
  g_assert_false (icn_document_is_modified (user_get_document ()));
  user_click ("Redo (*");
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
  user_see ("Any shortest path");
  user_see_no ("Destination tag");
  user_press ("Escape");
  user_click ("Usual Choices");
  user_click ("High first*");
  g_assert_cmpstr (user_get_value ("dimension-order"), ==, "high-first");

  user_click ("topology");
  user_click ("Omega*");
  user_see ("Also changed, to fit: Algorithm*");
  user_see ("Destination tag");
}

/* Dally and Seitz: a ring needs two virtual channels. */
static void
test_verdict (void)
{
  user_open ("topology=ring nodes=6 vcs=1");
  user_see ("This routing deadlocks");
  user_fill ("vcs", "2");
  USER_AWAIT (user_find ("This routing deadlocks") == NULL && user_find ("Checking*") == NULL);
  user_press ("l");
  user_see ("This routing cannot deadlock.");
}

static void
test_cancel (void)
{
  user_open ("topology=torus size=200x200");

  IcnDocument *document = user_get_document ();
  icn_document_set (document, "layout", "fruchterman-reingold");
  gtk_widget_activate (gtk_widget_get_parent (user_see ("Cancel")));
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
  user_see ("Dropped in this cycle");
}

static void
test_lone_packet (void)
{
  user_click ("New Network");
  user_fill ("size", "8x8");
  user_fill ("packets", "0-63/100");
  user_press ("End");
  user_see ("The run is over.");

  const IcnTally *total = icn_sim_get_total (icn_workspace_get_moment (user_get_workspace ())->sim);
  g_assert_cmpuint (total->created, ==, 1);
  g_assert_cmpuint (total->delivered, ==, 1);

  user_fill ("packets", "");
  g_assert_nonnull (user_get_setup ()->traffic->pattern);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/form/undo", test_undo);
  user_add_test ("/app/form/refusal", test_refusal);
  user_add_test ("/app/form/choices-fit", test_choices_fit);
  user_add_test ("/app/form/verdict", test_verdict);
  user_add_test ("/app/form/cancel", test_cancel);
  user_add_test ("/app/form/default-in-force", test_default_in_force);
  user_add_test ("/app/form/lone-packet", test_lone_packet);
  return user_run_tests ();
}
