/* The editor for the routing script, below the view. Typed text takes effect after a pause. A
 * script with an error stays in the editor as the document's draft, with the line marked, while the
 * last script that worked continues to run. */

#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_SCRIPT_EDITOR (icn_script_editor_get_type ())
G_DECLARE_FINAL_TYPE (IcnScriptEditor, icn_script_editor, ICN, SCRIPT_EDITOR, GtkBox)

GtkWidget *icn_script_editor_new (IcnWorkspace *workspace);
void icn_script_editor_present (IcnScriptEditor *self);

/* Shows @message and returns TRUE, if @key is the key of the script's text. */
gboolean icn_script_editor_refuse (IcnScriptEditor *self, const char *key, const char *message);
