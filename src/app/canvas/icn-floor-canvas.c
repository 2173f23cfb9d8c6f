#include "app/canvas/icn-floor-canvas.h"

#include "app/canvas/icn-layer.h"
#include "figure/floor/icn-floor-view.h"

#include "figure/words/icn-words.h"

#define MAX_PITCH_PIXELS 400

/* What the base layer was drawn for. */
typedef struct
{
  gboolean current; /* in all that the other fields do not cover */
  IcnViewport viewport;
  IcnStyle style;
  double zoom;
  IcnTarget selection;
  guint32 source, destination;
  guint chosen_path;
} Base;

struct _IcnFloorCanvas
{
  IcnCanvas parent_instance;

  IcnLayer *layer;
  Base base;
  IcnScene *flits;     /* of the latest frame */
  IcnPoint extent_m;   /* of the floor, when it was last fitted */
  IcnPlacement *moved; /* as a drop would leave it, until the document has taken that in */
  guint32 spot;        /* the slot or the place of that drop */
  gboolean dragging;
};

G_DEFINE_FINAL_TYPE (IcnFloorCanvas, icn_floor_canvas, ICN_TYPE_CANVAS)

static const IcnSetup *
get_setup (IcnCanvas *canvas)
{
  return icn_workspace_get_setup (icn_canvas_get_workspace (canvas));
}

/* Returns the sheet of @shown, or with NULL of the document's placement. A drag keeps the front. */
static IcnFloorSheet
make_sheet (IcnCanvas *canvas, const IcnPlacement *shown)
{
  const IcnPlacement *placement = icn_setup_get_placement (get_setup (canvas));
  const IcnTarget selection =
      icn_workspace_get_highlights (icn_canvas_get_workspace (canvas)).selection;

  return icn_floor_sheet_make (shown != NULL ? shown : placement, icn_canvas_get_viewport (canvas),
                               icn_floor_sheet_find_selected_cabinet (placement, selection));
}

static IcnPoint
measure_extent (const IcnPlacement *placement)
{
  return (IcnPoint){ placement->row_length * placement->plan->cabinet_pitch_m,
                     placement->n_rows * placement->plan->row_pitch_m };
}

static IcnViewport
fit (IcnCanvas *canvas, double width, double height)
{
  const IcnPlacement *placement = icn_setup_get_placement (get_setup (canvas));

  ICN_FLOOR_CANVAS (canvas)->extent_m = measure_extent (placement);
  return icn_floor_sheet_fit (placement, width, height);
}

static double
get_max_scale (IcnCanvas *canvas)
{
  return MAX_PITCH_PIXELS / get_setup (canvas)->floor_plan->cabinet_pitch_m;
}

static gboolean
is_base_outdated (const Base *base, const Base *now)
{
  return !base->current || !icn_canvas_viewports_equal (&base->viewport, &now->viewport)
         || base->style != now->style || base->zoom != now->zoom
         || base->selection.kind != now->selection.kind || base->selection.id != now->selection.id
         || base->source != now->source || base->destination != now->destination
         || base->chosen_path != now->chosen_path;
}

static void
paint (IcnCanvas *canvas, const IcnViewport *viewport, cairo_t *cr)
{
  IcnFloorCanvas *self = ICN_FLOOR_CANVAS (canvas);
  const IcnWorkspace *workspace = icn_canvas_get_workspace (canvas);
  const IcnHighlights highlights = icn_workspace_get_highlights (workspace);
  const IcnFloorSheet sheet = make_sheet (canvas, self->moved);
  const Base now = { TRUE,
                     *viewport,
                     icn_raster_get_screen_style (),
                     icn_canvas_get_zoom (canvas),
                     highlights.selection,
                     highlights.paths != NULL ? highlights.paths->source : ICN_NONE,
                     highlights.paths != NULL ? highlights.paths->destination : ICN_NONE,
                     highlights.chosen_path };

  if (!icn_layer_is_painting (self->layer) && is_base_outdated (&self->base, &now))
    {
      IcnScene *scene = icn_scene_new ();

      icn_floor_draw_base (&sheet, get_setup (canvas)->labels, &highlights, scene);
      icn_layer_set_scene (self->layer, scene, viewport);
      self->base = now;
    }
  g_clear_pointer (&self->flits, icn_scene_free);

  self->flits = icn_scene_new ();
  icn_floor_draw_flits (&sheet, icn_workspace_get_moment (workspace), &highlights,
                        icn_player_get_glide (icn_workspace_get_player (workspace), ICN_SIDE_FIRST),
                        self->flits);
  if (self->dragging && self->moved != NULL)
    {
      const IcnTarget held = icn_canvas_get_pressed (canvas);

      icn_scene_add_box (
          self->flits,
          held.kind == ICN_TARGET_NODE && sheet.shows_routers
              ? icn_floor_sheet_get_slot (&sheet, self->spot)
              : icn_floor_sheet_get_place (
                  &sheet,
                  held.kind == ICN_TARGET_NODE
                      ? self->moved->cabinets
                            .spots[icn_placement_get_cabinet (self->moved, (guint32) held.id)]
                      : self->spot),
          3, &(IcnPen){ .fill = ICN_INK_ACCENT_WASH, .stroke = ICN_INK_ACCENT, .width = 2.5 });
    }
  if (!icn_layer_show (self->layer, viewport, self->flits, cr))
    g_clear_pointer (&self->flits, icn_scene_free);
}

/* Routers and cabinets come before the flits in them, so that they can always be dragged. */
static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnFloorCanvas *self = ICN_FLOOR_CANVAS (canvas);
  const IcnFloorSheet sheet = make_sheet (canvas, NULL);
  const IcnTarget under = icn_floor_sheet_pick (&sheet, point);

  return under.kind != ICN_TARGET_NONE || self->flits == NULL ? under
                                                              : icn_scene_pick (self->flits, point);
}

