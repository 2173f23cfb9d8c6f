/* Inside one router: each input VC with its buffer and state, the crossbar, and each output VC with
 * its credits. */
#pragma once

#include "figure/run/icn-moment.h"
#include "figure/scene/icn-scene.h"

/* Draws from (0, 0), @width pixels wide, and returns the height. A large router shows only the VCs
 * that are in use. */
double icn_router_view_draw (IcnMoment *moment, guint32 router, double width, IcnScene *scene);
