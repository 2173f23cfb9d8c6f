/* The bar over the Charts view: Sweep or Cancel, the keys to vary, and the choice of chart. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_SWEEP_BAR (icn_sweep_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnSweepBar, icn_sweep_bar, ICN, SWEEP_BAR, GtkBox)

GtkWidget *icn_sweep_bar_new (IcnWorkspace *workspace);

/* Sweeps the scenario. */
void icn_sweep_bar_start (IcnSweepBar *self);
