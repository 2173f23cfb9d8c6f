/* Work that a crash leaves unsaved. The test runs itself again, as the program that crashes. */
#include "icn-test-user.h"

#include <signal.h>
#include <string.h>

static gboolean
has_copy (void)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, "unsaved", NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (g_str_has_suffix (name, ".icn"))
      return TRUE;
  return FALSE;
}

static void
start_again (void)
{
  user_reopen_window ();
  icn_opening_offer_autosave (icn_window_get_shell (user_get_window ()));
  user_settle ();
}

static void
test_crash (void)
{
  g_autofree char *path = user_make_path ("ring.icn");

  if (g_test_subprocess ())
    {
      user_open (path);
      icn_document_set (user_get_document (), "nodes", "7");
      USER_AWAIT (has_copy ());
      g_assert_cmpint (raise (SIGKILL), ==, 0);
    }
  g_assert_true (g_file_set_contents (
      path, "[scenario]\nformat=1\n[network]\ntopology=ring\nnodes=5\n", -1, NULL));
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_failed ();

  start_again ();
  user_see ("*“ring.icn”*");
  user_respond ("close");
  start_again ();
  user_respond ("restore");
  USER_AWAIT (user_get_setup () != NULL);
  user_see ("• ring.icn");
  g_assert_cmpstr (user_get_value ("nodes"), ==, "7");

  g_assert_true (has_copy ());
  user_press ("ctrl+s");
  g_autofree char *text = user_read_file (path);
  g_assert_nonnull (strstr (text, "nodes=7\n"));
  g_assert_false (has_copy ());
}

/* The only change is a script with an error. After the crash, the file is changed from outside. */
static void
test_draft (void)
{
  g_autofree char *path = user_make_path ("script.icn");
  g_autofree char *shown = NULL;

  if (g_test_subprocess ())
    {
      user_open (path);
      gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (user_see ("script-text"))),
                                "function route(", -1);
      USER_AWAIT (has_copy ());
      g_assert_cmpint (raise (SIGKILL), ==, 0);
    }
  g_assert_true (g_file_set_contents (path, "routing=script\n", -1, NULL));
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_failed ();
  g_assert_true (g_file_set_contents (path, "routing=dor\n", -1, NULL));

  start_again ();
  user_respond ("restore");
  user_see (PHRASE_SCRIPT_ERROR ("1") "*");
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (user_see ("script-text"))), "text", &shown,
                NULL);
  g_assert_cmpstr (shown, ==, "function route(");
  user_press ("ctrl+s");
  user_see (PHRASE_OVERWRITE);
  user_respond ("close");
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/autosave/crash", test_crash);
  user_add_test ("/app/autosave/draft", test_draft);
  return user_run_tests ();
}
