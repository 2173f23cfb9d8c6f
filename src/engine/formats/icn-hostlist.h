/* Slurm's lists of names, as in "login,tux[0-3,12],rack[1-2]n[01-16]". */
#pragma once

#include "engine/base/icn-base.h"

/* Returns a new array of the names, in order, or NULL on error. More than @max_names names are
 * refused with ICN_ERROR_LIMIT before any is allocated. The error does not name a file or line. */
GPtrArray *icn_hostlist_expand (const char *text, guint max_names, GError **error);
