/* Work that could be lost: a file that another program has changed, a script with an error, and the
 * curves of a sweep. */
#include "icn-test-user.h"

#include <string.h>

#include "engine/routing/icn-script-routing.h"
#include "engine/scenario/files/icn-scenario.h"
#include "session/words/icn-file-words.h"

#define RING "topology=ring\nnodes=5\n"
#define CHANGED_RING "# Changed in a text editor\ntopology=ring\nnodes=12\n"
#define LESSON "[lesson]\nformat=1\n[step]\ntitle=One\ntext=A\n[step]\ntitle=Two\ntext=B\n"
#define CHANGED_LESSON LESSON "[step]\ntitle=Three\ntext=C\n"
#define SMALL_SWEEP "size=2x2 warmup=20 cycles=100"

static void
expect_file (const char *path, const char *pattern)
{
  g_autofree char *text = user_read_file (path);

  if (!g_pattern_match_simple (pattern, text))
    g_error ("%s should match “%s”, but it is “%s”", path, pattern, text);
}

static void
test_changed_scenario (void)
{
  g_autofree char *path = user_write_file ("ring.icn", RING);
  g_autofree char *other_path = user_make_path ("other.icn");

  user_open (path);
  user_fill ("nodes", "7");
  g_free (user_write_file ("ring.icn", CHANGED_RING));
  user_press ("ctrl+s");
  user_see ("“ring.icn” has been changed outside this window.*");
  user_respond ("close");
  expect_file (path, CHANGED_RING);

  /* Saving on the way out asks too, and cancelling that keeps the document open. */
  user_press ("ctrl+n");
  user_respond ("save");
  user_see (PHRASE_OVERWRITE);
  user_respond ("close");
  g_assert_cmpstr (user_get_value ("nodes"), ==, "7");

  user_press ("ctrl+s");
  user_respond ("overwrite");
  expect_file (path, "*nodes=7\n*");

  /* The window's own save is no change from outside. */
  user_fill ("nodes", "8");
  user_press ("ctrl+s");
  expect_file (path, "*nodes=8\n*");

  g_free (user_write_file ("ring.icn", CHANGED_RING));
  user_press ("ctrl+s");
  user_respond ("save-as");
  user_choose_file (other_path);
  expect_file (other_path, "*nodes=8\n*");
  expect_file (path, CHANGED_RING);
}

static void
test_changed_lesson (void)
{
  g_autofree char *path = user_write_file ("own.lesson", LESSON);

  user_open (path);
  g_free (user_write_file ("own.lesson", CHANGED_LESSON));
  user_click (PHRASE_LESSON_MENU);
  user_click (PHRASE_MOVE_STEP_LATER);
  user_see (PHRASE_OVERWRITE);
  user_respond ("close");
  expect_file (path, CHANGED_LESSON);

  user_press ("ctrl+shift+l");
  user_type ("Added");
  user_click ("Save");
  user_see (PHRASE_OVERWRITE);
  expect_file (path, CHANGED_LESSON);
  user_respond ("overwrite");
  user_see (PHRASE_STEP ("2", "3"));
  expect_file (path, "*One*Added*Two*");

  user_click (PHRASE_LESSON_MENU);
  user_click (PHRASE_MOVE_STEP_LATER);
  user_see (PHRASE_STEP ("3", "3"));
  expect_file (path, "*One*Two*Added*");
}

static void
expect_editor (const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (user_see ("script-text"))), "text", &text,
                NULL);
  g_assert_cmpstr (text, ==, expected);
}

/* The editor shows the script that runs, and what is typed there never goes into the file. */
static void
test_changed_script (void)
{
  const char *const script = "function route(here) return (here.id + 1) % 5 end";
  g_autofree char *script_path = user_write_file ("mine.lua", script);
  g_autofree char *path = user_write_file ("scripted.icn", RING "script=mine.lua\n");

  user_open (path);
  g_free (user_write_file ("mine.lua", "-- changed"));
  user_fill ("buffer", "6");
  expect_editor (script);
  user_click ("script-text");
  user_press ("ctrl+End");
  user_type (" -- typed");
  user_press ("ctrl+s");
  user_see (PHRASE_SAVED ("scripted.icn"));
  expect_file (path, "*script-text=function*-- typed*");
  expect_file (script_path, "-- changed");
}

