/* The scenario is the document: one IcnValues that the window, the command line and the tests all
 * read and edit. This reads and writes it. In memory its paths are absolute, and in a file they are
 * relative to that file. */
#pragma once

#include "engine/base/icn-values.h"

#define ICN_SCENARIO_FORMAT 2

/* Whether @path ends in .icn, in any letter case. */
gboolean icn_scenario_is_scenario_path (const char *path);

/* Reads a scenario or that of an SVG figure, or makes one for a BookSim configuration, a network
 * file or a routing script. Values are checked by icn_setup_new(). */
IcnValues *icn_scenario_open (const char *path, GError **error);

/* Reads the lines of a scenario. @name is for messages, and @directory for relative paths. */
IcnValues *icn_scenario_parse (const char *const *lines, const char *name, const char *directory,
                               GError **error);

/* The same for the lines of the file at @path. */
IcnValues *icn_scenario_parse_file (const char *const *lines, const char *path, GError **error);

/* Returns the absolute path that @text means in a file in @directory, or with NULL on the command
 * line. A reference to an attachment stays as it is. */
char *icn_scenario_resolve_path (const char *text, const char *directory);

/* Returns the value @text of @param with that done to each path in it. */
char *icn_scenario_resolve_value (const IcnParam *param, const char *text, const char *directory);

/* Returns the value of the key "format", or 0 with an error if it is wrong or is past the @newest
 * of its @kind of file. */
guint icn_scenario_read_format (const char *text, const char *kind, guint newest, GError **error);

/* Sets a key that a user has typed, in any letter case. A path is taken from @directory, or with
 * NULL from the current one. @others is as for icn_keys_refuse(). */
gboolean icn_scenario_set (IcnValues *scenario, const char *key, const char *text,
                           const char *directory, const char *const *others, GError **error);

/* Returns the text of the file, with its paths as they are reached from @directory. */
char *icn_scenario_spell (const IcnValues *scenario, const char *directory);

/* Its parts, for other files with a scenario's keys: a value with such paths, and a key that reads
 * back as it is. */
char *icn_scenario_spell_value (const IcnParam *param, const char *text, const char *directory);
void icn_scenario_put (GKeyFile *file, const char *group, const char *key, const char *text);

/* Saves in one step: a failure leaves the earlier file whole. */
gboolean icn_scenario_save (const IcnValues *scenario, const char *path, GError **error);
