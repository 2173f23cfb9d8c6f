/* Saving the figure of a command. */
#pragma once

#include "figure/files/icn-figure-file.h"

/* Saves in one step, in the format that the extension names. An SVG file carries its scenario; if
 * it cannot, a message says why. */
gboolean icn_figure_output_save (const IcnPicture *picture, const IcnFigureSource *source,
                                 const char *path, GError **error);

/* Returns the message of @error, and the word that allows a file if that is what it refuses. */
char *icn_describe_error (const GError *error);
