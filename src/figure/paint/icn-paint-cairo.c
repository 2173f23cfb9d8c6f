#include "figure/paint/icn-paint.h"

void
icn_paint_set_ink (cairo_t *cr, IcnStyle style, IcnInk ink)
{
  const IcnColor color = icn_style_get_color (style, ink);

  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

static void
trace_box (const IcnShape *shape, cairo_t *cr)
{
  const IcnBox box = icn_paint_is_mark (shape) ? icn_paint_place_mark (shape) : shape->box;
  const double radius = shape->radius;

  if (radius > 0)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, box.right - radius, box.top + radius, radius, -G_PI_2, 0);
      cairo_arc (cr, box.right - radius, box.bottom - radius, radius, 0, G_PI_2);
      cairo_arc (cr, box.left + radius, box.bottom - radius, radius, G_PI_2, G_PI);
      cairo_arc (cr, box.left + radius, box.top + radius, radius, G_PI, 3 * G_PI_2);
      cairo_close_path (cr);
    }
  else
    cairo_rectangle (cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

static void
trace_points (const IcnScene *scene, const IcnShape *shape, cairo_t *cr)
{
  const IcnPoint *points = icn_scene_get_points (scene, shape);

  for (guint i = 0; i < shape->n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  if (shape->kind == ICN_SHAPE_POLYGON)
    cairo_close_path (cr);
}

static void
paint_outline (const IcnScene *scene, const IcnShape *shape, IcnStyle style, cairo_t *cr)
{
  const IcnPen *pen = &shape->pen;

  if (shape->kind == ICN_SHAPE_BOX)
    trace_box (shape, cr);
  else
    trace_points (scene, shape, cr);
  if (pen->fill != ICN_INK_NONE)
    {
      icn_paint_set_ink (cr, style, pen->fill);
      cairo_fill_preserve (cr);
    }
  if (pen->stroke != ICN_INK_NONE)
    {
      icn_paint_set_ink (cr, style, pen->stroke);
      cairo_set_line_width (cr, pen->width);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_set_dash (cr, (const double[]){ ICN_DASH (pen->width), ICN_DASH_GAP (pen->width) },
                      pen->dashed ? 2 : 0, 0);
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
}

static void
paint_text (const IcnShape *shape, IcnStyle style, cairo_t *cr)
{
  icn_paint_set_ink (cr, style, shape->font.ink);
  cairo_move_to (cr, shape->box.left, shape->anchor.y);
  pango_cairo_show_layout_line (
      cr, pango_layout_get_line_readonly (icn_paint_lay_out_text (shape->text, &shape->font), 0));
  cairo_new_path (cr);
}

void
icn_paint_shape (const IcnScene *scene, const IcnShape *shape, IcnStyle style, cairo_t *cr)
{
  if (shape->kind == ICN_SHAPE_TEXT)
    paint_text (shape, style, cr);
  else
    paint_outline (scene, shape, style, cr);
}

void
icn_paint_cairo (const IcnScene *scene, IcnStyle style, cairo_t *cr)
{
  cairo_save (cr);
  for (guint i = 0; i < scene->shapes->len; i++)
    icn_paint_shape (scene, &g_array_index (scene->shapes, IcnShape, i), style, cr);
  cairo_restore (cr);
}
