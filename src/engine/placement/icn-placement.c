#include "engine/placement/icn-placement.h"

#include <math.h>

#include "engine/base/icn-random.h"
#include "engine/network/icn-grid.h"

#define ROW_SEARCH_WORK 8e6   /* bundles measured */
#define MIN_GRID_CABINETS 4   /* with this many, the default grid has at least two rows */
#define ROW_SEARCH_GROWTH 1.1 /* from one row length to the next, where not all can be tried */

/* Returns where number @index of a ring comes in the order 0, size − 1, 1, size − 2, … */
static guint32
fold (guint32 index, guint size)
{
  return 2 * index < size ? 2 * index : 2 * (size - 1 - index) + 1;
}

/* A network that is not a grid is folded as one ring of whole cabinets. */
static guint32
find_folded_slot (const IcnNetwork *network, const IcnFloorPlan *plan, guint32 router)
{
  const IcnGrid *grid = network->grid;
  const guint per_cabinet = plan->routers_per_cabinet;
  guint32 slot = 0;

  if (grid == NULL)
    return fold (router / per_cabinet, plan->n_cabinets) * per_cabinet + router % per_cabinet;
  for (guint d = grid->n_dimensions; d-- > 0;)
    {
      const guint32 coordinate = icn_grid_get_coordinates (grid, router)[d];

      slot =
          slot * grid->sizes[d] + (grid->wraps[d] ? fold (coordinate, grid->sizes[d]) : coordinate);
    }
  return slot;
}

static IcnSeating
seat_in_order (const IcnNetwork *network, const IcnFloorPlan *plan)
{
  IcnSeating routers =
      icn_seating_make (network->n_routers, plan->n_cabinets * plan->routers_per_cabinet);

  for (guint32 r = 0; r < network->n_routers; r++)
    if (plan->order == ICN_ORDER_FOLDED)
      icn_seating_move (&routers, r, find_folded_slot (network, plan, r));
    else if (plan->order == ICN_ORDER_SHUFFLED)
      icn_seating_move (&routers, r, icn_random_below (icn_random_bits (plan->seed, r), r + 1));
  return routers;
}

static void
apply_moves (IcnSeating *seating, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    icn_seating_move (seating, g_array_index (moves, IcnMove, i).item,
                      g_array_index (moves, IcnMove, i).spot);
}

/* @latest holds for each cabinet the last bundle that was made to it. */
static void
bundle_router (IcnPlacement *self, guint32 router, guint32 *latest)
{
  const IcnNetwork *network = self->network;
  const IcnRouter *ports = &network->routers[router];
  const guint32 here = icn_placement_get_cabinet (self, router);

  for (guint port = 0; port < ports->n_inputs + ports->n_outputs; port++)
    {
      const guint32 c = port < ports->n_inputs
                            ? ports->first_input + port
                            : icn_network_get_output (network, router, port - ports->n_inputs);
      const IcnChannel *channel = &network->channels[c];

      if (channel->link == ICN_NONE || network->links[channel->link].forward != c)
        continue;

      const guint32 there =
          icn_placement_get_cabinet (self, channel->from == router ? channel->to : channel->from);

      if (there <= here)
        continue;
      if (latest[there] >= self->bundles->len
          || g_array_index (self->bundles, IcnBundle, latest[there]).first != here
          || g_array_index (self->bundles, IcnBundle, latest[there]).second != there)
        {
          const IcnBundle bundle = { here, there, 0, channel->link };

          latest[there] = self->bundles->len;
          g_array_append_val (self->bundles, bundle);
        }
      g_array_index (self->bundles, IcnBundle, latest[there]).n_cables++;
    }
}

static guint
choose_grid_row (const IcnPlacement *self)
{
  const gboolean is_small = self->plan->n_cabinets < MIN_GRID_CABINETS;

  return icn_placement_find_best_row (self, is_small ? self->n_places : (self->n_places + 1) / 2,
                                      NULL);
}

