/* What a window offers to its parts: the workspace, a place for their commands, and the choice of
 * what is on show. The shell knows none of the parts, and they reach the window only through it.
 *
 * Signals:
 *   updated ()               the workspace, the document's state or what is on show has changed
 *   refused (key, reason)    a value for the key was refused. A handler returns TRUE if it has
 * shown the reason beside that key's field; if none does, a dialog shows it. */
#pragma once

#include "app/bars/icn-toast.h"
#include "app/commands/icn-commands.h"
#include "session/icn-opener.h"

/* The window's own widgets, which the shell borrows. */
typedef struct
{
  GtkWindow *window;
  GtkStack *areas; /* "gallery", "workspace", and "blank" for while the first document opens */
  GtkStack *pages, *panels;
  IcnToast *toast;
} IcnShellWidgets;

#define ICN_TYPE_SHELL (icn_shell_get_type ())
G_DECLARE_FINAL_TYPE (IcnShell, icn_shell, ICN, SHELL, GObject)

IcnShell *icn_shell_new (const IcnShellWidgets *widgets);

/* Takes @part, and disposes of it when the shell is disposed of. */
void icn_shell_keep (IcnShell *self, gpointer part);

/* Adds an action for each command of @table, which ends with a command that has no name. The table
 * and @owner must outlive the shell, which keeps the actions up to date. */
void icn_shell_add_commands (IcnShell *self, const IcnCommand *table, gpointer owner);

/* Emits "updated", for a part whose own state has changed. */
void icn_shell_update (IcnShell *self);

GtkWindow *icn_shell_get_window (const IcnShell *self);
IcnWorkspace *icn_shell_get_workspace (const IcnShell *self);
IcnWorkGuard *icn_shell_get_guard (const IcnShell *self);
IcnOpener *icn_shell_get_opener (const IcnShell *self);

/* Short forms for the workspace's parts. The setup is NULL until a document is open. */
IcnDocument *icn_shell_get_document (const IcnShell *self);
IcnPlayer *icn_shell_get_player (const IcnShell *self);
IcnTutor *icn_shell_get_tutor (const IcnShell *self);
IcnTutorial icn_shell_get_tutorial (const IcnShell *self);
const IcnSetup *icn_shell_get_setup (const IcnShell *self);

/* Whether the workspace is on show, and not the gallery. */
gboolean icn_shell_shows_workspace (const IcnShell *self);
gboolean icn_shell_is_presenting (const IcnShell *self);

/* Whether the window is wide enough for a view between three panes. */
gboolean icn_shell_is_roomy (const IcnShell *self);

void icn_shell_show_gallery (IcnShell *self);

/* Shows the workspace, and gives the keyboard to its view. A field that is being typed in takes
 * effect as it loses the keyboard. */
void icn_shell_focus_view (IcnShell *self);

/* The stack's children are IcnPages. */
GtkStack *icn_shell_get_pages (const IcnShell *self);

/* These return FALSE if no page, or no panel of the right pane, has that @id. */
gboolean icn_shell_show_page (IcnShell *self, const char *id);
gboolean icn_shell_show_panel (IcnShell *self, const char *id);

/* Shows @sentence at the foot of the view for a while. The second adds a button that undoes. */
void icn_shell_say (IcnShell *self, const char *sentence);
void icn_shell_say_with_undo (IcnShell *self, const char *sentence);

/* Shows a failure in a dialog. */
void icn_shell_report (IcnShell *self, const char *heading, const char *message);
