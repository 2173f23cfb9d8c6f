/* Translates a BookSim 2 configuration into a scenario. */

#pragma once

#include "engine/base/icn-values.h"

/* Returns a new scenario, or NULL on error. Each key records the file and line that it comes from.
 * The notes say what was assumed, and the key "unmodelled" lists what is not modelled. @overrides,
 * which may be NULL, holds BookSim's "key=value" arguments, which are treated as the last lines of
 * the file. */
IcnValues *icn_booksim_open (const char *path, const char *const *overrides, GError **error);
