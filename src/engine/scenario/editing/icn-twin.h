/* A second scenario that runs beside the first on the same traffic. The key "versus" says how it
 * differs. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Sets *@twin, to NULL if @setup has none. Keys that do not fit a difference give way to it, as
 * they do to a change in the form; those of the traffic never do. */
gboolean icn_twin_build (const IcnSetup *setup, IcnSetup **twin, GError **error);

/* Returns the keys (IcnParam) of @setup whose value in force is not that of its twin @other, be it
 * because they were set, gave way or are automatic. They are in the order of the form. */
GPtrArray *icn_twin_list_differences (const IcnSetup *setup, const IcnSetup *other);

/* Returns the value of "versus" that gives the network, routing and routers of @other. It is empty
 * if they are those of @scenario. */
char *icn_twin_spell (const IcnValues *scenario, const IcnValues *other);

/* Returns the scenario of @twin, with @setup beside it. */
IcnValues *icn_twin_swap (const IcnSetup *setup, const IcnSetup *twin);
