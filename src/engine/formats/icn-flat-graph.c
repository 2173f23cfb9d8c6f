#include "engine/formats/icn-flat-graph.h"

#include <string.h>

const char *const icn_role_ids[ICN_N_ROLES] = { "node", "router", "terminal", "receiver" };

static void
add_edge (IcnFlatGraph *self, IcnFlatEdge edge)
{
  g_array_append_val (self->edges, edge);
  self->timed |= edge.latency_cycles != 1;
}

static void
add_link (IcnFlatGraph *self, const IcnDrawnLink *link)
{
  add_edge (self,
            (IcnFlatEdge){ link->from, link->to, link->latencies[0], link->ways == ICN_ONE_WAY });
  if (self->directed && link->ways == ICN_TWO_WAY)
    add_edge (self, (IcnFlatEdge){ link->to, link->from, link->latencies[1], FALSE });
}

static void
add_node (IcnFlatGraph *self, const char *name, IcnRole role, IcnSite site)
{
  g_array_append_vals (self->nodes, &(const IcnFlatNode){ name, role, site }, 1);
}

/* If @apart is set, each terminal gets a second node, at which it receives. */
static void
add_terminals (IcnFlatGraph *self, const IcnDrawing *drawing, gboolean apart)
{
  for (guint end = 0; end < (apart ? 2 : 1); end++)
    for (guint32 t = 0; t < drawing->terminals->len; t++)
      {
        const IcnDrawnTerminal *terminal = icn_drawing_get_terminal (drawing, t);
        const guint32 node = self->nodes->len;

        add_node (self, terminal->name, end == 0 ? ICN_ROLE_TERMINAL : ICN_ROLE_RECEIVER,
                  terminal->sites[end]);
        add_link (self,
                  &(const IcnDrawnLink){ end == 0 ? node : terminal->exit_router,
                                         end == 0 ? terminal->entry_router : node,
                                         apart ? ICN_ONE_WAY : ICN_TWO_WAY,
                                         { terminal->latency_cycles, terminal->latency_cycles } });
      }
}

IcnFlatGraph *
icn_flat_graph_new (const IcnDrawing *drawing)
{
  IcnFlatGraph *self = g_new0 (IcnFlatGraph, 1);
  const gboolean apart = icn_drawing_has_separate_ends (drawing);

  self->nodes = g_array_new (FALSE, FALSE, sizeof (IcnFlatNode));
  self->edges = g_array_new (FALSE, FALSE, sizeof (IcnFlatEdge));
  self->directed = apart;
  for (guint32 l = 0; l < drawing->links->len; l++)
    {
      const IcnDrawnLink *link = icn_drawing_get_link (drawing, l);

      self->directed |= link->ways == ICN_ONE_WAY || link->latencies[0] != link->latencies[1];
    }

  for (guint32 r = 0; r < drawing->routers->len; r++)
    add_node (self, icn_drawing_get_router (drawing, r)->name,
              drawing->direct ? ICN_ROLE_NODE : ICN_ROLE_ROUTER,
              icn_drawing_get_router (drawing, r)->site);
  for (guint32 l = 0; l < drawing->links->len; l++)
    add_link (self, icn_drawing_get_link (drawing, l));
  add_terminals (self, drawing, apart);
  return self;
}

void
icn_flat_graph_free (IcnFlatGraph *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->edges);
  g_free (self);
}

GStrv
icn_flat_graph_make_ids (const IcnFlatGraph *self)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv ids = g_new0 (char *, self->nodes->len + 1);

  for (guint32 i = 0; i < self->nodes->len; i++)
    {
      const IcnFlatNode *node = &g_array_index (self->nodes, IcnFlatNode, i);

      /* Graphviz reserves ids that begin with %. Names that begin with an underscore are also
       * replaced, so they cannot clash with the generated ids. */
      if (strchr ("%_", node->name[0]) == NULL && strpbrk (node->name, "\\&") == NULL
          && g_hash_table_add (taken, (gpointer) node->name))
        ids[i] = g_strdup (node->name);
      else
        ids[i] = g_strdup_printf ("_%s_%u", icn_role_ids[node->role], i);
    }
  return ids;
}

IcnDrawnLink
icn_link_face_forward (IcnDrawnLink link)
{
  if (link.ways == ICN_ONE_WAY || link.from < link.to)
    return link;
  return (IcnDrawnLink){ link.to, link.from, link.ways, { link.latencies[1], link.latencies[0] } };
}
