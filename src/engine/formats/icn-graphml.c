/* GraphML, through igraph. */
#include <locale.h>
#include <math.h>
#include <stdio.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-graphml-survey.h"
#include "engine/network/icn-igraph.h"

/* Unlike igraph's other vectors, a zeroed one of these may not be destroyed. */
static void
clear_strings (igraph_strvector_t *strings)
{
  if (strings->stor_begin != NULL)
    igraph_strvector_destroy (strings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (igraph_strvector_t, clear_strings)

/* The keys of the nodes. */
typedef struct
{
  const igraph_t *graph;
  const igraph_strvector_t *names;
  const igraph_vector_int_t *types;
} Keys;

/* Returns the index of the key with @name in any case, or -1. */
static gint64
find_key (const Keys *keys, const char *name)
{
  for (gint64 k = 0; k < igraph_strvector_size (keys->names); k++)
    if (g_ascii_strcasecmp (igraph_strvector_get (keys->names, k), name) == 0)
      return k;
  return -1;
}

/* Returns what @key holds at @node, as text. That is empty if there is nothing. */
static char *
copy_value (const Keys *keys, gint64 key, guint32 node)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (key < 0)
    return g_strdup ("");

  const char *name = igraph_strvector_get (keys->names, key);
  const gint64 type = VECTOR (*keys->types)[key];
  if (type == IGRAPH_ATTRIBUTE_STRING)
    return g_strstrip (g_utf8_make_valid (VAS (keys->graph, name, node), -1));
  if (type != IGRAPH_ATTRIBUTE_NUMERIC || isnan (VAN (keys->graph, name, node)))
    return g_strdup ("");
  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", VAN (keys->graph, name, node)));
}

static double
get_number (const Keys *keys, gint64 key, guint32 node)
{
  g_autofree char *text = copy_value (keys, key, node);
  char *end = NULL;
  const double number = g_ascii_strtod (text, &end);

  return end != text && *end == '\0' ? number : NAN;
}

/* Finds the pair of keys that gives the most nodes a position. */
static void
find_position_keys (const Keys *keys, gint64 best[2])
{
  static const char *const pairs[][2] = { { "x", "y" },
                                          { "longitude", "latitude" },
                                          { "lon", "lat" } };
  guint most = 0;

  best[0] = best[1] = -1;
  for (guint p = 0; p < G_N_ELEMENTS (pairs); p++)
    {
      const gint64 x = find_key (keys, pairs[p][0]);
      const gint64 y = find_key (keys, pairs[p][1]);
      guint count = 0;

      for (guint32 node = 0; node < igraph_vcount (keys->graph) && x >= 0 && y >= 0; node++)
        count += isfinite (get_number (keys, x, node)) && isfinite (get_number (keys, y, node));
      if (count > most)
        {
          most = count;
          best[0] = x;
          best[1] = y;
        }
    }
}

static gboolean
add_nodes (IcnIgraph *igraph, const igraph_t *graph, const GPtrArray *ids, IcnDraft *draft,
           GError **error)
{
  g_auto (igraph_strvector_t) names = { 0 };
  g_auto (igraph_vector_int_t) types = { 0 };
  const Keys keys = { graph, &names, &types };
  gint64 position[2];

  if (!icn_igraph_check (igraph, igraph_strvector_init (&names, 0), error)
      || !icn_igraph_check (igraph, igraph_vector_int_init (&types, 0), error)
      || !icn_igraph_check (
          igraph, igraph_cattribute_list (graph, NULL, NULL, &names, &types, NULL, NULL), error))
    return FALSE;

  const gint64 label_key = find_key (&keys, "label");
  const gint64 name_key = find_key (&keys, "name");
  find_position_keys (&keys, position);
  for (guint32 node = 0; node < ids->len; node++)
    {
      g_autofree char *label = copy_value (&keys, label_key, node);
      g_autofree char *name = copy_value (&keys, name_key, node);
      const char *fallback = name[0] != '\0' ? name : ids->pdata[node];

      icn_draft_add_node (draft, label[0] != '\0' ? label : fallback);
      icn_draft_set_position (draft, node, get_number (&keys, position[0], node),
                              get_number (&keys, position[1], node));
    }
  return TRUE;
}

static void
add_links (const igraph_t *graph, const GArray *tails, IcnDraft *draft)
{
  for (guint e = 0; e < tails->len; e++)
    {
      const guint32 tail = g_array_index (tails, guint32, e);
      const guint32 low = (guint32) MIN (IGRAPH_FROM (graph, e), IGRAPH_TO (graph, e));
      const guint32 high = (guint32) MAX (IGRAPH_FROM (graph, e), IGRAPH_TO (graph, e));

      if (tail == ICN_NONE)
        icn_draft_add_link (draft, low, high, ICN_TWO_WAY);
      else
        icn_draft_add_link (draft, tail, tail == low ? high : low, ICN_ONE_WAY);
    }
}

/* igraph reads numbers with strtod(), which in many locales would want a decimal comma. */
static igraph_error_t
parse_graph (igraph_t *graph, GBytes *bytes)
{
  gsize length = 0;
  gconstpointer text = g_bytes_get_data (bytes, &length);
  FILE *stream = fmemopen ((gpointer) text, length, "r");
  locale_t plain = newlocale (LC_ALL_MASK, "C", NULL);
  igraph_error_t code = IGRAPH_ENOMEM;

  if (stream != NULL && plain != NULL)
    {
      locale_t earlier = uselocale (plain);

      code = igraph_read_graph_graphml (graph, stream, 0);
      uselocale (earlier);
    }
  g_clear_pointer (&plain, freelocale);
  if (stream != NULL)
    (void) fclose (stream);
  return code;
}

static gboolean
fill_draft (IcnIgraph *igraph, GBytes *bytes, const IcnGraphmlSurvey *survey, IcnDraft *draft,
            GError **error)
{
  gboolean done = FALSE;
  igraph_t graph;

  if (!icn_igraph_check (igraph, parse_graph (&graph, bytes), error))
    return FALSE;
  if (igraph_vcount (&graph) != survey->ids->len || igraph_ecount (&graph) != survey->tails->len)
    g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                         _ ("Some nodes or edges are outside the GraphML namespace."));
  else
    done = add_nodes (igraph, &graph, survey->ids, draft, error);
  if (done)
    add_links (&graph, survey->tails, draft);
  igraph_destroy (&graph);
  return done;
}

static IcnNetwork *
read_graphml (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = icn_text_load_bytes (path, error);
  g_autoptr (IcnGraphmlSurvey) survey =
      bytes != NULL ? icn_graphml_survey_new (path, bytes, error) : NULL;

  if (survey == NULL)
    return NULL;

  /* The table of attributes is global, and a graph must be freed under the one that made it. */
  g_autoptr (IcnDraft) draft = icn_draft_new (path);
  IcnIgraph *igraph = icn_igraph_lock (NULL, NULL);
  const igraph_attribute_table_t *earlier = igraph_set_attribute_table (&igraph_cattribute_table);
  const gboolean done = fill_draft (igraph, bytes, survey, draft, error);
  igraph_set_attribute_table (earlier);
  icn_igraph_unlock (igraph);

  if (done)
    return icn_draft_finish (draft, error);
  g_prefix_error (error, "%s: ", path);
  return NULL;
}

const IcnFormat icn_format_graphml = {
  .id = "graphml",
  .title = N_ ("GraphML"),
  .extensions = (const char *const[]){ "graphml", "xml", NULL },
  .read = read_graphml,
};
