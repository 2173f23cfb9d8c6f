/* The files that a scenario names. None of the formats that it can name refers to further files. */
#pragma once

#include "engine/base/icn-values.h"

/* On a command line, "allow-outside=true" lets a file use files from outside its own folder. */
extern const IcnParam icn_param_allow_outside;

/* Returns the value that takes the place of @text, or NULL to leave it as it is. */
typedef char *(*IcnValueChange) (const IcnParam *param, const char *text, gpointer data);

/* Returns the value @text of @param after @change. For "vary" and "versus", @change is called for
 * each value that they hold. */
char *icn_references_change_value (const IcnParam *param, const char *text, IcnValueChange change,
                                   gpointer data);

/* Does that for each key of @scenario. */
void icn_references_change_all (IcnValues *scenario, IcnValueChange change, gpointer data);

/* Returns the paths of the files that @scenario names, each once, without its attachments. */
GStrv icn_references_list (const IcnValues *scenario);

/* Returns only the paths that lead outside @folder, once symbolic links are followed. */
GStrv icn_references_list_outside (const IcnValues *scenario, const char *folder);

/* Unless @paths is empty, returns FALSE with an ICN_ERROR_OUTSIDE that lists the paths and names
 * the file @owner. */
gboolean icn_references_refuse_outside (const char *owner, const char *const *paths,
                                        GError **error);

/* Refuses a @path that exists but is not a regular file, without opening it. */
gboolean icn_references_check_regular (const char *path, GError **error);

/* Refuses a @scenario that names anything outside @folder, after symbolic links, or anything that
 * is not a regular file, such as a pipe. No file is opened. A file that is missing from @folder is
 * left for its reader to report. */
gboolean icn_scenario_check_inside (const IcnValues *scenario, const char *folder, GError **error);
