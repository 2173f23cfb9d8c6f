/* What an edge list holds where other programs do not look. Comments list the routers and the
 * terminals as a scenario does, and a link may end in a dictionary as NetworkX writes them:
 *
 *   #icn routers=A:0:0, B:1:0
 *   A B {'latency_cycles': 3} */
#include <string.h>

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

/* Returns what @dictionary has for @key, or else a copy of @fallback. */
static char *
copy_entry (const char *dictionary, const char *key, const char *fallback)
{
  const char *entry = strstr (dictionary, key);

  if (entry == NULL || entry[-1] != '\'' || entry[strlen (key)] != '\'')
    return g_strdup (fallback);
  entry += strlen (key) + strspn (entry + strlen (key), "': \t");
  return g_strstrip (g_strndup (entry, strcspn (entry, "',}")));
}

GArray *
icn_edge_list_read_dictionaries (const char *path, GStrv lines, GError **error)
{
  g_autoptr (GArray) links = g_array_new (FALSE, TRUE, sizeof (IcnDrawnLink));

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *dictionary = g_strrstr (lines[i], "{'");

      if (dictionary == NULL || lines[i][strspn (lines[i], " \t")] == '#')
        continue;

      g_autofree char *there = copy_entry (dictionary, ICN_ATTRIBUTE_LATENCY, "1");
      g_autofree char *back = copy_entry (dictionary, ICN_ATTRIBUTE_LATENCY_BACK, there);
      g_autofree char *one_way = copy_entry (dictionary, ICN_ATTRIBUTE_ONE_WAY, "");
      IcnDrawnLink *link = &g_array_index (g_array_set_size (links, i + 1), IcnDrawnLink, i);

      link->ways = g_ascii_strcasecmp (one_way, "true") == 0 ? ICN_ONE_WAY : ICN_TWO_WAY;
      link->latencies[0] = icn_parse_latency (there, error);
      link->latencies[1] = link->latencies[0] > 0 ? icn_parse_latency (back, error) : 0;
      if (link->latencies[1] == 0)
        {
          g_prefix_error (error, "%s:%u: ", path, i + 1);
          return NULL;
        }
    }
  return g_steal_pointer (&links);
}
