/* Writing a file where the user asks. */
#pragma once

#include "engine/base/icn-base.h"

/* The path that stands for standard output. */
#define ICN_STANDARD_OUTPUT "-"

/* Refuses a @path where saving is certain to fail, so that the user learns this before the work. */
gboolean icn_output_check (const char *path, GError **error);

/* Whether both paths lead to one file, which need not exist yet. */
gboolean icn_output_is_same (const char *a, const char *b);
