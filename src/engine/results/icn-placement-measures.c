/* The measures of a machine in its cabinets: cable, cost, power, area and delay. */
#include <math.h>

#include "engine/results/icn-measure.h"

#define ASPECTS_OF_FLOOR (ICN_ASPECT_WIRING | ICN_ASPECT_PLACEMENT)

static double
find_lost_share (const IcnMeasureQuery *query)
{
  const IcnPlacementFigures *figures = icn_query_get (query, &icn_result_placement);

  return figures != NULL ? figures->lost_share : 0;
}

static const IcnMeasureBasis floor_basis = { &icn_result_placement, ICN_RESULT_STRUCTURE,
                                             ASPECTS_OF_FLOOR, NULL };
static const IcnMeasureBasis bill_basis = { &icn_result_placement, ICN_RESULT_STRUCTURE,
                                            ASPECTS_OF_FLOOR | ICN_ASPECT_PRICES, NULL };
static const IcnMeasureBasis delay_basis = { &icn_result_placement, ICN_RESULT_ZERO_LOAD,
                                             ASPECTS_OF_FLOOR | ICN_ASPECTS_OF_SIMULATION,
                                             find_lost_share };

/* In both, @offset is that of a member of IcnPlacementFigures. */
static double
get_count (const IcnMeasureQuery *query, int offset)
{
  const IcnPlacementFigures *figures = icn_query_get (query, &icn_result_placement);

  return figures != NULL ? (double) G_STRUCT_MEMBER (guint, figures, offset) : NAN;
}

static double
get_real (const IcnMeasureQuery *query, int offset)
{
  const IcnPlacementFigures *figures = icn_query_get (query, &icn_result_placement);

  return figures != NULL ? G_STRUCT_MEMBER (double, figures, offset) : NAN;
}

#define COUNT(basis, member)                                                                       \
  ICN_MEASURE_WHOLE, &(basis), get_count, .detail = G_STRUCT_OFFSET (IcnPlacementFigures, member)
#define REAL(basis, member)                                                                        \
  ICN_MEASURE_REAL, &(basis), get_real, .detail = G_STRUCT_OFFSET (IcnPlacementFigures, member)

static const IcnMeasure measures[] = {
  { "cabinets", N_ ("Cabinets"), N_ ("The cabinets that hold the routers"),
    COUNT (floor_basis, n_cabinets) },
  { "ports", N_ ("Ports"), N_ ("The ports of all routers, including those for terminals"),
    COUNT (floor_basis, n_ports) },
  { "total-cable-m", N_ ("Total cable"), N_ ("The length of all cables between routers"),
    REAL (floor_basis, floor.all.total_m), .unit = N_ ("m"), .decimals = 1 },
  { "mean-cable-m", N_ ("Mean cable"), N_ ("The mean length of a cable between routers"),
    REAL (floor_basis, floor.all.mean_m), .unit = N_ ("m"), .decimals = 3 },
  { "longest-cable-m", N_ ("Longest cable"), N_ ("The length of the longest cable between routers"),
    REAL (floor_basis, floor.all.longest_m), .unit = N_ ("m"), .decimals = 1 },
  { "cables-between-cabinets", N_ ("Cables between cabinets"),
    N_ ("The cables that leave their cabinet"),
    COUNT (floor_basis, floor.between_cabinets.n_cables) },
  { "optical-cables", N_ ("Optical cables"), N_ ("The cables that are too long for copper"),
    COUNT (bill_basis, floor.kinds[ICN_CABLE_OPTICAL].n_cables) },
  { "cost", N_ ("Cost"), N_ ("The price of all router ports and of the cables between routers"),
    REAL (bill_basis, floor.cost), .unit = N_ ("dollars") },
  { "power-w", N_ ("Power"),
    N_ ("The power of all ports, where a terminal’s port counts as copper"),
    REAL (bill_basis, floor.power_w), .unit = N_ ("W") },
  { "area-m2", N_ ("Floor area"), N_ ("The area of whole rows of cabinets, each with its aisle"),
    REAL (floor_basis, floor.area_m2), .unit = N_ ("m²"), .decimals = 1 },
  { "zero-load-ns", N_ ("Latency with cable delays"),
    N_ ("The mean latency in an empty network, when every link is as slow as its cable"),
    REAL (delay_basis, floor.zero_load_ns), .unit = N_ ("ns"), .decimals = 1,
    .losses = ICN_LOSSES_FLATTER },
  { "flight-ns", N_ ("Time in cables"),
    N_ ("The mean time that a packet’s signals spend in cables, in an empty network"),
    REAL (delay_basis, floor.flight_ns), .unit = N_ ("ns"), .decimals = 1,
    .losses = ICN_LOSSES_FLATTER },
};

const IcnTopic icn_topic_placement = { "placement", N_ ("Placement"), measures,
                                       G_N_ELEMENTS (measures) };
