/* The main window: the gallery, and one workspace with its form, views and panels. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_WINDOW (icn_window_get_type ())
G_DECLARE_FINAL_TYPE (IcnWindow, icn_window, ICN, WINDOW, AdwApplicationWindow)

IcnWindow *icn_window_new (GtkApplication *application);
IcnWorkspace *icn_window_get_workspace (const IcnWindow *self);

/* Opens [FILE | example=ID | lesson=ID] [key=value ...], once the user has dealt with any unsaved
 * changes. */
void icn_window_open (IcnWindow *self, const char *const *words);

/* Offers any work that a crash left unsaved. */
void icn_window_offer_autosave (IcnWindow *self);
