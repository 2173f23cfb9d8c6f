#include "app/canvas/icn-network-canvas.h"

#include "app/canvas/icn-layer.h"
#include "figure/words/icn-words.h"

#define MAX_SLOT_PIXELS 60
#define LOAD_REFRESH_US 400000

/* What the base layer was drawn for. */
typedef struct
{
  gboolean current; /* in all that the other fields do not cover */
  IcnViewport viewport;
  IcnStyle style;
  double zoom;
  const IcnMetrics *cut;
  gboolean link_load;
  guint32 fault_cycle; /* of the latest fault */
  guint32 cycle;
  gint64 drawn_us;
} Base;

struct _IcnNetworkCanvas
{
  IcnCanvas parent_instance;
  IcnSheet *sheet;
  IcnLayer *layer;
  Base base;
  IcnScene *traffic;  /* of the latest frame */
  IcnViewport fit;    /* of the document's layout; its scale is 0 until it is needed */
  IcnLayout *dragged; /* from the start of a drag until the document has taken it in */
  gboolean dragging;
};

G_DEFINE_FINAL_TYPE (IcnNetworkCanvas, icn_network_canvas, ICN_TYPE_CANVAS)

static IcnDocument *
get_document (IcnCanvas *canvas)
{
  return icn_workspace_get_document (icn_canvas_get_workspace (canvas));
}

static void
forget_sheet (IcnNetworkCanvas *self)
{
  g_clear_pointer (&self->sheet, icn_sheet_free);
  self->base.current = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static IcnViewport
fit (IcnCanvas *canvas, double width, double height)
{
  IcnNetworkCanvas *self = ICN_NETWORK_CANVAS (canvas);

  if (self->fit.scale == 0 || self->fit.width != width || self->fit.height != height)
    {
      self->fit = icn_sheet_fit (icn_canvas_get_layout (canvas), width, height);
      self->fit.width = width;
      self->fit.height = height;
    }
  return self->fit;
}

static double
get_max_scale (IcnCanvas *canvas)
{
  return icn_sheet_find_scale (icn_canvas_get_layout (canvas), MAX_SLOT_PIXELS);
}

static gboolean
is_base_outdated (const IcnNetworkCanvas *self, const Base *now, const IcnHighlights *highlights,
                  const IcnPlayer *player)
{
  const Base *base = &self->base;

  if (!base->current || !icn_canvas_viewports_equal (&base->viewport, &now->viewport)
      || base->style != now->style || base->zoom != now->zoom || base->cut != now->cut
      || base->link_load != now->link_load || base->fault_cycle != now->fault_cycle)
    return TRUE;
  return base->cycle != now->cycle && icn_draw_base_shows_load (self->sheet, highlights)
         && (!icn_player_is_playing (player) || now->drawn_us - base->drawn_us > LOAD_REFRESH_US);
}

static void
paint (IcnCanvas *canvas, const IcnViewport *viewport, cairo_t *cr)
{
  IcnNetworkCanvas *self = ICN_NETWORK_CANVAS (canvas);
  const IcnWorkspace *workspace = icn_canvas_get_workspace (canvas);
  const IcnPlayer *player = icn_workspace_get_player (workspace);
  const IcnHighlights highlights = icn_canvas_get_highlights (canvas);
  const Base now = { TRUE,
                     *viewport,
                     icn_raster_get_screen_style (),
                     icn_canvas_get_zoom (canvas),
                     highlights.cut,
                     highlights.link_load,
                     icn_sim_get_routing (icn_canvas_get_moment (canvas)->sim)->first_cycle,
                     icn_player_get_cycle (player),
                     g_get_monotonic_time () };

  if (self->sheet != NULL && !icn_canvas_viewports_equal (&self->sheet->viewport, viewport))
    g_clear_pointer (&self->sheet, icn_sheet_free);
  if (self->sheet == NULL)
    self->sheet = icn_sheet_new (
        self->dragged != NULL ? self->dragged : icn_canvas_get_layout (canvas), viewport);
  if (!icn_layer_is_painting (self->layer) && is_base_outdated (self, &now, &highlights, player))
    {
      IcnScene *scene = icn_scene_new ();

      icn_draw_base (self->sheet, icn_canvas_get_moment (canvas), &highlights, scene);
      icn_layer_set_scene (self->layer, scene, viewport);
      self->base = now;
    }
  g_clear_pointer (&self->traffic, icn_scene_free);

  self->traffic = icn_scene_new ();
  icn_draw_traffic (self->sheet, icn_canvas_get_moment (canvas), &highlights,
                    icn_player_get_glide (player, icn_canvas_get_side (canvas)), self->traffic);
  if (!icn_layer_show (self->layer, viewport, self->traffic, cr))
    g_clear_pointer (&self->traffic, icn_scene_free);
}

/* Inside a node, the node comes before the flits that are merely near. */
static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnNetworkCanvas *self = ICN_NETWORK_CANVAS (canvas);
  const IcnTarget under = icn_layer_pick (self->layer, icn_canvas_get_viewport (canvas), point);
  const IcnTarget over =
      self->traffic != NULL ? icn_scene_pick (self->traffic, point) : (IcnTarget){ 0 };
  const gboolean on_node =
      under.kind == ICN_TARGET_NODE && self->sheet != NULL
      && icn_box_contains (icn_sheet_get_node_box (self->sheet, (guint32) under.id), point);

  return over.kind == ICN_TARGET_NONE || on_node
                 || icn_workspace_is_failing (icn_canvas_get_workspace (canvas))
                 || icn_tutor_wants_click (
                     icn_workspace_get_tutor (icn_canvas_get_workspace (canvas)))
             ? under
             : over;
}

