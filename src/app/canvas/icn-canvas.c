#include "app/canvas/icn-canvas-private.h"

#include "figure/paint/icn-paint.h"
#include "figure/scene/icn-paragraph.h"
#include "session/icn-viewpoint.h"

#define MIN_SHARE_OF_FIT 0.2
#define USUAL_MAX_SCALE 3
#define LEAST_MAGNIFICATION 1.25
#define MAGNIFIED_HEIGHT 560.0 /* of the window, in the view's pixels */
#define MESSAGE_WIDTH 400
#define OUTDATED_OPACITY 0.6

static const IcnCanvasBehaviour plain = { 0 };
static const IcnCanvasBehaviour dependency_graph = { .view = &icn_view_dependency_graph,
                                                     .refits_on = ICN_CHANGE_ROUTING };
static const IcnCanvasBehaviour *const behaviours[] = {
  &icn_canvas_network, &icn_canvas_timeline,    &dependency_graph,   &icn_canvas_floor,
  &icn_canvas_charts,  &icn_canvas_permutation, &icn_canvas_drawing,
};

G_DEFINE_FINAL_TYPE (IcnCanvas, icn_canvas, GTK_TYPE_DRAWING_AREA)

static gboolean
has_scenario (const IcnCanvas *self)
{
  IcnMoment *moment = icn_workspace_get_moment (self->workspace);

  return moment != NULL && icn_moment_get_side (moment, self->side) != NULL;
}

gboolean
icn_canvas_is_drawn (const IcnCanvas *self)
{
  return self->viewport.scale > 0 && has_scenario (self);
}

IcnFigureRequest
icn_canvas_make_request (const IcnCanvas *self)
{
  const IcnFigureRequest both = icn_viewpoint_make_request (self->workspace, self->view);
  IcnFigureRequest request = icn_figure_request_get_side (&both, self->side);

  request.viewport = &self->viewport;
  request.glide = icn_player_get_glide (icn_workspace_get_player (self->workspace), self->side);
  if (!self->view->keeps_answer && icn_tutor_is_veiled (icn_workspace_get_tutor (self->workspace)))
    request.options.omissions = ICN_OMIT_ANSWER;
  return request;
}

static double
get_magnification (IcnCanvas *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root == NULL || !icn_workspace_is_magnified (self->workspace))
    return 1;
  return fmax (round (4 * gtk_widget_get_height (GTK_WIDGET (root)) / MAGNIFIED_HEIGHT) / 4,
               LEAST_MAGNIFICATION);
}

IcnPoint
icn_canvas_to_view (IcnCanvas *self, double x, double y)
{
  return (IcnPoint){ x / get_magnification (self), y / get_magnification (self) };
}

double
icn_canvas_get_zoom (IcnCanvas *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self)) * get_magnification (self);
}

static IcnViewport
find_fit (IcnCanvas *self, const IcnFigureRequest *request, IcnPoint size)
{
  return self->behaviour->fit != NULL ? self->behaviour->fit (self, request, size.x, size.y)
                                      : self->view->fit (request, size.x, size.y);
}

void
icn_canvas_add_message (const IcnCanvas *self, const char *text, IcnInk ink, IcnScene *scene)
{
  icn_scene_add_paragraph (scene, icn_box_centre (icn_viewport_get_page (&self->viewport)), text,
                           &(IcnFont){ .size = 14, .ink = ink },
                           fmin (self->viewport.width, MESSAGE_WIDTH));
}

void
icn_canvas_drop_scene (IcnCanvas *self)
{
  g_clear_pointer (&self->scene, icn_scene_free);
}

static IcnScene *
new_scene (const IcnFigureRequest *request)
{
  IcnScene *scene = icn_scene_new ();

  scene->omissions = request->options.omissions;
  return scene;
}

static void
paint_on_paper (const IcnScene *scene, gboolean faint, cairo_t *cr)
{
  icn_paint_set_ink (cr, icn_raster_get_screen_style (), ICN_INK_PAPER);
  cairo_paint (cr);
  if (faint)
    cairo_push_group (cr);
  icn_paint_cairo (scene, icn_raster_get_screen_style (), cr);
  if (!faint)
    return;
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, OUTDATED_OPACITY);
}

static void
update_base (IcnCanvas *self, const IcnFigureRequest *request)
{
  const IcnLayerKey key = self->behaviour->get_base_key (self, request);

  if (!icn_layer_begin_frame (self->base, &self->viewport, icn_canvas_get_zoom (self), &key))
    return;

  IcnScene *scene = new_scene (request);
  if (self->behaviour->draw_base != NULL)
    self->behaviour->draw_base (self, request, scene);
  else
    self->view->draw (request, &self->viewport, scene);
  icn_layer_set_scene (self->base, scene);
}

