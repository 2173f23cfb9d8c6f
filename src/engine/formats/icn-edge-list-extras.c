/* What an edge list holds where other programs do not look. Comments list the routers and the
 * terminals as a scenario does, and a link may end in a dictionary as NetworkX writes them:
 *
 *   #icn routers=A:0:0, B:1:0
 *   A B {'latency_cycles': 3} */
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-edge-list-private.h"
#include "engine/network/icn-drawing-keys.h"

IcnDrawing *
icn_edge_list_read_declarations (const char *path, GStrv lines, GError **error)
{
  const char *const keys[] = { icn_param_routers.key, icn_param_terminals.key, NULL };
  g_autoptr (IcnValues) values = icn_values_new ();

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *line = lines[i] + strspn (lines[i], " \t");

      if (g_ascii_strncasecmp (line, ICN_EDGE_LIST_MARK, strlen (ICN_EDGE_LIST_MARK)) != 0)
        continue;

      g_auto (GStrv) halves = g_strsplit (line + strlen (ICN_EDGE_LIST_MARK), "=", 2);
      g_autofree char *key =
          halves[0] != NULL ? g_strstrip (g_ascii_strdown (halves[0], -1)) : NULL;
      g_autofree char *origin = g_strdup_printf ("%s:%u", path, i + 1);

      if (key != NULL && halves[1] != NULL && g_strv_contains (keys, key))
        {
          icn_values_set (values, key, g_strstrip (halves[1]));
          icn_values_annotate (values, key, origin, NULL);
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

/* Returns what @dictionary has for @key, or "". */
static char *
copy_entry (const char *dictionary, const char *key)
{
  const char *entry = strstr (dictionary, key);

  if (entry == NULL || entry[-1] != '\'' || entry[strlen (key)] != '\'')
    return g_strdup ("");
  entry += strlen (key) + strspn (entry + strlen (key), "': \t");
  return g_strstrip (g_strndup (entry, strcspn (entry, "',}")));
}

/* An empty text stands for one cycle. */
static gboolean
set_attributes (IcnEdgeList *self, guint line, const char *const latencies[2], IcnWays ways,
                GError **error)
{
  IcnDrawnLink *link =
      &g_array_index (g_array_set_size (self->attributes, MAX (line, self->attributes->len)),
                      IcnDrawnLink, line - 1);

  link->ways = MAX (link->ways, ways);
  for (guint way = 0; way < 2; way++)
    {
      g_autofree char *text = g_strstrip (icn_text_simplify (latencies[way]));

      link->latencies[way] = text[0] != '\0' ? icn_parse_latency (text, error) : 1;
      if (link->latencies[way] == 0)
        {
          g_prefix_error (error, "%s:%u: ", self->path, line);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
icn_edge_list_read_dictionaries (IcnEdgeList *self, GStrv lines, GError **error)
{
  gboolean has_others = FALSE;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *dictionary = g_strrstr (lines[i], "{'");

      if (dictionary == NULL || lines[i][strspn (lines[i], " \t")] == '#')
        continue;

      g_autofree char *there = copy_entry (dictionary, ICN_ATTRIBUTE_LATENCY);
      g_autofree char *back = copy_entry (dictionary, ICN_ATTRIBUTE_LATENCY_BACK);
      g_autofree char *one_way = copy_entry (dictionary, ICN_ATTRIBUTE_ONE_WAY);
      int n_others = -(there[0] != '\0') - (back[0] != '\0') - (one_way[0] != '\0');

      for (const char *c = dictionary; *c != '\0'; c++)
        n_others += *c == ':';
      has_others |= n_others > 0;
      if (!set_attributes (
              self, i + 1, (const char *const[]){ there, back[0] != '\0' ? back : there },
              g_ascii_strcasecmp (one_way, "true") == 0 ? ICN_ONE_WAY : ICN_TWO_WAY, error))
        return FALSE;
    }
  if (has_others)
    icn_draft_note (
        self->draft,
        _ ("The attributes in braces were left out, but for latencies and directions."));
  return TRUE;
}

gboolean
icn_edge_list_read_latencies (IcnEdgeList *self, GError **error)
{
  self->latency_column = ICN_NONE;
  for (guint c = 0; self->header != ICN_NONE && c < ICN_TABLE_MAX_COLUMNS; c++)
    if (g_ascii_strcasecmp (icn_table_get_text (self->table, self->header, c),
                            ICN_ATTRIBUTE_LATENCY)
        == 0)
      self->latency_column = c;
  for (guint r = self->first_link; self->latency_column != ICN_NONE && r < self->table->rows->len;
       r++)
    {
      const char *text = icn_table_get_text (self->table, r, self->latency_column);

      if (!set_attributes (self, icn_table_get_row (self->table, r)->line,
                           (const char *const[]){ text, text }, ICN_TWO_WAY, error))
        return FALSE;
    }
  return TRUE;
}
