/* The main window. It has a header over the gallery or the work area, and joins the parts that give
 * it its commands. Only the application includes this file; the parts use the shell. */
#pragma once

#include "app/icn-shell.h"

#define ICN_TYPE_WINDOW (icn_window_get_type ())
G_DECLARE_FINAL_TYPE (IcnWindow, icn_window, ICN, WINDOW, AdwApplicationWindow)

IcnWindow *icn_window_new (GtkApplication *application);
IcnShell *icn_window_get_shell (const IcnWindow *self);
