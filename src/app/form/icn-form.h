/* The scenario as a form, with a row for each key that applies to it. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_FORM (icn_form_get_type ())
G_DECLARE_FINAL_TYPE (IcnScenarioForm, icn_form, ICN, FORM, AdwBin)

GtkWidget *icn_form_new (IcnWorkspace *workspace);

/* Shows @message under the row of @key. Returns FALSE if no such row can be seen. */
gboolean icn_form_refuse (IcnScenarioForm *self, const char *key, const char *message);
