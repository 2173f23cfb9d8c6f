/* The scenario is the document: one IcnValues that the window, the command line and the tests all
 * read and edit. This reads and writes it. In memory its paths are absolute, and in a file they are
 * relative to that file. */
#pragma once

#include "engine/base/icn-values.h"

#define ICN_SCENARIO_FORMAT 2

/* Whether @path ends in .icn, in any letter case. */
gboolean icn_scenario_is_scenario_path (const char *path);

/* Reads a scenario file or the scenario in an SVG figure, or creates a scenario for a BookSim
 * configuration, a network file or a routing script. Values are checked later, by
 * icn_setup_new(). */
IcnValues *icn_scenario_open (const char *path, GError **error);

/* Reads the lines of a scenario. @name is for messages, and @directory for relative paths. */
IcnValues *icn_scenario_parse (const char *const *lines, const char *name, const char *directory,
                               GError **error);

/* The same for the lines of the file at @path. */
IcnValues *icn_scenario_parse_file (const char *const *lines, const char *path, GError **error);

/* Returns the value @text of @param with each path in it made absolute. Paths are relative to
 * @directory, or to the current folder if that is NULL. References to attachments are unchanged. */
char *icn_scenario_resolve_value (const IcnParam *param, const char *text, const char *directory);

/* Returns the value of the key "format". Returns 0 with an error if it is invalid, or is later than
 * the @newest format of this @kind of file. */
guint icn_scenario_read_format (const char *text, const char *kind, guint newest, GError **error);

/* Sets a key that a user has typed, in any letter case. A path is relative to @directory, or to the
 * current folder if that is NULL. @others is as for icn_keys_refuse(). */
gboolean icn_scenario_set (IcnValues *scenario, const char *key, const char *text,
                           const char *directory, const char *const *others, GError **error);

/* Returns the text of the file, with its paths relative to @directory. */
char *icn_scenario_spell (const IcnValues *scenario, const char *directory);

/* For other files that hold a scenario's keys. The first function makes a value's paths relative,
 * and the second writes a key so that it reads back unchanged. */
char *icn_scenario_spell_value (const IcnParam *param, const char *text, const char *directory);
void icn_scenario_put (GKeyFile *file, const char *group, const char *key, const char *text);

/* Saves atomically, so a failure leaves the old file intact. */
gboolean icn_scenario_save (const IcnValues *scenario, const char *path, GError **error);
