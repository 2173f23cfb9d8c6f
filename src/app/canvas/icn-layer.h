/* A scene that is painted once and shown in many frames. A large one is painted on another thread,
 * and meanwhile the one before it is shown, moved and scaled to fit. */
#pragma once

#include "app/canvas/icn-raster.h"

typedef struct IcnLayer IcnLayer;

/* @widget, an IcnCanvas, owns the layer, and is redrawn when a painting is done. */
IcnLayer *icn_layer_new (GtkWidget *widget);
void icn_layer_free (IcnLayer *self);

/* Takes @scene, which was drawn for @viewport. */
void icn_layer_set_scene (IcnLayer *self, IcnScene *scene, const IcnViewport *viewport);
gboolean icn_layer_is_painting (const IcnLayer *self);

void icn_layer_clear (IcnLayer *self);

/* Shows it with @over on top. Returns FALSE, and leaves that out, if it has nothing yet. */
gboolean icn_layer_show (const IcnLayer *self, const IcnViewport *viewport, const IcnScene *over,
                         cairo_t *cr);

IcnTarget icn_layer_pick (const IcnLayer *self, const IcnViewport *viewport, IcnPoint point);
