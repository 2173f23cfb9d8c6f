/* A scene that is painted once and shown in many frames. A large scene is painted on another
 * thread. Meanwhile the previous painting is shown, moved and scaled to fit. */
#pragma once

#include "app/canvas/icn-raster.h"

typedef struct IcnLayer IcnLayer;

/* The values on which a scene depends, besides the viewport and the colours. Unused values are
 * 0. */
typedef struct
{
  guint64 values[5];
} IcnLayerKey;

/* @widget owns the layer, and is redrawn when a painting is done. */
IcnLayer *icn_layer_new (GtkWidget *widget);
void icn_layer_free (IcnLayer *self);

/* Begins a frame with @zoom screen pixels per pixel of the scene. Returns whether the layer needs a
 * new scene. If so, call icn_layer_set_scene(), which takes ownership of the scene. */
gboolean icn_layer_begin_frame (IcnLayer *self, const IcnViewport *viewport, double zoom,
                                const IcnLayerKey *key);
void icn_layer_set_scene (IcnLayer *self, IcnScene *scene);

/* After either of these, the layer needs a new scene. The first keeps the old scene until then. */
void icn_layer_invalidate (IcnLayer *self);
void icn_layer_clear (IcnLayer *self);

/* Paints the layer with @over on top. If the layer has no painting yet, this paints only the
 * background and returns FALSE. */
gboolean icn_layer_show (const IcnLayer *self, const IcnScene *over, cairo_t *cr);

IcnTarget icn_layer_pick (const IcnLayer *self, const IcnViewport *viewport, IcnPoint point);
