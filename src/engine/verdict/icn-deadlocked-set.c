#include "engine/verdict/icn-deadlocked-set.h"

#include <math.h>

#include "engine/base/icn-random.h"

#define MAX_WORMS 1200
#define MAX_STATES_RATED 4000 /* of one resource */

/* The costs that count against a state when a worm is placed. */
#define COST_OF_NEW_LANE 8.0
#define COST_OF_LENGTH 12
#define COST_OF_DEPTH 1
#define COST_OF_WAY 2

typedef struct
{
  const IcnStateSpace *space;
  const IcnClearance *clearance;
  IcnHold hold;
  guint64 random_key; /* 0 to choose without randomness */
  guint64 n_draws;
  guint8 *n_filled;  /* by resource: VCs */
  guint8 *wanted;    /* by resource: all its VCs must be filled */
  GArray *queue;     /* the wanted resources (guint32) */
  GPtrArray *bodies; /* a GArray of states (guint32) for each worm, from its tail to its head */
} Search;

static guint
count_vacant (const Search *search, guint32 resource)
{
  return (guint) __builtin_popcountll (icn_resource_get_vcs (search->space->routing, resource))
         - search->n_filled[resource];
}

static double
draw_noise (Search *search)
{
  return search->random_key == 0
             ? 0
             : 2 * COST_OF_NEW_LANE
                   * icn_random_fraction (icn_random_bits (search->random_key, search->n_draws++));
}

static double
rate_way (const Search *search, guint32 resource)
{
  return search->clearance->ranks[resource] != ICN_NONE
             ? INFINITY
             : COST_OF_WAY
                   + (search->wanted[resource]
                          ? 0
                          : COST_OF_NEW_LANE * count_vacant (search, resource));
}

/* Returns the cost of blocking a head in @state. For an oblivious head, only *@way must be
 * blocked. */
static double
rate_head (const Search *search, guint32 state, guint32 *way)
{
  const IcnStateSpace *space = search->space;
  double total = 0;
  double least = INFINITY;

  if (search->clearance->free_heads[state] || !space->states[state].arrives)
    return INFINITY;
  for (guint32 hop = space->states[state].first_hop; hop < space->states[state + 1].first_hop;
       hop++)
    {
      const IcnSpaceState *next = &space->states[space->hops[hop]];
      const double cost = rate_way (search, next->resource);

      total += cost;
      if (cost < least && next->arrives)
        {
          least = cost;
          *way = space->hops[hop];
        }
    }
  return least == INFINITY || !space->routing->adaptive ? least : total;
}

/* Grows a worm from its tail in @state until its head can be blocked. Returns its cost. */
static double
grow_body (Search *search, guint32 state, GArray *body)
{
  const IcnStateSpace *space = search->space;
  double cost = COST_OF_DEPTH * space->states[state].depth + draw_noise (search);
  guint32 way = ICN_NONE;

  g_array_set_size (body, 0);
  while (state != ICN_NONE)
    {
      const guint32 here = state;
      double least = INFINITY;

      g_array_append_val (body, here);
      search->n_filled[space->states[here].resource]++;
      if (!search->clearance->free_heads[here] || search->hold == ICN_HOLD_BUFFER)
        break;
      state = ICN_NONE;
      for (guint32 hop = space->states[here].first_hop; hop < space->states[here + 1].first_hop;
           hop++)
        {
          const guint32 next = space->hops[hop];
          const double rating =
              draw_noise (search) + (search->clearance->free_heads[next] ? COST_OF_LENGTH : 0);

          if (search->clearance->cleared[next]
              || count_vacant (search, space->states[next].resource) == 0 || rating >= least)
            continue;
          least = rating;
          state = next;
        }
      cost += COST_OF_LENGTH;
    }
  cost += state != ICN_NONE ? rate_head (search, state, &way) : INFINITY;
  for (guint i = 0; i < body->len; i++)
    search->n_filled[space->states[g_array_index (body, guint32, i)].resource]--;
  return cost;
}

static void
want (Search *search, guint32 resource)
{
  if (!search->wanted[resource])
    g_array_append_val (search->queue, resource);
  search->wanted[resource] = TRUE;
}

/* Puts the tail of one more worm in @resource. The state that it waits for is appended to its
 * body. */
