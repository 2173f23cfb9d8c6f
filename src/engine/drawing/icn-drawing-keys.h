/* A drawing as keys of a scenario. Three of them list its parts:
 *
 *   routers=A:0:0, B:1:0, "far end"      NAME[:X:Y]
 *   terminals=h1@A:0:-1, h2@B/3          NAME@ROUTER[>EXIT][/LATENCY][:X:Y[:X:Y]]
 *   links=A-B, B>"far end"/2             FROM-TO or FROM>TO, [/LATENCY[:BACK]] */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/drawing/icn-drawing.h"

extern const IcnParam icn_param_routers, icn_param_terminals, icn_param_links;

/* All the keys of a drawing. It ends with NULL. */
extern const IcnParam *const icn_drawing_params[];

/* If "routers" is not set, the routers are those that the links name. Costs O(length of the
 * text). */
IcnDrawing *icn_drawing_read (const IcnValues *values, GError **error);
void icn_drawing_write (const IcnDrawing *self, IcnValues *values);

/* A drawing can also be a separate text, for a scenario's attachments. It has this heading,
 * followed by one line per key. */
#define ICN_DRAWING_HEADING "[drawing]"
char *icn_drawing_spell (const IcnDrawing *self);

/* Sets the keys of such a @text in @values. */
void icn_drawing_split_text (const char *text, IcnValues *values);

/* Returns @text with typed arrows and punctuation replaced by plain ASCII, except inside quotes. */
char *icn_drawing_simplify_signs (const char *text);
