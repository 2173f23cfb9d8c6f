#include "figure/scene/icn-export.h"

#include <cairo-pdf.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "figure/scene/icn-paint.h"

#define PNG_SCALE 2
#define MAX_PNG_PIXELS 8192 /* a side */
#define POINTS_PER_PIXEL 0.75

static gboolean
has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

gboolean
icn_export_check_path (const char *path, GError **error)
{
  if (has_extension (path, "svg") || has_extension (path, "pdf") || has_extension (path, "png"))
    return TRUE;

  g_autofree char *name = g_filename_display_basename (path);
  g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
               _ ("“%s” names no format of figure. End it in .svg, .pdf or .png."), name);
  return FALSE;
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_string_append_len (bytes, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
paint_page (const IcnScene *scene, IcnStyle style, IcnBox page, double scale,
            cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  icn_paint_set_ink (cr, style, ICN_INK_PAPER);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -page.left, -page.top);
  icn_paint_cairo (scene, style, cr);
  cairo_destroy (cr);
}

static cairo_status_t
write_pdf (const IcnScene *scene, IcnStyle style, IcnBox page, GString *bytes)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, (page.right - page.left) * POINTS_PER_PIXEL,
      (page.bottom - page.top) * POINTS_PER_PIXEL);

  paint_page (scene, style, page, POINTS_PER_PIXEL, surface);
  cairo_surface_finish (surface);

  const cairo_status_t status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static cairo_status_t
write_png (const IcnScene *scene, IcnStyle style, IcnBox page, GString *bytes)
{
  const double width = page.right - page.left;
  const double height = page.bottom - page.top;
  const double scale = fmin (PNG_SCALE, MAX_PNG_PIXELS / fmax (width, height));
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ceil (width * scale), (int) ceil (height * scale));

  paint_page (scene, style, page, scale, surface);

  const cairo_status_t status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_destroy (surface);
  return status;
}

gboolean
icn_export_save (const IcnScene *scene, IcnStyle style, IcnBox page, const char *title,
                 const char *path, GError **error)
{
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  if (!icn_export_check_path (path, error))
    return FALSE;

  g_autoptr (GString) bytes =
      has_extension (path, "svg") ? icn_paint_svg (scene, style, page, title) : g_string_new (NULL);
  if (has_extension (path, "pdf"))
    status = write_pdf (scene, style, page, bytes);
  else if (has_extension (path, "png"))
    status = write_png (scene, style, page, bytes);
  if (status == CAIRO_STATUS_SUCCESS)
    return icn_text_save (path, bytes->str, bytes->len, error);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The figure could not be drawn: %s"),
               cairo_status_to_string (status));
  return FALSE;
}
