/* What a scenario says about cabinets, cables and prices. */

#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

typedef enum
{
  ICN_FLOOR_LINE,
  ICN_FLOOR_GRID,
  ICN_N_FLOOR_SHAPES,
} IcnFloorShape;

typedef enum
{
  ICN_ORDER_NATURAL,
  ICN_ORDER_FOLDED,
  ICN_ORDER_SHUFFLED,
} IcnPlacementOrder;

typedef enum
{
  ICN_CABLE_COPPER,
  ICN_CABLE_OPTICAL,
  ICN_N_CABLE_KINDS,
} IcnCableKind;

typedef struct
{
  double price, price_per_m, port_w;
} IcnCableRates;

/* Moves a router to a slot, or a cabinet to a place. Any item already there is swapped with it. */
typedef struct
{
  guint32 item, spot;
} IcnMove;

typedef struct
{
  IcnFloorShape shape;
  IcnPlacementOrder order;
  guint64 seed;
  guint routers_per_cabinet, n_cabinets;
  guint cabinets_per_row;               /* 0 asks for the default */
  GArray *router_moves, *cabinet_moves; /* IcnMove */

  double cabinet_pitch_m, row_pitch_m;
  double inner_cable_m, cable_slack_m, copper_reach_m;
  double cable_ns_per_m, switch_ns, clock_ghz;
  IcnCableRates rates[ICN_N_CABLE_KINDS];
  double port_price;
} IcnFloorPlan;

extern const IcnParam icn_param_placement, icn_param_routers_per_cabinet,
    icn_param_cabinets_per_row, icn_param_placement_order, icn_param_placement_seed,
    icn_param_moved_routers, icn_param_moved_cabinets;

/* Every key of the group. Ends with NULL. */
extern const IcnParam *const icn_placement_params[];

/* Checks the placement's keys, and normalises their spelling in @values. Returns a new plan, which
 * never changes, or NULL on error. */
IcnFloorPlan *icn_floor_plan_new (const IcnNetwork *network, IcnValues *values, GError **error);
IcnFloorPlan *icn_floor_plan_ref (const IcnFloorPlan *self);
void icn_floor_plan_unref (IcnFloorPlan *self);

/* Places are numbered below this limit, which leaves room to fill the last row. */
static inline guint
icn_floor_plan_get_place_limit (const IcnFloorPlan *self)
{
  return 2 * self->n_cabinets;
}

IcnCableKind icn_floor_plan_choose_cable (const IcnFloorPlan *self, double length_m);

/* Returns max(1, ⌈delay × clock⌉), where the delay is the cable's and the added switch delay. */
double icn_floor_plan_count_cycles (const IcnFloorPlan *self, double length_m);

/* Returns the cycles that the first switch of a path adds. Each later one is counted with the link
 * that leads to it. */
double icn_floor_plan_count_entry_cycles (const IcnFloorPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnFloorPlan, icn_floor_plan_unref)
