/* Draws the cables between cabinets, bundled in trays. Copper lies on one side of a tray's middle
 * and optical on the other, each with a thickness proportional to its number of cables. */

#include "figure/floor/icn-floor-view.h"

#define LEAST_THICKNESS 1.5
#define MAX_CABLE_THICKNESS 4 /* of a single cable */
#define MAX_THICKNESS 16

/* The cables of one kind, by row × posts + post. */
typedef struct
{
  int *along;  /* from the post to the next */
  int *across; /* from the row to the next */
  int *drops;  /* into the cabinet */
} Loads;

IcnPen
icn_floor_get_cable_pen (IcnCableKind kind)
{
  return kind == ICN_CABLE_COPPER
             ? (IcnPen){ .fill = ICN_INK_NODE_EDGE }
             : (IcnPen){ .fill = ICN_INK_STORE_WASH, .stroke = ICN_INK_STORE, .width = 0.8 };
}

/* Returns the thickness of one cable at which all trays fit their aisles, and their gaps between
 * cabinets. */
static double
choose_scale (const IcnScaledFloor *scaled, const Loads *loads, gsize n_points, guint most)
{
  const double aisle = fmin (0.13 * scaled->row_pitch, MAX_THICKNESS);
  double scale = fmin (aisle / MAX (most, 1), MAX_CABLE_THICKNESS);
  int most_across = 1;

  for (IcnCableKind kind = 0; kind < ICN_N_CABLE_KINDS; kind++)
    for (gsize i = 0; i < n_points; i++)
      {
        most_across = MAX (most_across, loads[kind].across[i]);
        most_across = MAX (most_across, loads[kind].drops[i] / 2);
      }
  scale = fmin (scale, 0.14 * scaled->pitch / most_across);
  return fmax (scale, LEAST_THICKNESS / MAX (most, 1));
}

/* A stretch of cables is recorded at its two ends, and a running sum later gives the loads. */
static void
note_run (int *loads, guint first, guint second, guint n_cables)
{
  loads[MIN (first, second)] += (int) n_cables;
  loads[MAX (first, second)] -= (int) n_cables;
}

/* Returns the largest load. */
static int
count_loads (const IcnPlacement *placement, IcnCableKind kind, const Loads *loads)
{
  const guint n_posts = 2 * placement->row_length;
  int most = 0;

  for (guint i = 0; i < placement->bundles->len; i++)
    {
      const IcnBundle *bundle = &g_array_index (placement->bundles, IcnBundle, i);
      IcnTrayPoint corners[4];
      guint at[4];

      if (icn_floor_plan_choose_cable (placement->plan,
                                       icn_placement_measure_link (placement, bundle->link))
          != kind)
        continue;
      icn_scaled_floor_find_way (placement, bundle->first, bundle->second, corners);
      for (guint k = 0; k < G_N_ELEMENTS (at); k++)
        at[k] = corners[k].row * n_posts + corners[k].post;
      note_run (loads->along, at[0], at[1], bundle->n_cables);
      note_run (loads->across, at[1], at[2], bundle->n_cables);
      note_run (loads->along, at[2], at[3], bundle->n_cables);
      loads->drops[at[0]] += (int) bundle->n_cables;
      loads->drops[at[3]] += (int) bundle->n_cables;
    }
  for (guint i = 0; i < n_posts * placement->n_rows; i++)
    {
      loads->along[i] += i > 0 ? loads->along[i - 1] : 0;
      loads->across[i] += i >= n_posts ? loads->across[i - n_posts] : 0;
      most = MAX (most, loads->along[i]);
      most = MAX (most, loads->across[i]);
      most = MAX (most, loads->drops[i]);
    }
  return most;
}

static void
draw_run (const IcnScaledFloor *scaled, IcnPoint from, IcnPoint to, IcnCableKind kind,
          double thickness, IcnScene *scene)
{
  const double side = kind == ICN_CABLE_COPPER ? -fmax (thickness, LEAST_THICKNESS)
                                               : fmax (thickness, LEAST_THICKNESS);
  const IcnPen pen = icn_floor_get_cable_pen (kind);
  const IcnPoint far =
      from.y == to.y ? (IcnPoint){ to.x, to.y + side } : (IcnPoint){ to.x + side, to.y };
  const IcnBox box = icn_box_of_points ((const IcnPoint[]){ from, far }, 2);

  if (thickness > 0 && icn_box_overlaps (box, scaled->floor_area))
    icn_scene_add_box (scene, box, 0, &pen);
}

static void
draw_loads (const IcnScaledFloor *scaled, IcnCableKind kind, const Loads *loads, double per_cable,
            IcnScene *scene)
{
  const guint n_posts = 2 * scaled->placement->row_length;

  for (guint row = 0; row < scaled->placement->n_rows; row++)
    {
      const guint first = row * n_posts;
      guint start = 0; /* of the stretch of the row that has a constant load */

      for (guint post = 0; post < n_posts; post++)
        {
          const IcnPoint here = icn_scaled_floor_locate_tray (scaled, (IcnTrayPoint){ post, row });

          draw_run (scaled, here,
                    icn_scaled_floor_locate_tray (scaled, (IcnTrayPoint){ post, row + 1 }), kind,
                    per_cable * loads->across[first + post], scene);
          draw_run (
              scaled, here,
              (IcnPoint){ here.x, icn_scaled_floor_get_place (scaled, (first + post) / 2).bottom },
              kind, per_cable * loads->drops[first + post], scene);
          if (loads->along[first + post] == loads->along[first + start])
            continue;
          draw_run (scaled, icn_scaled_floor_locate_tray (scaled, (IcnTrayPoint){ start, row }),
                    here, kind, per_cable * loads->along[first + start], scene);
          start = post;
        }
    }
}

IcnFullestTray
icn_floor_draw_trays (const IcnScaledFloor *scaled, IcnScene *scene)
{
  const gsize n_points = (gsize) 2 * scaled->placement->row_length * scaled->placement->n_rows;
  g_autofree int *block = g_new0 (int, n_points * 3 * ICN_N_CABLE_KINDS);
  Loads loads[ICN_N_CABLE_KINDS];
  guint most = 0;

  for (IcnCableKind kind = 0; kind < ICN_N_CABLE_KINDS; kind++)
    {
      int *own = block + n_points * 3 * kind;

      loads[kind] = (Loads){ own, own + n_points, own + 2 * n_points };

      const guint load = (guint) count_loads (scaled->placement, kind, &loads[kind]);

      most = MAX (most, load);
    }
  const double scale = choose_scale (scaled, loads, n_points, most);

  for (IcnCableKind kind = ICN_N_CABLE_KINDS; kind-- > 0;)
    draw_loads (scaled, kind, &loads[kind], scale, scene);
  return (IcnFullestTray){ most, most * scale };
}
