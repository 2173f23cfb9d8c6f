/* Saving the figure of a command. */
#pragma once

#include "figure/files/icn-figure-file.h"

/* Saves the picture in one step, in the format that the extension names. An SVG file also contains
 * its scenario. If that is not possible, a message says why. */
gboolean icn_figure_output_save (const IcnPicture *picture, const IcnFigureSource *source,
                                 const char *path, GError **error);

/* Returns the message of @error. If it refuses a file outside the folder, this adds how to allow
 * it. */
char *icn_describe_error (const GError *error);
