/* A fabric and its forwarding tables are two files, which lie in one folder. */
#pragma once

#include "engine/base/icn-values.h"

gboolean icn_companions_is_table (const char *path);

/* Whether icn_companions_open() is for @path: a folder, or a file of tables. */
gboolean icn_companions_apply (const char *path);

/* Returns the scenario of the fabric and the tables in a folder, or of a file of tables and the
 * fabric beside it. Rows of our own need no fabric. */
IcnValues *icn_companions_open (const char *path, GError **error);
