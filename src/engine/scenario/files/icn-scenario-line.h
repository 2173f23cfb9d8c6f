/* One line of a scenario file. The syntax is GKeyFile's, with some conventions of INI files where
 * they are unambiguous: a colon for the equals sign, quotes, and a comment after a value. */
#pragma once

#include "engine/base/icn-param.h"

/* The key that gives the file's version. It is not part of the scenario. */
#define ICN_FORMAT_KEY "format"

/* These functions expect a line with no white space at either end. */
gboolean icn_scenario_line_is_comment (const char *line);
gboolean icn_scenario_line_is_group (const char *line);

/* Whether the line is ordinary text: it has no equals sign and does not begin with a key. */
gboolean icn_scenario_line_is_prose (const char *typed);

/* Returns the value @text of @param, in single quotes if part of it would otherwise be read as
 * enclosing quotes or as a comment. */
char *icn_scenario_line_protect (const IcnParam *param, const char *text);

/* Reads a line that is neither a comment nor a group into its folded *@key and its *@text. */
gboolean icn_scenario_line_split (const char *typed, char **key, char **text, GError **error);

/* Removes a trailing comment and enclosing quotes from a value. @param may be NULL for a number. */
void icn_scenario_line_tidy (const IcnParam *param, char *text);
