/* What the window shows of an open document: the lesson's pane, the form, the pages with the script
 * editor and the description under them, and the right pane. */
#pragma once

#include "app/icn-shell.h"

#define ICN_TYPE_WORK_AREA (icn_work_area_get_type ())
G_DECLARE_FINAL_TYPE (IcnWorkArea, icn_work_area, ICN, WORK_AREA, GtkBox)

/* Creates and returns the shell of @window from the widgets of the area, and adds the pages. The
 * caller disposes of the shell before the area is destroyed. @areas is as in IcnShellWidgets. */
IcnShell *icn_work_area_make_shell (IcnWorkArea *self, GtkWindow *window, GtkStack *areas);
