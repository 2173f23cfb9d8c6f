/* How a flit looks in every view: a head is pointed, a body square and a tail round. */
#pragma once

#include "engine/sim/icn-places.h"
#include "figure/scene/icn-scene.h"

/* @size is that of the slot that it would fill. A small flit is a plain mark. */
void icn_flit_shape_draw (const IcnPlace *place, IcnPoint centre, IcnPoint direction, double size,
                          IcnScene *scene);

void icn_flit_shape_draw_slot (IcnPoint centre, IcnPoint direction, double size, const IcnPen *pen,
                               IcnScene *scene);

/* Draws the ring that marks the selected flit. */
void icn_flit_shape_draw_selection (IcnPoint centre, double size, IcnScene *scene);
/* Draws @text on a badge in the colours of packet @serial. The badge reaches @half from @centre. */
void icn_flit_shape_draw_badge (guint64 serial, guint32 flit, IcnPoint centre, IcnPoint half,
                                double radius, const char *text, double font_size, IcnScene *scene);
