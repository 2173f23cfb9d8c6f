#include "figure/drawing/icn-drawing-view.h"

#include "figure/scene/icn-paragraph.h"

#define USUAL_SCALE 110 /* pixels to a link's length, where the drawing leaves room */
#define MARGIN 0.6
#define ROUTER_RADIUS 0.19
#define TERMINAL_RADIUS 0.13
#define MAX_SWELLING                                                                               \
  1.55 /* at which a terminal and its router, half a link apart, still do not touch */
#define READABLE_SCALE 90
#define PARALLEL_GAP 0.2
#define N_ARC_POINTS 17
#define MAX_OBSTACLE_TESTS 2e6
#define LEAST_GRID_PIXELS 16

typedef struct
{
  const IcnDrawing *drawing;
  const IcnDrawingMarks *marks;
  const IcnViewport *viewport;
  guint n_nodes;
  IcnScene *scene;
} Page;

IcnViewport
icn_drawing_view_fit (const IcnDrawing *drawing, double width, double height)
{
  const guint n_nodes = icn_drawing_count_nodes (drawing);
  IcnBox bounds = n_nodes > 0 ? ICN_EMPTY_BOX : (IcnBox){ 0, 0, 0, 0 };

  for (guint32 node = 0; node < n_nodes; node++)
    bounds = icn_box_join (
        bounds, icn_box_around (icn_point_from_site (*icn_drawing_get_site (drawing, node)), MARGIN,
                                MARGIN));

  return n_nodes > 0 ? icn_viewport_fit (bounds, USUAL_SCALE, width, height)
                     : icn_viewport_centre_on (bounds, USUAL_SCALE, width, height);
}

static IcnPoint
locate (const Page *page, guint32 node)
{
  return icn_viewport_to_page (page->viewport,
                               icn_point_from_site (*icn_drawing_get_site (page->drawing, node)));
}

/* Nodes shrink later than the drawing does, so that they can still be read and clicked. */
static double
get_radius (const Page *page, guint32 node)
{
  const double scale = page->viewport->scale;

  return fmax (2, CLAMP (READABLE_SCALE, scale, MAX_SWELLING * scale)
                      * (node < page->drawing->routers->len ? ROUTER_RADIUS : TERMINAL_RADIUS));
}

static gboolean
is_selected (const Page *page, IcnTarget target)
{
  return page->marks->selection.kind == target.kind && page->marks->selection.id == target.id;
}

static void
draw_grid (const Page *page)
{
  const IcnViewport *viewport = page->viewport;
  double pitch = ICN_GRID_STEP * viewport->scale;

  while (pitch < LEAST_GRID_PIXELS)
    pitch *= 2;

  const IcnPoint first = { viewport->origin.x - pitch * floor (viewport->origin.x / pitch),
                           viewport->origin.y - pitch * floor (viewport->origin.y / pitch) };

  for (int column = 0; first.x + column * pitch < viewport->width; column++)
    for (int row = 0; first.y + row * pitch < viewport->height; row++)
      icn_scene_add_box (
          page->scene,
          icn_box_around ((IcnPoint){ first.x + column * pitch, first.y + row * pitch }, 1, 1), 0,
          ICN_FILL (ICN_INK_RULE));
}

/* Whether @link runs through a node. In a large drawing, every long link is assumed to do so. */
static gboolean
meets_node (const Page *page, const IcnDrawnLink *link)
{
  const IcnPoint from = locate (page, link->from);
  const IcnPoint to = locate (page, link->to);

  if ((double) page->n_nodes * page->drawing->links->len > MAX_OBSTACLE_TESTS)
    return icn_point_distance (from, to) > 1.5 * page->viewport->scale;
  for (guint32 node = 0; node < page->n_nodes; node++)
    if (node != link->from && node != link->to
        && icn_point_distance_to_segment (locate (page, node), from, to) < get_radius (page, node))
      return TRUE;
  return FALSE;
}

