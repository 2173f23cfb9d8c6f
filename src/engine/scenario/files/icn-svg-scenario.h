/* The scenario that an exported SVG figure carries in its metadata, with the keys of its view. */
#pragma once

#include "engine/base/icn-values.h"

/* Whether @path ends in .svg, in any letter case. */
gboolean icn_svg_scenario_is_svg_path (const char *path);

/* Returns the XML element for a @scenario that names no files. */
char *icn_svg_scenario_spell (const IcnValues *scenario, const IcnValues *view_keys);

/* Returns the scenario of the figure at @path, and adds its view keys to @view_keys, which may be
 * NULL. The caller decides whether the files that the scenario names may be read. */
IcnValues *icn_svg_scenario_open (const char *path, IcnValues *view_keys, GError **error);
