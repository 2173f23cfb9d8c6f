/* The groups of a dragonfly or a Slim Fly: a band behind each one's routers, and its number. */

#include "figure/network/icn-draw.h"

#define MAX_BANDED_ROUTERS 20000
#define LEAST_NAMED_PIXELS 36 /* from a group's first router to its last */

static gboolean
shows_groups (const IcnLayout *layout)
{
  const IcnNetwork *network = layout->network;

  return icn_layout_is_in_groups (layout) && network->routers_per_group > 1
         && network->n_routers <= MAX_BANDED_ROUTERS;
}

void
icn_draw_groups (const IcnScaledLayout *scaled, IcnScene *scene)
{
  const guint size = scaled->layout->network->routers_per_group;
  const double width = fmax (3.1 * scaled->node_radius, 6);
  g_autofree IcnPoint *points = g_new (IcnPoint, size);

  for (guint32 first = 0;
       shows_groups (scaled->layout) && first < scaled->layout->network->n_routers; first += size)
    {
      for (guint i = 0; i < size; i++)
        points[i] = icn_scaled_layout_locate (scaled, first + i);
      if (icn_viewport_shows (&scaled->viewport,
                              icn_box_grow (icn_box_of_points (points, size), width)))
        icn_scene_add_line (scene, points, size, ICN_STROKE (ICN_INK_RULE, width));
    }
}

/* A number stands inside the circle, just clear of its group's own links. */
void
icn_draw_group_names (const IcnScaledLayout *scaled, IcnScene *scene)
{
  static const IcnFont font = { .size = 11, .ink = ICN_INK_DIM_TEXT, .bold = TRUE };
  const guint size = scaled->layout->network->routers_per_group;

  for (guint32 first = 0;
       shows_groups (scaled->layout) && first < scaled->layout->network->n_routers; first += size)
    {
      const IcnPoint from = icn_scaled_layout_locate (scaled, first),
                     to = icn_scaled_layout_locate (scaled, first + size - 1);
      const double length = icn_point_distance (from, to);
      const IcnPoint centre = icn_point_move (icn_point_mix (from, to, 0.5),
                                              icn_point_right (icn_point_direction (from, to)),
                                              0.22 * length + 0.6 * scaled->node_radius + 10);
      g_autofree char *name = g_strdup_printf (C_ ("group", "G%u"), first / size);

      if (length < LEAST_NAMED_PIXELS
          || !icn_box_contains (icn_viewport_get_page (&scaled->viewport), centre))
        continue;
      icn_scene_add_badge (scene, centre,
                           (IcnPoint){ icn_text_measure_width (name, &font) / 2 + 3, 7 }, 5,
                           ICN_FILL (ICN_INK_PAPER), name, &font);
    }
}
