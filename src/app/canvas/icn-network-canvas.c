/* The Network view in the window. Only the traffic is drawn in every frame, and nodes can be
 * dragged. */
#include "app/canvas/icn-canvas-private.h"

#include "figure/network/icn-draw.h"

#define LANE_REACH_PIXELS 9
#define LOAD_REFRESH_US 400000

typedef struct
{
  IcnScaledLayout *scaled; /* of the latest frame, or NULL */
  IcnViewport fit;         /* of the document's layout; its scale is 0 until it is needed */
  IcnLayout *dragged;      /* from the start of a drag until the document has applied it */
  gboolean dragging;
  guint32 load_cycle; /* the cycle whose link loads are shown */
  gint64 load_us;     /* when those loads were drawn */
} Data;

static void
clear (IcnCanvas *canvas)
{
  Data *self = canvas->data;

  g_clear_pointer (&self->scaled, icn_scaled_layout_free);
  g_clear_pointer (&self->dragged, icn_layout_free);
}

static IcnViewport
fit (IcnCanvas *canvas, const IcnFigureRequest *request, double width, double height)
{
  Data *self = canvas->data;

  if (self->fit.scale == 0 || self->fit.width != width || self->fit.height != height)
    {
      self->fit = canvas->view->fit (request, width, height);
      self->fit.width = width;
      self->fit.height = height;
    }
  return self->fit;
}

static const IcnScaledLayout *
get_scaled_layout (IcnCanvas *canvas, const IcnFigureRequest *request)
{
  Data *self = canvas->data;

  if (self->scaled != NULL && !icn_viewport_equals (&self->scaled->viewport, &canvas->viewport))
    g_clear_pointer (&self->scaled, icn_scaled_layout_free);
  if (self->scaled == NULL)
    self->scaled = icn_scaled_layout_new (self->dragged != NULL ? self->dragged : request->layout,
                                          &canvas->viewport, 0);
  return self->scaled;
}

/* While the run plays, link loads are redrawn only at intervals. */
static IcnLayerKey
get_base_key (IcnCanvas *canvas, const IcnFigureRequest *request)
{
  Data *self = canvas->data;
  const IcnHighlights *highlights = &request->highlights;

  if (icn_draw_base_shows_load (get_scaled_layout (canvas, request), highlights)
      && (!icn_player_is_playing (icn_workspace_get_player (canvas->workspace))
          || g_get_monotonic_time () - self->load_us > LOAD_REFRESH_US))
    self->load_cycle = request->state.cycle;
  return (IcnLayerKey){ { highlights->cut != NULL, highlights->link_load,
                          icn_sim_get_routing (request->moment->sim)->first_cycle,
                          self->load_cycle } };
}

static void
draw_base (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene)
{
  Data *self = canvas->data;

  self->load_us = g_get_monotonic_time ();
  icn_draw_base (get_scaled_layout (canvas, request), request->moment, &request->highlights, scene);
}

static void
draw (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene)
{
  icn_draw_traffic (get_scaled_layout (canvas, request), request->moment, &request->highlights,
                    request->glide, scene);
}

/* The gap between the two lanes of a link counts as part of the link. */
static IcnTarget
pick_part (const IcnCanvas *canvas, IcnPoint point)
{
  const Data *self = canvas->data;
  const IcnViewport *viewport = &canvas->viewport;
  const IcnTarget hit = icn_layer_pick (canvas->base, viewport, point);

  if (hit.kind != ICN_TARGET_NONE || self->scaled == NULL
      || self->scaled->detail != ICN_DETAIL_CLOSE_UP)
    return hit;
  for (guint i = 0; i < 8; i++)
    {
      const IcnChannel *channels = self->scaled->layout->network->channels;
      const IcnPoint way = { cos (i * G_PI / 4), sin (i * G_PI / 4) };
      const double reach = i < 4 ? LANE_REACH_PIXELS : 2 * LANE_REACH_PIXELS;
      const IcnTarget one =
          icn_layer_pick (canvas->base, viewport, icn_point_move (point, way, reach));
      const IcnTarget other =
          one.kind == ICN_TARGET_CHANNEL
              ? icn_layer_pick (canvas->base, viewport, icn_point_move (point, way, -reach))
              : hit;

      if (other.kind == ICN_TARGET_CHANNEL && channels[one.id].link == channels[other.id].link)
        return one;
    }
  return hit;
}

/* Inside a node, the node is picked rather than a flit that is only near the point. */
static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const Data *self = canvas->data;
  const IcnTarget under = pick_part (canvas, point);
  const IcnTarget over = icn_canvas_pick_in_scene (canvas, point);
  const gboolean on_node =
      under.kind == ICN_TARGET_NODE && self->scaled != NULL
      && icn_box_contains (icn_scaled_layout_get_node_box (self->scaled, (guint32) under.id),
                           point);

  return over.kind == ICN_TARGET_NONE || on_node || icn_workspace_is_failing (canvas->workspace)
                 || icn_tutor_wants_click (icn_workspace_get_tutor (canvas->workspace))
             ? under
             : over;
}

/* A node may have no visible name unless the view is a close-up. */
static char *
explain (IcnCanvas *canvas, const IcnFigureRequest *request, IcnPoint point)
{
  const IcnTarget target = pick (canvas, point);

  if (target.kind == ICN_TARGET_NODE
      && get_scaled_layout (canvas, request)->detail != ICN_DETAIL_CLOSE_UP)
    return icn_layout_label_node (request->layout, request->moment->setup->labels,
                                  (guint32) target.id);
  return canvas->view->explain (request, target);
}

static void
drag (IcnCanvas *canvas, IcnPoint offset)
{
  Data *self = canvas->data;
  const IcnLayout *layout = icn_canvas_make_request (canvas).layout;
  const guint32 node = (guint32) canvas->pressed.id;

  g_clear_pointer (&self->scaled, icn_scaled_layout_free);
  icn_layer_invalidate (canvas->base);
  if (self->dragged == NULL)
    self->dragged = icn_layout_copy (layout);
  self->dragging = TRUE;
  icn_layout_move_node (
      self->dragged, node,
      icn_point_move (layout->nodes[node].centre, offset, 1 / canvas->viewport.scale));
}

static void
drop (IcnCanvas *canvas)
{
  Data *self = canvas->data;
  g_autofree char *positions = icn_layout_spell_positions (self->dragged);

  self->dragging = FALSE;
  icn_document_set (icn_workspace_get_document (canvas->workspace), icn_param_positions.key,
                    positions);
}

static void
settle (IcnCanvas *canvas)
{
  const Data *self = canvas->data;

  if (self->dragged == NULL || self->dragging)
    return;
  clear (canvas);
  icn_layer_invalidate (canvas->base);
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
}

static void
follow_change (IcnCanvas *canvas, gboolean afresh)
{
  Data *self = canvas->data;

  g_clear_pointer (&self->scaled, icn_scaled_layout_free);
  self->fit.scale = 0;
  if (!afresh)
    return;
  clear (canvas);
  self->dragging = FALSE;
}

const IcnCanvasBehaviour icn_canvas_network = {
  .view = &icn_view_network,
  .data_size = sizeof (Data),
  .clear = clear,
  .follow_change = follow_change,
  .get_base_key = get_base_key,
  .draw_base = draw_base,
  .fit = fit,
  .draw = draw,
  .explain = explain,
  .pick = pick,
  .drag = drag,
  .drop = drop,
  .settle = settle,
};
