/* A calculator that works as the ternary optical computer does, and shows its steps. */

#pragma once

#include <adwaita.h>

#define ICN_TYPE_OPTICAL_DIALOG (icn_optical_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IcnOpticalDialog, icn_optical_dialog, ICN, OPTICAL_DIALOG, AdwWindow)

GtkWindow *icn_optical_dialog_new (GtkWindow *parent);
