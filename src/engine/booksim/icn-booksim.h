/* A BookSim 2 configuration, translated into a scenario. */

#pragma once

#include "engine/base/icn-values.h"

/* Each key of the scenario has the file and line that it comes from. Its notes say what was
 * assumed, and its key "unmodelled" what is not modelled. @overrides, which may be NULL, are
 * BookSim's "key=value" words, and count as the file's last lines. */
IcnValues *icn_booksim_open (const char *path, const char *const *overrides, GError **error);
