/* Scenes as pixels. Painting may be done on any thread. */
#pragma once

#include <adwaita.h>

#include "figure/scene/icn-scene.h"

/* Returns a surface in the background colour, with the size of @page scaled by @zoom. */
cairo_surface_t *icn_raster_new_paper (IcnStyle style, IcnBox page, double zoom);
/* Paints the part of @scene that is inside @page on such a surface. */
GdkTexture *icn_raster_paint_texture (const IcnScene *scene, IcnStyle style, IcnBox page,
                                      double zoom);

/* Whether painting @scene would delay a frame. */
gboolean icn_raster_is_slow (const IcnScene *scene, IcnBox page);

/* Returns the light or dark style, to match the desktop. For the main thread only. */
IcnStyle icn_raster_get_screen_style (void);
