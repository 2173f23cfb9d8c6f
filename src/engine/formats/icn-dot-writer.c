/* Writes DOT. Each node is pinned to its position, and Graphviz draws a link about an inch long. */
#include <math.h>

#include "engine/formats/icn-writer.h"

#define LINK_BYTES sizeof "  '' -- '';"

static const char *const shapes[ICN_N_ROLES] = { "circle", "box", "plaintext", "plaintext" };

static void
write_string (GString *text, const char *sign, const char *string)
{
  g_string_append_c (g_string_append (text, sign), '"');
  for (const char *c = string; *c != '\0'; c++)
    if (*c == '&')
      g_string_append (text, "&amp;");
    else
      g_string_append_c (g_string_append (text, *c == '"' || *c == '\\' ? "\\" : ""), *c);
  g_string_append_c (text, '"');
}

static void
write_node (GString *text, const char *id, const IcnFlatNode *node)
{
  write_string (text, "  ", id);
  if (!g_str_equal (id, node->name))
    {
      write_string (text, " [label=", node->name);
      g_string_append_c (text, ']');
    }
  if (!isnan (node->site.x))
    {
      icn_writer_append_number (g_string_append (text, " [pos=\""), node->site.x);
      icn_writer_append_number (g_string_append_c (text, ','), node->site.y);
      g_string_append (text, "!\"]");
    }
  g_string_append (text, ";\n");
}

static void
write_dot (const IcnDrawing *drawing, GString *text)
{
  g_autoptr (IcnFlatGraph) graph = icn_flat_graph_new (drawing);
  g_auto (GStrv) ids = icn_flat_graph_make_ids (graph);
  IcnRole role = ICN_N_ROLES;

  g_string_append (text, graph->directed ? "digraph {\n" : "graph {\n");
  if (!isnan (icn_drawing_get_site (drawing, 0)->x))
    g_string_append (text, "  layout=neato;\n");
  for (guint32 i = 0; i < graph->nodes->len; i++)
    {
      const IcnFlatNode *node = &g_array_index (graph->nodes, IcnFlatNode, i);

      if (node->role != role)
        g_string_append_printf (
            text, "  node [" ICN_ATTRIBUTE_ROLE "=\"%s\", shape=%s, width=0.4, height=0.3];\n",
            icn_role_ids[node->role], shapes[node->role]);
      role = node->role;
      write_node (text, ids[i], node);
    }
  for (guint e = 0; e < graph->edges->len; e++)
    {
      const IcnFlatEdge *edge = &g_array_index (graph->edges, IcnFlatEdge, e);

      write_string (text, "  ", ids[edge->from]);
      write_string (text, graph->directed ? " -> " : " -- ", ids[edge->to]);
      if (graph->timed)
        g_string_append_printf (text, " [" ICN_ATTRIBUTE_LATENCY "=%u]", edge->latency_cycles);
      g_string_append (text, edge->one_way ? " [" ICN_ATTRIBUTE_ONE_WAY "=true];\n" : ";\n");
    }
  g_string_append (text, "}\n");
}

const IcnWriter icn_writer_dot = { "dot", &icn_format_dot, .draws = TRUE, .link_bytes = LINK_BYTES,
                                   .write = write_dot };
const IcnWriter icn_writer_gv = { "gv", &icn_format_dot, .draws = TRUE, .link_bytes = LINK_BYTES,
                                  .write = write_dot };
