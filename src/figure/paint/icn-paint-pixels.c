/* The painter for the screen. Cairo takes about 10 µs to paint a shape, and a frame has thousands
 * that are alike. So Cairo paints each small shape once, as a mask called a stencil, and the
 * painter reuses that mask for every shape of the same kind. */
#include <string.h>

#include "figure/paint/icn-paint.h"

#define MAX_STENCIL_PIXELS 96
#define MAX_STENCIL_POINTS 8
#define MAX_STENCILS 8192
#define PLACES_A_PIXEL 4 /* at which a stencil can begin */
#define SIZES_A_PIXEL 16

typedef enum
{
  PART_FILL,
  PART_STROKE,
  PART_TEXT
} Part;

/* Everything that determines a stencil, with no padding. Lengths are in sixteenths of a pixel, and
 * points are relative to the corner of the pixel in which the shape begins. */
typedef struct
{
  gint16 kind, part;
  gint16 width;   /* of the stroke, or the size of the font */
  gint16 variant; /* dashed, or bold */
  gint16 radius, n_points;
  union
  {
    gint16 points[MAX_STENCIL_POINTS][2];
    char text[4 * MAX_STENCIL_POINTS];
  };
  gint32 zoom_thousandths;
} Outline;

typedef struct
{
  Outline outline;
  cairo_surface_t *mask;
  int left, top; /* from the pixel in which the shape begins */
} Stencil;

/* Of an image surface, or a part of one. */
typedef struct
{
  guint8 *data;
  int width, height, stride;
} Pixels;

typedef struct
{
  const IcnScene *scene;
  cairo_t *cr;
  Pixels pixels;
  IcnViewport viewport; /* from the scene to the pixels */
  GHashTable *stencils;
  guint32 inks[ICN_N_INKS]; /* 0xAARRGGBB, not premultiplied */
} Painter;

static GPrivate thread_stencils = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);

static guint
hash_outline (gconstpointer outline)
{
  guint32 words[sizeof (Outline) / sizeof (guint32)];
  guint32 hash = 0;

  memcpy (words, outline, sizeof words);
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    hash = (hash ^ hash >> 15) * 0x9e3779b1U + words[i];
  return hash;
}

static gboolean
is_same_outline (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Outline)) == 0;
}

static void
free_stencil (gpointer stencil)
{
  cairo_surface_destroy (((Stencil *) stencil)->mask);
  g_free (stencil);
}

static Pixels
get_pixels (cairo_surface_t *surface)
{
  return (Pixels){ cairo_image_surface_get_data (surface), cairo_image_surface_get_width (surface),
                   cairo_image_surface_get_height (surface),
                   cairo_image_surface_get_stride (surface) };
}

static guint32
pack (IcnColor color)
{
  return (guint32) lrint (255 * color.alpha) << 24 | (guint32) lrint (255 * color.red) << 16
         | (guint32) lrint (255 * color.green) << 8 | (guint32) lrint (255 * color.blue);
}

