/* Measures text with Pango, in the layout that the painters use too. */
#include <string.h>

#include "figure/paint/icn-paint.h"

#define MAX_KNOWN_WIDTHS 16384

static GPrivate thread_layout = G_PRIVATE_INIT (g_object_unref);

static PangoLayout *
new_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  PangoLayout *layout = pango_layout_new (context);
  g_object_unref (context);
  return layout;
}

PangoLayout *
icn_paint_lay_out_text (const char *text, const IcnFont *font)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_new ();

  if (g_private_get (&thread_layout) == NULL)
    g_private_set (&thread_layout, new_layout ());

  PangoLayout *layout = g_private_get (&thread_layout);
  pango_font_description_set_family_static (description, ICN_FONT_FAMILY);
  pango_font_description_set_weight (description,
                                     font->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (description, font->size * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* A text that this thread has measured. */
typedef struct
{
  const char *text;
  double size;
  gboolean bold;
  double width;
  char copy[];
} Measured;

static GPrivate thread_measured = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);

static guint
hash_measured (gconstpointer measured)
{
  return g_str_hash (((const Measured *) measured)->text) * 61
         + (guint) (2 * ((const Measured *) measured)->size);
}

static gboolean
is_same_text (gconstpointer a, gconstpointer b)
{
  const Measured *first = a, *second = b;

  return first->size == second->size && first->bold == second->bold
         && g_str_equal (first->text, second->text);
}

double
icn_text_measure_width (const char *text, const IcnFont *font)
{
  PangoRectangle extents;

  if (g_private_get (&thread_measured) == NULL)
    g_private_set (&thread_measured,
                   g_hash_table_new_full (hash_measured, is_same_text, g_free, NULL));

  GHashTable *known = g_private_get (&thread_measured);
  Measured *measured = g_hash_table_lookup (
      known, &(Measured){ .text = text, .size = font->size, .bold = font->bold });

  if (measured != NULL)
    return measured->width;
  if (g_hash_table_size (known) >= MAX_KNOWN_WIDTHS)
    g_hash_table_remove_all (known);
  pango_layout_get_extents (icn_paint_lay_out_text (text, font), NULL, &extents);
  measured = g_malloc (sizeof (Measured) + strlen (text) + 1);
  *measured =
      (Measured){ measured->copy, font->size, font->bold, pango_units_to_double (extents.width) };
  g_stpcpy (measured->copy, text);
  g_hash_table_add (known, measured);
  return measured->width;
}

GStrv
icn_text_break_lines (const char *text, const IcnFont *font, double width)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (icn_paint_lay_out_text (text, font));
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (width));
  for (const GSList *item = pango_layout_get_lines_readonly (layout); item != NULL;
       item = item->next)
    {
      const PangoLayoutLine *line = item->data;
      g_autofree char *part = g_strndup (text + line->start_index, line->length);

      g_strv_builder_add (lines, g_strchomp (part));
    }
  return g_strv_builder_end (lines);
}
