/* Where the switches, ports and terminals of a multistage network are in the bench's drawing. */

#pragma once

#include "figure/bench/icn-bench-context.h"

#define ICN_STAGE_STUB 22.0 /* the level part of a line at each port */

typedef struct
{
  const IcnNetwork *network;
  double height;
  double half_switch;       /* of its width */
  double pitch;             /* from one stage to the next, of which the first is at x = 0 */
  double input_x, output_x; /* where the terminals' lines end */
} IcnStagePlan;

IcnStagePlan icn_stage_plan_make (const IcnNetwork *network);
IcnBox icn_stage_plan_get_switch (const IcnStagePlan *self, guint32 router);
double icn_stage_plan_get_terminal_y (const IcnStagePlan *self, guint32 terminal);

/* Sets the four @points of @channel: its start, the ends of its level parts, and its end. */
void icn_stage_plan_trace (const IcnStagePlan *self, guint32 channel, IcnPoint *points);

/* Draws the paths of the context's frame, with their tag bits. */
void icn_stage_paths_draw (const IcnBenchContext *context, const IcnStagePlan *plan);
