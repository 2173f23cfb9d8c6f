/* Asking the user for a file, and telling them of a failure. */
#pragma once

#include <adwaita.h>

/* @path is NULL if the user cancelled a save. Nothing is called if the user cancels opening. @owner
 * is the object that asked. It must live as long as the parent window, and nothing is called after
 * that window has gone. */
typedef void (*IcnChosen) (gpointer owner, const char *path);

typedef enum
{
  ICN_FILES_NETWORKS,
  ICN_FILES_SCENARIOS_AND_NETWORKS,
  ICN_FILES_SCRIPTS,
  ICN_FILES_TRACES,
  ICN_FILES_TABLES
} IcnFiles;

/* @near, if not NULL, is a file in whose folder the search begins. */
void icn_chooser_open (GtkWindow *parent, IcnFiles files, const char *near, IcnChosen chosen,
                       gpointer owner);

/* Suggests the name @stem with the first of @extensions. That extension is also added to a name
 * that has none of them. The user must confirm before a file is replaced. */
void icn_chooser_save (GtkWindow *parent, const char *title, const char *stem,
                       const char *const *extensions, const char *near, IcnChosen chosen,
                       gpointer owner);

/* Chooses @path, which had @checksum when it was last read or written. If another program has
 * changed it since, the user first decides whether to overwrite it or to choose another file. */
void icn_chooser_save_again (GtkWindow *parent, const char *path, const char *checksum,
                             IcnChosen chosen, gpointer owner);

void icn_chooser_report (GtkWindow *parent, const char *heading, const char *message);
