/* The painters of a scene. */
#pragma once

#include <pango/pangocairo.h>

#include "figure/scene/icn-scene.h"

#define ICN_FONT_FAMILY "Cantarell, sans-serif"

/* The lengths of a dash and of the gap after it, for a stroke of @width. */
#define ICN_DASH(width) (2 * (width) + 2)
#define ICN_DASH_GAP(width) (1.5 * (width) + 1.5)

/* Returns this thread's layout, set to @text with unhinted metrics. It lasts until the next call.
 */
PangoLayout *icn_paint_lay_out_text (const char *text, const IcnFont *font);

void icn_paint_set_ink (cairo_t *cr, IcnStyle style, IcnInk ink);

/* Paints the shapes, and no paper under them. */
void icn_paint_cairo (const IcnScene *scene, IcnStyle style, cairo_t *cr);

/* Returns an SVG document of the part of @scene in @page, on paper, with its text as text. */
GString *icn_paint_svg (const IcnScene *scene, IcnStyle style, IcnBox page, const char *title);
