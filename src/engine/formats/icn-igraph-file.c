#include "engine/formats/icn-igraph-file.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>

#include "engine/network/icn-igraph.h"

/* Unlike igraph's other vectors, a zeroed one of these may not be destroyed. */
static void
clear_strings (igraph_strvector_t *strings)
{
  if (strings->stor_begin != NULL)
    igraph_strvector_destroy (strings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (igraph_strvector_t, clear_strings)

static char *
copy_value (const igraph_t *graph, IcnOwner owner, const char *name, gint64 type, gint64 index)
{
  const gboolean of_node = owner == ICN_OF_NODES;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (type == IGRAPH_ATTRIBUTE_STRING)
    return g_utf8_make_valid (of_node ? VAS (graph, name, index) : EAS (graph, name, index), -1);
  if (type == IGRAPH_ATTRIBUTE_BOOLEAN)
    return g_strdup ((of_node ? VAB (graph, name, index) : EAB (graph, name, index)) ? "true"
                                                                                     : "false");

  const double number = of_node ? VAN (graph, name, index) : EAN (graph, name, index);

  return g_strdup (isnan (number) ? "" : g_ascii_formatd (digits, sizeof digits, "%.15g", number));
}

static gboolean
add_attributes (IcnIgraph *igraph, const igraph_t *graph, IcnOwner owner, IcnGraphFile *file,
                GError **error)
{
  g_auto (igraph_strvector_t) names = { 0 };
  g_auto (igraph_vector_int_t) types = { 0 };
  const gboolean of_nodes = owner == ICN_OF_NODES;
  const gint64 count = of_nodes ? igraph_vcount (graph) : igraph_ecount (graph);

  if (!icn_igraph_check (igraph, igraph_strvector_init (&names, 0), error)
      || !icn_igraph_check (igraph, igraph_vector_int_init (&types, 0), error)
      || !icn_igraph_check (
          igraph,
          of_nodes ? igraph_cattribute_list (graph, NULL, NULL, &names, &types, NULL, NULL)
                   : igraph_cattribute_list (graph, NULL, NULL, NULL, NULL, &names, &types),
          error))
    return FALSE;

  for (gint64 k = 0; k < igraph_strvector_size (&names); k++)
    {
      const char *name = igraph_strvector_get (&names, k);
      GPtrArray *values = of_nodes && file->ids->len == 0 && g_str_equal (name, "id")
                              ? file->ids
                              : icn_graph_file_add_attribute (file, owner, name);

      for (gint64 i = 0; i < count && values != NULL; i++)
        g_ptr_array_add (values, copy_value (graph, owner, name, VECTOR (types)[k], i));
    }
  while (of_nodes && file->ids->len < count)
    g_ptr_array_add (file->ids, g_strdup (""));
  return TRUE;
}

static void
add_edges (const igraph_t *graph, IcnGraphFile *file)
{
  for (gint64 e = 0; e < igraph_ecount (graph); e++)
    {
      const guint32 from = (guint32) IGRAPH_FROM (graph, e);
      const guint32 to = (guint32) IGRAPH_TO (graph, e);
      const IcnFileEdge edge = igraph_is_directed (graph)
                                   ? (IcnFileEdge){ from, to, ICN_ONE_WAY }
                                   : (IcnFileEdge){ MIN (from, to), MAX (from, to), ICN_TWO_WAY };

      g_array_append_val (file->edges, edge);
    }
}

/* igraph reads numbers with strtod(), which in many locales would want a decimal comma. */
static igraph_error_t
parse_graph (igraph_t *graph, IcnIgraphFormat format, GBytes *bytes)
{
  gsize length = 0;
  gconstpointer text = g_bytes_get_data (bytes, &length);
  FILE *stream = fmemopen ((gpointer) text, length, "r");
  locale_t plain = newlocale (LC_ALL_MASK, "C", NULL);
  igraph_error_t code = IGRAPH_ENOMEM;

  if (stream != NULL && plain != NULL)
    {
      locale_t earlier = uselocale (plain);

      code = format == ICN_IGRAPH_GML ? igraph_read_graph_gml (graph, stream)
                                      : igraph_read_graph_graphml (graph, stream, 0);
      uselocale (earlier);
    }
  g_clear_pointer (&plain, freelocale);
  if (stream != NULL)
    (void) fclose (stream);
  return code;
}

gboolean
icn_igraph_file_read (IcnGraphFile *file, IcnIgraphFormat format, GBytes *bytes, GError **error)
{
  /* The table of attributes is global, and a graph must be freed under the one that made it. */
  g_autoptr (IcnIgraph) igraph = icn_igraph_lock (NULL, NULL);
  const igraph_attribute_table_t *earlier = igraph_set_attribute_table (&igraph_cattribute_table);
  igraph_t graph;
  const igraph_error_t code = parse_graph (&graph, format, bytes);
  gboolean done = icn_igraph_check (igraph, code, error);

  if (code == IGRAPH_SUCCESS)
    {
      done = add_attributes (igraph, &graph, ICN_OF_NODES, file, error)
             && add_attributes (igraph, &graph, ICN_OF_EDGES, file, error);
      add_edges (&graph, file);
      igraph_destroy (&graph);
    }
  igraph_set_attribute_table (earlier);
  return done;
}
