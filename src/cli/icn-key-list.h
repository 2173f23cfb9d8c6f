/* Keys with their help, ranges and defaults, for icn list. */
#pragma once

#include "cli/icn-report.h"
#include "engine/base/icn-param.h"

/* Appends an object that describes @param to @keys. Returns a borrowed pointer to it. */
JsonObject *icn_key_list_append (JsonArray *keys, const IcnParam *param);

/* Lists @param in @report's table and in @keys. */
void icn_key_list_add (IcnReport *report, JsonArray *keys, const IcnParam *param);

/* Lists every key of a scenario once, in @report's table and in @keys. A key that each topology
 * defines in its own way has an entry for each topology. */
void icn_key_list_add_all (IcnReport *report, JsonArray *keys);
