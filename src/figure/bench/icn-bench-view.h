/* The permutation bench as textbooks draw it: stages of switches, a crossbar's grid, or on any
 * other network the mapping alone. */

#pragma once

#include "engine/scenario/icn-setup.h"
#include "figure/scene/icn-scene.h"

/* What is on show. */
typedef struct
{
  guint frame;    /* see icn-bench-frame.h */
  guint32 source; /* the input whose path stands out, or ICN_NONE */
} IcnBenchFocus;

IcnViewport icn_bench_view_fit (const IcnSetup *setup, double width, double height);

/* A switch's target is its router, as a node. */
void icn_bench_view_draw (const IcnSetup *setup, IcnBenchFocus focus, const IcnViewport *viewport,
                          IcnScene *scene);
