/* Text files that are compiled in, each named NN-ID.EXTENSION, where NN gives its place. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns the ids, in their order. */
GStrv icn_shelf_list (GResource *shelf);

/* Returns the lines of the file with @id, and sets *@file to its name; or returns NULL. */
GStrv icn_shelf_read (GResource *shelf, const char *id, char **file);
