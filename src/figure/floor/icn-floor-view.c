#include "figure/floor/icn-floor-view.h"

#include "figure/page/icn-figure.h"
#include "figure/scene/icn-paragraph.h"
#include "figure/words/icn-words.h"

#define MAX_PITCH_PIXELS 400
#define LEAST_NAMED_PIXELS 9

void
icn_floor_draw_slot (const IcnScaledFloor *scaled, guint32 slot, IcnBox box, IcnLabels labels,
                     IcnTarget selection, IcnScene *scene)
{
  const guint32 router = scaled->placement->routers.items[slot];
  const gboolean selected = selection.kind == ICN_TARGET_NODE && selection.id == router;
  const double height = box.bottom - box.top;

  if (router == ICN_NONE || height < 3)
    return;
  icn_scene_add_box (scene, icn_box_grow (box, -1), 2,
                     &(IcnPen){ .fill = selected ? ICN_INK_ACCENT_WASH : ICN_INK_PAPER,
                                .stroke = selected ? ICN_INK_ACCENT : ICN_INK_SLOT_EDGE,
                                .width = selected ? 2 : 0.8,
                                .target = { .kind = ICN_TARGET_NODE, .id = router } });
  if (height < LEAST_NAMED_PIXELS + 2 || !icn_scene_wants (scene, ICN_OMIT_NODE_LABELS))
    return;

  const IcnNetwork *network = scaled->placement->network;
  g_autofree char *name = icn_labels_format (network, labels, ICN_NODE_ROUTER, router);
  g_autofree char *last =
      icn_labels_format (network, labels, ICN_NODE_ROUTER, network->n_routers - 1);
  const IcnFont font = { .size = fmin (height - 3, 12), .ink = ICN_INK_TEXT };

  box.left += ICN_FLOOR_DOCK_SHARE * (box.right - box.left) - 2;
  /* Numbers are shown for all routers or for none. */
  if (box.right - box.left - 4 >= fmin (0.75 * icn_text_measure_width (last, &font), 40))
    icn_scene_add_fitted_text (scene, icn_box_centre (box), name, &font, box.right - box.left - 4);
}

static void
draw_place (const IcnScaledFloor *scaled, guint32 place, IcnLabels labels, IcnTarget selection,
            IcnScene *scene)
{
  const IcnPlacement *placement = scaled->placement;
  const guint n_slots = placement->plan->routers_per_cabinet;
  const guint32 cabinet = placement->cabinets.items[place];
  const IcnBox box = icn_scaled_floor_get_place (scaled, place);
  const IcnBox plate = icn_scaled_floor_get_name_plate (scaled, box);
  const gboolean selected =
      cabinet == icn_scaled_floor_find_selected_cabinet (placement, selection);

  if (!icn_box_overlaps (box, scaled->floor_area))
    return;
  if (cabinet == ICN_NONE)
    {
      icn_scene_add_box (scene, box, 3,
                         &(IcnPen){ .stroke = ICN_INK_LINK, .width = 1, .dashed = TRUE });
      return;
    }
  icn_scene_add_box (scene, box, 3,
                     &(IcnPen){ .fill = ICN_INK_NODE,
                                .stroke = selected ? ICN_INK_ACCENT : ICN_INK_NODE_EDGE,
                                .width = selected ? 2.5 : fmin (1.2, scaled->pitch / 8),
                                .target = { .kind = ICN_TARGET_CABINET, .id = cabinet } });
  if (fmin (plate.right - plate.left, plate.bottom - plate.top) >= LEAST_NAMED_PIXELS)
    {
      g_autofree char *number = g_strdup_printf ("%u", cabinet);
      g_autofree char *last = g_strdup_printf ("%u", placement->plan->n_cabinets - 1);
      IcnFont font = { .size = fmin (plate.bottom - plate.top, 12),
                       .ink = ICN_INK_TEXT,
                       .bold = TRUE };

      font.size *= fmin ((plate.right - plate.left - 2) / icn_text_measure_width (last, &font), 1);
      if (font.size >= LEAST_NAMED_PIXELS - 2)
        icn_scene_add_text (scene, icn_box_centre (plate), number, &font);
    }
  for (guint i = 0; scaled->shows_routers && i < n_slots; i++)
    icn_floor_draw_slot (scaled, cabinet * n_slots + i,
                         icn_scaled_floor_get_slot (scaled, cabinet * n_slots + i), labels,
                         selection, scene);
}

static void
mark_channel (const IcnScaledFloor *scaled, guint32 channel, IcnScene *scene)
{
  const IcnPen pen = { .stroke = ICN_INK_ACCENT, .width = 2 };
  IcnPoint points[ICN_FLOOR_ROUTE_POINTS];

  if (scaled->placement->network->channels[channel].link == ICN_NONE)
    return;

  const guint n_points = icn_scaled_floor_trace (scaled, channel, points);

  icn_scene_add_line (scene, points, n_points, &pen);
  for (guint end = 0; end < 2; end++)
    icn_scene_add_box (scene, icn_box_around (points[end == 0 ? 0 : n_points - 1], 3, 3), 3,
                       ICN_FILL (ICN_INK_ACCENT));
}

