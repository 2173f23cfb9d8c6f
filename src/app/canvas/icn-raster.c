#include "app/canvas/icn-raster.h"

#include "figure/paint/icn-paint.h"

/* The cost of painting is estimated from the length of the outlines, in pixels. */
#define SHAPE_PIXELS 40
#define SLOW_PIXELS 200000

cairo_surface_t *
icn_raster_new_paper (IcnStyle style, IcnBox page, double zoom)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) fmax (ceil (zoom * (page.right - page.left)), 1),
      (int) fmax (ceil (zoom * (page.bottom - page.top)), 1));

  cairo_surface_set_device_scale (surface, zoom, zoom);

  cairo_t *cr = cairo_create (surface);
  icn_paint_set_ink (cr, style, ICN_INK_PAPER);
  cairo_paint (cr);
  cairo_destroy (cr);
  return surface;
}

GdkTexture *
icn_raster_paint_texture (const IcnScene *scene, IcnStyle style, IcnBox page, double zoom)
{
  cairo_surface_t *surface = icn_raster_new_paper (style, page, zoom);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -page.left, -page.top);
  icn_paint_cairo (scene, style, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

gboolean
icn_raster_is_slow (const IcnScene *scene, IcnBox page)
{
  double pixels = 0;

  for (guint i = 0; i < scene->shapes->len && pixels <= SLOW_PIXELS; i++)
    {
      const IcnBox box = g_array_index (scene->shapes, IcnShape, i).box;

      pixels += SHAPE_PIXELS + fmin (box.right - box.left, page.right - page.left)
                + fmin (box.bottom - box.top, page.bottom - page.top);
    }
  return pixels > SLOW_PIXELS;
}

IcnStyle
icn_raster_get_screen_style (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? ICN_STYLE_DARK
                                                                       : ICN_STYLE_COLOR;
}
