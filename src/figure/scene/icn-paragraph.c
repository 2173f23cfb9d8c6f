#include "figure/scene/icn-paragraph.h"

#define MAX_SHORTENED_CHARACTERS 80
#define LEAST_FITTED_SHARE 0.7
#define LEAST_FONT_PIXELS 5

double
icn_scene_add_paragraph (IcnScene *scene, IcnPoint point, const char *text, const IcnFont *font,
                         double width)
{
  g_auto (GStrv) lines = icn_text_break_lines (text, font, width);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      icn_scene_add_text (scene, point, lines[i], font);
      point.y += icn_font_get_line_height (font);
    }
  return point.y;
}

char *
icn_text_ellipsize (const char *text, const IcnFont *font, double width)
{
  char *shortened = g_strdup (text);
  glong length = MIN (g_utf8_strlen (text, -1), MAX_SHORTENED_CHARACTERS);

  while (length > 0 && icn_text_measure_width (shortened, font) > width)
    {
      g_autofree char *start = g_utf8_substring (text, 0, --length);

      g_free (shortened);
      shortened = g_strconcat (g_strchomp (start), "…", NULL);
    }
  return shortened;
}

void
icn_scene_add_fitted_text (IcnScene *scene, IcnPoint point, const char *text, const IcnFont *font,
                           double width)
{
  IcnFont fitted = *font;

  fitted.size =
      floor (2 * font->size
             * CLAMP (width / fmax (icn_text_measure_width (text, font), 1), LEAST_FITTED_SHARE, 1))
      / 2;
  if (fitted.size < LEAST_FONT_PIXELS)
    return;

  g_autofree char *shown = icn_text_ellipsize (text, &fitted, width);
  icn_scene_add_text (scene, point, shown, &fitted);
}
