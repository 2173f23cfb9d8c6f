/* The Floor view in the window, where cabinets and routers can be dragged. */
#include "app/canvas/icn-canvas-private.h"

#include "figure/floor/icn-floor-view.h"

typedef struct
{
  IcnPoint extent_m;   /* of the floor, when it was last fitted */
  IcnPlacement *moved; /* the result of the drop, until the document has applied it */
  guint32 spot;        /* the slot or the place of that drop */
  gboolean dragging;
} Data;

static const IcnPlacement *
get_placement (const IcnCanvas *canvas)
{
  return icn_setup_get_placement (icn_workspace_get_setup (canvas->workspace));
}

/* Returns the scaled floor of @shown, or of the document's placement if @shown is NULL. The front
 * view shows the same cabinet throughout a drag. */
static IcnScaledFloor
scale_floor (IcnCanvas *canvas, const IcnPlacement *shown)
{
  const IcnPlacement *placement = get_placement (canvas);
  const IcnTarget selection = icn_workspace_get_highlights (canvas->workspace).selection;

  return icn_scaled_floor_make (shown != NULL ? shown : placement, &canvas->viewport,
                                icn_scaled_floor_find_selected_cabinet (placement, selection));
}

static IcnPoint
measure_extent (const IcnPlacement *placement)
{
  return (IcnPoint){ placement->row_length * placement->plan->cabinet_pitch_m,
                     placement->n_rows * placement->plan->row_pitch_m };
}

static IcnViewport
fit (IcnCanvas *canvas, const IcnFigureRequest *request, double width, double height)
{
  Data *self = canvas->data;

  self->extent_m = measure_extent (get_placement (canvas));
  return canvas->view->fit (request, width, height);
}

static IcnLayerKey
get_base_key (IcnCanvas *canvas, const IcnFigureRequest *request)
{
  const IcnHighlights *highlights = &request->highlights;

  return (IcnLayerKey){ { highlights->selection.kind, highlights->selection.id,
                          request->state.source, request->state.destination,
                          highlights->chosen_path } };
}

static void
draw_base (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene)
{
  const Data *self = canvas->data;
  const IcnScaledFloor scaled = scale_floor (canvas, self->moved);

  icn_floor_draw_base (&scaled, request->moment->setup->labels, &request->highlights, scene);
}

/* Returns the box in which @held would land. */
static IcnBox
find_landing (const Data *self, const IcnScaledFloor *scaled, IcnTarget held)
{
  if (held.kind != ICN_TARGET_NODE)
    return icn_scaled_floor_get_place (scaled, self->spot);
  if (scaled->shows_routers)
    return icn_scaled_floor_get_slot (scaled, self->spot);
  return icn_scaled_floor_get_place (
      scaled,
      self->moved->cabinets.spots[icn_placement_get_cabinet (self->moved, (guint32) held.id)]);
}

static void
draw (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene)
{
  const Data *self = canvas->data;
  const IcnScaledFloor scaled = scale_floor (canvas, self->moved);

  icn_floor_draw_flits (&scaled, request->moment, &request->highlights, request->glide, scene);
  if (self->dragging && self->moved != NULL)
    icn_scene_add_box (
        scene, find_landing (self, &scaled, canvas->pressed), 3,
        &(IcnPen){ .fill = ICN_INK_ACCENT_WASH, .stroke = ICN_INK_ACCENT, .width = 2.5 });
}

/* Routers and cabinets are picked before the flits in them, so that they can always be dragged. */
static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnScaledFloor scaled = scale_floor (canvas, NULL);
  const IcnTarget under = icn_scaled_floor_pick (&scaled, point);

  return under.kind != ICN_TARGET_NONE ? under : icn_canvas_pick_in_scene (canvas, point);
}

/* A router that is dropped on a cabinet but not on a slot takes a free slot. If there is none, it
 * takes the slot at its own height. */
static guint32
find_slot_for (const IcnScaledFloor *scaled, guint32 router, IcnPoint point)
{
  const IcnPlacement *placement = scaled->placement;
  const guint n_slots = placement->plan->routers_per_cabinet;
  const guint32 slot = icn_scaled_floor_find_slot (scaled, point);
  const guint32 place = icn_scaled_floor_find_place (scaled, point);

  if (slot != ICN_NONE || place == ICN_NONE || placement->cabinets.items[place] == ICN_NONE)
    return slot;

  const guint32 cabinet = placement->cabinets.items[place];

  const guint32 home = icn_placement_get_cabinet (placement, router);
  const guint32 level = placement->routers.spots[router] - home * n_slots;

  for (guint i = 0; i < n_slots && cabinet != home; i++)
    if (placement->routers.items[cabinet * n_slots + i] == ICN_NONE)
      return cabinet * n_slots + i;
  return cabinet * n_slots + level;
}

static void
clear (IcnCanvas *canvas)
{
  Data *self = canvas->data;

  g_clear_pointer (&self->moved, icn_placement_unref);
}

static void
forget_move (IcnCanvas *canvas)
{
  clear (canvas);
  icn_layer_invalidate (canvas->base);
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
}

static void
drag (IcnCanvas *canvas, IcnPoint offset)
{
  Data *self = canvas->data;
  const guint32 item = (guint32) canvas->pressed.id;
  const IcnScaledFloor scaled = scale_floor (canvas, NULL);
  const IcnPlacement *placement = scaled.placement;
  const gboolean is_router = canvas->pressed.kind == ICN_TARGET_NODE;
  const IcnSeating *seating = is_router ? &placement->routers : &placement->cabinets;
  const IcnPoint point = icn_point_move (canvas->press_point, offset, 1);

  if (item >= seating->n_items)
    return;

  const IcnMove move = { item, is_router ? find_slot_for (&scaled, item, point)
                                         : icn_scaled_floor_find_place (&scaled, point) };

  if (self->dragging && move.spot == self->spot)
    return;
  forget_move (canvas);
  self->dragging = TRUE;
  self->spot = move.spot;
  if (move.spot != ICN_NONE)
    self->moved = is_router ? icn_placement_new_with_router_moved (placement, move)
                            : icn_placement_new_with_cabinet_moved (placement, move);
}

static void
drop (IcnCanvas *canvas)
{
  Data *self = canvas->data;
  IcnDocument *document = icn_workspace_get_document (canvas->workspace);

  self->dragging = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
  if (self->moved != NULL && !icn_document_is_busy (document))
    icn_document_set_placement (document, self->moved);
}

/* The view is refitted only if the floor has changed size. A view that was never shown is
 * skipped. */
static void
follow_change (IcnCanvas *canvas, gboolean afresh)
{
  Data *self = canvas->data;

  clear (canvas);
  self->dragging = FALSE;
  if (canvas->viewport.scale > 0
      && icn_point_distance (self->extent_m, measure_extent (get_placement (canvas))) > 0)
    icn_canvas_fit (canvas);
}

static void
settle (IcnCanvas *canvas)
{
  const Data *self = canvas->data;

  if (self->moved != NULL && !self->dragging)
    forget_move (canvas);
}

const IcnCanvasBehaviour icn_canvas_floor = {
  .view = &icn_view_floor,
  .data_size = sizeof (Data),
  .clear = clear,
  .follow_change = follow_change,
  .get_base_key = get_base_key,
  .draw_base = draw_base,
  .fit = fit,
  .draw = draw,
  .pick = pick,
  .drag = drag,
  .drop = drop,
  .settle = settle,
};