static void
test_draft (void)
{
  const char *const script = "function route(here) return (here.id + 1) % 5 end";
  const char *const draft = "'function' route( # \\n ; \"x\" ";
  g_autofree char *text = g_strconcat (RING "script-text=", script, NULL);
  g_autofree char *path = user_write_file ("draft.icn", text);

  user_open (path);
  user_click ("script-text");
  user_press ("ctrl+a");
  user_type (draft);
  user_press ("ctrl+s");
  user_see (PHRASE_SAVED ("draft.icn") " with both*");

  g_autoptr (IcnValues) saved = icn_scenario_open (path, NULL);
  g_assert_cmpstr (icn_values_lookup (saved, icn_param_script_text.key), ==, script);
  g_assert_cmpstr (icn_values_lookup (saved, icn_param_script_draft.key), ==, draft);

  /* The command line builds it with the script that worked, and says so. */
  g_autoptr (IcnSetup) setup = icn_setup_new (saved, NULL, NULL);
  g_auto (GStrv) warnings = icn_file_words_list_warnings (setup);
  g_assert_true (g_str_has_prefix (warnings[0], "The scenario has an unfinished script"));

  user_reopen_window ();
  user_open (path);
  expect_editor (draft);
  user_see (PHRASE_SCRIPT_ERROR ("1") "*");
  g_assert_false (icn_document_is_modified (user_get_document ()));

  /* A script that works leaves no draft. */
  user_click ("script-text");
  user_press ("ctrl+a");
  user_type ("function route(here) return (here.id + 4) % 5 end");
  user_press ("ctrl+s");
  user_see (PHRASE_SAVED ("draft.icn"));

  g_autofree char *mended = user_read_file (path);
  g_assert_nonnull (strstr (mended, "here.id + 4"));
  g_assert_null (strstr (mended, icn_param_script_draft.key));
}

static void
sweep (void)
{
  user_press ("ctrl+r");
  USER_AWAIT (isnan (icn_sweeper_get_progress (user_get_sweeper ())));
}

static void
test_curves (void)
{
  static const char *const ways_out[] = { "example=first-packet", "lesson=deadlock", "size=3x3" };

  user_open (SMALL_SWEEP);
  sweep ();
  for (guint i = 0; i < G_N_ELEMENTS (ways_out); i++)
    {
      user_open (ways_out[i]);
      user_see ("Keep the Curves?");
      user_respond ("close");
      g_assert_cmpstr (user_get_value ("size"), ==, "2x2");
      g_assert_cmpuint (user_count_curves (), ==, 1);
    }
  user_open (SMALL_SWEEP " vcs=2");
  user_respond ("keep");
  USER_AWAIT (user_get_value ("vcs") != NULL);
  sweep ();
  g_assert_cmpuint (user_count_curves (), ==, 2);

  user_press ("ctrl+n");
  user_respond ("discard");
  USER_AWAIT (user_get_value ("vcs") == NULL);
  g_assert_cmpuint (user_count_curves (), ==, 0);
}

static void
test_curves_on_closing (void)
{
  g_autofree char *path = user_make_path ("curves.csv");

  user_open (SMALL_SWEEP);
  sweep ();
  user_press ("ctrl+w");
  user_see ("Save the Curves?");
  user_see_no ("Keep");
  user_respond ("save");
  user_choose_file (path);
  user_see ("win.new");
  expect_file (path, "*load*\n*\n*");
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/unsaved/changed-scenario", test_changed_scenario);
  user_add_test ("/app/unsaved/changed-lesson", test_changed_lesson);
  user_add_test ("/app/unsaved/changed-script", test_changed_script);
  user_add_test ("/app/unsaved/draft", test_draft);
  user_add_test ("/app/unsaved/curves", test_curves);
  user_add_test ("/app/unsaved/curves-on-closing", test_curves_on_closing);
  return user_run_tests ();
}
