#include "engine/analysis/icn-paths.h"

#include <math.h>

#include "engine/analysis/icn-strays.h"

#define MAX_LOOPING_STEPS 1000000 /* of the search for paths to list */

/* Packets that have passed the same routers may be in different states, so a place on a path is a
 * set of states. */
typedef struct
{
  GBytes *states;             /* guint32, in order */
  guint32 channel;            /* of one of the states */
  guint32 first_next, n_next; /* in nexts; ICN_NONE until it is expanded */
  gboolean on_trail;
  double count; /* of the paths from here; negative until it is known */
} Place;

typedef struct
{
  const IcnRouteGraph *graph;
  const guint8 *arrives;
  GArray *places;
  GArray *nexts;     /* places (guint32) */
  GHashTable *index; /* from a set of states to one more than its place */
} Map;

typedef struct
{
  guint32 place, next;
} Step;

static Place *
get_place (const Map *map, guint32 place)
{
  return &g_array_index (map->places, Place, place);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

static guint32
intern_place (const Map *map, GArray *states)
{
  const guint32 channel =
      icn_route_graph_get_state (map->graph, g_array_index (states, guint32, 0))->channel;
  guint32 *const all = &g_array_index (states, guint32, 0);
  guint length = 1;

  g_array_sort (states, compare_numbers);
  for (guint i = 1; i < states->len; i++)
    if (all[i] != all[length - 1])
      all[length++] = all[i];

  g_autoptr (GBytes) key = g_bytes_new (all, length * sizeof *all);
  const guint known = GPOINTER_TO_UINT (g_hash_table_lookup (map->index, key));

  if (known > 0)
    return known - 1;
  g_array_append_vals (
      map->places,
      &(Place){ .states = key, .channel = channel, .first_next = ICN_NONE, .count = -1 }, 1);
  g_hash_table_insert (map->index, g_steal_pointer (&key), GUINT_TO_POINTER (map->places->len));
  return map->places->len - 1;
}

static guint32
get_router (const Map *map, guint32 state)
{
  return map->graph->routing->network
      ->channels[icn_route_graph_get_state (map->graph, state)->channel]
      .to;
}

static void
expand (const Map *map, guint32 place)
{
  g_autoptr (GArray) ahead = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) together = g_array_new (FALSE, FALSE, sizeof (guint32));
  const guint32 first_next = map->nexts->len;
  gsize size = 0;
  const guint32 *states = g_bytes_get_data (get_place (map, place)->states, &size);

  for (guint i = 0; i < size / sizeof *states; i++)
    {
      const IcnRouteState *state = icn_route_graph_get_state (map->graph, states[i]);

      for (guint hop = 0; hop < state->n_hops; hop++)
        if (map->arrives[icn_route_graph_get_hop (map->graph, state, hop)->to])
          g_array_append_val (ahead, icn_route_graph_get_hop (map->graph, state, hop)->to);
    }
  while (ahead->len > 0)
    {
      const guint32 router = get_router (map, g_array_index (ahead, guint32, 0));
      guint n_left = 0;

      g_array_set_size (together, 0);
      for (guint i = 0; i < ahead->len; i++)
        {
          const guint32 state = g_array_index (ahead, guint32, i);

          if (get_router (map, state) == router)
            g_array_append_val (together, state);
          else
            g_array_index (ahead, guint32, n_left++) = state;
        }
      g_array_set_size (ahead, n_left);
      g_array_append_vals (map->nexts, &(guint32){ intern_place (map, together) }, 1);
    }
  get_place (map, place)->first_next = first_next;
  get_place (map, place)->n_next = map->nexts->len - first_next;
}

static void
list_trail (IcnPaths *self, const Map *map, const GArray *trail)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < trail->len; i++)
    g_array_append_val (path, get_place (map, g_array_index (trail, Step, i).place)->channel);
  g_ptr_array_add (self->paths, path);
}

static void
enter (IcnPaths *self, const Map *map, GArray *trail, guint32 place)
{
  g_array_append_vals (trail, &(Step){ place, 0 }, 1);
  if (get_place (map, place)->first_next == ICN_NONE)
    expand (map, place);
  get_place (map, place)->on_trail = TRUE;
  if (get_place (map, place)->n_next == 0 && self->paths->len < ICN_MAX_LISTED_PATHS)
    list_trail (self, map, trail);
}