/* Takes ownership of the seatings. A @grid_row of 0 selects the default. */
static IcnPlacement *
assemble (IcnNetwork *network, const IcnFloorPlan *plan, IcnSeating routers, IcnSeating cabinets,
          guint grid_row)
{
  IcnPlacement *self = g_atomic_rc_box_new (IcnPlacement);
  g_autofree guint32 *latest = g_new0 (guint32, plan->n_cabinets);

  *self = (IcnPlacement){ .network = icn_network_ref (network),
                          .plan = icn_floor_plan_ref (plan),
                          .routers = routers,
                          .cabinets = cabinets,
                          .bundles = g_array_new (FALSE, FALSE, sizeof (IcnBundle)),
                          .n_places = 1 };
  for (guint32 slot = 0; slot < routers.n_spots; slot++)
    if (routers.items[slot] != ICN_NONE)
      bundle_router (self, routers.items[slot], latest);
  for (guint32 c = 0; c < cabinets.n_items; c++)
    self->n_places = MAX (self->n_places, cabinets.spots[c] + 1);
  self->row_lengths[ICN_FLOOR_LINE] = self->n_places;
  self->row_lengths[ICN_FLOOR_GRID] =
      grid_row > 0 ? MIN (grid_row, self->n_places) : choose_grid_row (self);
  self->row_length = self->row_lengths[plan->shape];
  self->n_rows = (self->n_places + self->row_length - 1) / self->row_length;
  return self;
}

IcnPlacement *
icn_placement_new (IcnNetwork *network, const IcnFloorPlan *plan)
{
  IcnSeating routers = seat_in_order (network, plan);
  IcnSeating cabinets = icn_seating_make (plan->n_cabinets, icn_floor_plan_get_place_limit (plan));

  apply_moves (&routers, plan->router_moves);
  apply_moves (&cabinets, plan->cabinet_moves);
  return assemble (network, plan, routers, cabinets, plan->cabinets_per_row);
}

IcnPlacement *
icn_placement_new_reseated (const IcnPlacement *self, const IcnSeating *routers,
                            const IcnSeating *cabinets)
{
  return assemble (self->network, self->plan, icn_seating_copy (routers),
                   icn_seating_copy (cabinets), self->row_lengths[ICN_FLOOR_GRID]);
}

IcnPlacement *
icn_placement_new_with_router_moved (const IcnPlacement *self, IcnMove move)
{
  g_auto (IcnSeating) routers = icn_seating_copy (&self->routers);

  icn_seating_move (&routers, move.item, move.spot);
  return icn_placement_new_reseated (self, &routers, &self->cabinets);
}

IcnPlacement *
icn_placement_new_with_cabinet_moved (const IcnPlacement *self, IcnMove move)
{
  g_auto (IcnSeating) cabinets = icn_seating_copy (&self->cabinets);

  icn_seating_move (&cabinets, move.item, move.spot);
  return icn_placement_new_reseated (self, &self->routers, &cabinets);
}

