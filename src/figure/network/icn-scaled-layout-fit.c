/* The zoom at which a layout fills a page. */
#include "figure/layout/icn-layout-private.h"
#include "figure/network/icn-label-place.h"

#define LEAST_SLOT_PIXELS 10
#define LEAST_TANGLED_SLOT_PIXELS 14
#define MAX_FIT_SLOT_PIXELS 30
#define CHARACTER_PIXELS 7.5 /* of a name beside its node */
#define QUEUE_PIXELS 52
#define KEY_PIXELS 46 /* under an overview */

double
icn_scaled_layout_find_scale (const IcnLayout *layout, double slot_pixels)
{
  return slot_pixels / layout->slot;
}

/* Where many wires cross, small buffers only hide the network's shape. */
double
icn_scaled_layout_find_close_up_scale (const IcnLayout *layout)
{
  const gboolean tangled =
      !layout->squared && layout->port_gap == 0 && 2 * layout->n_wires > 3 * layout->n_nodes;

  return icn_scaled_layout_find_scale (layout,
                                       tangled ? LEAST_TANGLED_SLOT_PIXELS : LEAST_SLOT_PIXELS);
}

static IcnViewport
fit_box (IcnBox box, IcnPoint margin_pixels, double max_scale, double width, double height)
{
  const IcnViewport inner = icn_viewport_fit (box, max_scale, fmax (width - 2 * margin_pixels.x, 1),
                                              fmax (height - 2 * margin_pixels.y, 1));

  return icn_viewport_centre_on (box, inner.scale, width, height);
}

/* Returns what a close-up covers: nodes, bent wires with their buffers, queues and exits. */
static IcnBox
find_close_up_bounds (const IcnLayout *layout)
{
  const double radius = layout->router_slots / 2 * layout->slot;
  const double half_height = radius + fmax (1.4, 0.62 * layout->n_exit_flits + 0.4) * layout->slot;
  IcnBox bounds = layout->bounds;
  IcnPoint points[ICN_MAX_WIRE_POINTS];

  for (const IcnWire *wire = layout->wires; wire < layout->wires + layout->n_wires; wire++)
    if (wire->bend != 0)
      {
        const guint n_points = icn_wires_trace (layout, wire, ICN_TRACE_CLOSE_UP, points);
        const double slots = layout->n_vcs / (wire->style == ICN_WIRE_LOOP ? 4.0 : 1) + 0.3;

        bounds = icn_box_join (
            bounds, icn_box_grow (icn_box_of_points (points, n_points), layout->slot * slots));
      }
  for (guint32 node = 0; node < layout->n_nodes; node++)
    bounds = icn_box_join (bounds, icn_box_around (layout->nodes[node].centre, radius, radius));
  for (guint32 t = 0; t < layout->network->n_terminals; t++)
    {
      const IcnNode *node = &layout->nodes[icn_layout_get_source_node (layout, t)];
      const double queue =
          radius + (node->queue.setback + ICN_SHOWN_QUEUE_FLITS + 2) * layout->slot;
      const double exit = radius + (node->exit.setback + layout->n_exit_flits + 0.5) * layout->slot;
      const IcnPoint ends[] = {
        icn_point_move (node->centre, icn_point_at_angle (node->queue.angle), queue),
        icn_point_move (node->centre, icn_point_at_angle (node->exit.angle), exit)
      };

      if (layout->squared)
        bounds = icn_box_join (bounds, icn_box_around (node->centre, queue, half_height));
      else
        bounds = icn_box_join (bounds, icn_box_of_points (ends, layout->n_exit_flits > 0 ? 2 : 1));
    }
  return bounds;
}

/* Leaves margins for the names that will not fit inside their nodes, and for an overview's key. A
 * thumbnail has room for neither. */
static IcnViewport
fit_plain (const IcnLayout *layout, double max_scale, double width, double height)
{
  const IcnBox box = icn_box_grow (layout->bounds, 0.45);
  const double most = 0.06 * fmax (width, height);
  const double usual = fmin (layout->network->names != NULL ? 44 : 30, most);
  const double name_width = CHARACTER_PIXELS * layout->name_length;
  IcnPoint margin = { usual, usual };

  if (layout->n_wires > ICN_FEW_WIRES)
    margin.y = fmin (KEY_PIXELS, 1.2 * most);
  else if (icn_label_place_is_lined_up (layout)
           && fit_box (box, margin, max_scale, width, height).scale < 1.3 * name_width)
    margin.x = fmax (usual, fmin (name_width + 18, 2 * most));
  /* The queues of terminals in a row stand out below them. */
  if (layout->port_gap > 0 && !layout->separate_ends)
    margin.y = fmax (margin.y, fmin (QUEUE_PIXELS, 1.5 * most));
  return fit_box (box, margin, max_scale, width, height);
}

static IcnViewport
fit_drawing (const IcnLayout *layout, double width, double height)
{
  const double close_up_scale = icn_scaled_layout_find_close_up_scale (layout);
  const IcnViewport plain = fit_plain (layout, close_up_scale * 0.99, width, height);

  if (plain.scale < close_up_scale * 0.8)
    return plain;

  const IcnViewport close_up =
      fit_box (find_close_up_bounds (layout), (IcnPoint){ 10, 10 },
               icn_scaled_layout_find_scale (layout, MAX_FIT_SLOT_PIXELS), width, height);
  return close_up.scale >= close_up_scale ? close_up : plain;
}

IcnViewport
icn_scaled_layout_fit (const IcnLayout *layout, double width, double height)
{
  IcnViewport viewport = fit_drawing (
      layout, width, height - fmin (layout->n_key_lines * (ICN_KEY_LINE_PIXELS + 2.0), height / 4));

  viewport.height = height;
  return viewport;
}
