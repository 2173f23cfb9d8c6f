/* The settings that are kept between runs: the style, the window's size and the playing speed. */
#pragma once

#include <adwaita.h>

/* Returns NULL, with an error, if the schema is not where the build or the installation put it. */
GSettings *icn_settings_open (GError **error);

/* Binds the style to its setting, and adds the action app.style, which takes "system", "light" or
 * "dark". Each new main window starts with the size and speed of the last one that closed. */
void icn_settings_attach (GtkApplication *application);
