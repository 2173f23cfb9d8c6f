/* The column beside the floor: the front of one cabinet, and the key. */

#include "figure/floor/icn-floor-view.h"
#include "figure/scene/icn-paragraph.h"

#define LINE_PITCH 18
#define SAMPLE_WIDTH 22
#define MAX_RULER_WIDTH 70

static const IcnFont key_font = { .size = 11.5, .ink = ICN_INK_TEXT, .align = ICN_ALIGN_LEFT };

/* Takes ownership of @text, and moves @pen to the next line. */
static void
add_line (const IcnScaledFloor *scaled, IcnPoint *pen, double indent, char *text, IcnScene *scene)
{
  icn_scene_add_fitted_text (scene, (IcnPoint){ pen->x + indent, pen->y }, text, &key_font,
                             scaled->front.right + 4 - pen->x - indent);
  pen->y += LINE_PITCH;
  g_free (text);
}

static void
add_sample (const IcnScaledFloor *scaled, IcnPoint *pen, IcnPen look, double thickness, char *text,
            IcnScene *scene)
{
  icn_scene_add_box (
      scene,
      (IcnBox){ pen->x, pen->y - thickness / 2, pen->x + SAMPLE_WIDTH, pen->y + thickness / 2 }, 0,
      &look);
  add_line (scaled, pen, SAMPLE_WIDTH + 6, text, scene);
}

static void
add_ruler (const IcnScaledFloor *scaled, IcnPoint *pen, IcnScene *scene)
{
  const double most_m = MAX_RULER_WIDTH / scaled->viewport.scale;
  const double decade_m = pow (10, floor (log10 (most_m)));
  const double length_m =
      most_m >= 5 * decade_m ? 5 * decade_m : decade_m * fmin (floor (most_m / decade_m), 2);
  const double width = length_m * scaled->viewport.scale;
  const IcnPoint corners[] = { { pen->x, pen->y - 3 },
                               { pen->x, pen->y + 2 },
                               { pen->x + width, pen->y + 2 },
                               { pen->x + width, pen->y - 3 } };

  icn_scene_add_line (scene, corners, G_N_ELEMENTS (corners), ICN_STROKE (ICN_INK_TEXT, 1));
  add_line (scaled, pen, width + 6, g_strdup_printf (_ ("%g m"), length_m), scene);
}

static void
draw_key (const IcnScaledFloor *scaled, IcnFullestTray fullest, IcnScene *scene)
{
  const IcnPlacement *placement = scaled->placement;
  IcnPoint pen = { scaled->front.left - 4, scaled->front.bottom + 22 };

  if (icn_scene_wants (scene, ICN_OMIT_ANSWER))
    add_line (scaled, &pen, 0,
              g_strdup_printf (_ ("%.1f m of cable"),
                               icn_placement_measure_total (placement, placement->row_length)),
              scene);
  if (fullest.n_cables > 0)
    {
      add_sample (scaled, &pen, icn_floor_get_cable_pen (ICN_CABLE_COPPER), 5,
                  g_strdup_printf (_ ("Copper, to %g m"), placement->plan->copper_reach_m), scene);
      add_sample (scaled, &pen, icn_floor_get_cable_pen (ICN_CABLE_OPTICAL), 5,
                  g_strdup (C_ ("cable", "Optical")), scene);
      add_sample (scaled, &pen, (IcnPen){ .fill = ICN_INK_LINK }, fullest.thickness,
                  g_strdup_printf (ngettext ("%u cable wide", "%u cables wide", fullest.n_cables),
                                   fullest.n_cables),
                  scene);
    }
  add_ruler (scaled, &pen, scene);
  if (!icn_floor_shows_flits (scaled))
    add_line (scaled, &pen, 0, g_strdup (_ ("Too small to show flits")), scene);
}

void
icn_floor_draw_side (const IcnScaledFloor *scaled, IcnLabels labels, IcnTarget selection,
                     IcnFullestTray fullest, IcnScene *scene)
{
  const guint n_slots = scaled->placement->plan->routers_per_cabinet;
  const IcnBox frame = icn_box_grow (scaled->front, 4);
  g_autofree char *title = g_strdup_printf (_ ("Front of cabinet %u"), scaled->front_cabinet);

  /* The column needs its own background only if the floor extends under it. */
  if (icn_scene_measure_bounds (scene).right > scaled->side_area.left)
    icn_scene_add_box (scene, scaled->side_area, 0, ICN_FILL (ICN_INK_PAPER));
  icn_scene_add_fitted_text (
      scene, (IcnPoint){ frame.left, frame.top - 13 }, title,
      &(IcnFont){ .size = 12, .ink = ICN_INK_TEXT, .bold = TRUE, .align = ICN_ALIGN_LEFT },
      frame.right - frame.left);
  icn_scene_add_box (scene, frame, 4, ICN_OUTLINE (ICN_INK_NODE, ICN_INK_NODE_EDGE, 1.2));
  for (guint32 slot = scaled->front_cabinet * n_slots; slot < (scaled->front_cabinet + 1) * n_slots;
       slot++)
    icn_floor_draw_slot (scaled, slot, icn_scaled_floor_get_front_slot (scaled, slot), labels,
                         selection, scene);
  if (icn_scene_wants (scene, ICN_OMIT_LEGEND))
    draw_key (scaled, fullest, scene);
}
