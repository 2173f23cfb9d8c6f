/* Shows and edits the scenario's key "vary" through menus. Each varied key is a button that opens
 * its values. Every edit is a change to the document, and so can be undone. */
#pragma once

#include <adwaita.h>

#include "session/icn-vary.h"
#include "session/icn-workspace.h"

#define ICN_TYPE_VARY_FIELD (icn_vary_field_get_type ())
G_DECLARE_FINAL_TYPE (IcnVaryField, icn_vary_field, ICN, VARY_FIELD, GtkBox)

/* The menu of keys offers those that pass @filter. */
GtkWidget *icn_vary_field_new (IcnWorkspace *workspace, IcnVaryFilter filter);

/* Shows @message under the keys until the scenario next changes. An empty one clears it. */
void icn_vary_field_show_error (IcnVaryField *self, const char *message);
