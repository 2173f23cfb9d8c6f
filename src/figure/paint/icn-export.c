#include "figure/paint/icn-export.h"

#include <cairo-pdf.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-format.h"
#include "figure/paint/icn-paint.h"

#define PNG_SCALE 2
#define MAX_PNG_PIXELS 8192 /* per side */

static const char *const extensions[ICN_N_EXPORTS] = { "svg", "pdf", "png", "tex", "tikz" };

IcnExport
icn_export_find (const char *path, GError **error)
{
  g_autofree char *extension = icn_format_get_extension (path);
  g_autofree char *name = g_filename_display_basename (path);

  for (IcnExport format = 0; format < ICN_N_EXPORTS; format++)
    if (g_str_equal (extension, extensions[format]))
      return format;
  icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("“%s” does not have the extension of a figure format. End the name in .svg, .pdf, .png, .tex or .tikz."),
      name);
  return ICN_N_EXPORTS;
}

gboolean
icn_export_check_range (IcnExport format, GError **error)
{
  if (format == ICN_EXPORT_SVG || format == ICN_EXPORT_PDF)
    return TRUE;
  return icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("A range of cycles needs an animated SVG, or a PDF with one page per cycle. End the name in .svg or .pdf."));
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_string_append_len (bytes, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
paint_page (const IcnPicture *picture, const IcnScene *scene, double scale,
            cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  icn_paint_set_ink (cr, picture->style, ICN_INK_PAPER);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -picture->page.left, -picture->page.top);
  icn_paint_cairo (scene, picture->style, cr);
  cairo_show_page (cr);
  cairo_destroy (cr);
}

static cairo_status_t
write_pdf (const IcnPicture *picture, GString *bytes)
{
  const IcnPoint size = icn_picture_measure (picture);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, size.x * ICN_POINTS_PER_PIXEL, size.y * ICN_POINTS_PER_PIXEL);

  for (guint i = 0; i < picture->frames->len; i++)
    if (!icn_picture_get_frame (picture, i)->between)
      paint_page (picture, icn_picture_get_frame (picture, i)->scene,
                  picture->scale * ICN_POINTS_PER_PIXEL, surface);
  cairo_surface_finish (surface);

  const cairo_status_t status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

/* A figure that is scaled down for print keeps its resolution. */
static cairo_status_t
write_png (const IcnPicture *picture, GString *bytes)
{
  const double width = picture->page.right - picture->page.left;
  const double height = picture->page.bottom - picture->page.top;
  const double scale =
      fmin (PNG_SCALE * fmax (picture->scale, 1), MAX_PNG_PIXELS / fmax (width, height));
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ceil (width * scale - 1e-6), (int) ceil (height * scale - 1e-6));

  paint_page (picture, icn_picture_get_scene (picture), scale, surface);

  const cairo_status_t status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_destroy (surface);
  return status;
}

static GString *
write_with_cairo (const IcnPicture *picture, IcnExport format, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  const cairo_status_t status =
      format == ICN_EXPORT_PDF ? write_pdf (picture, bytes) : write_png (picture, bytes);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer (&bytes);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The figure could not be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}

GBytes *
icn_export_write (const IcnPicture *picture, const char *metadata, IcnExport format, GError **error)
{
  if (picture->frames->len > 1 && !icn_export_check_range (format, error))
    return NULL;

  GString *bytes = NULL;

  if (format == ICN_EXPORT_SVG)
    bytes = icn_paint_svg (picture, metadata);
  else if (format == ICN_EXPORT_TEX)
    bytes = icn_paint_tex (picture, error);
  else if (format == ICN_EXPORT_TIKZ)
    bytes = icn_paint_tikz (picture, error);
  else
    bytes = write_with_cairo (picture, format, error);
  return bytes != NULL ? g_string_free_to_bytes (bytes) : NULL;
}

gboolean
icn_export_save (const IcnPicture *picture, const char *metadata, const char *path, GError **error)
{
  const IcnExport format = icn_export_find (path, error);
  g_autoptr (GBytes) bytes =
      format != ICN_N_EXPORTS ? icn_export_write (picture, metadata, format, error) : NULL;

  return bytes != NULL
         && icn_text_save (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}
