/* A scene that is painted once and shown in many frames. A large one is painted on another thread,
 * and meanwhile the one before it is shown, moved and scaled to fit. */
#pragma once

#include "app/canvas/icn-raster.h"

typedef struct IcnLayer IcnLayer;

/* Whatever a scene depends on, besides the viewport and the colours. Unused values are 0. */
typedef struct
{
  guint64 values[5];
} IcnLayerKey;

/* @widget owns the layer, and is redrawn when a painting is done. */
IcnLayer *icn_layer_new (GtkWidget *widget);
void icn_layer_free (IcnLayer *self);

/* Begins a frame, at @zoom pixels of the screen to one of the scene's. Returns whether the layer
 * wants a new scene for it, which icn_layer_set_scene() then takes. */
gboolean icn_layer_begin_frame (IcnLayer *self, const IcnViewport *viewport, double zoom,
                                const IcnLayerKey *key);
void icn_layer_set_scene (IcnLayer *self, IcnScene *scene);

/* Both make it want a new scene. The first goes on showing the old one until then. */
void icn_layer_invalidate (IcnLayer *self);
void icn_layer_clear (IcnLayer *self);

/* Shows it with @over on top. Returns FALSE, and leaves that out, if it has nothing yet. */
gboolean icn_layer_show (const IcnLayer *self, const IcnScene *over, cairo_t *cr);

IcnTarget icn_layer_pick (const IcnLayer *self, const IcnViewport *viewport, IcnPoint point);
