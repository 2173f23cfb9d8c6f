/* Writes GraphML. All edges have the graph's own direction, as NetworkX and igraph require. */
#include <math.h>

#include "engine/formats/icn-writer.h"

#define KEY(name, owner, type)                                                                     \
  "  <key id=\"" name "\" for=\"" owner "\" attr.name=\"" name "\" attr.type=\"" type "\"/>\n"

static void
write_node (GString *text, const char *id, const IcnFlatNode *node)
{
  g_autofree char *name = g_markup_escape_text (node->name, -1);

  g_string_append_printf (
      text,
      "    <node id=\"%s\"><data key=\"label\">%s</data><data key=\"" ICN_ATTRIBUTE_ROLE
      "\">%s</data>",
      id, name, icn_role_ids[node->role]);
  if (!isnan (node->site.x))
    {
      icn_writer_append_number (g_string_append (text, "<data key=\"x\">"), node->site.x);
      icn_writer_append_number (g_string_append (text, "</data><data key=\"y\">"), node->site.y);
      g_string_append (text, "</data>");
    }
  g_string_append (text, "</node>\n");
}

static void
write_graphml (const IcnDrawing *drawing, GString *text)
{
  g_autoptr (IcnFlatGraph) graph = icn_flat_graph_new (drawing);
  g_auto (GStrv) ids = icn_flat_graph_make_ids (graph);

  g_string_append (
      text,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  g_string_append (text,
                   KEY ("label", "node", "string") KEY (ICN_ATTRIBUTE_ROLE, "node", "string"));
  if (!isnan (icn_drawing_get_site (drawing, 0)->x))
    g_string_append (text, KEY ("x", "node", "double") KEY ("y", "node", "double"));
  if (graph->timed)
    g_string_append (text, KEY (ICN_ATTRIBUTE_LATENCY, "edge", "int"));
  if (graph->directed)
    g_string_append (text, KEY (ICN_ATTRIBUTE_ONE_WAY, "edge", "boolean"));
  g_string_append_printf (text, "  <graph edgedefault=\"%s\">\n",
                          graph->directed ? "directed" : "undirected");
  for (guint32 i = 0; i < graph->nodes->len; i++)
    {
      g_autofree char *id = ids[i];

      ids[i] = g_markup_escape_text (id, -1);
      write_node (text, ids[i], &g_array_index (graph->nodes, IcnFlatNode, i));
    }
  for (guint e = 0; e < graph->edges->len; e++)
    {
      const IcnFlatEdge *edge = &g_array_index (graph->edges, IcnFlatEdge, e);
      const gboolean bare = !graph->timed && !edge->one_way;

      g_string_append_printf (text, "    <edge source=\"%s\" target=\"%s\"%s>", ids[edge->from],
                              ids[edge->to], bare ? "/" : "");
      if (graph->timed)
        g_string_append_printf (text, "<data key=\"" ICN_ATTRIBUTE_LATENCY "\">%u</data>",
                                edge->latency_cycles);
      if (edge->one_way)
        g_string_append (text, "<data key=\"" ICN_ATTRIBUTE_ONE_WAY "\">true</data>");
      g_string_append (text, bare ? "\n" : "</edge>\n");
    }
  g_string_append (text, "  </graph>\n</graphml>\n");
}

const IcnWriter icn_writer_graphml = { "graphml", &icn_format_graphml, .draws = TRUE,
                                       .link_bytes = sizeof "    <edge source='' target=''/>",
                                       .write = write_graphml };
