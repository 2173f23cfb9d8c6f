/* A small picture of a scenario: in the middle of its run, or as a lesson's step shows it. */
#pragma once

#include "app/canvas/icn-raster.h"
#include "engine/base/icn-values.h"

#define ICN_THUMBNAIL_WIDTH 216
#define ICN_THUMBNAIL_HEIGHT 140

/* Draws on another thread. @view_keys may be NULL. @zoom is the screen's scale factor. */
void icn_thumbnail_draw_async (const IcnValues *scenario, const IcnValues *view_keys,
                               IcnStyle style, int zoom, GCancellable *cancellable,
                               GAsyncReadyCallback done, gpointer data);

/* Returns NULL if it was cancelled. */
GdkTexture *icn_thumbnail_draw_finish (GAsyncResult *result);
