/* Scenes as pixels. Painting may be done on any thread. */
#pragma once

#include <adwaita.h>

#include "figure/scene/icn-scene.h"

/* Returns a surface of paper of the size of @page, at @zoom pixels to one of its own. */
cairo_surface_t *icn_raster_new_paper (IcnStyle style, IcnBox page, double zoom);
/* Paints the part of @scene in @page on such paper. */
GdkTexture *icn_raster_paint_texture (const IcnScene *scene, IcnStyle style, IcnBox page,
                                      double zoom);

/* Whether painting @scene would hold up a frame. */
gboolean icn_raster_is_slow (const IcnScene *scene, IcnBox page);

/* Returns the style that goes with the desktop's. For the main thread only. */
IcnStyle icn_raster_get_screen_style (void);
