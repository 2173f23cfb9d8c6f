/* The twin is a second scenario that runs beside the first on the same traffic. The key "versus"
 * says how it differs. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Sets *@twin, which is NULL if @setup has no twin. Keys that conflict with a difference are reset,
 * as they are after a change in the form, but traffic keys never are. */
gboolean icn_twin_build (const IcnSetup *setup, IcnSetup **twin, GError **error);

/* Returns the keys (IcnParam) whose effective values differ between @setup and its twin @other,
 * whether they were set, reset or chosen automatically. They are in the order of the form. */
GPtrArray *icn_twin_list_differences (const IcnSetup *setup, const IcnSetup *other);

/* Returns the value of "versus" that gives the network, routing and routers of @other. It is empty
 * if they are those of @scenario. */
char *icn_twin_spell (const IcnValues *scenario, const IcnValues *other);

/* Returns the scenario of @twin, with @setup beside it. */
IcnValues *icn_twin_swap (const IcnSetup *setup, const IcnSetup *twin);
