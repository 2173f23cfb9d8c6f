#include "figure/router/icn-optical-view.h"

#include "figure/scene/icn-paragraph.h"
#include "figure/words/icn-optical-words.h"

#define DIGITS_A_LINE 256
#define LINE_HEIGHT 17
#define ROW_HEIGHT 18
#define STEP_WIDTH 14
#define NAME_WIDTH 96
#define DIGIT_WIDTH 10
#define FONT_SIZE 12

/* Free digits that are still configured for an operation are shaded. */
static void
draw_stretch (const IcnOpticalServer *books, guint first, guint end, double width, IcnScene *scene)
{
  const guint port = books->owners[first];
  const guint line = first / DIGITS_A_LINE;
  const double scale = width / DIGITS_A_LINE;
  const IcnBox box = { first % DIGITS_A_LINE * scale, (double) line * LINE_HEIGHT,
                       ((end - 1) % DIGITS_A_LINE + 1) * scale, (line + 1.0) * LINE_HEIGHT - 2 };
  const IcnFont font = { .size = 11, .ink = icn_ink_of_path (ICN_INK_ON_PATH, port), .bold = TRUE };
  g_autofree char *number = g_strdup_printf ("%u", port);

  icn_scene_add_box (scene, box, 0,
                     ICN_OUTLINE (port != ICN_OPTICAL_NO_PORT ? icn_ink_of_path (ICN_INK_PATH, port)
                                  : books->operations[first] != ICN_OPERATION_NONE ? ICN_INK_RULE
                                                                                   : ICN_INK_NONE,
                                  ICN_INK_SLOT_EDGE, 0.6));
  if (port != ICN_OPTICAL_NO_PORT && box.right - box.left > font.size)
    icn_scene_add_text (scene, icn_box_centre (box), number, &font);
}

double
icn_optical_view_draw_digits (const IcnOpticalServer *books, double width, IcnScene *scene)
{
  for (guint first = 0, end = 1; end <= ICN_OPTICAL_DIGITS; end++)
    if (end % DIGITS_A_LINE == 0 || books->owners[end] != books->owners[first]
        || books->operations[end] != books->operations[first])
      {
        draw_stretch (books, first, end, width, scene);
        first = end;
      }
  return (double) ICN_OPTICAL_DIGITS / DIGITS_A_LINE * LINE_HEIGHT - 2;
}

static void
draw_digits (const IcnTrit *digits, guint n_digits, IcnPoint lowest, const IcnFont *font,
             IcnScene *scene)
{
  for (guint d = 0; d < n_digits; d++)
    {
      g_autofree char *text = digits != NULL ? icn_trits_spell (&digits[d], 1) : g_strdup ("·");

      icn_scene_add_text (scene, (IcnPoint){ lowest.x - (double) d * DIGIT_WIDTH, lowest.y }, text,
                          font);
    }
}

double
icn_optical_view_draw_working (const IcnCalculation *calculation, guint n_steps, double width,
                               IcnScene *scene)
{
  g_autoptr (GArray) rows = icn_optical_words_working (calculation);
  const guint room = (guint) fmax (2, (width - STEP_WIDTH - NAME_WIDTH) / DIGIT_WIDTH);
  const guint n_shown = calculation->width <= room ? calculation->width : room - 1;

  for (guint i = 0; i < rows->len; i++)
    {
      const IcnWorkingRow *row = &g_array_index (rows, IcnWorkingRow, i);
      const gboolean done = row->step <= n_steps;
      const IcnPoint lowest = { width - DIGIT_WIDTH / 2.0, (i + 0.5) * ROW_HEIGHT };
      IcnFont font = { .size = FONT_SIZE,
                       .ink = done ? ICN_INK_TEXT : ICN_INK_DIM_TEXT,
                       .bold = done && row->row == ICN_TERNARY_RESULT };

      if (row->number[0] != '\0')
        icn_scene_add_segment (scene, (IcnPoint){ 0, (double) i * ROW_HEIGHT },
                               (IcnPoint){ width, (double) i * ROW_HEIGHT },
                               ICN_STROKE (ICN_INK_RULE, 1));
      draw_digits (done ? calculation->rows[row->row] : NULL, n_shown, lowest, &font, scene);
      if (n_shown < calculation->width)
        icn_scene_add_text (scene,
                            (IcnPoint){ lowest.x - (double) n_shown * DIGIT_WIDTH - 1, lowest.y },
                            "…", &font);
      font.align = ICN_ALIGN_LEFT;
      if (row->number[0] != '\0')
        icn_scene_add_text (scene, (IcnPoint){ 0, lowest.y }, row->number, &font);
      icn_scene_add_fitted_text (scene, (IcnPoint){ STEP_WIDTH, lowest.y }, row->name, &font,
                                 NAME_WIDTH - 4);
    }
  return (double) rows->len * ROW_HEIGHT;
}
