/* Embeds the files that a scenario names, so that the scenario can be shared. */
#pragma once

#include "engine/scenario/icn-setup.h"

typedef struct
{
  /* The scenario's setup, or NULL. With one, files that have no effect are left out. */
  const IcnSetup *setup;

  /* More alternatives to the scenario, under the keys "vary" and "versus"; or NULL. The files that
   * they name are embedded too, and their paths are changed in place. */
  IcnValues *alternatives;

  gboolean allows_outside;   /* embeds even the files that the user has not approved */
  gboolean strips;           /* leaves out comments, notes and the description */
  gboolean numbers_nodes;    /* tables give their nodes by number */
  gboolean only_named_nodes; /* leaves scripts and traces in their files */

  /* If not NULL, an attached file keeps its name only if the name is in this text. */
  const char *shown_text;
} IcnContainOptions;

/* Returns a copy of @scenario that names no files. A network becomes a drawing, and the others go
 * into script-text, table-text and trace-text; or they become attachments, where the scenario
 * compares several. Sets ICN_ERROR_OUTSIDE for a file that the user has not approved, and
 * ICN_ERROR_LIMIT if the result would be too large. May take seconds. */
IcnValues *icn_self_contained_new (const IcnValues *scenario, const IcnContainOptions *options,
                                   GError **error);

/* Returns the paths of the files that would be embedded in the scenario of @setup. */
GStrv icn_self_contained_list_files (const IcnSetup *setup);

/* Refuses with ICN_ERROR_OUTSIDE if the user has not approved one of the @paths of @scenario. */
gboolean icn_self_contained_check_approved (const IcnValues *scenario, const char *const *paths,
                                            GError **error);

/* Saves a self-contained copy of @scenario atomically. @setup is as in the options. */
gboolean icn_self_contained_save (const IcnValues *scenario, const IcnSetup *setup,
                                  const char *path, GError **error);

/* Returns @setup with its files embedded and, if it had any, without "vary" and "versus". Two such
 * setups can be compared key by key, wherever their files were. */
IcnSetup *icn_self_contained_rebuild (const IcnSetup *setup, GError **error);
