/* Slurm's lists of names, as in "login,tux[0-3,12],rack[1-2]n[01-16]". */
#pragma once

#include "engine/base/icn-base.h"

/* Returns the names, in order. More than @max_names are refused before any is made, with
 * ICN_ERROR_LIMIT. The error has no place in it. */
GPtrArray *icn_hostlist_expand (const char *text, guint max_names, GError **error);