static gboolean
add_worm (Search *search, guint32 resource)
{
  const IcnStateSpace *space = search->space;
  g_autoptr (GArray) body = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) best = NULL;
  const guint32 *occupants = NULL;
  const guint n_occupants = icn_digraph_get_heads (space->occupants, resource, &occupants);
  double least = INFINITY;
  guint32 way = ICN_NONE;

  for (guint i = 0; i < MIN (n_occupants, MAX_STATES_RATED); i++)
    {
      const double cost = search->clearance->cleared[occupants[i]]
                              ? INFINITY
                              : grow_body (search, occupants[i], body);

      if (cost >= least)
        continue;
      least = cost;
      g_clear_pointer (&best, g_array_unref);
      best = g_array_copy (body);
    }
  if (best == NULL)
    return FALSE;

  const guint32 head = g_array_index (best, guint32, best->len - 1);

  for (guint i = 0; i < best->len; i++)
    search->n_filled[space->states[g_array_index (best, guint32, i)].resource]++;
  rate_head (search, head, &way);
  for (guint32 hop = space->states[head].first_hop; hop < space->states[head + 1].first_hop; hop++)
    if (space->routing->adaptive || space->hops[hop] == way)
      want (search, space->states[space->hops[hop]].resource);
  g_array_append_val (best, way);
  g_ptr_array_add (search->bodies, g_steal_pointer (&best));
  return TRUE;
}

static void
free_worm (gpointer data)
{
  IcnWorm *worm = data;

  icn_route_free (worm->route);
  g_array_unref (worm->vcs);
  g_free (worm);
}

/* Adds a worm that takes the next VC that @n_taken leaves of each of its resources. */
static void
add_to_set (GPtrArray *worms, const IcnRouting *routing, IcnWorm worm, guint8 *n_taken)
{
  worm.vcs = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint i = worm.head - worm.n_lanes; i < worm.head; i++)
    {
      const guint32 resource = g_array_index (worm.route->resources, guint32, i);
      const guint32 vc = (guint32) __builtin_ctzll (icn_resource_get_vcs (routing, resource))
                         + n_taken[resource]++;

      g_array_append_val (worm.vcs, vc);
    }
  g_ptr_array_add (worms, g_memdup2 (&worm, sizeof worm));
}

static GPtrArray *
make_worms (const Search *search)
{
  const IcnStateSpace *space = search->space;
  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (space->routing);
  g_autofree guint8 *n_taken = g_new0 (guint8, space->n_resources);
  GPtrArray *worms = g_ptr_array_new_with_free_func (free_worm);

  for (guint i = 0; i < search->bodies->len; i++)
    {
      GArray *body = search->bodies->pdata[i];
      IcnWorm worm = { .n_lanes = body->len - 1 };

      icn_route_graph_reset (graph, space->states[g_array_index (body, guint32, 0)].destination);
      icn_route_graph_add_senders (graph);
      for (guint k = 0; k < body->len; k++)
        g_array_index (body, guint32, k) = space->states[g_array_index (body, guint32, k)].local;
      worm.route = icn_route_new_through (graph, body, &worm.head);
      worm.head--;
      add_to_set (worms, space->routing, worm, n_taken);
    }
  return worms;
}

/* A deadlocked set that grows from one resource may close without it. Returns a resource that the
 * latest worm waits for, which is a better start, or ICN_NONE if the set does not close. */
static guint32
grow_set (Search *search, guint32 start)
{
  const IcnStateSpace *space = search->space;

  for (guint32 resource = 0; resource < space->n_resources; resource++)
    search->n_filled[resource] = search->wanted[resource] = 0;
  g_array_set_size (search->queue, 0);
  g_ptr_array_set_size (search->bodies, 0);
  want (search, start);
  for (guint i = 0; i < search->queue->len; i++)
    while (count_vacant (search, g_array_index (search->queue, guint32, i)) > 0)
      if (search->bodies->len == MAX_WORMS
          || !add_worm (search, g_array_index (search->queue, guint32, i)))
        return ICN_NONE;

  const GArray *last = search->bodies->pdata[search->bodies->len - 1];

  return space->states[g_array_index (last, guint32, last->len - 1)].resource;
}

