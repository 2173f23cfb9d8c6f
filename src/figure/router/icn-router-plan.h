/* The rows and columns in which one router is drawn. */
#pragma once

#include "figure/run/icn-moment.h"
#include "figure/scene/icn-scene.h"

#define ICN_ROUTER_MAX_ROWS 28
#define ICN_ROUTER_TOP 30
#define ICN_ROUTER_FONT_SIZE 12
#define ICN_ROUTER_PORT_GAP 7
#define ICN_ROUTER_STATE_WIDTH 16
#define ICN_ROUTER_TICK_WIDTH 10

/* One side of the crossbar. */
typedef struct
{
  GArray *lanes;   /* guint32 */
  GArray *heights; /* double, one per lane */
  guint n_left_out;
  double bottom, name_width;
} IcnRouterSide;

typedef struct
{
  IcnMoment *moment;
  const IcnSetup *setup;
  guint n_vcs, n_slots;
  double width, slot, row_height;
  double number_width, switch_left, switch_right;
  IcnFont name_font;
  IcnRouterSide inputs, outputs;
} IcnRouterPlan;

void icn_router_plan_init (IcnRouterPlan *plan, IcnMoment *moment, guint32 router, double width);
void icn_router_plan_clear (IcnRouterPlan *plan);

/* The first row of a port has its name. Returns NULL for the others. */
char *icn_router_plan_name_row (const IcnRouterPlan *plan, const IcnRouterSide *side, guint index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnRouterPlan, icn_router_plan_clear)
