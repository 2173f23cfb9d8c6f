#include "icn-test-workspace.h"

#include <glib/gstdio.h>

/* Only a test that fails waits this long. */
#define PATIENCE_US (120 * G_TIME_SPAN_SECOND)

/* Some conditions, such as a file's existence, come true with no event in the main loop. */
#define POLL_MS 10

static gboolean
keep_polling (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

gint64
user_begin_waiting (void)
{
  static guint poll_id;

  if (poll_id == 0)
    poll_id = g_timeout_add_full (G_PRIORITY_LOW, POLL_MS, keep_polling, NULL, NULL);
  return g_get_monotonic_time ();
}

void
user_wait (gint64 since_us, const char *what)
{
  if (g_get_monotonic_time () - since_us > PATIENCE_US)
    g_error ("Waited in vain at %s", what);
  g_main_context_iteration (NULL, TRUE);
}

IcnDocument *
user_get_document (void)
{
  return icn_workspace_get_document (user_get_workspace ());
}

IcnPlayer *
user_get_player (void)
{
  return icn_workspace_get_player (user_get_workspace ());
}

const IcnSetup *
user_get_setup (void)
{
  return icn_workspace_get_setup (user_get_workspace ());
}

IcnSweeper *
user_get_sweeper (void)
{
  return icn_workspace_get_sweeper (user_get_workspace ());
}

guint
user_count_curves (void)
{
  return icn_sweeper_get_charts (user_get_sweeper ()).curves->len;
}

IcnTutor *
user_get_tutor (void)
{
  return icn_workspace_get_tutor (user_get_workspace ());
}

IcnHighlights
user_get_highlights (void)
{
  return icn_workspace_get_highlights (user_get_workspace ());
}

const IcnSim *
user_get_sim (void)
{
  return icn_workspace_get_moment (user_get_workspace ())->sim;
}

guint32
user_get_cycle (void)
{
  return icn_player_get_cycle (user_get_player ());
}

const char *
user_get_value (const char *key)
{
  return icn_values_lookup (user_get_setup ()->values, key);
}

gboolean
user_is_workspace_busy (void)
{
  return icn_document_is_busy (user_get_document ())
         || icn_tutor_get_state (user_get_tutor ()).working
         || (user_get_setup () != NULL && icn_player_is_hurrying (user_get_player ()));
}

gboolean
user_is_analyzer_busy (void)
{
  if (icn_analyzer_is_working (icn_workspace_get_analyzer (user_get_workspace ())))
    return TRUE;
  return FALSE;
}

void
user_await_curves (guint count)
{
  USER_AWAIT (user_count_curves () == count
              && isnan (icn_sweeper_get_progress (user_get_sweeper ())));
}

char *
user_make_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

char *
user_write_file (const char *name, const char *text)
{
  char *path = user_make_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

char *
user_read_file (const char *path)
{
  char *text = NULL;

  USER_AWAIT (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}