/* @bow is how far the middle of the cable lies to the right of a straight line, in pixels. */
static void
draw_cable (const Page *page, const IcnDrawnLink *cable, double bow, IcnTarget target)
{
  const IcnPoint from = locate (page, cable->from);
  const IcnPoint to = locate (page, cable->to);
  const IcnPoint right = icn_point_right (icn_point_direction (from, to));
  const gboolean selected = target.kind != ICN_TARGET_NONE && is_selected (page, target);
  const IcnInk ink = selected ? ICN_INK_ACCENT : ICN_INK_NODE_EDGE;
  const guint n_points = bow != 0 ? N_ARC_POINTS : 2;
  IcnPoint points[N_ARC_POINTS];

  icn_point_trace_arc (from, to, bow, points, n_points);
  if (!icn_viewport_shows (page->viewport, icn_box_grow (icn_box_of_points (points, n_points), 20)))
    return;
  icn_scene_add_line (
      page->scene, points, n_points,
      &(IcnPen){ .stroke = ink,
                 .width = selected ? 3.5 : CLAMP (page->viewport->scale / 60, 0.5, 2),
                 .target = target });

  const IcnPoint middle = icn_point_move (icn_point_mix (from, to, 0.5), right, bow);
  const double arrow = CLAMP (0.13 * page->viewport->scale, 4, 15);

  /* Straight links often cross at their middles, where two arrowheads would merge. */
  const IcnPoint place =
      bow == 0 && target.kind != ICN_TARGET_NONE ? icn_point_mix (from, to, 0.58) : middle;
  if (cable->ways == ICN_ONE_WAY)
    icn_scene_add_arrowhead (page->scene,
                             icn_point_move (place, icn_point_direction (from, to), arrow / 2),
                             icn_point_direction (from, to), arrow, ink);
  if (MAX (cable->latencies[0], cable->latencies[1]) == 1 || page->viewport->scale < 40)
    return;

  g_autofree char *text =
      cable->latencies[0] == cable->latencies[1]
          ? g_strdup_printf ("%u", cable->latencies[0])
          : g_strdup_printf ("%u / %u", cable->latencies[0], cable->latencies[1]);

  icn_scene_add_text (page->scene, icn_point_move (middle, right, bow < 0 ? -15 : 15), text,
                      ICN_FONT (13, selected ? ICN_INK_ACCENT : ICN_INK_DIM_TEXT));
}

/* Links between the same routers curve to alternate sides. A link that would run through a node
 * curves too. */
static void
draw_links (const Page *page)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint32 l = 0; l < page->drawing->links->len; l++)
    {
      const IcnDrawnLink *link = icn_drawing_get_link (page->drawing, l);
      char *pair =
          g_strdup_printf ("%u %u", MIN (link->from, link->to), MAX (link->from, link->to));
      const guint n_earlier = GPOINTER_TO_UINT (g_hash_table_lookup (counts, pair));
      const gboolean blocked = meets_node (page, link);
      const guint rank = blocked ? n_earlier / 2 : (n_earlier + 1) / 2;
      const double height = rank * PARALLEL_GAP * page->viewport->scale
                            + (blocked ? 0.3 * page->viewport->scale
                                             + 0.03
                                                   * icn_point_distance (locate (page, link->from),
                                                                         locate (page, link->to))
                                       : 0);

      g_hash_table_insert (counts, pair, GUINT_TO_POINTER (n_earlier + 1));
      draw_cable (page, link, (n_earlier % 2 == 0) == (link->from < link->to) ? height : -height,
                  (IcnTarget){ .kind = ICN_TARGET_CHANNEL, .id = l });
    }
}

