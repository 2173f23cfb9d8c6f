/* Changes to the document: undo, keys that follow others, sent packets, and the autosaved copy. */
#include "icn-test-reader.h"

#include "session/icn-autosave.h"

static guint
count_routers (void)
{
  return user_get_setup ()->network->n_routers;
}

static void
test_undo (void)
{
  reader_open ("topology=mesh size=3x3");
  reader_set ("size", "4 x 5");
  g_assert_cmpuint (count_routers (), ==, 20);
  reader_set ("topology", "hypercube");
  reader_set ("dimensions", "5");
  g_assert_cmpuint (count_routers (), ==, 32);

  reader_undo ();
  reader_undo ();
  g_assert_cmpuint (count_routers (), ==, 20);
  g_assert_true (icn_document_is_modified (user_get_document ()));
  reader_undo ();
  g_assert_cmpuint (count_routers (), ==, 9);
  g_assert_false (icn_document_is_modified (user_get_document ()));
  icn_document_redo (user_get_document ());
  reader_settle ();
  g_assert_cmpuint (count_routers (), ==, 20);
}

/* Offloading has no speedup to measure, so that experiment needs another program. */
static void
test_undoing_a_reset (void)
{
  reader_open ("size=4x4 workload=offload clients=9 operands=10T1,111");
  reader_set ("experiment", "speedup");
  g_assert_true (reader_saw_reset ("workload"));
  reader_undo ();
  g_assert_cmpstr (user_get_value ("operands"), ==, "10T1,111");
}

static void
test_lone_packet (void)
{
  reader_open ("size=8x8");
  reader_set ("packets", "0-63/100");
  reader_run_to (ICN_GOAL_END);
  reader_hear ("The run is over.");
  g_assert_cmpuint (icn_sim_get_total (user_get_sim ())->created, ==, 1);
  g_assert_cmpuint (icn_sim_get_total (user_get_sim ())->delivered, ==, 1);

  reader_set ("packets", NULL);
  g_assert_nonnull (user_get_setup ()->traffic->pattern);
}

static void
test_looking_is_not_sending (void)
{
  reader_open ("size=4x4");
  reader_click (ICN_TARGET_NODE, 5);
  reader_see (&icn_panel_inspect, PHRASE_ROUTER ("5"));
  reader_step (1);
  reader_seek (0);
  reader_click (ICN_TARGET_NODE, 0);
  reader_click (ICN_TARGET_NODE, 2);
  reader_see (&icn_panel_inspect, PHRASE_ROUTER ("2"));
  icn_workspace_send_packet (user_get_workspace ());
  reader_settle ();
  g_assert_cmpstr (user_get_value ("packets"), ==, "0-2");
  g_assert_null (user_get_setup ()->traffic->pattern);
}

/* Returns the path of the one autosaved copy, or NULL. */
static char *
find_copy (void)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, "unsaved", NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (g_str_has_suffix (name, ".icn"))
      return g_build_filename (folder, name, NULL);
  return NULL;
}

static void
test_autosave (void)
{
  g_autofree char *path = user_write_file ("ring.icn", "topology=ring\nnodes=5\n");
  g_autoptr (IcnAutosave) autosave = icn_autosave_new (user_get_document ());
  g_autofree char *copy = NULL;

  reader_open (path);
  reader_set ("nodes", "7");
  USER_AWAIT ((copy = find_copy ()) != NULL);

  g_autofree char *copied = user_read_file (copy);
  g_autofree char *untouched = user_read_file (path);
  reader_assert_matches (copied, "*nodes=7\n*");
  reader_assert_matches (untouched, "*nodes=5\n");

  /* The copy of a document that is still open is offered to no other. */
  g_autoptr (IcnDocument) other_document = icn_document_new ();
  g_autoptr (IcnAutosave) other = icn_autosave_new (other_document);
  g_assert_null (icn_autosave_claim (other));

  g_assert_true (icn_document_save (user_get_document (), path, NULL));
  g_assert_false (g_file_test (copy, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  reader_init (&argc, &argv);
  reader_add_test ("/session/document/undo", test_undo);
  reader_add_test ("/session/document/undoing-a-reset", test_undoing_a_reset);
  reader_add_test ("/session/document/lone-packet", test_lone_packet);
  reader_add_test ("/session/document/looking-is-not-sending", test_looking_is_not_sending);
  reader_add_test ("/session/document/autosave", test_autosave);
  return g_test_run ();
}
