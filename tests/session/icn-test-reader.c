#include "icn-test-reader.h"

#define FRAME_US (G_USEC_PER_SEC / 20)
#define MAX_FRAMES 100000
#define PANEL_WIDTH 300

static IcnWorkspace *workspace;
static IcnRows *rows;    /* that were read last */
static char *said;       /* by the player */
static GStrv reset_keys; /* by the latest change */
static gint64 now_us;

IcnWorkspace *
user_get_workspace (void)
{
  return workspace;
}

static void
on_failed (IcnDocument *document, const char *key, const char *message)
{
  g_error ("The change was refused: %s", message);
}

static void
on_adapted (IcnDocument *document, GStrv keys)
{
  g_strfreev (reset_keys);
  reset_keys = g_strdupv (keys);
}

static void
on_said (IcnPlayer *player, const char *sentence)
{
  g_free (said);
  said = g_strdup (sentence);
}

static void
close_workspace (void)
{
  g_clear_pointer (&rows, icn_rows_free);
  g_clear_pointer (&said, g_free);
  g_clear_pointer (&reset_keys, g_strfreev);
  g_clear_object (&workspace);
}

void
reader_start_again (void)
{
  close_workspace ();
  workspace = icn_workspace_new ();
  g_signal_connect (user_get_document (), "failed", G_CALLBACK (on_failed), NULL);
  g_signal_connect (user_get_document (), "adapted", G_CALLBACK (on_adapted), NULL);
  g_signal_connect (user_get_player (), "said", G_CALLBACK (on_said), NULL);
}

static void
run_test (gconstpointer test)
{
  reader_start_again ();
  ((void (*) (void)) test) ();
  close_workspace ();
}

void
reader_add_test (const char *path, void (*test) (void))
{
  g_test_add_data_func (path, test, run_test);
}

void
reader_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
}

void
reader_settle (void)
{
  USER_AWAIT (!icn_document_is_busy (user_get_document ()) && !user_is_analyzer_busy ()
              && !icn_tutor_get_state (user_get_tutor ()).working);
  for (guint frame = 0; icn_player_is_moving (user_get_player ()); frame++)
    {
      g_assert_cmpuint (frame, <, MAX_FRAMES);
      now_us += FRAME_US;
      icn_player_tick (user_get_player (), now_us);
    }
}

void
reader_open (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);

  icn_document_open (user_get_document (), (const char *const *) words);
  reader_settle ();
}

void
reader_set (const char *key, const char *text)
{
  g_clear_pointer (&reset_keys, g_strfreev);
  icn_document_set (user_get_document (), key, text);
  reader_settle ();
}

void
reader_undo (void)
{
  icn_document_undo (user_get_document ());
  reader_settle ();
}

void
reader_step (int n_cycles)
{
  icn_player_step (user_get_player (), n_cycles);
  reader_settle ();
}

void
reader_seek (guint32 cycle)
{
  icn_player_seek (user_get_player (), cycle);
  reader_settle ();
}

void
reader_run_to (IcnGoal goal)
{
  icn_player_run_to (user_get_player (), goal);
  reader_settle ();
}

void
reader_click (IcnTargetKind kind, guint64 id)
{
  icn_workspace_click (workspace, (IcnTarget){ .kind = kind, .id = id });
  reader_settle ();
}

guint32
reader_find_channel (guint32 from, guint32 to)
{
  const IcnNetwork *network = user_get_setup ()->network;

  for (guint32 i = 0; i < network->n_channels; i++)
    if (network->channels[i].link != ICN_NONE && network->channels[i].from == from
        && network->channels[i].to == to)
      return i;
  g_error ("There is no channel from %u to %u", from, to);
}

/* Returns the id, the action and the texts that @row has. */
static GStrv
list_texts (const IcnRow *row)
{
  const char *const texts[] = { row->id, row->action, row->title, row->subtitle, row->value };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL)
      g_strv_builder_add (builder, texts[i]);
  for (guint i = 0; row->cells != NULL && row->cells[i] != NULL; i++)
    g_strv_builder_add (builder, row->cells[i]);
  return g_strv_builder_end (builder);
}

const IcnRow *
reader_find (const IcnPanelKind *panel, const char *pattern)
{
  g_clear_pointer (&rows, icn_rows_free);
  rows = icn_rows_new (PANEL_WIDTH);
  panel->fill (rows, workspace);
  for (guint i = 0; i < icn_rows_count (rows); i++)
    {
      g_auto (GStrv) texts = list_texts (icn_rows_get (rows, i));

      for (guint j = 0; texts[j] != NULL; j++)
        if (g_pattern_match_simple (pattern, texts[j]))
          return icn_rows_get (rows, i);
    }
  return NULL;
}

const IcnRow *
reader_see (const IcnPanelKind *panel, const char *pattern)
{
  const IcnRow *row = reader_find (panel, pattern);

  if (row != NULL)
    return row;
  for (guint i = 0; i < icn_rows_count (rows); i++)
    {
      g_auto (GStrv) texts = list_texts (icn_rows_get (rows, i));
      g_autofree char *line = g_strjoinv (" | ", texts);

      g_test_message ("%s", line);
    }
  g_error ("No row of the panel “%s” matches “%s”", panel->id, pattern);
}

void
reader_choose (const IcnPanelKind *panel, const char *pattern)
{
  const IcnRow *row = reader_see (panel, pattern);
  const char *key = NULL, *text = NULL;

  g_assert_cmpstr (row->action, ==, "win.set");
  g_variant_get (row->parameter, "(&s&s)", &key, &text);
  reader_set (key, text[0] != '\0' ? text : NULL);
}

void
reader_assert_matches (const char *text, const char *pattern)
{
  if (text == NULL || !g_pattern_match_simple (pattern, text))
    g_error ("“%s” does not match “%s”", text != NULL ? text : "", pattern);
}

void
reader_hear (const char *pattern)
{
  reader_assert_matches (said, pattern);
  g_clear_pointer (&said, g_free);
}

gboolean
reader_saw_reset (const char *key)
{
  return reset_keys != NULL && g_strv_contains ((const char *const *) reset_keys, key);
}