static void
draw_terminal_cable (const Page *page, guint32 node)
{
  const IcnDrawing *drawing = page->drawing;
  const IcnDrawnTerminal *terminal = icn_drawing_find_terminal (drawing, node);
  const guint32 first_receiver = drawing->routers->len + drawing->terminals->len;
  const IcnDrawnLink cable = { node < first_receiver ? node : terminal->exit_router,
                               node < first_receiver ? terminal->entry_router : node,
                               page->n_nodes > first_receiver ? ICN_ONE_WAY : ICN_TWO_WAY,
                               { terminal->latency_cycles, terminal->latency_cycles } };

  draw_cable (page, &cable, 0, (IcnTarget){ 0 });
}

static gboolean
is_in_sight (const Page *page, guint32 node)
{
  return icn_box_contains (
      icn_box_grow (icn_viewport_get_page (page->viewport), page->viewport->scale),
      locate (page, node));
}

static void
draw_node (const Page *page, guint32 node)
{
  const IcnTarget target = { .kind = ICN_TARGET_NODE, .id = node };
  const gboolean selected = is_selected (page, target) || node == page->marks->link_start;
  const gboolean is_switch = !page->drawing->direct && node < page->drawing->routers->len;
  const IcnPoint centre = locate (page, node);
  const double radius = get_radius (page, node);
  const IcnBox box = icn_box_around (centre, radius, radius);

  if (selected)
    icn_scene_add_box (page->scene, icn_box_grow (box, 5), is_switch ? radius / 4 + 5 : radius + 5,
                       ICN_FILL (ICN_INK_ACCENT_WASH));
  icn_scene_add_box (page->scene, box, is_switch ? radius / 4 : radius,
                     &(IcnPen){ .fill = ICN_INK_NODE,
                                .stroke = selected ? ICN_INK_ACCENT : ICN_INK_NODE_EDGE,
                                .width = selected ? 2.5 : 1.2,
                                .target = target });
}

/* A name that does not fit inside stands below. */
static void
draw_name (const Page *page, guint32 node)
{
  const IcnPoint centre = locate (page, node);
  const double radius = get_radius (page, node);
  const char *name = icn_drawing_get_name (page->drawing, node);
  const IcnFont font = { .size = CLAMP (0.75 * radius, 9, 16), .ink = ICN_INK_TEXT, .bold = TRUE };
  const double width = icn_text_measure_width (name, &font);
  const double room = fmin (width, 0.95 * page->viewport->scale);
  const IcnPoint below = { centre.x, centre.y + radius + 0.8 * font.size };

  if (width <= 2 * radius - 3)
    {
      icn_scene_add_text (page->scene, centre, name, &font);
      return;
    }
  icn_scene_add_box (
      page->scene, icn_box_around (below, room / 2 + 1, 0.6 * font.size), 3,
      &(IcnPen){ .fill = ICN_INK_PAPER, .target = { .kind = ICN_TARGET_NODE, .id = node } });
  icn_scene_add_fitted_text (page->scene, below, name, &font, room);
}

void
icn_drawing_view_draw (const IcnDrawing *drawing, const IcnDrawingMarks *marks,
                       const IcnViewport *viewport, IcnScene *scene)
{
  const Page page = { drawing, marks, viewport, icn_drawing_count_nodes (drawing), scene };

  if (marks->grid)
    draw_grid (&page);
  draw_links (&page);
  for (guint32 node = drawing->routers->len; node < page.n_nodes; node++)
    draw_terminal_cable (&page, node);
  if (marks->link_start != ICN_NONE)
    icn_scene_add_segment (scene, locate (&page, marks->link_start),
                           icn_viewport_to_page (viewport, icn_point_from_site (marks->link_end)),
                           &(IcnPen){ .stroke = ICN_INK_ACCENT, .width = 2, .dashed = TRUE });
  for (guint32 node = 0; node < page.n_nodes; node++)
    if (is_in_sight (&page, node))
      draw_node (&page, node);
  for (guint32 node = 0; node < page.n_nodes; node++)
    if (is_in_sight (&page, node) && get_radius (&page, node) >= 6)
      draw_name (&page, node);
}