/* Blends @ink over an opaque @pixel, with a coverage of @cover / 255. */
static inline guint32
blend (guint32 pixel, guint32 ink, guint32 cover)
{
  const guint32 share = ((ink >> 24) * cover * 257 + 0x8000) >> 16;
  const guint32 weight = share + (share >> 7);
  const guint32 red_blue =
      (ink & 0xff00ff) * weight + (pixel & 0xff00ff) * (256 - weight) + 0x800080;
  const guint32 green = (ink & 0xff00) * weight + (pixel & 0xff00) * (256 - weight) + 0x8000;

  return 0xff000000 | ((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

/* Paints @ink through @mask at (@left, @top). A mask with no data is a solid rectangle. */
static void
apply (const Painter *self, const Pixels *mask, int left, int top, IcnInk ink)
{
  const Pixels from = *mask, to = self->pixels;
  const int first = MAX (0, -left), end = MIN (from.width, to.width - left);
  const int bottom = MIN (from.height, to.height - top);
  const guint32 color = self->inks[ink];

  for (int y = MAX (0, -top); y < bottom; y++)
    {
      guint32 *row = (guint32 *) (gpointer) (to.data + (gsize) (top + y) * to.stride);

      for (int x = first; x < end; x++)
        {
          const guint8 cover = from.data != NULL ? from.data[y * from.stride + x] : 255;

          if ((cover & color >> 24) == 255)
            row[left + x] = color;
          else if (cover != 0)
            row[left + x] = blend (row[left + x], color, cover);
        }
    }
}

static double
measure_margin (const IcnShape *shape)
{
  return shape->kind == ICN_SHAPE_TEXT ? shape->font.size / 2 : shape->pen.width / 2;
}

/* Paints one part of @shape, as it falls with @shift pixels added to its scaled coordinates. */
static Stencil *
cut_stencil (const Painter *self, const IcnShape *shape, const Outline *outline, IcnPoint shift)
{
  const IcnViewport placed = { .scale = self->viewport.scale, .origin = shift };
  const IcnBox box = icn_box_grow (shape->box, measure_margin (shape));
  const IcnPoint from = icn_viewport_to_page (&placed, (IcnPoint){ box.left, box.top });
  const IcnPoint to = icn_viewport_to_page (&placed, (IcnPoint){ box.right, box.bottom });
  Stencil stencil = { *outline, NULL, (int) floor (from.x), (int) floor (from.y) };
  IcnShape part = *shape;

  if (outline->part == PART_TEXT)
    part.font.ink = ICN_INK_TEXT;
  else
    {
      part.pen.fill = outline->part == PART_FILL ? ICN_INK_TEXT : ICN_INK_NONE;
      part.pen.stroke = outline->part == PART_STROKE ? ICN_INK_TEXT : ICN_INK_NONE;
    }
  stencil.mask = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) ceil (to.x) - stencil.left,
                                             (int) ceil (to.y) - stencil.top);

  cairo_t *cr = cairo_create (stencil.mask);

  cairo_translate (cr, shift.x - stencil.left, shift.y - stencil.top);
  cairo_scale (cr, placed.scale, placed.scale);
  icn_paint_shape (self->scene, &part, ICN_STYLE_COLOR, cr);
  cairo_destroy (cr);
  cairo_surface_flush (stencil.mask);
  return g_memdup2 (&stencil, sizeof stencil);
}

static gint16
to_size (const Painter *self, double length)
{
  return (gint16) floor (length * self->viewport.scale * SIZES_A_PIXEL + 0.5);
}

/* Returns where @shape begins in the scene. Text begins on its baseline. */
static IcnPoint
get_start (const IcnShape *shape)
{
  return (IcnPoint){ shape->box.left,
                     shape->kind == ICN_SHAPE_TEXT ? shape->anchor.y : shape->box.top };
}

/* @within is where the shape begins in its first pixel. */
static Outline
describe (const Painter *self, const IcnShape *shape, IcnPoint within)
{
  Outline outline = { .kind = (gint16) shape->kind,
                      .zoom_thousandths = (gint32) (self->viewport.scale * 1000) };

  if (shape->kind == ICN_SHAPE_TEXT)
    {
      outline.width = to_size (self, shape->font.size);
      outline.variant = (gint16) shape->font.bold;
      g_strlcpy (outline.text, shape->text, sizeof outline.text);
      return outline;
    }

  const IcnPoint corners[] = { get_start (shape), { shape->box.right, shape->box.bottom } };
  const IcnPoint *points =
      shape->kind == ICN_SHAPE_BOX ? corners : icn_scene_get_points (self->scene, shape);

  outline.width = to_size (self, shape->pen.width);
  outline.variant = (gint16) shape->pen.dashed;
  outline.radius = to_size (self, shape->radius);
  outline.n_points =
      (gint16) (shape->kind == ICN_SHAPE_BOX ? G_N_ELEMENTS (corners) : shape->n_points);
  for (int i = 0; i < outline.n_points; i++)
    {
      outline.points[i][0] =
          (gint16) (to_size (self, points[i].x - corners[0].x) + within.x * SIZES_A_PIXEL);
      outline.points[i][1] =
          (gint16) (to_size (self, points[i].y - corners[0].y) + within.y * SIZES_A_PIXEL);
    }
  return outline;
}

static void
paint_through_stencils (const Painter *self, const IcnShape *shape)
{
  const gboolean is_text = shape->kind == ICN_SHAPE_TEXT;
  const double places = is_text ? 1 : PLACES_A_PIXEL;
  const IcnPoint exact = icn_viewport_to_page (&self->viewport, get_start (shape));
  const IcnPoint start = { floor (exact.x * places + 0.5) / places,
                           floor (exact.y * places + 0.5) / places };
  const IcnPoint pixel = { floor (start.x), floor (start.y) };
  const IcnPoint within = icn_point_move (start, pixel, -1);
  const IcnInk inks[] = { [PART_FILL] = is_text ? ICN_INK_NONE : shape->pen.fill,
                          [PART_STROKE] = is_text ? ICN_INK_NONE : shape->pen.stroke,
                          [PART_TEXT] = is_text ? shape->font.ink : ICN_INK_NONE };
  Outline outline = describe (self, shape, within);

  for (; outline.part <= (gint16) PART_TEXT; outline.part++)
    {
      if (inks[outline.part] == ICN_INK_NONE)
        continue;

      Stencil *stencil = g_hash_table_lookup (self->stencils, &outline);

      if (stencil == NULL)
        {
          stencil = cut_stencil (self, shape, &outline,
                                 icn_point_move (within, get_start (shape), -self->viewport.scale));
          g_hash_table_add (self->stencils, stencil);
        }

      const Pixels mask = get_pixels (stencil->mask);

      apply (self, &mask, (int) pixel.x + stencil->left, (int) pixel.y + stencil->top,
             inks[outline.part]);
    }
}

static void
paint_mark (const Painter *self, const IcnShape *shape)
{
  const IcnBox box = icn_paint_place_mark (shape);
  const IcnPoint corner = icn_viewport_to_page (&self->viewport, (IcnPoint){ box.left, box.top });
  const Pixels whole = { .width = (int) ((box.right - box.left) * self->viewport.scale),
                         .height = (int) ((box.bottom - box.top) * self->viewport.scale) };

  apply (self, &whole, (int) corner.x, (int) corner.y, shape->pen.fill);
}

static gboolean
fits_stencil (const IcnShape *shape)
{
  return MAX (shape->box.right - shape->box.left, shape->box.bottom - shape->box.top)
                 + 2 * measure_margin (shape)
             <= MAX_STENCIL_PIXELS
         && (shape->kind == ICN_SHAPE_TEXT ? strlen (shape->text) < sizeof ((Outline){ 0 }).text
                                           : shape->n_points <= MAX_STENCIL_POINTS);
}

void
icn_paint_pixels (const IcnScene *scene, IcnStyle style, cairo_surface_t *surface)
{
  Painter self = { .scene = scene, .cr = cairo_create (surface), .pixels = get_pixels (surface) };

  if (g_private_get (&thread_stencils) == NULL)
    g_private_set (&thread_stencils,
                   g_hash_table_new_full (hash_outline, is_same_outline, free_stencil, NULL));
  self.stencils = g_private_get (&thread_stencils);
  cairo_surface_get_device_scale (surface, &self.viewport.scale, NULL);
  for (IcnInk ink = 0; ink < ICN_N_INKS; ink++)
    self.inks[ink] = pack (icn_style_get_color (style, ink));

  const IcnBox page = { 0, 0, self.pixels.width / self.viewport.scale,
                        self.pixels.height / self.viewport.scale };

  cairo_surface_flush (surface);
  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = &g_array_index (scene->shapes, IcnShape, i);

      if (!icn_box_overlaps (page, icn_box_grow (shape->box, measure_margin (shape) + 1)))
        continue;
      if (icn_paint_is_mark (shape))
        paint_mark (&self, shape);
      else if (fits_stencil (shape))
        paint_through_stencils (&self, shape);
      else
        {
          cairo_surface_mark_dirty (surface);
          icn_paint_shape (scene, shape, style, self.cr);
          cairo_surface_flush (surface);
        }
    }
  cairo_surface_mark_dirty (surface);
  cairo_destroy (self.cr);
  if (g_hash_table_size (self.stencils) > MAX_STENCILS)
    g_hash_table_remove_all (self.stencils);
}
