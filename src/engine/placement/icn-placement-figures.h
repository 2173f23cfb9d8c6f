/* The cable, cost, power, area and latency of a placement. An undefined value is NAN. */

#pragma once

#include "engine/placement/icn-placement.h"
#include "engine/sim/icn-sim.h"

#define ICN_MAX_LENGTH_BINS 10

typedef struct
{
  guint n_cables;
  double total_m, mean_m, longest_m;
} IcnCableTally;

/* The figures for one shape of floor. Cables are the router-to-router links, including failed
 * ones. */
typedef struct
{
  guint row_length, n_rows;
  IcnCableTally all, between_cabinets, kinds[ICN_N_CABLE_KINDS];
  double bin_m; /* bin i counts lengths above i × bin_m and up to (i + 1) × bin_m */
  guint n_bins, bins[ICN_MAX_LENGTH_BINS];
  double switch_cost, cable_cost, cost;
  double power_w;
  double area_m2;

  /* Means over the ordered pairs of different terminals that have a route. They are for a single
   * packet that never waits for a credit, when every link has the latency of its cable. */
  double zero_load_cycles, zero_load_ns;
  double flight_ns; /* the part that signals spend in cables */
} IcnFloorFigures;

typedef struct
{
  guint n_cabinets, routers_per_cabinet;
  guint n_ports; /* of all routers, those of terminals included; a port is an input and an output */
  IcnFloorFigures floor; /* of the scenario's own shape */
  IcnFloorFigures shapes[ICN_N_FLOOR_SHAPES];
  guint best_row_length;
  double best_total_m;
  gboolean tried_all_rows;
  guint n_timed_routes;
  double lost_share;      /* the share of the test packets that did not arrive */
  gboolean latency_exact; /* otherwise it is the mean of a random sample of routes */
} IcnPlacementFigures;

/* @config gives the routing, the router and the packets, on a network with the same links as the
 * placement's. Costs O(links), and a bounded number of routes. */
IcnPlacementFigures icn_placement_measure (const IcnPlacement *placement,
                                           const IcnSimConfig *config);
