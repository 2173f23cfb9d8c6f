/* Recognises the files of other programs, so that an error can name the unsupported format. */
#pragma once

#include "engine/base/icn-base.h"

/* Refuses the file at @path if its first lines, @start, belong to an unsupported format. */
gboolean icn_other_formats_check (const char *path, const char *start, GError **error);
