/* What the window shows of an open document: the lesson's pane, the form, the pages with the script
 * editor and the description under them, and the right pane. */
#pragma once

#include "app/icn-shell.h"

#define ICN_TYPE_WORK_AREA (icn_work_area_get_type ())
G_DECLARE_FINAL_TYPE (IcnWorkArea, icn_work_area, ICN, WORK_AREA, GtkBox)

/* Makes the shell of @window from the area's own widgets, fills the area through it, and returns
 * it. The caller disposes of the shell before the area goes. @areas is as in IcnShellWidgets. */
IcnShell *icn_work_area_make_shell (IcnWorkArea *self, GtkWindow *window, GtkStack *areas);
