#include "figure/scene/icn-lettering.h"

#include "figure/scene/icn-paint.h"

#define MAX_SHORTENED_CHARACTERS 80
#define LEAST_FITTED_SHARE 0.7
#define LEAST_FONT_PIXELS 5

GStrv
icn_lettering_wrap (const char *text, const IcnFont *font, double width)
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

double
icn_lettering_get_pitch (const IcnFont *font)
{
  return 1.4 * font->size;
}

double
icn_lettering_add_paragraph (IcnScene *scene, IcnPoint point, const char *text, const IcnFont *font,
                             double width)
{
  g_auto (GStrv) lines = icn_lettering_wrap (text, font, width);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      icn_scene_add_text (scene, point, lines[i], font);
      point.y += icn_lettering_get_pitch (font);
    }
  return point.y;
}

char *
icn_lettering_shorten (const char *text, const IcnFont *font, double width)
{
  char *shortened = g_strdup (text);
  glong length = MIN (g_utf8_strlen (text, -1), MAX_SHORTENED_CHARACTERS);

  while (length > 0 && icn_scene_measure_text (shortened, font) > width)
    {
      g_autofree char *start = g_utf8_substring (text, 0, --length);

      g_free (shortened);
      shortened = g_strconcat (g_strchomp (start), "…", NULL);
    }
  return shortened;
}

void
icn_lettering_add_fitted (IcnScene *scene, IcnPoint point, const char *text, const IcnFont *font,
                          double width)
{
  IcnFont fitted = *font;

  fitted.size =
      floor (2 * font->size
             * CLAMP (width / fmax (icn_scene_measure_text (text, font), 1), LEAST_FITTED_SHARE, 1))
      / 2;
  if (fitted.size < LEAST_FONT_PIXELS)
    return;

  g_autofree char *shown = icn_lettering_shorten (text, &fitted, width);
  icn_scene_add_text (scene, point, shown, &fitted);
}
