/* A user's own routing, in Lua. Its answers are tabulated before the run. */

#pragma once

#include "engine/routing/icn-routing.h"

extern const IcnRoutingKind icn_routing_script;

/* A file, and the script itself. If both are set, the file counts. */
extern const IcnParam icn_param_script, icn_param_script_text;

/* What the window's editor held in place of the script in use, when the scenario was saved. */
extern const IcnParam icn_param_script_draft;

/* Returns the script that @values give; with neither key, one to start from. */
char *icn_script_routing_load (const IcnNetwork *network, const IcnValues *values, GError **error);
