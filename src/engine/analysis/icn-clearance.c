/* Finds the safe resources of a state space, in rounds. A state is cleared when all its conditions
 * are met: its head is free, and under ICN_HOLD_PATH each next state is cleared. */

#include <string.h>

#include "engine/analysis/icn-state-space.h"

typedef struct
{
  const IcnStateSpace *space;
  IcnClearance *result;
  IcnHold hold;
  guint32 *rings;         /* by resource: the resource that stands for its ring */
  IcnDigraph *members;    /* from each ring to its resources */
  guint32 *n_unsafe_ways; /* by state: the ways that must still prove safe to free its head */
  guint32 *n_unmet;       /* by state: the conditions that are not met yet */
  guint32 *n_occupants;   /* by ring: states that are not cleared */
  IcnList resolved;       /* states that have just had a condition met */
  IcnList safe;           /* rings, in the order in which they became safe */
} Search;

static void
meet_conditions (Search *search)
{
  while (search->resolved.length > 0)
    {
      const guint32 state = icn_list_get_index (&search->resolved, --search->resolved.length);
      const guint32 ring = search->rings[search->space->states[state].resource];
      const guint32 *before = NULL;

      if (--search->n_unmet[state] > 0)
        continue;
      search->result->cleared[state] = TRUE;
      if (--search->n_occupants[ring] == 0)
        icn_list_add_index (&search->safe, ring);
      for (guint i = search->hold == ICN_HOLD_PATH
                         ? icn_digraph_get_heads (search->space->back, state, &before)
                         : 0;
           i-- > 0;)
        icn_list_add_index (&search->resolved, before[i]);
    }
}

static void
free_head (Search *search, guint32 state)
{
  search->result->free_heads[state] = TRUE;
  icn_list_add_index (&search->resolved, state);
}

static void
start_state (Search *search, guint32 index, guint64 escape_classes)
{
  const IcnStateSpace *space = search->space;
  const IcnSpaceState *state = &space->states[index];
  const guint n_hops = state[1].first_hop - state->first_hop;
  guint n_unsafe = space->routing->adaptive ? 1 : n_hops;

  for (guint hop = 0; space->routing->router.bubbled && hop < n_hops && n_unsafe > 0; hop++)
    {
      const guint32 next = space->states[space->hops[state->first_hop + hop]].resource;

      n_unsafe -= search->rings[next] == search->rings[state->resource]
                  && (escape_classes >> next % space->routing->n_classes & 1);
    }
  search->n_unsafe_ways[index] = state->can_leave ? 0 : n_unsafe;
  search->n_unmet[index] = 1 + (search->hold == ICN_HOLD_PATH ? n_hops : 0);
  search->n_occupants[search->rings[state->resource]]++;
  if (search->n_unsafe_ways[index] == 0)
    free_head (search, index);
}

/* Frees the heads that can go into @resource, which has become safe. */
static void
offer_way (Search *search, guint32 resource)
{
  const guint32 *occupants = NULL;

  for (guint i = icn_digraph_get_heads (search->space->occupants, resource, &occupants); i-- > 0;)
    {
      const guint32 *before = NULL;

      for (guint k = icn_digraph_get_heads (search->space->back, occupants[i], &before); k-- > 0;)
        if (search->n_unsafe_ways[before[k]] > 0 && --search->n_unsafe_ways[before[k]] == 0)
          {
            search->result->escapes[resource] = TRUE;
            free_head (search, before[k]);
          }
    }
}

static void
run_rounds (Search *search, guint64 escape_classes)
{
  for (guint first = 0, rank = 0;; rank++)
    {
      meet_conditions (search);

      const guint end = search->safe.length;

      if (first == end)
        return;
      for (; first < end; first++)
        {
          const guint32 *members = NULL;

          for (guint i = icn_digraph_get_heads (
                   search->members, icn_list_get_index (&search->safe, first), &members);
               i-- > 0;)
            {
              search->result->ranks[members[i]] = rank;
              if (escape_classes >> members[i] % search->space->routing->n_classes & 1)
                offer_way (search, members[i]);
            }
        }
    }
}

IcnClearance *
icn_state_space_clear (const IcnStateSpace *self, IcnHold hold, guint64 escape_classes)
{
  IcnClearance *result = g_new0 (IcnClearance, 1);
  g_autofree guint32 *memory = g_new0 (guint32, 2 * ((gsize) self->n_states + self->n_resources));
  g_autoptr (GArray) memberships = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  Search search = { .space = self,
                    .result = result,
                    .hold = hold,
                    .rings = memory,
                    .n_occupants = memory + self->n_resources,
                    .n_unmet = memory + 2 * (gsize) self->n_resources,
                    .n_unsafe_ways = memory + 2 * (gsize) self->n_resources + self->n_states };

  result->free_heads = g_new0 (guint8, self->n_states + 1);
  result->cleared = g_new0 (guint8, self->n_states + 1);
  result->escapes = g_new0 (guint8, self->n_resources);
  result->ranks = g_new (guint32, self->n_resources);
  memset (result->ranks, 0xff, self->n_resources * sizeof *result->ranks);
  for (guint32 resource = 0; resource < self->n_resources; resource++)
    {
      search.rings[resource] = icn_state_space_find_ring (self->routing, resource);
      g_array_append_vals (memberships, &(IcnArc){ search.rings[resource], resource }, 1);
    }
  search.members = icn_digraph_new_lists (self->n_resources, memberships);
  for (guint32 state = 0; state < self->n_states; state++)
    start_state (&search, state, escape_classes);
  run_rounds (&search, escape_classes);
  result->proven = memchr (result->cleared, FALSE, self->n_states) == NULL;
  icn_digraph_free (search.members);
  g_free (search.resolved.items);
  g_free (search.safe.items);
  return result;
}

void
icn_clearance_free (IcnClearance *self)
{
  g_free (self->free_heads);
  g_free (self->cleared);
  g_free (self->ranks);
  g_free (self->escapes);
  g_free (self);
}
