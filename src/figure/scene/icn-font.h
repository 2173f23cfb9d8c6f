/* Fonts, and the measuring of text. This is all that a drawing needs from a text engine. The
 * implementation is paint/icn-pango-text.c, and may be called on any thread. */
#pragma once

#include "figure/scene/icn-style.h"

typedef enum
{
  ICN_ALIGN_CENTRE,
  ICN_ALIGN_LEFT,
  ICN_ALIGN_RIGHT,
} IcnAlign;

typedef struct
{
  double size; /* in pixels */
  IcnInk ink;
  gboolean bold;
  IcnAlign align;
} IcnFont;

/* Returns the width in pixels of @text, on one line. */
double icn_text_measure_width (const char *text, const IcnFont *font);

/* Returns @text broken into lines that are no wider than @width. The caller frees them. */
GStrv icn_text_break_lines (const char *text, const IcnFont *font, double width);

/* Returns the distance in pixels from one line to the next. */
static inline double
icn_font_get_line_height (const IcnFont *font)
{
  return 1.4 * font->size;
}
