/* The key of the Network view, in the lower left corner of what can be seen of the drawing. */
#include "figure/network/icn-draw.h"

#define LINE_PIXELS 18
#define STEP_PIXELS 12
#define EDGE_PIXELS 12

static const IcnFont font = { .size = 12, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_LEFT };

static void
clear_line (IcnPoint start, double width, IcnScene *scene)
{
  icn_scene_add_box (scene,
                     (IcnBox){ start.x - 6, start.y - LINE_PIXELS / 2.0, start.x + width + 6,
                               start.y + LINE_PIXELS / 2.0 },
                     5, &(IcnPen){ .fill = ICN_INK_PAPER });
}

static double
measure_load_scale (const char *title)
{
  return icn_scene_measure_text (title, &font) + ICN_N_LOAD_STEPS * STEP_PIXELS + 32;
}

static void
draw_load_scale (IcnPoint start, const char *title, IcnScene *scene)
{
  const double left = start.x + icn_scene_measure_text (title, &font) + 20;

  clear_line (start, measure_load_scale (title), scene);
  icn_scene_add_text (scene, start, title, &font);
  icn_scene_add_text (scene, (IcnPoint){ left - 12, start.y }, "0", &font);
  icn_scene_add_text (scene, (IcnPoint){ left + ICN_N_LOAD_STEPS * STEP_PIXELS + 5, start.y }, "1",
                      &font);
  for (guint i = 0; i < ICN_N_LOAD_STEPS; i++)
    icn_scene_add_box (
        scene,
        (IcnBox){ left + i * STEP_PIXELS, start.y - 5, left + (i + 1) * STEP_PIXELS, start.y + 5 },
        0, &(IcnPen){ .fill = ICN_INK_LOAD + i });
}

/* Returns an empty text if the drawing leaves nothing out. */
static char *
explain_overview (IcnOverviewKey key)
{
  g_autofree char *squares =
      g_strdup_printf (ngettext ("A square stands for up to %u node.",
                                 "A square stands for up to %u nodes.", key.most_nodes),
                       key.most_nodes);

  return g_strstrip (g_strjoin (" ", key.most_nodes > 1 ? squares : "",
                                key.hooks ? _ ("Opposite hooks are the ends of a wrap-around link.")
                                : key.pools
                                    ? _ ("Tinted buffers are shared. Green is the recovery lane.")
                                    : "",
                                NULL));
}

/* A line that is too long for the page, as on a thumbnail, is left out. */
void
icn_draw_key (const IcnSheet *sheet, IcnOverviewKey overview, const IcnSim *loaded, IcnScene *scene)
{
  const char *title = _ ("Link load, flits a cycle:");
  g_autofree char *note = explain_overview (overview);

  if (loaded == NULL && note[0] == '\0')
    return;

  const double room = sheet->viewport.width - 2 * EDGE_PIXELS;
  const double note_width = icn_scene_measure_text (note, &font);
  const gboolean with_note = note[0] != '\0' && note_width <= room;
  const gboolean with_scale = loaded != NULL && measure_load_scale (title) <= room;
  const double width =
      fmax (with_note ? note_width : 0, with_scale ? measure_load_scale (title) : 0);
  const IcnBox drawn = icn_scene_measure_bounds (scene);
  const double queue_slots = sheet->layout->squared                 ? 1.3
                             : sheet->detail == ICN_DETAIL_CLOSE_UP ? ICN_SHOWN_QUEUE_FLITS + 2
                                                                    : 2.4;
  IcnPoint start = { fmax (fmin (drawn.left, EDGE_PIXELS + room - width), EDGE_PIXELS),
                     fmin (drawn.bottom + queue_slots * sheet->slot + 20,
                           sheet->viewport.height - EDGE_PIXELS
                               - (with_note && with_scale ? LINE_PIXELS : 0)) };

  if (with_scale)
    {
      draw_load_scale (start, title, scene);
      start.y += LINE_PIXELS;
    }
  if (with_note)
    {
      clear_line (start, note_width, scene);
      icn_scene_add_text (scene, start, note, &font);
    }
}
