/* The dialog that creates a lesson's step from what the window shows, or edits the current step. It
 * saves the lesson, emits "saved" with the lesson and the step's index, and closes. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_STEP_DIALOG (icn_step_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IcnStepDialog, icn_step_dialog, ICN, STEP_DIALOG, AdwWindow)

/* If @adds is true, the new step follows the current step, or begins a new lesson. */
GtkWindow *icn_step_dialog_new (GtkWindow *parent, IcnWorkspace *workspace, const IcnViewKind *view,
                                gboolean adds);
