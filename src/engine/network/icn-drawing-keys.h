/* A drawing as three keys of a scenario:
 *
 *   routers=A:0:0, B:1:0, "far end"      NAME[:X:Y]
 *   terminals=h1@A:0:-1, h2@B/3          NAME@ROUTER[>EXIT][/LATENCY][:X:Y[:X:Y]]
 *   links=A-B, B>"far end"/2             FROM-TO or FROM>TO, [/LATENCY[:BACK]] */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-drawing.h"

extern const IcnParam icn_param_routers, icn_param_terminals, icn_param_links;

/* With no key "routers", the links name the routers. Costs time in proportion to the text. */
IcnDrawing *icn_drawing_read (const IcnValues *values, GError **error);
void icn_drawing_write (const IcnDrawing *self, IcnValues *values);
