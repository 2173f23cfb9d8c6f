#include "engine/traffic/icn-pins.h"

#include "engine/network/icn-notation.h"

/* A hop on one VC, by which the path so far can be followed. */
typedef struct
{
  IcnCandidate way;
  guint32 before; /* the step that it follows, or ICN_NONE */
  guint32 hop;
  guint32 same;      /* the first step of this hop that ends in the same state */
  gboolean finishes; /* the rest of the path can be followed from it */
} Step;

static gboolean
keeps_to (const IcnNetwork *network, const IcnCandidate *candidate, const IcnWaypoint *waypoint)
{
  const IcnChannel *channel = &network->channels[candidate->channel];

  return channel->to == waypoint->router
         && (waypoint->cable == 0
             || waypoint->cable == MAX (icn_notation_number_cable (network, channel->link), 1));
}

static void
add_step (GArray *steps, guint first_of_hop, Step step)
{
  for (step.same = first_of_hop; step.same < steps->len; step.same++)
    {
      const IcnCandidate *other = &g_array_index (steps, Step, step.same).way;

      if (other->channel == step.way.channel && other->state == step.way.state
          && other->vcs == step.way.vcs)
        break;
    }
  g_array_append_val (steps, step);
}

/* The VCs of a class are interchangeable, so one step stands for them all. */
static void
add_steps (const IcnRouting *routing, const IcnRouteQuery *query, const IcnWaypoint *waypoint,
           Step step, GArray *steps, guint first_of_hop)
{
  g_autofree IcnCandidate *candidates = icn_routing_new_candidates (routing);
  const guint n_candidates = icn_routing_route (routing, query, candidates);
  const guint64 asked = waypoint->vc == ICN_NONE ? G_MAXUINT64 : (guint64) 1 << waypoint->vc;

  for (guint i = 0; i < n_candidates; i++)
    for (guint class = 0;
         class < routing->n_classes && keeps_to (routing->network, &candidates[i], waypoint);
         class ++)
      {
        step.way = candidates[i];
        step.way.vcs &= asked & routing->class_vcs[class];
        if (step.way.vcs != 0)
          add_step (steps, first_of_hop, step);
      }
}

static gboolean
refuse_hop (const IcnNetwork *network, guint32 from, const IcnWaypoint *waypoint, GError **error)
{
  g_autofree char *here = icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, from);
  g_autofree char *there =
      waypoint->router != ICN_NONE
          ? icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, waypoint->router)
          : NULL;

  if (there == NULL)
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("The routing does not let this packet arrive at router %s by this path."),
                       here);
  return icn_refuse (
      error, ICN_ERROR_INVALID,
      waypoint->vc != ICN_NONE || waypoint->cable != 0
          ? _ (
              "The routing does not take this packet from router %s to router %s on that VC or cable.")
          : _ (
              "The routing does not take this packet from router %s to router %s. Name every router on a path that the routing allows, or name none."),
      here, there);
}

static gboolean
follow_waypoints (const IcnRouting *routing, const GArray *waypoints,
                  const IcnScriptedPacket *packet, GArray *steps, GError **error)
{
  const IcnTerminal *source = &routing->network->terminals[packet->source];
  guint first_before = 0;

  for (guint hop = 0; hop < waypoints->len; hop++)
    {
      const IcnWaypoint *waypoint = &g_array_index (waypoints, IcnWaypoint, hop);
      const guint first = steps->len;

      if (hop == 0)
        add_steps (
            routing,
            &(IcnRouteQuery){ .arrival = source->injection, .destination = packet->destination },
            waypoint, (Step){ .before = ICN_NONE }, steps, first);
      for (guint i = first_before; i < first; i++)
        {
          const IcnRouteQuery query =
              icn_routing_follow (&g_array_index (steps, Step, i).way, packet->destination);

          if (g_array_index (steps, Step, i).same == i)
            add_steps (routing, &query, waypoint, (Step){ .before = i, .hop = hop }, steps, first);
        }
      if (steps->len == first)
        return refuse_hop (routing->network, hop == 0 ? source->entry_router : waypoint[-1].router,
                           waypoint, error);
      first_before = first;
    }
  return TRUE;
}

gboolean
icn_pins_add (IcnTraffic *traffic, const IcnRouting *routing, const GArray *waypoints,
              IcnScriptedPacket *packet, GError **error)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  guint32 placed = ICN_NONE; /* the step of the latest hop that is made already */

  if (!follow_waypoints (routing, waypoints, packet, steps, error))
    return FALSE;

  Step *const all = &g_array_index (steps, Step, 0);

  for (guint i = steps->len; i-- > 0;)
    {
      all[i].finishes = all[i].hop + 1 == waypoints->len || all[all[i].same].finishes;
      if (all[i].finishes && all[i].before != ICN_NONE)
        all[all[i].before].finishes = TRUE;
    }
  packet->first_pin = traffic->pins->len;
  for (guint hop = 0, i = 0; hop < waypoints->len; hop++)
    {
      IcnPin pin = { traffic->pinned_ways->len, 0 };

      for (; i < steps->len && all[i].hop == hop; i++)
        {
          IcnCandidate way = all[i].way;

          if (!all[i].finishes
              || (hop < packet->n_placed_hops ? pin.n_ways > 0 || all[i].before != placed
                                              : all[i].same != i))
            continue;
          if (hop < packet->n_placed_hops)
            {
              placed = all[i].same;
              way.vcs &= -way.vcs;
            }
          g_array_append_val (traffic->pinned_ways, way);
          pin.n_ways++;
        }
      g_array_append_val (traffic->pins, pin);
    }
  return TRUE;
}

guint
icn_pins_filter (const IcnTraffic *traffic, guint32 pin, IcnCandidate *candidates,
                 guint n_candidates)
{
  const IcnPin *hop = &g_array_index (traffic->pins, IcnPin, pin);
  guint n_kept = 0;

  for (guint i = 0; i < n_candidates; i++)
    {
      IcnCandidate candidate = candidates[i];
      guint64 allowed = 0;

      for (guint k = 0; k < hop->n_ways; k++)
        {
          const IcnCandidate *way =
              &g_array_index (traffic->pinned_ways, IcnCandidate, hop->first_way + k);

          allowed |=
              way->channel == candidate.channel && way->state == candidate.state ? way->vcs : 0;
        }
      candidate.vcs &= allowed;
      if (candidate.vcs != 0)
        candidates[n_kept++] = candidate;
    }
  return n_kept;
}

const IcnCandidate *
icn_pins_get_placed_hop (const IcnTraffic *traffic, const IcnScriptedPacket *packet, guint hop)
{
  return &g_array_index (traffic->pinned_ways, IcnCandidate,
                         g_array_index (traffic->pins, IcnPin, packet->first_pin + hop).first_way);
}
