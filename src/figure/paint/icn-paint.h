/* The painters of a scene. */
#pragma once

#include <pango/pangocairo.h>

#include "figure/scene/icn-picture.h"

#define ICN_FONT_FAMILY "Cantarell, sans-serif"
#define ICN_MARK_PIXELS 8
#define ICN_POINTS_PER_PIXEL 0.75

/* The lengths of a dash and of the gap after it, for a stroke of @width. */
#define ICN_DASH(width) (2 * (width) + 2)
#define ICN_DASH_GAP(width) (1.5 * (width) + 1.5)

/* Returns this thread's layout, set to @text with unhinted metrics. Valid until the next call. */
PangoLayout *icn_paint_lay_out_text (const char *text, const IcnFont *font);

void icn_paint_set_ink (cairo_t *cr, IcnStyle style, IcnInk ink);

/* A mark is a small plain square. It is put on whole pixels, which is ten times as fast. */
static inline gboolean
icn_paint_is_mark (const IcnShape *shape)
{
  return shape->kind == ICN_SHAPE_BOX && shape->radius == 0 && shape->pen.stroke == ICN_INK_NONE
         && shape->pen.width == 0 && shape->box.right - shape->box.left <= ICN_MARK_PIXELS;
}

static inline IcnBox
icn_paint_place_mark (const IcnShape *shape)
{
  const IcnBox box = shape->box;
  const IcnPoint corner = { floor (box.left + 0.5), floor (box.top + 0.5) };

  return (IcnBox){ corner.x, corner.y, corner.x + floor (box.right - box.left + 0.5),
                   corner.y + floor (box.bottom - box.top + 0.5) };
}

void icn_paint_shape (const IcnScene *scene, const IcnShape *shape, IcnStyle style, cairo_t *cr);

/* Paints the shapes, without a background. */
void icn_paint_cairo (const IcnScene *scene, IcnStyle style, cairo_t *cr);

/* The same, many times as fast, on an opaque image surface whose device scale is a whole number. A
 * shape may be off by an eighth of a pixel, and text by a half. */
void icn_paint_pixels (const IcnScene *scene, IcnStyle style, cairo_surface_t *surface);

/* Returns an SVG document with its text as text. Several frames play in a loop, with no script.
 * @metadata is an XML element for it to carry, or NULL. */
GString *icn_paint_svg (const IcnPicture *picture, const char *metadata);

/* Return the first frame as a tikzpicture, and that in a document of its own size. They refuse one
 * that TeX has no room for. */
GString *icn_paint_tikz (const IcnPicture *picture, GError **error);
GString *icn_paint_tex (const IcnPicture *picture, GError **error);

/* Appends @number to a hundredth, in any locale. */
static inline void
icn_paint_append_number (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (
      text, g_ascii_formatd (digits, sizeof digits, "%.9g", round (number * 100) / 100 + 0.0));
}
