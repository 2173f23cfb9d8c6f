/* A user's own routing, in Lua. Its answers are tabulated before the run. */

#pragma once

#include "engine/routing/icn-routing.h"

extern const IcnRoutingKind icn_routing_script;

/* A file, and the script's text. If both are set, the file is used. */
extern const IcnParam icn_param_script, icn_param_script_text;

/* What the window's editor held in place of the script in use, when the scenario was saved. */
extern const IcnParam icn_param_script_draft;

/* Returns the script that @values give, or a starter script if neither key is set. */
char *icn_script_routing_load (const IcnNetwork *network, const IcnValues *values, GError **error);
