/* Up-down routing (Schroeder et al., Autonet). Routers are ranked by a search from a root, and a
 * hop to a lower rank is "up". A route never goes up after it has gone down, so no cycle of
 * dependencies can close. */
#include <string.h>

#include "engine/network/icn-labels.h"
#include "engine/routing/icn-ranking.h"

#define UNREACHABLE G_MAXUINT16

enum
{
  MAY_GO_UP,
  GOING_DOWN,
  N_STATES
};

/* The data is one row of ranks, one of each router's number among those with terminals, and then
 * for each of those the length of the shortest legal route to it from every (router, state). */
static guint16 *
get_numbers (const IcnRouting *self)
{
  return (guint16 *) self->data + self->network->n_routers;
}

static guint16 *
get_row (const IcnRouting *self, guint32 destination)
{
  const gsize number = get_numbers (self)[self->network->terminals[destination].exit_router];

  return get_numbers (self) + self->network->n_routers * (1 + number * N_STATES);
}

static gboolean
leads_up (const IcnRouting *self, const IcnChannel *channel)
{
  const guint16 *ranks = self->data;

  return ranks[channel->to] < ranks[channel->from];
}

static gboolean
fits (const IcnNetwork *network)
{
  return !network->has_one_way_links && network->n_links > 0;
}

static const IcnParam root = {
  .key = "up-down-root",
  .label = N_ ("Root router"),
  .help = N_ (
      "The router that “up” leads towards. By default it is router 0, or a leaf in your own network"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
  .syntax = ICN_SYNTAX_NODE,
};

static gboolean
rank_routers (const IcnRouting *self, const IcnValues *values, GError **error)
{
  const char *name = icn_values_get_text (values, &root);
  const guint32 chosen =
      name[0] != '\0' ? icn_labels_parse (self->network, ICN_NODE_ROUTER, name, error) : 0;

  if (chosen == ICN_NONE)
    return icn_values_blame (values, root.key, error);
  if (name[0] == '\0' && self->network->names != NULL)
    icn_ranking_from_leaf (self, self->data);
  else
    icn_ranking_from_root (self, chosen, self->data);
  return TRUE;
}

/* Searches backwards from the destination, over (router, state). */
static void
fill_row (const IcnRouting *self, guint32 destination, guint32 *queue)
{
  const IcnNetwork *network = self->network;
  guint16 *hops = get_row (self, destination);
  guint length = 0;

  memset (hops, 0xff, (gsize) network->n_routers * N_STATES * sizeof *hops);
  for (guint state = 0; state < N_STATES; state++)
    {
      queue[length] = network->terminals[destination].exit_router * N_STATES + state;
      hops[queue[length++]] = 0;
    }
  for (guint i = 0; i < length; i++)
    {
      const IcnRouter *router = &network->routers[queue[i] / N_STATES];
      const guint state = queue[i] % N_STATES;

      for (guint port = 0; port < router->n_inputs; port++)
        {
          const IcnChannel *channel = &network->channels[router->first_input + port];

          if (channel->from == ICN_NONE || icn_routing_has_failed (self, router->first_input + port)
              || leads_up (self, channel) != (state == MAY_GO_UP))
            continue;
          for (guint32 before = channel->from * N_STATES;
               before <= channel->from * N_STATES + state; before++)
            if (hops[before] == UNREACHABLE)
              {
                hops[before] = (guint16) (hops[queue[i]] + 1);
                queue[length++] = before;
              }
        }
    }
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnNetwork *network = self->network;
  const gsize n_entries =
      network->n_routers * (2 + (gsize) MIN (network->n_terminals, network->n_routers) * N_STATES);

  if (!icn_routing_check_table_memory (n_entries * sizeof (guint16), error))
    return icn_values_blame (values, icn_param_routing.key, error);
  if (network->n_routers >= UNREACHABLE)
    return icn_values_refuse (values, icn_param_routing.key, error,
                              _ ("This routing is limited to %d routers."), UNREACHABLE - 1);

  g_autofree guint32 *queue = g_new (guint32, (gsize) network->n_routers * N_STATES);
  self->data = g_new (guint16, n_entries);
  self->n_states = N_STATES;
  if (!rank_routers (self, values, error))
    return FALSE;
  memset (get_numbers (self), 0xff, network->n_routers * sizeof (guint16));
  for (guint32 destination = 0, n_rows = 0; destination < network->n_terminals; destination++)
    {
      guint16 *number = &get_numbers (self)[network->terminals[destination].exit_router];

      if (*number != UNREACHABLE)
        continue;
      *number = (guint16) n_rows++;

      const guint16 *row = get_row (self, destination);

      fill_row (self, destination, queue);
      for (guint source = 0; source < network->n_terminals; source++)
        {
          const guint hops = row[(gsize) network->terminals[source].entry_router * N_STATES];

          if (hops == UNREACHABLE)
            self->may_not_reach = TRUE;
          else
            self->max_hops = MAX (self->max_hops, hops);
        }
    }
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const guint16 *hops = get_row (self, query->destination);
  guint n_candidates = 0;

  for (guint port = 0; port < network->routers[router].n_outputs; port++)
    {
      const guint32 id = icn_network_get_output (network, router, port);
      const IcnChannel *channel = &network->channels[id];

      if (channel->to == ICN_NONE || icn_routing_has_failed (self, id))
        continue;

      const guint state = leads_up (self, channel) ? MAY_GO_UP : GOING_DOWN;
      if (state >= query->state
          && hops[channel->to * N_STATES + state] + 1 == hops[router * N_STATES + query->state])
        candidates[n_candidates++] = (IcnCandidate){ .channel = id, .state = state };
    }
  return n_candidates;
}

const IcnRoutingKind icn_routing_up_down = {
  .id = "up-down",
  .title = N_ ("Up*/down*"),
  .summary =
      N_ ("Towards the root, then away from it, and never back up: safe on any two-way network"),
  .needs = N_ ("It needs links, all of them two-way."),
  .params = (const IcnParam *const[]){ &root, NULL },
  .tries_every_port = TRUE,
  .recomputes = TRUE,
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
