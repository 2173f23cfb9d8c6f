/* Removes the comments from the files that a figure contains. */
#pragma once

#include "engine/base/icn-base.h"

char *icn_comments_strip_script (const char *lua);

/* Also drops whatever stands above the trace's first line. */
char *icn_comments_strip_trace (const char *trace);
