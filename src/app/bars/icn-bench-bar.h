/* The bars of the Permutation view. The upper bar has the field for the permutation, and the lower
 * bar steps through the passes. */

#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_BENCH_BAR (icn_bench_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnBenchBar, icn_bench_bar, ICN, BENCH_BAR, AdwBin)

GtkWidget *icn_bench_bar_new (IcnWorkspace *workspace);

/* Shows @message under the field and returns TRUE, if the field is the one for @key. */
gboolean icn_bench_bar_refuse (IcnBenchBar *self, const char *key, const char *message);

GtkWidget *icn_step_bar_new (IcnWorkspace *workspace);
