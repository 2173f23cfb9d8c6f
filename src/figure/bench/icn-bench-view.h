/* The Permutation view draws a network as textbooks do: as stages of switches, as a crossbar's
 * grid, or for any other network as the mapping alone. */

#pragma once

#include "engine/scenario/icn-setup.h"
#include "figure/scene/icn-scene.h"

/* What is shown. */
typedef struct
{
  guint frame;    /* see icn-bench-frame.h */
  guint32 source; /* the input whose path stands out, or ICN_NONE */
} IcnBenchFocus;

IcnViewport icn_bench_view_fit (const IcnSetup *setup, double width, double height);

/* A switch's target is its router, as a node. */
void icn_bench_view_draw (const IcnSetup *setup, IcnBenchFocus focus, const IcnViewport *viewport,
                          IcnScene *scene);
