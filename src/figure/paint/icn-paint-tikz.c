/* A picture as TikZ, in big points, with y up. It needs no TikZ library. */
#include "figure/paint/icn-paint.h"
#include "figure/paint/icn-tex-text.h"

#define MAX_SHAPES 20000 /* pdflatex takes about a minute for this many */
#define MAX_CODE_MB 4
#define PART_BYTES 200000 /* of code, which takes a quarter of TeX's free memory at most */
#define MAX_POINTS 16000  /* TeX's longest length, less a margin */
#define FONT_POINTS 10    /* that text is set at, and scaled from */

/* TeX keeps a whole page in memory, which about 8,000 shapes fill. So a large figure is drawn in
 * parts, and pdfTeX writes each to the PDF file at once, as a form that the page refers to. */
static const char part_macros[] = "\\def\\icnpart{\\setbox0=\\hbox\\bgroup}\n"
                                  "\\def\\endicnpart#1#2{\\egroup\n"
                                  "  \\ifdefined\\pdfxform \\ifnum\\pdfoutput>0 \\wd0=#1 \\ht0=#2\n"
                                  "    \\immediate\\pdfxform resources{\\the\\pdfpageresources}0\n"
                                  "    \\setbox0=\\hbox{\\pdfrefxform\\pdflastxform}\\fi\\fi\n"
                                  "  \\wd0=0pt \\ht0=0pt \\dp0=0pt \\box0 }\n";

typedef struct
{
  GString *tex;
  const IcnPicture *picture;
  double scale; /* points per pixel */
  IcnBox reach; /* of the points so far */
} Writer;

static void
append_point (Writer *self, IcnPoint point)
{
  const IcnPoint placed = { self->scale * (point.x - self->picture->page.left),
                            self->scale * (self->picture->page.bottom - point.y) };

  self->reach = icn_box_join (self->reach, icn_box_around (placed, 0, 0));
  g_string_append_c (self->tex, '(');
  icn_paint_append_number (self->tex, placed.x);
  g_string_append_c (self->tex, ',');
  icn_paint_append_number (self->tex, placed.y);
  g_string_append_c (self->tex, ')');
}

static void
append_length (const Writer *self, const char *before, double pixels)
{
  g_string_append (self->tex, before);
  icn_paint_append_number (self->tex, self->scale * pixels);
  g_string_append (self->tex, "bp");
}

static void
append_ink (const Writer *self, const char *use, IcnInk ink)
{
  const double alpha = icn_style_get_color (self->picture->style, ink).alpha;

  g_string_append_printf (self->tex, "%s=icn%u", use, ink);
  if (alpha == 1)
    return;
  g_string_append_printf (self->tex, ",%s opacity=", use);
  icn_paint_append_number (self->tex, alpha);
}

static void
append_box (Writer *self, IcnBox box)
{
  append_point (self, (IcnPoint){ box.left, box.bottom });
  g_string_append (self->tex, " rectangle ");
  append_point (self, (IcnPoint){ box.right, box.top });
}

static void
append_outline (Writer *self, const IcnScene *scene, const IcnShape *shape)
{
  const IcnPen *pen = &shape->pen;

  g_string_append (self->tex, "\\path[");
  if (pen->fill != ICN_INK_NONE)
    append_ink (self, "fill", pen->fill);
  if (pen->stroke != ICN_INK_NONE)
    {
      g_string_append (self->tex, pen->fill != ICN_INK_NONE ? "," : "");
      append_ink (self, "draw", pen->stroke);
      append_length (self, ",line width=", pen->width);
    }
  if (pen->dashed)
    {
      append_length (self, ",dash pattern=on ", ICN_DASH (pen->width));
      append_length (self, " off ", ICN_DASH_GAP (pen->width));
    }
  if (shape->kind == ICN_SHAPE_BOX && shape->radius > 0)
    append_length (self, ",rounded corners=", shape->radius);
  g_string_append (self->tex, "] ");
  if (shape->kind == ICN_SHAPE_BOX)
    append_box (self, shape->box);
  for (guint i = 0; shape->kind != ICN_SHAPE_BOX && i < shape->n_points; i++)
    {
      g_string_append (self->tex, i == 0 ? "" : i % 8 == 0 ? "\n  -- " : " -- ");
      append_point (self, icn_scene_get_points (scene, shape)[i]);
    }
  g_string_append (self->tex, shape->kind == ICN_SHAPE_POLYGON ? " -- cycle;\n" : ";\n");
}

/* Returns the outlines of the glyphs of a text, where it stands. */
static cairo_path_t *
trace_glyphs (const IcnShape *shape)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);

  cairo_move_to (cr, shape->box.left, shape->anchor.y);
  pango_cairo_layout_line_path (
      cr, pango_layout_get_line_readonly (icn_paint_lay_out_text (shape->text, &shape->font), 0));

  cairo_path_t *path = cairo_copy_path (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return path;
}

static void
append_glyphs (Writer *self, const IcnShape *shape)
{
  static const char *const joints[][3] = {
    [CAIRO_PATH_MOVE_TO] = { "\n  " },
    [CAIRO_PATH_LINE_TO] = { " -- " },
    [CAIRO_PATH_CURVE_TO] = { " .. controls ", " and ", " .. " },
    [CAIRO_PATH_CLOSE_PATH] = { NULL },
  };
  cairo_path_t *path = trace_glyphs (shape);

  g_string_append (self->tex, "\\path[");
  append_ink (self, "fill", shape->font.ink);
  g_string_append_c (self->tex, ']');
  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    for (int k = 1; k < path->data[i].header.length; k++)
      {
        g_string_append (self->tex, joints[path->data[i].header.type][k - 1]);
        append_point (self, (IcnPoint){ path->data[i + k].point.x, path->data[i + k].point.y });
      }
  g_string_append (self->tex, ";\n");
  cairo_path_destroy (path);
}