IcnPlacement *
icn_placement_ref (const IcnPlacement *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_placement (gpointer data)
{
  IcnPlacement *self = data;

  icn_seating_clear (&self->routers);
  icn_seating_clear (&self->cabinets);
  g_array_unref (self->bundles);
  icn_floor_plan_unref (self->plan);
  icn_network_unref (self->network);
}

void
icn_placement_unref (IcnPlacement *self)
{
  g_atomic_rc_box_release_full (self, clear_placement);
}

void
icn_placement_store (const IcnPlacement *self, IcnValues *values)
{
  const guint per_cabinet = self->plan->routers_per_cabinet;
  g_auto (IcnSeating) ordered = seat_in_order (self->network, self->plan);
  g_autoptr (GString) routers = g_string_new (NULL);
  g_autoptr (GString) cabinets = g_string_new (NULL);
  g_autofree char *row = g_strdup_printf ("%u", self->row_length);

  for (guint32 r = 0; r < ordered.n_items; r++)
    if (self->routers.spots[r] != ordered.spots[r])
      g_string_append_printf (routers, "%s%u:%u:%u", routers->len > 0 ? ", " : "", r,
                              self->routers.spots[r] / per_cabinet,
                              self->routers.spots[r] % per_cabinet);
  for (guint32 c = 0; c < self->cabinets.n_items; c++)
    if (self->cabinets.spots[c] != c)
      g_string_append_printf (cabinets, "%s%u:%u", cabinets->len > 0 ? ", " : "", c,
                              self->cabinets.spots[c]);
  icn_values_set (values, icn_param_moved_routers.key, routers->len > 0 ? routers->str : NULL);
  icn_values_set (values, icn_param_moved_cabinets.key, cabinets->len > 0 ? cabinets->str : NULL);
  /* A move may make another row length the best, and the floor must not change shape by itself. */
  if (self->plan->shape == ICN_FLOOR_GRID && self->plan->cabinets_per_row == 0
      && routers->len + cabinets->len > 0)
    icn_values_set (values, icn_param_cabinets_per_row.key, row);
}

static guint
measure_gap (guint32 a, guint32 b)
{
  return a > b ? a - b : b - a;
}

double
icn_placement_measure_span (const IcnPlacement *self, guint row_length, guint32 first,
                            guint32 second)
{
  const IcnFloorPlan *plan = self->plan;
  const guint32 a = self->cabinets.spots[first];
  const guint32 b = self->cabinets.spots[second];

  if (first == second)
    return plan->inner_cable_m;
  return measure_gap (a % row_length, b % row_length) * plan->cabinet_pitch_m
         + measure_gap (a / row_length, b / row_length) * plan->row_pitch_m + plan->cable_slack_m;
}

double
icn_placement_measure_link (const IcnPlacement *self, guint32 link)
{
  const IcnLink *ends = &self->network->links[link];

  return icn_placement_measure_span (self, self->row_length,
                                     icn_placement_get_cabinet (self, ends->from),
                                     icn_placement_get_cabinet (self, ends->to));
}

/* Whole steps are summed first, so that equal floors give equal totals. */
double
icn_placement_measure_total (const IcnPlacement *self, guint row_length)
{
  const IcnFloorPlan *plan = self->plan;
  guint64 n_along = 0;
  guint64 n_across = 0;
  guint n_cables = 0;

  for (guint i = 0; i < self->bundles->len; i++)
    {
      const IcnBundle *bundle = &g_array_index (self->bundles, IcnBundle, i);
      const guint32 a = self->cabinets.spots[bundle->first];
      const guint32 b = self->cabinets.spots[bundle->second];

      n_along += (guint64) bundle->n_cables * measure_gap (a % row_length, b % row_length);
      n_across += (guint64) bundle->n_cables * measure_gap (a / row_length, b / row_length);
      n_cables += bundle->n_cables;
    }
  return (double) n_along * plan->cabinet_pitch_m + (double) n_across * plan->row_pitch_m
         + n_cables * plan->cable_slack_m
         + (self->network->n_links - n_cables) * plan->inner_cable_m;
}

/* If not all lengths can be tried, this tries the divisors of the number of places, which suit
 * regular networks, and a geometric series. */
guint
icn_placement_find_best_row (const IcnPlacement *self, guint longest, gboolean *tried_all)
{
  const gboolean all = (double) self->n_places * self->bundles->len <= ROW_SEARCH_WORK;
  double least_m = INFINITY;
  guint best = 1;
  guint in_series = 1;

  for (guint length = 1; length <= longest; length++)
    {
      if (length == in_series)
        in_series = (guint) (length * ROW_SEARCH_GROWTH) + 1;
      else if (!all && self->n_places % length != 0)
        continue;

      const double total_m = icn_placement_measure_total (self, length);

      if (total_m <= least_m * (1 + 1e-12))
        {
          least_m = total_m;
          best = length;
        }
    }
  if (tried_all != NULL)
    *tried_all = all;
  return best;
}

gboolean
icn_placement_has_set_latencies (const IcnPlacement *self)
{
  const IcnNetwork *network = self->network;

  for (guint32 l = 0; l < network->n_links; l++)
    if (network->channels[network->links[l].forward].latency_cycles
        != icn_floor_plan_count_cycles (self->plan, icn_placement_measure_link (self, l)))
      return FALSE;
  return network->entry_cycles == icn_floor_plan_count_entry_cycles (self->plan);
}

gboolean
icn_placement_set_latencies (IcnPlacement *self, GError **error)
{
  IcnNetwork *network = self->network;
  const double entry_cycles = icn_floor_plan_count_entry_cycles (self->plan);

  if (entry_cycles > ICN_MAX_DELAY_CYCLES)
    return icn_refuse (
        error, ICN_ERROR_LIMIT,
        _ ("A switch would take %.0f cycles, but the limit is %d. Shorten the switch delay, or slow the clock."),
        entry_cycles, ICN_MAX_DELAY_CYCLES);
  network->entry_cycles = (guint) entry_cycles;
  for (guint32 c = 0; c < network->n_channels; c++)
    {
      if (network->channels[c].link == ICN_NONE)
        continue;

      const double length_m = icn_placement_measure_link (self, network->channels[c].link);
      const double cycles = icn_floor_plan_count_cycles (self->plan, length_m);

      if (cycles > ICN_MAX_DELAY_CYCLES)
        return icn_refuse (
            error, ICN_ERROR_LIMIT,
            _ ("A cable of %.1f m would take %.0f cycles, but the limit is %d. Shorten the cables or the delays, or slow the clock."),
            length_m, cycles, ICN_MAX_DELAY_CYCLES);
      network->channels[c].latency_cycles = (guint16) cycles;
    }
  return TRUE;
}
