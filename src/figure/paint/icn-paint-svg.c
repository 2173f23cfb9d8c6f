/* Cairo's own SVG has outlines in place of text, and is several times as large. */
#include <string.h>

#include "engine/base/icn-text.h"
#include "figure/paint/icn-paint.h"

static void
append_numbers (GString *svg, const char *name, const double *numbers, guint count)
{
  g_string_append_printf (svg, " %s=\"", name);
  for (guint i = 0; i < count; i++)
    {
      if (i > 0)
        g_string_append_c (svg, ' ');
      icn_paint_append_number (svg, numbers[i]);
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
  g_string_append_printf (svg, " %s=\"#%06x\"", name, icn_style_get_rgb (style, ink));
  if (color.alpha < 1)
    {
      g_autofree char *opacity = g_strconcat (name, "-opacity", NULL);

      append_attribute (svg, opacity, color.alpha);
    }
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
          icn_paint_append_number (svg, points[i].x);
          g_string_append_c (svg, ',');
          icn_paint_append_number (svg, points[i].y);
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
  icn_text_append_xml (svg, shape->text);
  g_string_append (svg, "</text>\n");
}

/* Returns the elements of @scene, one per line. */
static GString *
spell_scene (const IcnScene *scene, IcnStyle style)
{
  GString *svg = g_string_new (NULL);

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (shape->kind == ICN_SHAPE_TEXT)
        append_label (svg, shape, style);
      else
        append_outline (svg, scene, shape, style);
    }
  return svg;
}

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

/* Returns the length of the whole lines that all @texts (GString) begin with. */
static gsize
measure_common_start (const GPtrArray *texts)
{
  const GString *first = texts->pdata[0];
  gsize length = first->len;

  for (guint i = 1; i < texts->len; i++)
    {
      const char *other = ((const GString *) texts->pdata[i])->str;
      gsize same = 0;

      while (same < length && first->str[same] == other[same])
        same++;
      length = same;
    }
  while (length > 0 && first->str[length - 1] != '\n')
    length--;
  return length;
}

/* A viewer that plays no animation shows the first frame. */
static void
begin_frame (GString *svg, double from_s, double until_s, double total_s)
{
  char from[G_ASCII_DTOSTR_BUF_SIZE], until[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (
      svg,
      "<g%s><animate attributeName=\"display\" values=\"none;inline;none\" keyTimes=\"0;%s;%s\""
      " calcMode=\"discrete\" repeatCount=\"indefinite\"",
      from_s > 0 ? " display=\"none\"" : "",
      g_ascii_formatd (from, sizeof from, "%.6f", from_s / total_s),
      g_ascii_formatd (until, sizeof until, "%.6f", until_s / total_s));
  g_string_append (svg, " dur=\"");
  icn_paint_append_number (svg, total_s);
  g_string_append (svg, "s\"/>\n");
}

/* Shapes that lie under every frame, such as the network, are written only once. */
static void
append_frames (GString *svg, const IcnPicture *picture)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (free_string);
  double total_s = 0, from_s = 0;

  for (guint i = 0; i < picture->frames->len; i++)
    {
      g_ptr_array_add (texts,
                       spell_scene (icn_picture_get_frame (picture, i)->scene, picture->style));
      total_s += icn_picture_get_frame (picture, i)->seconds;
    }

  const gsize common = measure_common_start (texts);
  g_string_append_len (svg, ((const GString *) texts->pdata[0])->str, (gssize) common);
  for (guint i = 0; i < texts->len && texts->len > 1; i++)
    {
      begin_frame (svg, from_s, from_s + icn_picture_get_frame (picture, i)->seconds, total_s);
      from_s += icn_picture_get_frame (picture, i)->seconds;
      g_string_append (svg, ((const GString *) texts->pdata[i])->str + common);
      g_string_append (svg, "</g>\n");
    }
}

GString *
icn_paint_svg (const IcnPicture *picture, const char *metadata)
{
  const IcnBox page = picture->page;
  GString *svg = g_string_new (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");

  append_attribute (svg, "width", icn_picture_measure (picture).x);
  append_attribute (svg, "height", icn_picture_measure (picture).y);
  append_numbers (
      svg, "viewBox",
      (const double[]){ page.left, page.top, page.right - page.left, page.bottom - page.top }, 4);
  g_string_append (svg, " font-family=\"" ICN_FONT_FAMILY
                        "\" fill=\"none\" stroke-linejoin=\"round\" xml:space=\"preserve\">\n");
  if (!picture->hides_title)
    {
      icn_text_append_xml (g_string_append (svg, "<title>"), picture->title);
      g_string_append (svg, "</title>\n");
    }
  if (metadata != NULL)
    g_string_append_printf (svg, "<metadata>%s</metadata>\n", metadata);
  begin_box (svg, page);
  append_ink (svg, "fill", picture->style, ICN_INK_PAPER);
  g_string_append (svg, "/>\n");
  append_frames (svg, picture);
  return g_string_append (svg, "</svg>\n");
}
