/* What a window offers to its parts: the workspace, a place for their commands, and the choice of
 * what is visible. The shell knows none of the parts, and they reach the window only through it.
 *
 * Signals:
 *   updated ()               the workspace, the document's state or what is visible has changed
 *   refused (key, reason)    a value for the key was refused
 *
 * A handler of "refused" returns TRUE if it has shown the reason beside the key's field. If no
 * handler does, a dialog shows the reason. */
#pragma once

#include "app/bars/icn-toast.h"
#include "app/commands/icn-commands.h"
#include "session/icn-opener.h"

/* Widgets of the window. The shell borrows them. */
typedef struct
{
  GtkWindow *window;
  GtkStack *areas; /* "gallery", "workspace", or "blank" while the first document opens */
  GtkStack *pages, *panels;
  IcnToast *toast;
} IcnShellWidgets;

#define ICN_TYPE_SHELL (icn_shell_get_type ())
G_DECLARE_FINAL_TYPE (IcnShell, icn_shell, ICN, SHELL, GObject)

IcnShell *icn_shell_new (const IcnShellWidgets *widgets);

/* Takes ownership of @part, and disposes of it together with the shell. */
void icn_shell_keep (IcnShell *self, gpointer part);

/* Adds an action for each command of @table, which ends with a command that has no name. The table
 * and @owner must outlive the shell, which keeps the actions up to date. */
void icn_shell_add_commands (IcnShell *self, const IcnCommand *table, gpointer owner);

/* Emits "updated". A part calls this when its own state has changed. */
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

/* Whether the window shows the workspace rather than the gallery. */
gboolean icn_shell_shows_workspace (const IcnShell *self);
gboolean icn_shell_is_presenting (const IcnShell *self);

/* Whether the window is wide enough for a view between three panes. */
gboolean icn_shell_is_roomy (const IcnShell *self);

void icn_shell_show_gallery (IcnShell *self);

/* Shows the workspace, and gives the keyboard focus to its view. Any text that is being typed in a
 * field takes effect when the field loses the focus. */
void icn_shell_focus_view (IcnShell *self);

/* The stack's children are IcnPages. */
GtkStack *icn_shell_get_pages (const IcnShell *self);

/* These return FALSE if there is no page, or no panel in the right pane, with the given @id. */
gboolean icn_shell_show_page (IcnShell *self, const char *id);
gboolean icn_shell_show_panel (IcnShell *self, const char *id);

/* These show @sentence below the view for a few seconds. The second adds an Undo button. */
void icn_shell_say (IcnShell *self, const char *sentence);
void icn_shell_say_with_undo (IcnShell *self, const char *sentence);

/* Shows a failure in a dialog. */
void icn_shell_report (IcnShell *self, const char *heading, const char *message);