static char *
explain_flit (IcnMoment *moment, IcnTarget target)
{
  const IcnPlace *place = icn_moment_find_place (moment, target.id, target.flit);

  if (place == NULL || moment->fleeting)
    return NULL;

  const IcnEvent *event = icn_moment_find_event (moment, target.id, target.flit);
  g_autofree char *journey =
      icn_words_journey (moment->setup, icn_sim_get_packet (moment->sim, place->packet));
  g_autofree char *role = icn_words_flit_role (place);
  g_autofree char *doing = event != NULL ? icn_words_event (moment->setup, event) : NULL;
  /* Translators: a packet and one of its flits, as in "A: 0 → 5, head". */
  g_autofree char *flit = g_strdup_printf (_ ("%s, %s"), journey, role);
  return g_strjoin ("\n", flit, doing, NULL);
}

static char *
explain (IcnCanvas *canvas, IcnPoint point)
{
  IcnMoment *moment = icn_canvas_get_moment (canvas);
  const IcnTarget target = pick (canvas, point);

  if (target.kind == ICN_TARGET_FLIT)
    return explain_flit (moment, target);
  if (target.kind == ICN_TARGET_CHANNEL)
    return icn_words_channel (moment->setup, (guint32) target.id);
  if (target.kind == ICN_TARGET_NODE && ICN_NETWORK_CANVAS (canvas)->sheet != NULL
      && ICN_NETWORK_CANVAS (canvas)->sheet->detail != ICN_DETAIL_CLOSE_UP)
    return icn_layout_label_node (icn_canvas_get_layout (canvas), moment->setup->labels,
                                  (guint32) target.id);
  return NULL;
}

static void
drag_node (IcnCanvas *canvas, guint32 node, IcnPoint offset)
{
  IcnNetworkCanvas *self = ICN_NETWORK_CANVAS (canvas);
  const IcnLayout *layout = icn_canvas_get_layout (canvas);

  forget_sheet (self);
  if (self->dragged == NULL)
    self->dragged = icn_layout_copy (layout);
  self->dragging = TRUE;
  icn_layout_move_node (self->dragged, node,
                        icn_point_move (layout->nodes[node].centre, offset,
                                        1 / icn_canvas_get_viewport (canvas)->scale));
}

static void
drop_node (IcnCanvas *canvas)
{
  IcnNetworkCanvas *self = ICN_NETWORK_CANVAS (canvas);
  g_autofree char *positions = icn_layout_spell_positions (self->dragged);

  self->dragging = FALSE;
  icn_document_set (get_document (canvas), icn_param_positions.key, positions);
}

static void
on_changed (IcnNetworkCanvas *self, IcnChange change)
{
  forget_sheet (self);
  self->fit.scale = 0;
  g_clear_pointer (&self->traffic, icn_scene_free);
  if ((change & ICN_CHANGE_PLACES)
      || ((change & ICN_CHANGE_TWIN) && icn_canvas_get_side (ICN_CANVAS (self)) == ICN_SIDE_TWIN))
    {
      icn_layer_clear (self->layer);
      g_clear_pointer (&self->dragged, icn_layout_free);
      self->dragging = FALSE;
    }
}

static void
on_document_state_changed (IcnNetworkCanvas *self, const IcnDocument *document)
{
  if (self->dragged == NULL || self->dragging || icn_document_is_busy (document))
    return;
  forget_sheet (self);
  g_clear_pointer (&self->dragged, icn_layout_free);
}

static void
finalize (GObject *object)
{
  IcnNetworkCanvas *self = ICN_NETWORK_CANVAS (object);

  icn_layer_free (self->layer);
  g_clear_pointer (&self->sheet, icn_sheet_free);
  g_clear_pointer (&self->traffic, icn_scene_free);
  g_clear_pointer (&self->dragged, icn_layout_free);
  G_OBJECT_CLASS (icn_network_canvas_parent_class)->finalize (object);
}

static void
icn_network_canvas_class_init (IcnNetworkCanvasClass *class)
{
  IcnCanvasClass *canvas = ICN_CANVAS_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  canvas->title = N_ ("Network");
  canvas->fit = fit;
  canvas->get_max_scale = get_max_scale;
  canvas->paint = paint;
  canvas->pick = pick;
  canvas->explain = explain;
  canvas->drag_node = drag_node;
  canvas->drop_node = drop_node;
}

static void
icn_network_canvas_init (IcnNetworkCanvas *self)
{
  self->layer = icn_layer_new (GTK_WIDGET (self));
}

GtkWidget *
icn_network_canvas_new (IcnWorkspace *workspace)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_NETWORK_CANVAS, NULL);

  icn_canvas_set_workspace (self, workspace);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  ICN_LISTEN (icn_workspace_get_player (workspace), "glided", gtk_widget_queue_draw, self);
  ICN_LISTEN (get_document (self), "state-changed", on_document_state_changed, self);
  return GTK_WIDGET (self);
}
