/* The scenario that an exported SVG figure carries in its metadata, with the keys of its view. */
#pragma once

#include "engine/base/icn-values.h"

/* Whether @path ends in .svg, in any letter case. */
gboolean icn_keepsake_is_figure_path (const char *path);

/* Returns the XML element, for a figure in @directory. */
char *icn_keepsake_spell (const IcnValues *scenario, const IcnValues *view_keys,
                          const char *directory);

/* Returns the scenario of the figure at @path, and adds to @view_keys unless that is NULL. */
IcnValues *icn_keepsake_open (const char *path, IcnValues *view_keys, GError **error);
