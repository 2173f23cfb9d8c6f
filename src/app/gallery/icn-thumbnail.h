/* A small picture of an example in the middle of its run. */
#pragma once

#include "app/canvas/icn-raster.h"

#define ICN_THUMBNAIL_WIDTH 216
#define ICN_THUMBNAIL_HEIGHT 140

/* Draws it on another thread. @zoom is the screen's scale factor. */
void icn_thumbnail_draw_async (const char *example, IcnStyle style, int zoom,
                               GCancellable *cancellable, GAsyncReadyCallback done, gpointer data);

/* Returns NULL if it was cancelled. */
GdkTexture *icn_thumbnail_draw_finish (GAsyncResult *result);
