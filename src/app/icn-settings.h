/* What is remembered from one start to the next: the style, the window's size and the speed. */
#pragma once

#include <adwaita.h>

/* Returns NULL, with an error, if the schema is not where the build or the installation put it. */
GSettings *icn_settings_open (GError **error);

/* Keeps the style in step with its setting, and adds the action app.style, which takes "system",
 * "light" or "dark". Each later main window starts as the last one was when it closed. */
void icn_settings_attach (GtkApplication *application);
