/* One line of a scenario file. The syntax is GKeyFile's, with the habits of INI files allowed where
 * they can mean only one thing: a colon for the equals sign, quotes, and remarks after a value. */
#pragma once

#include "engine/base/icn-param.h"

/* The key of the file's version, which is no part of the scenario. */
#define ICN_FORMAT_KEY "format"

/* These take a line that has no blanks at its ends. */
gboolean icn_scenario_line_is_comment (const char *line);
gboolean icn_scenario_line_is_group (const char *line);

/* Whether the line has no equals sign and does not begin with a key, and so cannot be meant as one.
 */
gboolean icn_scenario_line_is_prose (const char *typed);

/* Returns the value @text of @param, in single quotes if a part of it would otherwise be taken for
 * quotes round it or for a remark. */
char *icn_scenario_line_protect (const IcnParam *param, const char *text);

/* Reads a line that is neither a comment nor a group into its folded *@key and its *@text. */
gboolean icn_scenario_line_split (const char *typed, char **key, char **text, GError **error);

/* Takes a remark and quotes off a value of @param, which for a number may be NULL. */
void icn_scenario_line_tidy (const IcnParam *param, char *text);
