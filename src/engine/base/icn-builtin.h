/* Text files that are compiled into the program. Each is named NN-ID.EXTENSION, where the number NN
 * gives its position in the list. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns the ids, in their order. */
GStrv icn_builtin_list (GResource *resource);

/* Returns the lines of the file with @id, and sets *@file to its name; or returns NULL. */
GStrv icn_builtin_read (GResource *resource, const char *id, char **file);
