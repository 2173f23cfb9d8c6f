/* Recognises the files of other programs, so that a message can name what it cannot read. */
#pragma once

#include "engine/base/icn-base.h"

/* Refuses the file at @path if its first lines, @start, are those of a format that is not read. */
gboolean icn_other_formats_check (const char *path, const char *start, GError **error);
