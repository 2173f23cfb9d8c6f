/* A scene as a file. */
#pragma once

#include "figure/scene/icn-scene.h"

/* Refuses a path that does not end in .svg, .pdf or .png. */
gboolean icn_export_check_path (const char *path, GError **error);

/* Saves the part of @scene in @page, in one step, in the format that the extension names. */
gboolean icn_export_save (const IcnScene *scene, IcnStyle style, IcnBox page, const char *title,
                          const char *path, GError **error);
