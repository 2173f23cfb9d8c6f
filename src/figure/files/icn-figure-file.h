/* A figure with the scenario that it shows. */
#pragma once

#include "figure/layout/icn-layout.h"
#include "figure/scene/icn-export.h"
#include "figure/views/icn-shot.h"

/* Has @picture carry a self-contained scenario, @shot and the @print_keys, as an SVG file in
 * @directory. A question version carries nothing, since that would give its answer away. */
gboolean icn_figure_file_attach (IcnPicture *picture, const IcnSetup *setup, const IcnShot *shot,
                                 const IcnValues *print_keys, const char *directory,
                                 GError **error);

/* Saves in one step, in the format that the extension names; an SVG file with all that. */
gboolean icn_figure_file_save (IcnPicture *picture, const IcnSetup *setup, const IcnShot *shot,
                               const IcnValues *print_keys, const char *path, GError **error);