/* Follows every path until enough are listed. After that it visits each place only once, to count
 * the remaining paths. */
static void
walk (IcnPaths *self, const Map *map)
{
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (Step));

  enter (self, map, trail, 0);
  for (guint n_steps = 0; trail->len > 0; n_steps++)
    {
      Step *step = &g_array_index (trail, Step, trail->len - 1);
      Place *place = get_place (map, step->place);
      const gboolean listing = self->paths->len < ICN_MAX_LISTED_PATHS;

      if (self->endless && (!listing || n_steps > MAX_LOOPING_STEPS))
        break;
      if (step->next < place->n_next)
        {
          const guint32 next =
              g_array_index (map->nexts, guint32, place->first_next + step->next++);

          if (get_place (map, next)->on_trail)
            self->endless = TRUE;
          else if (listing || get_place (map, next)->count < 0)
            enter (self, map, trail, next);
          continue;
        }
      place->on_trail = FALSE;
      place->count = place->n_next == 0;
      for (guint i = 0; i < place->n_next; i++)
        place->count +=
            get_place (map, g_array_index (map->nexts, guint32, place->first_next + i))->count;
      g_array_set_size (trail, trail->len - 1);
    }
  self->count = self->endless ? INFINITY : get_place (map, 0)->count;
}

static void
find_paths (IcnPaths *self, const IcnRouteGraph *graph, const guint8 *arrives, guint32 first)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_autoptr (GArray) nexts = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) start = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GHashTable) index =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  const Map map = { graph, arrives, places, nexts, index };

  g_array_append_val (start, first);
  intern_place (&map, start);
  walk (self, &map);
  if (self->paths->len > 0)
    return;

  /* The search gave up among the loops before it found a path. */
  g_autoptr (GArray) shortest = icn_route_graph_trace (graph, first, ICN_NONE);

  for (guint i = 0; i < shortest->len; i++)
    g_array_index (shortest, guint32, i) =
        icn_route_graph_get_state (graph, g_array_index (shortest, guint32, i))->channel;
  g_ptr_array_add (self->paths, g_steal_pointer (&shortest));
}

IcnPaths *
icn_paths_new (const IcnRouting *routing, guint32 source, guint32 destination)
{
  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  IcnPaths *self = g_new0 (IcnPaths, 1);

  icn_route_graph_reset (graph, destination);

  const guint32 first = icn_route_graph_add_source (graph, source);
  g_autofree guint8 *arrives = icn_route_graph_find_arriving (graph);
  g_autofree guint8 *strays = routing->strays ? icn_strays_mark (graph) : NULL;

  self->source = source;
  self->destination = destination;
  self->paths = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->channels = g_array_new (FALSE, FALSE, sizeof (guint32));
  if (strays != NULL && (strays[first] & ICN_STRAY_DEAD_END))
    self->dead_end = icn_strays_trace (graph, strays, first, ICN_STRAY_DEAD_END);
  if (strays != NULL && (strays[first] & ICN_STRAY_LOOP))
    self->loop = icn_strays_trace (graph, strays, first, ICN_STRAY_LOOP);
  if (arrives[first])
    find_paths (self, graph, arrives, first);
  for (guint i = 0; i < graph->states.length; i++)
    if (arrives[i] && arrives[first])
      g_array_append_val (self->channels, icn_route_graph_get_state (graph, i)->channel);
  return self;
}

void
icn_paths_free (IcnPaths *self)
{
  g_clear_pointer (&self->dead_end, icn_route_free);
  g_clear_pointer (&self->loop, icn_route_free);
  g_ptr_array_unref (self->paths);
  g_array_unref (self->channels);
  g_free (self);
}

GArray *
icn_paths_list_routers (const IcnPaths *self, const IcnNetwork *network, guint index)
{
  const GArray *channels = self->paths->pdata[index];
  GArray *routers = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i + 1 < channels->len; i++)
    g_array_append_val (routers, network->channels[g_array_index (channels, guint32, i)].to);
  return routers;
}
