#include "engine/placement/icn-optimizer.h"

#include <math.h>

#include "engine/base/icn-random.h"

#define N_TEMPERATURES 200
#define TRIES_PER_ITEM 20000
#define MAX_WORK 2e8 /* cables measured in one annealing */

/* The first and last temperatures, relative to the mean change that a random move makes. */
#define HOT 0.8
#define COLD 0.03

/* The share of the work that goes to each of the two annealings of cabinets. */
#define CABINET_SHARE 0.15

typedef struct
{
  guint32 other, n_cables;
} Neighbor;

typedef struct
{
  double x_m, y_m;
} Site;

/* Routers in the slots of cabinets, or cabinets in places. Consecutive spots make a site. */
typedef struct
{
  const IcnFloorPlan *plan;
  IcnSeating *seating;
  guint n_sites, spots_per_site;
  Site *sites;
  guint32 *item_sites;
  guint32 *first_neighbors; /* each item's first index, followed by the total */
  Neighbor *neighbors;
} Problem;

typedef struct
{
  guint64 key, n_draws;
  IcnOptimizerProgress progress;
  gpointer data;
  GCancellable *cancellable;
  double done;
} Search;

static void
clear_problem (Problem *self)
{
  g_free (self->sites);
  g_free (self->item_sites);
  g_free (self->first_neighbors);
  g_free (self->neighbors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Problem, clear_problem)

/* Each of @bundles (IcnBundle) joins two items. */
static void
list_neighbors (Problem *self, const GArray *bundles)
{
  const guint n_items = self->seating->n_items;

  self->item_sites = g_new (guint32, n_items);
  self->first_neighbors = g_new0 (guint32, n_items + 1);
  self->neighbors = g_new0 (Neighbor, 2 * (gsize) bundles->len);
  for (guint i = 0; i < bundles->len; i++)
    {
      self->first_neighbors[g_array_index (bundles, IcnBundle, i).first]++;
      self->first_neighbors[g_array_index (bundles, IcnBundle, i).second]++;
    }
  for (guint32 item = 0; item < n_items; item++)
    {
      self->first_neighbors[item + 1] += self->first_neighbors[item];
      self->item_sites[item] = self->seating->spots[item] / self->spots_per_site;
    }
  for (guint i = 0; i < bundles->len; i++)
    {
      const IcnBundle *bundle = &g_array_index (bundles, IcnBundle, i);

      self->neighbors[--self->first_neighbors[bundle->first]] =
          (Neighbor){ bundle->second, bundle->n_cables };
      self->neighbors[--self->first_neighbors[bundle->second]] =
          (Neighbor){ bundle->first, bundle->n_cables };
    }
}

static Site
locate (const IcnPlacement *placement, guint32 place)
{
  const guint row = place / placement->row_length;

  return (Site){ place % placement->row_length * placement->plan->cabinet_pitch_m,
                 row * placement->plan->row_pitch_m };
}

static inline double
measure (const Problem *self, guint32 a, guint32 b)
{
  return a == b ? self->plan->inner_cable_m
                : fabs (self->sites[a].x_m - self->sites[b].x_m)
                      + fabs (self->sites[a].y_m - self->sites[b].y_m) + self->plan->cable_slack_m;
}

/* Returns the change in the length of @item's cables if it moves to @site. Cables to @partner, with
 * which it is swapped, keep their length. */
static double
measure_shift (const Problem *self, guint32 item, guint32 site, guint32 partner)
{
  const guint32 home = self->item_sites[item];
  double change_m = 0;

  for (guint32 i = self->first_neighbors[item]; i < self->first_neighbors[item + 1]; i++)
    {
      const Neighbor neighbor = self->neighbors[i];
      const guint32 there = self->item_sites[neighbor.other];

      if (neighbor.other != partner)
        change_m += neighbor.n_cables * (measure (self, site, there) - measure (self, home, there));
    }
  return change_m;
}

static double
measure_move (const Problem *self, IcnMove move)
{
  const guint32 partner = self->seating->items[move.spot];

  return measure_shift (self, move.item, move.spot / self->spots_per_site, partner)
         + (partner != ICN_NONE
                ? measure_shift (self, partner, self->item_sites[move.item], move.item)
                : 0);
}

static guint32
draw (Search *search, guint32 bound)
{
  return icn_random_below (icn_random_bits (search->key, search->n_draws++), bound);
}

/* Half of a router's moves are into a neighbour's cabinet, as these are far more likely to help. */
static IcnMove
propose (const Problem *self, Search *search)
{
  const guint32 item = draw (search, self->seating->n_items);
  const guint n_neighbors = self->first_neighbors[item + 1] - self->first_neighbors[item];
  const guint32 site =
      self->spots_per_site > 1 && n_neighbors > 0 && draw (search, 2) == 0
          ? self->item_sites
                [self->neighbors[self->first_neighbors[item] + draw (search, n_neighbors)].other]
          : draw (search, self->n_sites);

  return (IcnMove){ item, site * self->spots_per_site + draw (search, self->spots_per_site) };
}

static void
try_move (Problem *self, Search *search, double temperature_m)
{
  const IcnMove move = propose (self, search);
  const guint32 site = move.spot / self->spots_per_site;
  const guint32 partner = self->seating->items[move.spot];

  if (site == self->item_sites[move.item])
    return;

  const double change_m = measure_move (self, move);

  if (change_m > 0
      && icn_random_fraction (icn_random_bits (search->key, search->n_draws++))
             >= exp (-change_m / temperature_m))
    return;
  if (partner != ICN_NONE)
    self->item_sites[partner] = self->item_sites[move.item];
  self->item_sites[move.item] = site;
  icn_seating_move (self->seating, move.item, move.spot);
}

static void
anneal (Problem *self, Search *search, double share)
{
  const guint n_items = self->seating->n_items;
  const double work_per_try = 4 + 2.0 * self->first_neighbors[n_items] / n_items;
  const guint n_tries =
      (guint) (fmin ((double) n_items * TRIES_PER_ITEM, share * MAX_WORK / work_per_try)
               / N_TEMPERATURES)
      + 1;
  double scale_m = 1e-6;

  for (guint i = 0; i < N_TEMPERATURES; i++)
    scale_m += fabs (measure_move (self, propose (self, search))) / N_TEMPERATURES;
  for (guint step = 0; step < N_TEMPERATURES && !g_cancellable_is_cancelled (search->cancellable);
       step++)
    {
      const double temperature_m = scale_m * HOT * pow (COLD / HOT, step / (N_TEMPERATURES - 1.0));

      for (guint i = 0; i < n_tries; i++)
        try_move (self, search, temperature_m);
      search->done += share / N_TEMPERATURES;
      if (search->progress != NULL)
        search->progress (fmin (search->done, 1), search->data);
    }
}

static IcnPlacement *
move_cabinets (const IcnPlacement *start, Search *search)
{
  g_auto (IcnSeating) cabinets = icn_seating_copy (&start->cabinets);
  g_auto (Problem) problem = { .plan = start->plan,
                               .seating = &cabinets,
                               .n_sites = icn_placement_count_floor_places (start),
                               .spots_per_site = 1 };

  problem.sites = g_new0 (Site, problem.n_sites);
  for (guint32 place = 0; place < problem.n_sites; place++)
    problem.sites[place] = locate (start, place);
  list_neighbors (&problem, start->bundles);
  anneal (&problem, search, CABINET_SHARE);
  return icn_placement_new_reseated (start, &start->routers, &cabinets);
}

static IcnPlacement *
move_routers (const IcnPlacement *start, Search *search)
{
  g_auto (IcnSeating) routers = icn_seating_copy (&start->routers);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (IcnBundle));
  g_auto (Problem) problem = { .plan = start->plan,
                               .seating = &routers,
                               .n_sites = start->plan->n_cabinets,
                               .spots_per_site = start->plan->routers_per_cabinet };

  problem.sites = g_new0 (Site, problem.n_sites);
  for (guint32 cabinet = 0; cabinet < problem.n_sites; cabinet++)
    problem.sites[cabinet] = locate (start, start->cabinets.spots[cabinet]);
  for (guint32 l = 0; l < start->network->n_links; l++)
    {
      const IcnBundle link = { start->network->links[l].from, start->network->links[l].to, 1, l };

      if (link.first != link.second)
        g_array_append_val (links, link);
    }
  list_neighbors (&problem, links);
  anneal (&problem, search, 1 - 2 * CABINET_SHARE);
  return icn_placement_new_reseated (start, &routers, &start->cabinets);
}

static const IcnPlacement *
choose_shorter (const IcnPlacement *kept, const IcnPlacement *other)
{
  return icn_placement_measure_total (other, other->row_length)
                 < icn_placement_measure_total (kept, kept->row_length) - 1e-6
             ? other
             : kept;
}

/* Annealing can undo a good assignment of routers, so one attempt moves only the cabinets. */
IcnPlacement *
icn_optimizer_run (const IcnPlacement *start, IcnOptimizerProgress progress, gpointer data,
                   GCancellable *cancellable)
{
  Search search = { .key = icn_random_bits (start->plan->seed, ICN_NONE),
                    .progress = progress,
                    .data = data,
                    .cancellable = cancellable };
  g_autoptr (IcnPlacement) rearranged = move_cabinets (start, &search);
  g_autoptr (IcnPlacement) refilled = move_routers (start, &search);
  g_autoptr (IcnPlacement) both = move_cabinets (refilled, &search);

  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  return icn_placement_ref (
      choose_shorter (choose_shorter (start, rearranged), choose_shorter (refilled, both)));
}