static char *
explain (IcnCanvas *canvas, IcnPoint point)
{
  const IcnTarget target = pick (canvas, point);
  const IcnPlacement *placement = icn_setup_get_placement (get_setup (canvas));
  guint n_cables = 0;

  if (ICN_FLOOR_CANVAS (canvas)->dragging
      || (target.kind != ICN_TARGET_NODE && target.kind != ICN_TARGET_CABINET))
    return NULL;
  if (target.kind == ICN_TARGET_NODE)
    {
      g_autofree char *name = icn_words_router (get_setup (canvas), (guint32) target.id);

      return g_strdup_printf (_ ("Router %s, in cabinet %u"), name,
                              icn_placement_get_cabinet (placement, (guint32) target.id));
    }
  for (guint i = 0; i < placement->bundles->len; i++)
    {
      const IcnBundle *bundle = &g_array_index (placement->bundles, IcnBundle, i);

      n_cables += bundle->first == target.id || bundle->second == target.id ? bundle->n_cables : 0;
    }
  return g_strdup_printf (
      ngettext ("Cabinet %u: %u cable leaves it", "Cabinet %u: %u cables leave it", n_cables),
      (guint) target.id, n_cables);
}

/* Dropped on a cabinet and on none of its slots, a router takes a free slot, or else the one at its
 * own height. */
static guint32
find_slot_for (const IcnFloorSheet *sheet, guint32 router, IcnPoint point)
{
  const IcnPlacement *placement = sheet->placement;
  const guint n_slots = placement->plan->routers_per_cabinet;
  const guint32 slot = icn_floor_sheet_find_slot (sheet, point);
  const guint32 place = icn_floor_sheet_find_place (sheet, point);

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
forget_move (IcnFloorCanvas *self)
{
  g_clear_pointer (&self->moved, icn_placement_unref);
  self->base.current = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_node (IcnCanvas *canvas, guint32 item, IcnPoint offset)
{
  IcnFloorCanvas *self = ICN_FLOOR_CANVAS (canvas);
  const IcnFloorSheet sheet = make_sheet (canvas, NULL);
  const IcnPlacement *placement = sheet.placement;
  const gboolean is_router = icn_canvas_get_pressed (canvas).kind == ICN_TARGET_NODE;
  const IcnSeating *seating = is_router ? &placement->routers : &placement->cabinets;
  const IcnPoint point = icn_point_move (icn_canvas_get_press_point (canvas), offset, 1);

  if (item >= seating->n_items)
    return;

  const IcnMove move = { item, is_router ? find_slot_for (&sheet, item, point)
                                         : icn_floor_sheet_find_place (&sheet, point) };

  if (self->dragging && move.spot == self->spot)
    return;
  forget_move (self);
  self->dragging = TRUE;
  self->spot = move.spot;
  if (move.spot != ICN_NONE)
    self->moved = is_router ? icn_placement_new_with_router_moved (placement, move)
                            : icn_placement_new_with_cabinet_moved (placement, move);
}

static void
drop_node (IcnCanvas *canvas)
{
  IcnFloorCanvas *self = ICN_FLOOR_CANVAS (canvas);
  IcnDocument *document = icn_workspace_get_document (icn_canvas_get_workspace (canvas));

  self->dragging = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->moved != NULL && !icn_document_is_busy (document))
    icn_document_set_placement (document, self->moved);
}

/* Only a floor of another size is fitted again. One that was never shown costs nothing. */
static void
on_changed (IcnFloorCanvas *self, IcnChange change)
{
  IcnCanvas *canvas = ICN_CANVAS (self);

  forget_move (self);
  self->dragging = FALSE;
  g_clear_pointer (&self->flits, icn_scene_free);
  if (change & ICN_CHANGE_OPENED)
    icn_layer_clear (self->layer);
  if (icn_canvas_get_viewport (canvas)->scale > 0
      && icn_point_distance (self->extent_m,
                             measure_extent (icn_setup_get_placement (get_setup (canvas))))
             > 0)
    icn_canvas_fit (canvas);
}

static void
on_document_state_changed (IcnFloorCanvas *self, const IcnDocument *document)
{
  if (self->moved != NULL && !self->dragging && !icn_document_is_busy (document))
    forget_move (self);
}

static void
finalize (GObject *object)
{
  IcnFloorCanvas *self = ICN_FLOOR_CANVAS (object);

  icn_layer_free (self->layer);
  g_clear_pointer (&self->flits, icn_scene_free);
  g_clear_pointer (&self->moved, icn_placement_unref);
  G_OBJECT_CLASS (icn_floor_canvas_parent_class)->finalize (object);
}

static void
icn_floor_canvas_class_init (IcnFloorCanvasClass *class)
{
  IcnCanvasClass *canvas = ICN_CANVAS_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  canvas->title = N_ ("Floor");
  canvas->fit = fit;
  canvas->get_max_scale = get_max_scale;
  canvas->paint = paint;
  canvas->pick = pick;
  canvas->explain = explain;
  canvas->drag_node = drag_node;
  canvas->drop_node = drop_node;
}

static void
icn_floor_canvas_init (IcnFloorCanvas *self)
{
  self->layer = icn_layer_new (GTK_WIDGET (self));
}

GtkWidget *
icn_floor_canvas_new (IcnWorkspace *workspace)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_FLOOR_CANVAS, NULL);

  icn_canvas_set_workspace (self, workspace);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  ICN_LISTEN (icn_workspace_get_player (workspace), "glided", gtk_widget_queue_draw, self);
  ICN_LISTEN (icn_workspace_get_document (workspace), "state-changed", on_document_state_changed,
              self);
  return GTK_WIDGET (self);
}