static void
append_label (Writer *self, const IcnShape *shape)
{
  static const char *const anchors[] = {
    [ICN_ALIGN_CENTRE] = "base", [ICN_ALIGN_LEFT] = "base west", [ICN_ALIGN_RIGHT] = "base east"
  };
  g_autofree char *text = icn_tex_text_spell (shape->text);

  if (text == NULL)
    {
      append_glyphs (self, shape);
      return;
    }
  g_string_append_printf (self->tex, "\\node[anchor=%s,", anchors[shape->font.align]);
  append_ink (self, "text", shape->font.ink);
  g_string_append (self->tex, ",scale=");
  icn_paint_append_number (self->tex, self->scale * shape->font.size / FONT_POINTS);
  g_string_append (self->tex, "] at ");
  append_point (self, shape->anchor);
  g_string_append_printf (self->tex, " {%s%s};\n", shape->font.bold ? "\\bfseries{}" : "", text);
}

static void
define_inks (const Writer *self, const IcnScene *scene)
{
  gboolean used[ICN_N_INKS] = { [ICN_INK_PAPER] = TRUE };

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (shape->kind == ICN_SHAPE_TEXT)
        used[shape->font.ink] = TRUE;
      else
        used[shape->pen.fill] = used[shape->pen.stroke] = TRUE;
    }
  for (IcnInk ink = ICN_INK_PAPER; ink < ICN_N_INKS; ink++)
    if (used[ink])
      g_string_append_printf (self->tex, "\\definecolor{icn%u}{HTML}{%06X}\n", ink,
                              icn_style_get_rgb (self->picture->style, ink));
}

/* Wraps the code from @start on in a part. */
static void
close_part (const Writer *self, gsize start)
{
  const IcnBox page = self->picture->page;

  g_string_insert (self->tex, (gssize) start, "\\icnpart\n");
  append_length (self, "\\endicnpart{", page.right - page.left);
  append_length (self, "}{", page.bottom - page.top);
  g_string_append (self->tex, "}\n");
}

/* Returns FALSE if there are too many shapes. */
static gboolean
append_shapes (Writer *self, const IcnScene *scene)
{
  const gsize first = self->tex->len;
  gsize start = first;
  guint n_shapes = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (!icn_box_overlaps (icn_box_grow (shape->box, 8), self->picture->page))
        continue;
      if (++n_shapes > MAX_SHAPES || self->tex->len > MAX_CODE_MB * ICN_MB)
        return FALSE;
      if (shape->kind == ICN_SHAPE_TEXT)
        append_label (self, shape);
      else
        append_outline (self, scene, shape);
      if (self->tex->len - start > PART_BYTES)
        {
          close_part (self, start);
          start = self->tex->len;
        }
    }
  if (start > first)
    g_string_insert (self->tex, (gssize) first, part_macros);
  return TRUE;
}

GString *
icn_paint_tikz (const IcnPicture *picture, GError **error)
{
  const IcnScene *scene = icn_picture_get_scene (picture);
  g_autoptr (GString) tex = g_string_new (
      "\\begin{tikzpicture}[x=1bp,y=1bp,line join=round,inner sep=0pt,outer sep=0pt,\n"
      "  font=\\normalfont\\sffamily\\fontsize{" G_STRINGIFY (FONT_POINTS) "}{12}\\selectfont]\n");
  Writer self = { .tex = tex, .picture = picture, .scale = picture->scale * ICN_POINTS_PER_PIXEL };

  define_inks (&self, scene);
  g_string_append (tex, "\\clip ");
  append_box (&self, picture->page);
  g_string_append (tex, ";\n");
  append_outline (&self, scene, &(IcnShape){ .box = picture->page, .pen.fill = ICN_INK_PAPER });
  if (!append_shapes (&self, scene))
    icn_refuse (
        error, ICN_ERROR_LIMIT,
        _ ("A TikZ figure can have up to %d shapes and %d MB of code, and this one has more. Export a PDF, and include it in your document."),
        MAX_SHAPES, MAX_CODE_MB);
  else if (fmax (self.reach.right - self.reach.left, self.reach.bottom - self.reach.top)
           > MAX_POINTS)
    icn_refuse (
        error, ICN_ERROR_LIMIT,
        _ ("This figure is larger than 5.6 m, which is the longest length in TeX. Choose a smaller width, or export a PDF."));
  else
    return g_string_append (g_steal_pointer (&tex), "\\end{tikzpicture}\n");
  return NULL;
}

GString *
icn_paint_tex (const IcnPicture *picture, GError **error)
{
  GString *tex = icn_paint_tikz (picture, error);

  if (tex == NULL)
    return NULL;
  g_string_prepend (tex, "\\documentclass{article}\n"
                         "\\usepackage{tikz}\n"
                         "\\newsavebox\\figurebox\n"
                         "\\begin{document}\n"
                         "\\begin{lrbox}\\figurebox\n");
  /* The page is the size of the picture, with no package for that. */
  return g_string_append (
      tex,
      "\\end{lrbox}\n"
      "\\hoffset=-1in \\voffset=-1in\n"
      "\\ifdefined\\pagewidth \\let\\pdfpagewidth\\pagewidth \\let\\pdfpageheight\\pageheight \\fi\n"
      "\\pdfpagewidth=\\wd\\figurebox \\pdfpageheight=\\ht\\figurebox\n"
      "\\shipout\\box\\figurebox\n"
      "\\end{document}\n");
}
