#include "engine/drawing/icn-drawing.h"

#include <math.h>

#include "engine/network/icn-labels.h"

/* A router and a terminal both begin with their name. */
static void
clear_name (gpointer part)
{
  g_free (*(char **) part);
}

IcnDrawing *
icn_drawing_new (void)
{
  IcnDrawing *self = g_new0 (IcnDrawing, 1);

  self->direct = TRUE;
  self->routers = g_array_new (FALSE, FALSE, sizeof (IcnDrawnRouter));
  self->terminals = g_array_new (FALSE, FALSE, sizeof (IcnDrawnTerminal));
  self->links = g_array_new (FALSE, FALSE, sizeof (IcnDrawnLink));
  g_array_set_clear_func (self->routers, clear_name);
  g_array_set_clear_func (self->terminals, clear_name);
  return self;
}

IcnDrawing *
icn_drawing_new_from_network (const IcnNetwork *network)
{
  IcnDrawing *self = icn_drawing_new ();
  const IcnSite nowhere = { NAN, NAN };

  self->direct = network->direct;
  self->real_cluster = network->real_cluster;
  for (guint32 r = 0; r < network->n_routers; r++)
    g_array_append_vals (
        self->routers,
        &(IcnDrawnRouter){ icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, r),
                           nowhere },
        1);
  for (guint32 t = 0; t < network->n_terminals && !network->direct; t++)
    {
      const IcnTerminal *ends = &network->terminals[t];
      const IcnDrawnTerminal terminal = { icn_labels_format (network, ICN_LABELS_DECIMAL,
                                                             ICN_NODE_TERMINAL, t),
                                          ends->entry_router,
                                          ends->exit_router,
                                          network->channels[ends->injection].latency_cycles,
                                          { nowhere, nowhere } };

      g_array_append_val (self->terminals, terminal);
    }
  for (guint32 l = 0; l < network->n_links; l++)
    {
      const IcnLink *cable = &network->links[l];
      const gboolean one_way = cable->backward == ICN_NONE;
      const IcnDrawnLink link = {
        cable->from,
        cable->to,
        one_way ? ICN_ONE_WAY : ICN_TWO_WAY,
        { network->channels[cable->forward].latency_cycles,
          network->channels[one_way ? cable->forward : cable->backward].latency_cycles }
      };

      g_array_append_val (self->links, link);
    }
  for (gsize node = 0, n = network->coordinates != NULL ? icn_drawing_count_nodes (self) : 0;
       node < n; node++)
    *icn_drawing_get_site (self, (guint32) node) =
        (IcnSite){ network->coordinates[2 * node], network->coordinates[2 * node + 1] };
  return self;
}

void
icn_drawing_free (IcnDrawing *self)
{
  g_array_unref (self->routers);
  g_array_unref (self->terminals);
  g_array_unref (self->links);
  g_free (self);
}

static guint
count_terminals (const IcnDrawing *self)
{
  return (self->direct ? self->routers : self->terminals)->len;
}

gboolean
icn_drawing_is_finished (const IcnDrawing *self)
{
  return count_terminals (self) >= 2;
}

static double *
list_coordinates (const IcnDrawing *self)
{
  const gsize n_nodes = icn_drawing_count_nodes (self);
  g_autofree double *coordinates = g_new (double, 2 * n_nodes);

  for (gsize node = 0; node < n_nodes; node++)
    {
      const IcnSite site = *icn_drawing_get_site (self, (guint32) node);

      if (isnan (site.x))
        return NULL;
      coordinates[2 * node] = site.x;
      coordinates[2 * node + 1] = site.y;
    }
  return g_steal_pointer (&coordinates);
}

static void
set_latencies (const IcnDrawing *self, IcnNetwork *network)
{
  for (guint32 l = 0; l < network->n_links; l++)
    {
      const guint *latencies = icn_drawing_get_link (self, l)->latencies;

      network->channels[network->links[l].forward].latency_cycles = (guint16) latencies[0];
      if (network->links[l].backward != ICN_NONE)
        network->channels[network->links[l].backward].latency_cycles = (guint16) latencies[1];
    }
  for (guint32 t = 0; t < self->terminals->len; t++)
    network->channels[network->terminals[t].injection].latency_cycles =
        network->channels[network->terminals[t].ejection].latency_cycles =
            (guint16) icn_drawing_get_terminal (self, t)->latency_cycles;
}

IcnNetwork *
icn_drawing_build (const IcnDrawing *self, GError **error)
{
  IcnNetwork *network =
      icn_network_begin (self->routers->len, count_terminals (self), self->links->len, error);

  if (network == NULL)
    return NULL;
  network->real_cluster = self->real_cluster;
  network->coordinates = list_coordinates (self);
  network->names = g_new0 (char *, network->n_routers + 1);
  for (guint32 r = 0; r < network->n_routers; r++)
    network->names[r] = g_strdup (icn_drawing_get_router (self, r)->name);
  for (guint32 l = 0; l < self->links->len; l++)
    {
      const IcnDrawnLink *link = icn_drawing_get_link (self, l);

      icn_network_add_link (network, link->from, link->to, link->ways);
    }
  if (self->direct)
    icn_network_attach_directly (network);
  else
    network->terminal_names = g_new0 (char *, network->n_terminals + 1);
  for (guint32 t = 0; t < self->terminals->len && !self->direct; t++)
    {
      const IcnDrawnTerminal *terminal = icn_drawing_get_terminal (self, t);

      network->terminal_names[t] = g_strdup (terminal->name);
      icn_network_attach (network, t, terminal->entry_router, terminal->exit_router);
    }
  set_latencies (self, icn_network_finish (network));
  return network;
}

gboolean
icn_drawing_has_separate_ends (const IcnDrawing *self)
{
  for (guint32 t = 0; t < self->terminals->len; t++)
    if (icn_drawing_get_terminal (self, t)->entry_router
        != icn_drawing_get_terminal (self, t)->exit_router)
      return TRUE;
  return FALSE;
}

guint
icn_drawing_count_nodes (const IcnDrawing *self)
{
  return self->routers->len + self->terminals->len * (icn_drawing_has_separate_ends (self) ? 2 : 1);
}

IcnDrawnTerminal *
icn_drawing_find_terminal (const IcnDrawing *self, guint32 node)
{
  return node < self->routers->len
             ? NULL
             : icn_drawing_get_terminal (self, (node - self->routers->len) % self->terminals->len);
}

IcnSite *
icn_drawing_get_site (const IcnDrawing *self, guint32 node)
{
  if (node < self->routers->len)
    return &icn_drawing_get_router (self, node)->site;
  return &icn_drawing_find_terminal (self, node)
              ->sites[node >= self->routers->len + self->terminals->len];
}

const char *
icn_drawing_get_name (const IcnDrawing *self, guint32 node)
{
  return node < self->routers->len ? icn_drawing_get_router (self, node)->name
                                   : icn_drawing_find_terminal (self, node)->name;
}
