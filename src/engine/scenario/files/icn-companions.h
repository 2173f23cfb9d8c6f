/* A fabric and its forwarding tables are two files in the same folder. */
#pragma once

#include "engine/base/icn-values.h"

gboolean icn_companions_is_table (const char *path);

/* Whether icn_companions_open() is for @path: a folder, or a file of tables. */
gboolean icn_companions_apply (const char *path);

/* Returns a scenario for the fabric and the tables in a folder, or for a file of tables and the
 * fabric in its folder. A table in the program's own format needs no fabric. */
IcnValues *icn_companions_open (const char *path, GError **error);