/* Marks the chosen path, or else the cables of what is selected. */
static void
mark_cables (const IcnScaledFloor *scaled, const IcnHighlights *highlights, IcnScene *scene)
{
  const IcnPlacement *placement = scaled->placement;
  const IcnNetwork *network = placement->network;
  const IcnTarget selection = highlights->selection;

  if (highlights->paths != NULL && highlights->chosen_path < highlights->paths->paths->len)
    {
      const GArray *channels = highlights->paths->paths->pdata[highlights->chosen_path];

      for (guint i = 0; i < channels->len; i++)
        mark_channel (scaled, g_array_index (channels, guint32, i), scene);
    }
  else if (selection.kind == ICN_TARGET_CHANNEL)
    mark_channel (scaled, (guint32) selection.id, scene);
  else if (selection.kind == ICN_TARGET_NODE || selection.kind == ICN_TARGET_CABINET)
    for (guint32 l = 0; l < network->n_links; l++)
      {
        const IcnLink *link = &network->links[l];

        if (selection.kind == ICN_TARGET_NODE
                ? link->from == selection.id || link->to == selection.id
                : (icn_placement_get_cabinet (placement, link->from) == selection.id)
                      != (icn_placement_get_cabinet (placement, link->to) == selection.id))
          mark_channel (scaled, link->forward, scene);
      }
}

void
icn_floor_draw_base (const IcnScaledFloor *scaled, IcnLabels labels,
                     const IcnHighlights *highlights, IcnScene *scene)
{
  const gboolean answers = icn_scene_wants (scene, ICN_OMIT_ANSWER);
  const IcnFullestTray fullest =
      answers ? icn_floor_draw_trays (scaled, scene) : (IcnFullestTray){ 0 };

  for (guint32 place = 0; place < icn_placement_count_floor_places (scaled->placement); place++)
    draw_place (scaled, place, labels, highlights->selection, scene);
  if (answers)
    mark_cables (scaled, highlights, scene);
  icn_floor_draw_side (scaled, labels, highlights->selection, fullest, scene);
}

static IcnViewport
fit (const IcnFigureRequest *request, double width, double height)
{
  return icn_scaled_floor_fit (icn_setup_get_placement (request->moment->setup), width, height);
}

static double
get_max_scale (const IcnFigureRequest *request)
{
  return MAX_PITCH_PIXELS / request->moment->setup->floor_plan->cabinet_pitch_m;
}

static void
draw (const IcnFigureRequest *request, const IcnViewport *viewport, IcnScene *scene)
{
  const IcnSetup *setup = request->moment->setup;
  const IcnPlacement *placement = icn_setup_get_placement (setup);
  const IcnScaledFloor scaled = icn_scaled_floor_make (
      placement, viewport,
      icn_scaled_floor_find_selected_cabinet (placement, request->highlights.selection));

  icn_floor_draw_base (&scaled, setup->labels, &request->highlights, scene);
  icn_floor_draw_flits (&scaled, request->moment, &request->highlights, request->glide, scene);
}

static IcnBox
draw_figure (const IcnFigureRequest *request, IcnScene *scene)
{
  const IcnViewport viewport = icn_scaled_floor_fit_figure (
      icn_setup_get_placement (request->moment->setup), request->options.room.x);

  draw (request, &viewport, scene);
  return icn_figure_find_page (request, scene);
}

static char *
explain (const IcnFigureRequest *request, IcnTarget target)
{
  const IcnPlacement *placement = icn_setup_get_placement (request->moment->setup);
  guint n_cables = 0;

  if (target.kind == ICN_TARGET_NODE)
    {
      g_autofree char *name = icn_words_router (request->moment->setup, (guint32) target.id);

      return g_strdup_printf (_ ("Router %s, in cabinet %u"), name,
                              icn_placement_get_cabinet (placement, (guint32) target.id));
    }
  if (target.kind != ICN_TARGET_CABINET)
    return NULL;
  for (guint i = 0; i < placement->bundles->len; i++)
    {
      const IcnBundle *bundle = &g_array_index (placement->bundles, IcnBundle, i);

      n_cables += bundle->first == target.id || bundle->second == target.id ? bundle->n_cables : 0;
    }
  return g_strdup_printf (
      ngettext ("Cabinet %u: %u cable leaves it", "Cabinet %u: %u cables leave it", n_cables),
      (guint) target.id, n_cables);
}

const IcnViewKind icn_view_floor = {
  .id = "floor",
  .title = N_ ("Floor"),
  .keeps_answer = TRUE,
  .hint = N_ ("Drag a cabinet by its number, or a router."),
  .has_cycles = TRUE,
  .has_glides = TRUE,
  .params = (const IcnParam *const[]){ &icn_param_from, &icn_param_to, &icn_param_path, NULL },
  .fit = fit,
  .get_max_scale = get_max_scale,
  .draw = draw,
  .draw_figure = draw_figure,
  .explain = explain,
};
