/* The routing script, under the view. What is typed takes effect after a pause. A script with an
 * error stays here, marked at its line, as the document's draft. The last one that worked goes on
 * running. */

#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_SCRIPT_EDITOR (icn_script_editor_get_type ())
G_DECLARE_FINAL_TYPE (IcnScriptEditor, icn_script_editor, ICN, SCRIPT_EDITOR, GtkBox)

GtkWidget *icn_script_editor_new (IcnWorkspace *workspace);
void icn_script_editor_present (IcnScriptEditor *self);

/* Returns whether the refusal of @key is the editor's to show. */
gboolean icn_script_editor_refuse (IcnScriptEditor *self, const char *key, const char *message);
