/* The bar under a view of the run: play, step, scrub, run to, and the speed. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_RUN_BAR (icn_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnRunBar, icn_run_bar, ICN, RUN_BAR, GtkBox)

GtkWidget *icn_run_bar_new (IcnWorkspace *workspace);

/* Opens the field in which a cycle is typed. */
void icn_run_bar_ask_for_cycle (IcnRunBar *self);
