/* MPI traces, and the optical calculator, in the window. */

#include <glib/gstdio.h>

#include "icn-test-user.h"

/* Twenty ranks, of which the first computes for 20 s and then sends to the second. */
static void
test_trace (void)
{
  g_autoptr (GString) text = g_string_new (
      "icn-trace 1\nranks 20\nrank 0\ncompute 2e10\nsend 1 64\nend\nrank 1\nrecv 0 64\nend\n");
  g_autofree char *path = NULL;

  for (guint rank = 2; rank < 20; rank++)
    g_string_append_printf (text, "rank %u\nend\n", rank);
  g_close (g_file_open_tmp ("icn-XXXXXX.trace", &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));

  user_open (path);
  user_see ("*multiplied by 0.01.*");
  user_press ("space");
  USER_AWAIT (user_get_cycle () >= 200000000);

  user_open ("size=5x5");
  g_action_group_activate_action (G_ACTION_GROUP (user_get_window ()), "choose-trace", NULL);
  user_choose_file (path);
  user_see ("MPI trace among 20 ranks");
  g_assert_cmpstr (user_get_value ("size"), ==, "5x5");

  user_choose ("topology", "hypercube");
  USER_AWAIT (g_strcmp0 (user_get_value ("dimensions"), "5") == 0);
  g_assert_no_errno (g_remove (path));
}

static void
test_calculator (void)
{
  g_action_group_activate_action (G_ACTION_GROUP (user_get_window ()), "optical", NULL);
  user_see ("14");
  user_click ("Operand b");
  user_press ("End");
  user_type ("0");
  user_see ("21");
  user_type ("2");
  user_see ("“2” in “11102” is not a digit*");
  user_press ("Escape");
  USER_AWAIT (user_find ("This model is a reconstruction.*") == NULL);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/traces/trace", test_trace);
  user_add_test ("/app/traces/calculator", test_calculator);
  return user_run_tests ();
}
