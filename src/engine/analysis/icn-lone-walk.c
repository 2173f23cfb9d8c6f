#include "engine/analysis/icn-lone-walk.h"

#include "engine/base/icn-random.h"

IcnLoneWalk
icn_lone_walk_begin (const IcnRouting *routing)
{
  return (IcnLoneWalk){ .routing = routing,
                        .path = g_array_new (FALSE, FALSE, sizeof (guint32)),
                        .candidates = icn_routing_new_candidates (routing) };
}

void
icn_lone_walk_clear (IcnLoneWalk *self)
{
  g_array_unref (self->path);
  g_free (self->candidates);
}

guint64
icn_lone_walk_draw (IcnLoneWalk *self)
{
  return icn_random_bits (0, self->n_draws++);
}

static guint
measure_empty_queue (gconstpointer data, guint32 channel, IcnQueueKind kind)
{
  return 0;
}

/* Chooses as a head does in an empty network. */
static const IcnCandidate *
choose (IcnLoneWalk *self, const IcnRouteQuery *query, guint n_candidates)
{
  const IcnRouting *routing = self->routing;
  const IcnCandidate *chosen = &self->candidates[0];
  double total = 0;

  if (n_candidates > 1 && routing->kind->choose != NULL)
    {
      IcnWeighing weighing = { .router = ICN_NONE };
      const guint index = routing->kind->choose (
          routing, query, self->candidates, n_candidates,
          &(IcnGauge){ icn_lone_walk_draw (self), NULL, measure_empty_queue }, &weighing);

      self->has_chosen |= index > 0 || routing->failed != NULL;
      return &self->candidates[index];
    }
  for (guint i = 0; i < n_candidates; i++)
    {
      const IcnCandidate *candidate = &self->candidates[i];
      const double weight = routing->weighted ? candidate->chance : 1;

      if (routing->adaptive && candidate->kind < chosen->kind)
        total = 0;
      else if (i > 0 && routing->adaptive
               && (candidate->kind > chosen->kind || routing->selection == ICN_SELECTION_FIRST))
        continue;
      self->has_chosen |= total > 0;
      total += weight;
      if (total == weight || icn_random_fraction (icn_lone_walk_draw (self)) * total < weight)
        chosen = candidate;
    }
  return chosen;
}

gboolean
icn_lone_walk_go (IcnLoneWalk *self, guint32 source, guint32 destination)
{
  const IcnNetwork *network = self->routing->network;
  IcnRouteQuery query = { .arrival = network->terminals[source].injection,
                          .destination = destination };

  g_array_set_size (self->path, 0);
  g_array_append_val (self->path, query.arrival);
  while (query.arrival < network->n_inputs)
    {
      const guint n_candidates = icn_routing_route (self->routing, &query, self->candidates);

      self->n_asked++;
      if (n_candidates == 0 || self->path->len > self->routing->max_hops + 1)
        return FALSE;
      query = icn_routing_follow (choose (self, &query, n_candidates), destination);
      g_array_append_val (self->path, query.arrival);
    }
  return TRUE;
}
