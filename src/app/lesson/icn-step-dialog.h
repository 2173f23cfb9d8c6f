/* The dialog that makes a lesson's step of what the window shows, or edits the present one. It
 * saves the lesson, emits "saved" with it and the step's index, and closes. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_STEP_DIALOG (icn_step_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IcnStepDialog, icn_step_dialog, ICN, STEP_DIALOG, AdwWindow)

/* A step that it @adds follows the present one, or begins a lesson. */
GtkWindow *icn_step_dialog_new (GtkWindow *parent, IcnWorkspace *workspace, const IcnViewKind *view,
                                gboolean adds);
