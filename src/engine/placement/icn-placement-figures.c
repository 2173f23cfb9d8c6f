#include "engine/placement/icn-placement-figures.h"

#include <math.h>

#include "engine/placement/icn-placement-latency.h"

static void
count_cable (IcnCableTally *tally, double length_m)
{
  tally->n_cables++;
  tally->total_m += length_m;
  tally->longest_m = fmax (tally->longest_m, length_m);
}

/* Rounds to six decimal places, which removes the rounding error of a sum. */
static double
tidy (double number)
{
  return round (number * 1e6) / 1e6;
}

static void
finish_tally (IcnCableTally *tally)
{
  tally->total_m = tidy (tally->total_m);
  tally->mean_m = tally->n_cables > 0 ? tally->total_m / tally->n_cables : NAN;
  tally->longest_m = tally->n_cables > 0 ? tidy (tally->longest_m) : NAN;
}

static double
measure_link (const IcnPlacement *placement, guint row_length, const IcnLink *link)
{
  return icn_placement_measure_span (placement, row_length,
                                     icn_placement_get_cabinet (placement, link->from),
                                     icn_placement_get_cabinet (placement, link->to));
}

/* The bins are 1, 2, 5, 10, 20, … metres wide. */
static void
fill_bins (IcnFloorFigures *figures, const IcnPlacement *placement)
{
  figures->bin_m = 1;
  for (guint step = 0; figures->all.longest_m > figures->bin_m * ICN_MAX_LENGTH_BINS; step++)
    figures->bin_m *= step % 3 == 1 ? 2.5 : 2;
  for (guint32 l = 0; l < placement->network->n_links; l++)
    {
      const double length_m =
          tidy (measure_link (placement, figures->row_length, &placement->network->links[l]));
      const guint bin = (guint) fmax (ceil (length_m / figures->bin_m) - 1, 0);

      figures->bins[bin]++;
      figures->n_bins = MAX (figures->n_bins, bin + 1);
    }
}

static IcnFloorFigures
measure_floor (const IcnPlacement *placement, guint row_length, guint n_ports)
{
  const IcnFloorPlan *plan = placement->plan;
  IcnFloorFigures figures = { .row_length = row_length,
                              .n_rows = (placement->n_places + row_length - 1) / row_length };
  guint n_optical_ports = 0;

  for (guint32 l = 0; l < placement->network->n_links; l++)
    {
      const IcnLink *link = &placement->network->links[l];
      const double length_m = measure_link (placement, row_length, link);
      const IcnCableKind kind = icn_floor_plan_choose_cable (plan, length_m);

      count_cable (&figures.all, length_m);
      count_cable (&figures.kinds[kind], length_m);
      if (icn_placement_get_cabinet (placement, link->from)
          != icn_placement_get_cabinet (placement, link->to))
        count_cable (&figures.between_cabinets, length_m);
      /* A one-way cable takes half a port at each end. */
      if (kind == ICN_CABLE_OPTICAL)
        n_optical_ports += link->backward != ICN_NONE ? 2 : 1;
    }
  finish_tally (&figures.all);
  finish_tally (&figures.between_cabinets);
  for (IcnCableKind kind = 0; kind < ICN_N_CABLE_KINDS; kind++)
    {
      finish_tally (&figures.kinds[kind]);
      figures.cable_cost += tidy (figures.kinds[kind].n_cables * plan->rates[kind].price
                                  + figures.kinds[kind].total_m * plan->rates[kind].price_per_m);
    }
  figures.switch_cost = n_ports * plan->port_price;
  figures.cost = tidy (figures.switch_cost + figures.cable_cost);
  figures.power_w = tidy (n_optical_ports * plan->rates[ICN_CABLE_OPTICAL].port_w
                          + (n_ports - n_optical_ports) * plan->rates[ICN_CABLE_COPPER].port_w);
  figures.area_m2 = tidy (row_length * plan->cabinet_pitch_m * figures.n_rows * plan->row_pitch_m);
  fill_bins (&figures, placement);
  return figures;
}

IcnPlacementFigures
icn_placement_measure (const IcnPlacement *placement, const IcnSimConfig *config)
{
  const IcnNetwork *network = placement->network;
  IcnPlacementFigures figures = { .n_cabinets = placement->plan->n_cabinets,
                                  .routers_per_cabinet = placement->plan->routers_per_cabinet };

  for (guint32 r = 0; r < network->n_routers; r++)
    figures.n_ports += MAX (network->routers[r].n_inputs, network->routers[r].n_outputs);
  for (IcnFloorShape shape = 0; shape < ICN_N_FLOOR_SHAPES; shape++)
    figures.shapes[shape] =
        measure_floor (placement, placement->row_lengths[shape], figures.n_ports);
  figures.best_row_length =
      icn_placement_find_best_row (placement, placement->n_places, &figures.tried_all_rows);
  figures.best_total_m = tidy (icn_placement_measure_total (placement, figures.best_row_length));
  icn_placement_measure_latency (placement, config, &figures);
  figures.floor = figures.shapes[placement->plan->shape];
  return figures;
}
