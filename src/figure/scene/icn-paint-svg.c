/* Cairo's own SVG has outlines in place of text, and is several times as large. */
#include <string.h>

#include "figure/scene/icn-paint.h"

static void
append_number (GString *svg, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (
      svg, g_ascii_formatd (digits, sizeof digits, "%.9g", round (number * 100) / 100 + 0.0));
}

static void
append_numbers (GString *svg, const char *name, const double *numbers, guint count)
{
  g_string_append_printf (svg, " %s=\"", name);
  for (guint i = 0; i < count; i++)
    {
      if (i > 0)
        g_string_append_c (svg, ' ');
      append_number (svg, numbers[i]);
    }
  g_string_append_c (svg, '"');
}

static void
append_attribute (GString *svg, const char *name, double number)
{
  append_numbers (svg, name, &number, 1);
}

static void
append_ink (GString *svg, const char *name, IcnStyle style, IcnInk ink)
{
  if (ink == ICN_INK_NONE)
    return;

  const IcnColor color = icn_style_get_color (style, ink);
  g_string_append_printf (svg, " %s=\"#%02lx%02lx%02lx\"", name, lround (color.red * 255),
                          lround (color.green * 255), lround (color.blue * 255));
  if (color.alpha < 1)
    {
      g_autofree char *opacity = g_strconcat (name, "-opacity", NULL);

      append_attribute (svg, opacity, color.alpha);
    }
}

/* Escapes the text, and leaves out the characters that XML cannot hold. */
static void
append_text (GString *svg, const char *text)
{
  g_autoptr (GString) allowed = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar character = g_utf8_get_char (text);

      g_string_append_unichar (allowed, g_unichar_iscntrl (character) || character == 0xfffe
                                                || character == 0xffff
                                            ? ' '
                                            : character);
    }

  g_autofree char *escaped = g_markup_escape_text (allowed->str, -1);
  g_string_append (svg, escaped);
}

static void
begin_box (GString *svg, IcnBox box)
{
  g_string_append (svg, "<rect");
  append_attribute (svg, "x", box.left);
  append_attribute (svg, "y", box.top);
  append_attribute (svg, "width", box.right - box.left);
  append_attribute (svg, "height", box.bottom - box.top);
}

static void
append_outline (GString *svg, const IcnScene *scene, const IcnShape *shape, IcnStyle style)
{
  const IcnPen *pen = &shape->pen;

  if (shape->kind == ICN_SHAPE_BOX)
    {
      begin_box (svg, shape->box);
      if (shape->radius > 0)
        append_attribute (svg, "rx", shape->radius);
    }
  else
    {
      const IcnPoint *points = icn_scene_get_points (scene, shape);

      g_string_append (svg, shape->kind == ICN_SHAPE_LINE ? "<polyline points=\""
                                                          : "<polygon points=\"");
      for (guint i = 0; i < shape->n_points; i++)
        {
          append_number (svg, points[i].x);
          g_string_append_c (svg, ',');
          append_number (svg, points[i].y);
          g_string_append_c (svg, i + 1 < shape->n_points ? ' ' : '"');
        }
    }
  append_ink (svg, "fill", style, pen->fill);
  append_ink (svg, "stroke", style, pen->stroke);
  if (pen->stroke != ICN_INK_NONE)
    append_attribute (svg, "stroke-width", pen->width);
  if (pen->dashed)
    append_numbers (svg, "stroke-dasharray",
                    (const double[]){ ICN_DASH (pen->width), ICN_DASH_GAP (pen->width) }, 2);
  g_string_append (svg, "/>\n");
}

static void
append_label (GString *svg, const IcnShape *shape, IcnStyle style)
{
  g_string_append (svg, "<text");
  append_attribute (svg, "x", shape->anchor.x);
  append_attribute (svg, "y", shape->anchor.y);
  append_attribute (svg, "font-size", shape->font.size);
  append_ink (svg, "fill", style, shape->font.ink);
  if (shape->font.bold)
    g_string_append (svg, " font-weight=\"bold\"");
  if (shape->font.align != ICN_ALIGN_LEFT)
    g_string_append (svg, shape->font.align == ICN_ALIGN_CENTRE ? " text-anchor=\"middle\""
                                                                : " text-anchor=\"end\"");
  g_string_append_c (svg, '>');
  append_text (svg, shape->text);
  g_string_append (svg, "</text>\n");
}

GString *
icn_paint_svg (const IcnScene *scene, IcnStyle style, IcnBox page, const char *title)
{
  GString *svg = g_string_new (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");

  append_attribute (svg, "width", page.right - page.left);
  append_attribute (svg, "height", page.bottom - page.top);
  append_numbers (
      svg, "viewBox",
      (const double[]){ page.left, page.top, page.right - page.left, page.bottom - page.top }, 4);
  g_string_append (svg,
                   " font-family=\"" ICN_FONT_FAMILY
                   "\" fill=\"none\" stroke-linejoin=\"round\" xml:space=\"preserve\">\n<title>");
  append_text (svg, title);
  g_string_append (svg, "</title>\n");
  begin_box (svg, page);
  append_ink (svg, "fill", style, ICN_INK_PAPER);
  g_string_append (svg, "/>\n");
  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (shape->kind == ICN_SHAPE_TEXT)
        append_label (svg, shape, style);
      else
        append_outline (svg, scene, shape, style);
    }
  return g_string_append (svg, "</svg>\n");
}
