/* The comments in which an edge list declares its routers and terminals, as a scenario does:
 *
 *   #icn routers=A:0:0, B:1:0 */
#include <string.h>

#include "engine/drawing/icn-drawing-keys.h"
#include "engine/formats/icn-edge-list-private.h"

static gboolean
append_cell (const GMatchInfo *match, GString *line, gpointer data)
{
  g_autofree char *cell = g_match_info_fetch (match, 1);
  g_autoptr (GString) text = g_string_new (cell);

  g_string_replace (text, "\"\"", "\"", 0);
  g_string_append (line, text->str);
  return FALSE;
}

/* Rejoins a declaration that a spreadsheet has split into cells at its commas. The spreadsheet may
 * quote the cells and separate them by tabs. Such a cell begins with a space, whereas a name never
 * does. */
static char *
join_cells (const char *line)
{
  g_autoptr (GRegex) quoted =
      g_regex_new ("(?:^|(?<=[,;\\t])(?=\" ))\"((?:[^\"]++|\"\")*+)\"", G_REGEX_RAW, 0, NULL);
  g_autofree char *bare = g_regex_replace_eval (quoted, line, -1, 0, 0, append_cell, NULL, NULL);
  GString *joined = g_string_new (bare != NULL ? bare : line);

  g_string_replace (joined, "\t ", ", ", 0);
  return g_string_free (joined, FALSE);
}

static gboolean
has_mark (const char *text)
{
  return g_ascii_strncasecmp (text, ICN_EDGE_LIST_MARK, strlen (ICN_EDGE_LIST_MARK)) == 0;
}

IcnDrawing *
icn_edge_list_read_declarations (const char *path, GStrv lines, GError **error)
{
  const char *const keys[] = { icn_param_routers.key, icn_param_terminals.key, NULL };
  g_autoptr (IcnValues) values = icn_values_new ();

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *start = lines[i] + strspn (lines[i], " \t");
      g_autofree char *line = has_mark (start + (start[0] == '"')) ? join_cells (start) : NULL;

      if (line == NULL || !has_mark (line))
        continue;

      g_auto (GStrv) halves = g_strsplit (line + strlen (ICN_EDGE_LIST_MARK), "=", 2);
      g_autofree char *key =
          halves[0] != NULL ? g_strstrip (g_ascii_strdown (halves[0], -1)) : NULL;
      g_autofree char *origin = g_strdup_printf ("%s:%u", path, i + 1);

      if (key != NULL && halves[1] != NULL && g_strv_contains (keys, key))
        {
          icn_values_set (values, key, g_strstrip (halves[1]));
          icn_values_annotate (values, key, origin, NULL);
          lines[i][0] = '\0';
        }
    }
  return icn_drawing_read (values, error);
}

GStrv
icn_edge_list_make_words (const IcnDrawing *drawing)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GStrv words = g_new0 (char *, drawing->routers->len + 1);

  for (guint32 r = 0; r < drawing->routers->len; r++)
    g_hash_table_add (taken, g_strdup (icn_drawing_get_name (drawing, r)));
  for (guint32 r = 0; r < drawing->routers->len; r++)
    {
      words[r] = g_strdup (icn_drawing_get_name (drawing, r));
      if (g_hash_table_add (taken, g_strdelimit (g_strdup (words[r]), " ", '_')))
        g_strdelimit (words[r], " ", '_');
    }
  return words;
}