static void
paint_view (IcnCanvas *self, const IcnFigureRequest *request, cairo_t *cr)
{
  const gboolean has_base = self->behaviour->get_base_key != NULL;

  if (has_base)
    update_base (self, request);
  icn_canvas_drop_scene (self);
  self->scene = new_scene (request);
  self->outdated = FALSE;
  if (self->behaviour->draw != NULL)
    self->behaviour->draw (self, request, self->scene);
  else if (!has_base)
    self->view->draw (request, &self->viewport, self->scene);
  if (!has_base)
    paint_on_paper (self->scene, FALSE, cr);
  else if (!icn_layer_show (self->base, self->scene, cr))
    icn_canvas_drop_scene (self);
}

static gboolean
can_draw (const IcnFigureRequest *request)
{
  g_autofree char *obstacle = icn_view_explain_obstacle (
      request->state.view, request->moment->setup, request->highlights.selection);

  return obstacle == NULL && icn_figure_request_is_complete (request);
}

/* While a result is being computed, the previous picture is shown faded. */
static void
paint_placeholder (IcnCanvas *self, const IcnFigureRequest *request, cairo_t *cr)
{
  g_autofree char *obstacle = icn_view_explain_obstacle (
      request->state.view, request->moment->setup, request->highlights.selection);
  g_autoptr (IcnScene) message = icn_scene_new ();

  self->outdated = TRUE;
  if (obstacle != NULL)
    {
      icn_canvas_drop_scene (self);
      icn_canvas_add_message (self, obstacle, ICN_INK_TEXT, message);
    }
  else if (self->behaviour->draw_waiting != NULL)
    self->behaviour->draw_waiting (self, message);
  else
    icn_canvas_add_message (self, icn_view_explain_waiting (self->view), ICN_INK_DIM_TEXT, message);
  paint_on_paper (self->scene != NULL ? self->scene : message, self->scene != NULL, cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  IcnCanvas *self = ICN_CANVAS (area);

  if (!has_scenario (self))
    return;

  const double magnification = get_magnification (self);
  const IcnPoint size = { ceil (width / magnification), ceil (height / magnification) };
  const IcnFigureRequest request = icn_canvas_make_request (self);

  self->waits = !can_draw (&request);
  if (self->fitted)
    self->viewport = self->waits ? (IcnViewport){ .scale = 1 } : find_fit (self, &request, size);
  self->viewport.width = size.x;
  self->viewport.height = size.y;
  cairo_scale (cr, magnification, magnification);
  if (self->waits)
    paint_placeholder (self, &request, cr);
  else
    paint_view (self, &request, cr);
  icn_canvas_draw_cursor (self, cr);
  icn_canvas_update_spoken_name (self);
}

const IcnViewport *
icn_canvas_get_viewport (const IcnCanvas *self)
{
  return &self->viewport;
}

void
icn_canvas_fit (IcnCanvas *self)
{
  self->fitted = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
icn_canvas_pan (IcnCanvas *self, IcnPoint offset)
{
  if (!icn_canvas_is_drawn (self) || self->waits)
    return;
  self->fitted = FALSE;
  self->viewport.origin = icn_point_move (self->viewport.origin, offset, 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
icn_canvas_zoom_about (IcnCanvas *self, IcnPoint fixed, double factor)
{
  if (!icn_canvas_is_drawn (self))
    return;

  const IcnFigureRequest request = icn_canvas_make_request (self);
  if (self->waits || !can_draw (&request))
    return;

  IcnViewport *viewport = &self->viewport;
  const double fit_scale =
      find_fit (self, &request, (IcnPoint){ viewport->width, viewport->height }).scale;
  const double max_scale =
      self->view->get_max_scale != NULL ? self->view->get_max_scale (&request) : USUAL_MAX_SCALE;
  const double scale =
      CLAMP (viewport->scale * factor, MIN_SHARE_OF_FIT * fit_scale, fmax (max_scale, fit_scale));

  viewport->origin = icn_point_mix (fixed, viewport->origin, scale / viewport->scale);
  viewport->scale = scale;
  icn_canvas_pan (self, (IcnPoint){ 0, 0 });
}

void
icn_canvas_zoom (IcnCanvas *self, double factor)
{
  icn_canvas_zoom_about (self, icn_box_centre (icn_viewport_get_page (&self->viewport)), factor);
}

IcnTarget
icn_canvas_pick_in_scene (const IcnCanvas *self, IcnPoint point)
{
  return self->scene != NULL && !self->outdated ? icn_scene_pick (self->scene, point)
                                                : (IcnTarget){ 0 };
}

IcnTarget
icn_canvas_pick (IcnCanvas *self, IcnPoint point)
{
  if (!icn_canvas_is_drawn (self))
    return (IcnTarget){ 0 };
  return self->behaviour->pick != NULL ? self->behaviour->pick (self, point)
                                       : icn_canvas_pick_in_scene (self, point);
}

char *
icn_canvas_explain (IcnCanvas *self, IcnPoint point)
{
  if (!icn_canvas_is_drawn (self) || self->outdated || self->press == PRESS_DRAGGING)
    return NULL;

  const IcnFigureRequest request = icn_canvas_make_request (self);
  if (self->behaviour->explain != NULL)
    return self->behaviour->explain (self, &request, point);
  return self->view->explain != NULL ? self->view->explain (&request, icn_canvas_pick (self, point))
                                     : NULL;
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  IcnCanvas *self = ICN_CANVAS (widget);
  g_autofree char *text =
      by_keyboard ? NULL : icn_canvas_explain (self, icn_canvas_to_view (self, x, y));

  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - 6, y - 6, 12, 12 });
  return text != NULL;
}

static void
start_afresh (IcnCanvas *self)
{
  self->pressed = (IcnTarget){ 0 };
  if (self->press == PRESS_DRAGGING)
    self->press = PRESS_PANNING;
  self->viewport.scale = 0;
  icn_layer_clear (self->base);
  icn_canvas_drop_scene (self);
  icn_canvas_fit (self);
}

static void
on_changed (IcnCanvas *self, IcnChange change)
{
  const IcnCanvasBehaviour *behaviour = self->behaviour;
  const gboolean afresh =
      (change & (ICN_CHANGE_PLACES | (self->side == ICN_SIDE_TWIN ? ICN_CHANGE_TWIN : 0))) != 0;

  if (behaviour->keeps_view != NULL && behaviour->keeps_view (self, change))
    return;
  self->outdated = TRUE;
  icn_layer_invalidate (self->base);
  if (afresh)
    start_afresh (self);
  if (change & behaviour->refits_on)
    icn_canvas_fit (self);
  if (behaviour->follow_change != NULL)
    behaviour->follow_change (self, afresh);
}

static void
on_document_state_changed (IcnCanvas *self, const IcnDocument *document)
{
  if (self->behaviour->settle != NULL && !icn_document_is_busy (document))
    self->behaviour->settle (self);
}

static const IcnCanvasBehaviour *
find_behaviour (const IcnViewKind *view)
{
  for (guint i = 0; i < G_N_ELEMENTS (behaviours); i++)
    if (behaviours[i]->view == view)
      return behaviours[i];
  return &plain;
}

void
icn_canvas_set_view (IcnCanvas *self, const IcnViewKind *view)
{
  g_return_if_fail (self->data == NULL && find_behaviour (view)->data_size == 0);
  self->view = view;
  self->behaviour = find_behaviour (view);
  start_afresh (self);
}

static void
finalize (GObject *object)
{
  IcnCanvas *self = ICN_CANVAS (object);

  if (self->behaviour->clear != NULL)
    self->behaviour->clear (self);
  g_free (self->data);
  icn_layer_free (self->base);
  icn_canvas_drop_scene (self);
  g_free (self->spoken_name);
  G_OBJECT_CLASS (icn_canvas_parent_class)->finalize (object);
}

static void
icn_canvas_class_init (IcnCanvasClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
  GTK_WIDGET_CLASS (class)->query_tooltip = query_tooltip;
}

static void
icn_canvas_init (IcnCanvas *self)
{
  self->fitted = TRUE;
  self->base = icn_layer_new (GTK_WIDGET (self));
  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  icn_canvas_follow_pointer (self);
  ICN_LISTEN (self, "unmap", icn_canvas_hide_cursor, self);
  ICN_LISTEN (adw_style_manager_get_default (), "notify::dark", gtk_widget_queue_draw, self);
}

GtkWidget *
icn_canvas_new (IcnWorkspace *workspace, const IcnViewKind *view, IcnSide side)
{
  IcnCanvas *self = g_object_new (ICN_TYPE_CANVAS, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  self->view = view;
  self->side = side;
  self->behaviour = find_behaviour (view);
  self->data = g_malloc0 (self->behaviour->data_size);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  ICN_LISTEN (workspace, "updated", gtk_widget_queue_draw, self);
  ICN_LISTEN (icn_workspace_get_document (workspace), "state-changed", on_document_state_changed,
              self);
  if (view->has_glides)
    ICN_LISTEN (icn_workspace_get_player (workspace), "glided", gtk_widget_queue_draw, self);
  if (self->behaviour->start != NULL)
    self->behaviour->start (self);
  icn_canvas_update_spoken_name (self);
  return GTK_WIDGET (self);
}
