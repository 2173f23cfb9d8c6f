/* Shortest paths on a NIN. A packet crosses the source's crossbar, a switch, a crossbar of the
 * other axis and a switch, but skips any that it does not need. It moves to the second class of VCs
 * when it crosses from a column to a row. */

#include "engine/network/icn-nin.h"
#include "engine/routing/icn-routing.h"

static gboolean
fits (const IcnNetwork *network)
{
  return network->form == ICN_FORM_NIN;
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = 8;
  self->own_vc_policy = ICN_VC_POLICY_OWN;
  self->n_own_classes = 2;
  return TRUE;
}

/* Whether a packet for @goal leaves a line of @axis, which is not @goal's own, at the vertex
 * @place. */
static gboolean
turns_at (IcnNinSpot goal, guint axis, guint place)
{
  return goal.axis != axis ? place == goal.line : place == goal.place || place == goal.place + 1;
}

static gboolean
is_on_line (IcnNinSpot spot, IcnNinSpot goal)
{
  return spot.axis == goal.axis && spot.line == goal.line;
}

/* Whether the processor at @spot is the goal, or lies beside the switch at which the packet must
 * next turn. */
static gboolean
saves_crossbar (IcnNinSpot spot, IcnNinSpot goal)
{
  return is_on_line (spot, goal)
             ? spot.place == goal.place
             : turns_at (goal, spot.axis, spot.place) || turns_at (goal, spot.axis, spot.place + 1);
}

static guint
leave_processor (const IcnNetwork *network, guint32 router, IcnNinSpot goal,
                 IcnCandidate *candidates)
{
  const IcnNinSpot spot = icn_nin_locate_processor (network, router);
  guint n_candidates = 0;

  for (guint end = 0; end < 2 && !is_on_line (spot, goal); end++)
    if (turns_at (goal, spot.axis, spot.place + end))
      candidates[n_candidates++] =
          (IcnCandidate){ .channel = icn_network_get_output (network, router, end) };
  if (n_candidates == 0)
    candidates[n_candidates++] =
        (IcnCandidate){ .channel = icn_network_get_output (network, router, 2) };
  return n_candidates;
}

/* Lists the hops to processors of @axis that need no crossbar next. If there are none, lists
 * all. */
static guint
find_processors (const IcnNetwork *network, guint32 router, guint axis, IcnNinSpot goal,
                 IcnCandidate *candidates)
{
  guint n_candidates = 0;

  for (guint pass = 0; pass < 2 && n_candidates == 0; pass++)
    for (guint port = 0; port < network->routers[router].n_outputs; port++)
      {
        const guint32 channel = icn_network_get_output (network, router, port);
        const IcnNinSpot spot = icn_nin_locate_processor (network, network->channels[channel].to);

        if (spot.axis == axis && (pass == 1 || saves_crossbar (spot, goal)))
          candidates[n_candidates++] = (IcnCandidate){ .channel = channel };
      }
  return n_candidates;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const IcnChannel *arrival = &network->channels[query->arrival];
  const IcnNinSpot goal = icn_nin_locate_processor (network, query->destination);
  const IcnNinPart part = network->routers[router].level;
  guint class = arrival->link != ICN_NONE ? icn_routing_get_own_class (self, query->vc) : 0;
  guint n_candidates = 0;

  if (part == ICN_NIN_PROCESSOR)
    n_candidates = leave_processor (network, router, goal, candidates);
  else
    {
      const guint axis = icn_nin_locate_processor (network, arrival->from).axis;

      n_candidates = find_processors (network, router, part == ICN_NIN_SWITCH ? 1 - axis : axis,
                                      goal, candidates);
      class = part == ICN_NIN_SWITCH && axis == 1 ? 1 : class;
    }
  for (guint i = 0; i < n_candidates; i++)
    candidates[i].vcs = (guint64) 1 << class;
  return n_candidates;
}

const IcnRoutingKind icn_routing_nin = {
  .id = "nin",
  .title = N_ ("Rows and columns"),
  .summary = N_ ("A shortest path through a NIN’s crossbars and switches"),
  .needs = N_ ("It needs a NIN."),
  .tries_every_port = TRUE,
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
