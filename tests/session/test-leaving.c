/* Opening something else, and the questions about unsaved work that come first. */
#include "icn-test-reader.h"

#include "lesson/icn-builtin-lessons.h"
#include "session/icn-opener.h"

typedef struct
{
  IcnWorkGuard *guard;
  IcnOpener *opener;
  GString *heard; /* the guard's signals, in order */
} Fixture;

static void
on_asked (GString *heard, IcnUnsaved unsaved)
{
  g_string_append (heard, unsaved == ICN_UNSAVED_SCENARIO ? "scenario? " : "curves? ");
}

static void
on_save (GString *heard, IcnUnsaved unsaved)
{
  g_string_append (heard, unsaved == ICN_UNSAVED_SCENARIO ? "save-scenario " : "save-curves ");
}

static void
clear_fixture (Fixture *fixture)
{
  g_object_unref (fixture->opener);
  g_object_unref (fixture->guard);
  g_string_free (fixture->heard, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, clear_fixture)

static Fixture
begin (void)
{
  Fixture fixture = { .guard = icn_work_guard_new (user_get_document (), user_get_sweeper ()),
                      .heard = g_string_new (NULL) };

  fixture.opener = icn_opener_new (user_get_workspace (), fixture.guard);
  g_signal_connect_swapped (fixture.guard, "ask", G_CALLBACK (on_asked), fixture.heard);
  g_signal_connect_swapped (fixture.guard, "save", G_CALLBACK (on_save), fixture.heard);
  reader_open ("size=2x2 warmup=50 cycles=100 vary=load=0.1");
  return fixture;
}

static void
open_ring (const Fixture *fixture)
{
  g_assert_true (
      icn_opener_open (fixture->opener, (const char *const[]){ "topology=ring", NULL }, NULL));
  reader_settle ();
}

static void
answer (const Fixture *fixture, IcnUnsavedAnswer given)
{
  icn_work_guard_answer (fixture->guard, given);
  reader_settle ();
}

static gboolean
shows_ring (void)
{
  return g_strcmp0 (user_get_value ("topology"), "ring") == 0;
}

/* The change is still being built when the ring is asked for, and must not be lost. */
static void
test_scenario (void)
{
  g_auto (Fixture) fixture = begin ();

  icn_document_set (user_get_document (), "size", "3x3");
  open_ring (&fixture);
  answer (&fixture, ICN_UNSAVED_CANCEL);
  g_assert_cmpstr (user_get_value ("size"), ==, "3x3");

  /* A save that fails calls the opening off, so a later save does not go on with it. */
  open_ring (&fixture);
  answer (&fixture, ICN_UNSAVED_SAVE);
  icn_work_guard_finish_saving (fixture.guard, FALSE);
  icn_work_guard_finish_saving (fixture.guard, TRUE);
  reader_settle ();
  g_assert_false (shows_ring ());

  open_ring (&fixture);
  answer (&fixture, ICN_UNSAVED_DISCARD);
  g_assert_true (shows_ring ());
  g_assert_cmpstr (fixture.heard->str, ==, "scenario? scenario? save-scenario scenario? ");
}

static void
test_curves (void)
{
  g_auto (Fixture) fixture = begin ();

  reader_set ("size", "3x3");
  icn_sweeper_start (user_get_sweeper ());
  user_await_curves (1);
  open_ring (&fixture);
  answer (&fixture, ICN_UNSAVED_DISCARD);
  g_assert_false (shows_ring ());
  answer (&fixture, ICN_UNSAVED_KEEP);
  g_assert_true (shows_ring ());
  g_assert_true (icn_sweeper_has_unsaved (user_get_sweeper ()));

  open_ring (&fixture);
  answer (&fixture, ICN_UNSAVED_DISCARD);
  g_assert_false (icn_sweeper_has_unsaved (user_get_sweeper ()));
  g_assert_cmpstr (fixture.heard->str, ==, "scenario? curves? curves? ");
}

static void
test_bad_step (void)
{
  static const char *const lines[] = { "step=0", "step=999", "size=4x4", "step=1 step=2" };
  g_auto (Fixture) fixture = begin ();
  g_auto (GStrv) ids = icn_builtin_lessons_list ();

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *line = g_strconcat ("lesson=", ids[0], " ", lines[i], NULL);
      g_auto (GStrv) words = g_strsplit (line, " ", -1);
      g_autoptr (GError) error = NULL;

      g_assert_false (icn_opener_open (fixture.opener, (const char *const *) words, &error));
      reader_assert_matches (error->message, "*step=N*");
    }
  g_assert_cmpstr (user_get_value ("size"), ==, "2x2");
}

int
main (int argc, char **argv)
{
  reader_init (&argc, &argv);
  reader_add_test ("/session/leaving/scenario", test_scenario);
  reader_add_test ("/session/leaving/curves", test_curves);
  reader_add_test ("/session/leaving/bad-step", test_bad_step);
  return g_test_run ();
}
