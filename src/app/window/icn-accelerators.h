/* The accelerators of the application, and the window that lists all the keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

void icn_accelerators_install (GtkApplication *application);
void icn_accelerators_show_help (GtkWindow *parent);
