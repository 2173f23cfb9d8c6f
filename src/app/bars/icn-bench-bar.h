/* The bars of the Permutation view: above it the permutation's field, and below it the passes or
 * steps. */

#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_BENCH_BAR (icn_bench_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnBenchBar, icn_bench_bar, ICN, BENCH_BAR, AdwBin)

GtkWidget *icn_bench_bar_new (IcnWorkspace *workspace);

/* Shows @message under the field and returns TRUE, if @key is the field's. */
gboolean icn_bench_bar_refuse (IcnBenchBar *self, const char *key, const char *message);

GtkWidget *icn_step_bar_new (IcnWorkspace *workspace);
