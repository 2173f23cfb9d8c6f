/* The Permutation view. */

#pragma once

#include "app/canvas/icn-canvas.h"

#define ICN_TYPE_BENCH_CANVAS (icn_bench_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IcnBenchCanvas, icn_bench_canvas, ICN, BENCH_CANVAS, IcnCanvas)

GtkWidget *icn_bench_canvas_new (IcnWorkspace *workspace);
