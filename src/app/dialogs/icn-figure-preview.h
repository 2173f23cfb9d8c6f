/* Shows a picture as it will be exported, with its size. An animation plays in a loop. */
#pragma once

#include <adwaita.h>

#include "figure/scene/icn-picture.h"

#define ICN_TYPE_FIGURE_PREVIEW (icn_figure_preview_get_type ())
G_DECLARE_FINAL_TYPE (IcnFigurePreview, icn_figure_preview, ICN, FIGURE_PREVIEW, GtkBox)

void icn_figure_preview_show (IcnFigurePreview *self, const IcnPicture *picture);

/* Shows @sentence instead of a picture. */
void icn_figure_preview_show_message (IcnFigurePreview *self, const char *sentence);