GPtrArray *
icn_deadlocked_set_find (const IcnStateSpace *space, const IcnClearance *clearance, IcnHold hold,
                         guint32 near, guint attempt)
{
  g_autofree guint8 *memory = g_new0 (guint8, 2 * (gsize) space->n_resources);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GPtrArray) bodies = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Search search = { .space = space,
                    .clearance = clearance,
                    .hold = hold,
                    .random_key = attempt == 0 ? 0 : icn_random_bits (attempt, 0),
                    .n_draws = 1,
                    .n_filled = memory,
                    .wanted = memory + space->n_resources,
                    .queue = queue,
                    .bodies = bodies };
  guint32 start =
      attempt == 0 ? near : icn_random_below (icn_random_bits (attempt, 1), space->n_resources);
  const guint32 *occupants = NULL;

  if (clearance->proven)
    return NULL;
  while (clearance->ranks[start] != ICN_NONE
         || icn_digraph_get_heads (space->occupants, start, &occupants) == 0)
    start = (start + 1) % space->n_resources;

  const guint32 better = grow_set (&search, start);

  return better != ICN_NONE
                 && (better == start || grow_set (&search, better) != ICN_NONE
                     || grow_set (&search, start) != ICN_NONE)
             ? make_worms (&search)
             : NULL;
}

GPtrArray *
icn_deadlocked_set_from_cycle (const IcnRouting *routing, const GArray *cycle)
{
  g_autofree guint8 *n_taken =
      g_new0 (guint8, (gsize) routing->network->n_inputs * routing->n_classes);
  GPtrArray *worms = g_ptr_array_new_with_free_func (free_worm);

  for (guint i = 0; i < cycle->len; i++)
    {
      const IcnArc arc = { g_array_index (cycle, guint32, i),
                           g_array_index (cycle, guint32, (i + 1) % cycle->len) };
      IcnWorm worm = { .route = icn_route_find_cause (routing, arc), .head = 1, .n_lanes = 1 };
      const guint32 *resources = &g_array_index (worm.route->resources, guint32, 0);

      while (resources[worm.head - 1] != arc.from || resources[worm.head] != arc.to)
        worm.head++;
      add_to_set (worms, routing, worm, n_taken);
    }
  return worms;
}

/* Returns the route along @n_hops resources of @cycle from number @first on, or NULL if the routing
 * does not allow it. */
static IcnRoute *
follow_cycle (const IcnRouting *routing, const GArray *cycle, guint first, guint n_hops)
{
  const IcnNetwork *network = routing->network;
  g_autoptr (IcnRoute) route = icn_route_new_along_cycle (routing, cycle, first, n_hops);
  g_autofree IcnCandidate *candidates = icn_routing_new_candidates (routing);

  if (route == NULL)
    return NULL;

  IcnRouteQuery query = { .arrival = network->terminals[route->source].injection,
                          .destination = route->destination };

  for (guint hop = 0; hop < n_hops; hop++)
    {
      const guint32 resource = g_array_index (route->resources, guint32, hop);
      const guint n_candidates = icn_routing_route (routing, &query, candidates);
      guint i = 0;

      while (i < n_candidates
             && (candidates[i].channel != resource / routing->n_classes
                 || (candidates[i].vcs & icn_resource_get_vcs (routing, resource)) == 0))
        i++;
      if (i == n_candidates)
        return NULL;
      candidates[i].vcs = icn_resource_get_vcs (routing, resource);
      query = icn_routing_follow (&candidates[i], route->destination);
    }
  return g_steal_pointer (&route);
}

GPtrArray *
icn_deadlocked_set_from_stretches (const IcnRouting *routing, const GArray *cycle, guint first)
{
  g_autofree guint8 *n_taken =
      g_new0 (guint8, (gsize) routing->network->n_inputs * routing->n_classes);
  g_autoptr (GPtrArray) worms = g_ptr_array_new_with_free_func (free_worm);

  for (guint n_covered = 0; n_covered < cycle->len;)
    {
      IcnWorm worm = { NULL };
      IcnRoute *longer = NULL;

      while (n_covered + worm.head < cycle->len
             && (longer = follow_cycle (routing, cycle, first + n_covered, worm.head + 2)) != NULL)
        {
          g_clear_pointer (&worm.route, icn_route_free);
          worm.route = longer;
          worm.n_lanes = ++worm.head;
        }
      if (worm.route == NULL)
        return NULL;
      n_covered += worm.head;
      add_to_set (worms, routing, worm, n_taken);
    }
  return g_steal_pointer (&worms);
}
