/* A network of thousands of nodes. The nodes of one cell are drawn as one, and the
 * wires between two cells as one line of their mean load. */
#include "engine/network/icn-grid.h"
#include "figure/layout/icn-layout-private.h"
#include "figure/network/icn-draw.h"

#define LEAST_CELL_PIXELS 7
#define MAX_INK_PIXELS 260000 /* the lines' total length, which is what painting them costs */
#define MAX_BUNDLES 12000
#define ARC_SEGMENTS 12
#define HOOK_SEGMENTS 6
#define HOOK_PIXELS 9

typedef struct
{
  gint64 key;
  IcnPoint sum;
  guint n_nodes;
  guint32 node; /* any one of them */
  guint index;
} Cell;

typedef struct
{
  gint64 key;
  const Cell *from, *to;
  const IcnWire *wire; /* the first, which runs from the one to the other */
  double load;
  guint n_wires;
} Bundle;

typedef struct
{
  const IcnScaledLayout *scaled;
  double size; /* of a cell, in the layout's units */
  GHashTable *cells, *bundles;
  GPtrArray *cell_list, *bundle_list; /* the same, in the order in which they were made */
  Cell **cell_of_node;
  IcnOverviewKey key;
} Overview;

static IcnPoint
get_centre (const Overview *self, const Cell *cell)
{
  return icn_viewport_to_page (&self->scaled->viewport,
                               icn_point_scale (cell->sum, 1.0 / cell->n_nodes));
}

/* The two halves of a key are similar, and would cancel out in g_int64_hash(). */
static guint
hash_key (gconstpointer key)
{
  return (guint) ((*(const guint64 *) key * 0x9e3779b97f4a7c15U) >> 32);
}

/* Finds how many bits to drop from each coordinate, so that points are at least a cell apart. */
static void
choose_shifts (const Overview *self, guint *shifts)
{
  const IcnLayout *layout = self->scaled->layout;
  const IcnGrid *grid = layout->network->grid;

  for (guint d = 0, stride = 1; d < grid->n_dimensions; stride *= grid->sizes[d++])
    {
      const double step = grid->sizes[d] > 1 ? icn_point_distance (layout->nodes[0].home,
                                                                   layout->nodes[stride].home)
                                             : self->size;

      shifts[d] = (guint) CLAMP (ceil (log2 (self->size / step) - 1e-6), 0, 30);
    }
}

/* A cell has part of a group, or whole groups. */
static gint64
find_run (const Overview *self, guint32 router)
{
  const IcnNetwork *network = self->scaled->layout->network;
  const guint size = network->routers_per_group;
  const guint run = (guint) ceil (self->size / network->concentration);

  return run < size ? router - router % size % run : router / size / (run / size);
}

/* The cells of a grid follow its coordinates, so that they form a smaller grid of the same kind. */
static gint64
find_cell_key (const Overview *self, const guint *shifts, guint32 node)
{
  const IcnLayout *layout = self->scaled->layout;
  const IcnGrid *grid = layout->network->grid;
  const IcnPoint centre = layout->nodes[node].centre;
  const guint32 router =
      node < layout->network->n_routers
          ? node
          : layout->network->terminals[icn_layout_get_terminal (layout, node)].entry_router;
  gint64 key = 0;

  /* Terminals that have no room of their own go with their router. */
  if (icn_layout_is_in_groups (layout))
    return self->size > 1 ? find_run (self, router) : node;
  if (shifts != NULL && !layout->network->direct && self->size <= 1)
    return node;
  if (shifts == NULL)
    return (gint64) ((centre.x - layout->bounds.left + 0.01) / self->size) * G_MAXINT32
           + (gint64) ((layout->bounds.bottom - centre.y + 0.01) / self->size);
  for (guint d = 0; d < grid->n_dimensions; d++)
    key = key * grid->sizes[d] + (icn_grid_get_coordinates (grid, router)[d] >> shifts[d]);
  return key;
}

static void
gather_nodes (Overview *self)
{
  const IcnLayout *layout = self->scaled->layout;
  const gboolean on_grid =
      layout->network->form == ICN_FORM_GRID && layout->choice == ICN_LAYOUT_AUTO;
  guint shifts[ICN_MAX_DIMENSIONS] = { 0 };

  if (on_grid)
    choose_shifts (self, shifts);
  for (guint32 node = 0; node < layout->n_nodes; node++)
    {
      const IcnPoint centre = layout->nodes[node].centre;
      const gint64 key = find_cell_key (self, on_grid ? shifts : NULL, node);
      Cell *cell = g_hash_table_lookup (self->cells, &key);

      if (cell == NULL)
        {
          cell = g_memdup2 (&(Cell){ .key = key, .node = node, .index = self->cell_list->len },
                            sizeof (Cell));
          g_hash_table_add (self->cells, cell);
          g_ptr_array_add (self->cell_list, cell);
        }
      cell->sum = icn_point_move (cell->sum, centre, 1);
      cell->n_nodes++;
      self->key.most_nodes = MAX (self->key.most_nodes, cell->n_nodes);
      self->cell_of_node[node] = cell;
    }
}

/* Returns FALSE as soon as the lines would be too many to read, or to paint. */
static gboolean
gather_wires (Overview *self, const IcnSim *sim)
{
  const IcnLayout *layout = self->scaled->layout;
  const IcnBox page = icn_box_grow (icn_viewport_get_page (&self->scaled->viewport),
                                    self->size * self->scaled->viewport.scale);
  /* A drawing of groups shows only which groups are linked, so it is allowed more lines. */
  const double max_ink_pixels = MAX_INK_PIXELS * (icn_layout_is_in_groups (layout) ? 3 : 1);
  double ink_pixels = 0;

  for (guint w = 0;
       w < layout->n_wires && ink_pixels <= max_ink_pixels && self->bundle_list->len <= MAX_BUNDLES;
       w++)
    {
      const Cell *from = self->cell_of_node[layout->wires[w].from];
      const Cell *to = self->cell_of_node[layout->wires[w].to];
      const gboolean hooked = layout->wires[w].style == ICN_WIRE_LOOP;
      const gint64 key =
          2 * ((gint64) MIN (from->index, to->index) * G_MAXINT32 + MAX (from->index, to->index))
          + hooked;

      if (from == to
          || (!icn_box_contains (page, get_centre (self, from))
              && !icn_box_contains (page, get_centre (self, to))))
        continue;

      Bundle *bundle = g_hash_table_lookup (self->bundles, &key);
      if (bundle == NULL)
        {
          bundle =
              g_memdup2 (&(Bundle){ .key = key, .from = from, .to = to, .wire = &layout->wires[w] },
                         sizeof (Bundle));
          g_hash_table_add (self->bundles, bundle);
          g_ptr_array_add (self->bundle_list, bundle);
          self->key.hooks |= hooked;
          ink_pixels +=
              hooked ? 4 * HOOK_PIXELS
                     : fmin (icn_point_distance (get_centre (self, from), get_centre (self, to)),
                             page.right - page.left);
        }
      bundle->load += sim != NULL ? icn_draw_measure_load (sim, &layout->wires[w]) : 0;
      bundle->n_wires++;
    }
  return ink_pixels <= max_ink_pixels && self->bundle_list->len <= MAX_BUNDLES;
}

/* Draws the end of a loop, which leaves @end along @way and turns back at @side. The rest of it
 * would hide its own row. */
static void
draw_hook (IcnPoint end, IcnPoint way, IcnPoint side, double radius, const IcnPen *pen,
           IcnScene *scene)
{
  const IcnPoint centre = icn_point_move (icn_point_move (end, way, HOOK_PIXELS), side, radius);
  IcnPoint points[HOOK_SEGMENTS + 3] = { end };

  for (guint i = 0; i <= HOOK_SEGMENTS; i++)
    points[i + 1] =
        icn_point_move (icn_point_move (centre, side, -radius * cos (G_PI * i / HOOK_SEGMENTS)),
                        way, radius * sin (G_PI * i / HOOK_SEGMENTS));
  points[HOOK_SEGMENTS + 2] = icn_point_move (points[HOOK_SEGMENTS + 1], way, -HOOK_PIXELS / 2.0);
  icn_scene_add_line (scene, points, G_N_ELEMENTS (points), pen);
}

static void
draw_arc (IcnPoint from, IcnPoint to, double bend_share, const IcnPen *pen, IcnScene *scene)
{
  const guint n_points = bend_share == 0 ? 2 : ARC_SEGMENTS + 1;
  IcnPoint points[ARC_SEGMENTS + 1];

  icn_point_trace_arc (from, to, bend_share * icn_point_distance (from, to), points, n_points);
  icn_scene_add_line (scene, points, n_points, pen);
}

static void
draw_bundles (const Overview *self, const IcnSim *sim, IcnScene *scene)
{
  for (guint i = 0; i < self->bundle_list->len; i++)
    {
      const Bundle *bundle = self->bundle_list->pdata[i];
      const IcnPoint from = get_centre (self, bundle->from);
      const IcnPoint to = get_centre (self, bundle->to);
      const double load = bundle->load / bundle->n_wires;
      const gboolean is_short =
          icn_point_distance (from, to) < 3 * self->size * self->scaled->viewport.scale;
      const IcnPen pen = { .stroke = sim != NULL ? icn_ink_of_load (load) : ICN_INK_LINK,
                           .width = (is_short ? 1 : 0.5) * (sim != NULL ? 2 + 2 * load : 1) };

      if (bundle->wire->style == ICN_WIRE_LOOP)
        {
          const IcnPoint way = icn_point_direction (from, to);
          const double radius = fmin (0.25 * self->size * self->scaled->viewport.scale, 4);

          draw_hook (from, (IcnPoint){ -way.x, -way.y }, icn_point_right (way), radius, &pen,
                     scene);
          draw_hook (to, way, icn_point_right (way), radius, &pen, scene);
        }
      else
        draw_arc (from, to, icn_bends_estimate (self->scaled->layout, bundle->wire), &pen, scene);
    }
}

static void
draw_cells (const Overview *self, const IcnHopMap *distances, IcnScene *scene)
{
  const IcnBox page = icn_viewport_get_page (&self->scaled->viewport);
  const double cell_pixels = self->size * self->scaled->viewport.scale;

  for (guint i = 0; i < self->cell_list->len; i++)
    {
      const Cell *cell = self->cell_list->pdata[i];
      const IcnNode *node = &self->scaled->layout->nodes[cell->node];
      const double share = distances != NULL ? 0.9 : cell->n_nodes > 1 ? 0.4 : 0.3;
      const double half = CLAMP (round (cell_pixels * share), 2, 8) / 2;
      const IcnInk ink = distances != NULL
                             ? icn_draw_choose_hop_ink (distances, distances->hops[cell->node])
                             : ICN_INK_NODE_EDGE;
      const gboolean is_large =
          cell->n_nodes == 1 && fmax (node->half_size.x, node->half_size.y) > self->size;
      const IcnBox box = is_large ? icn_scaled_layout_get_node_box (self->scaled, cell->node)
                                  : icn_box_around (get_centre (self, cell), half, half);
      const IcnTarget target = { .kind = ICN_TARGET_NODE, .id = cell->node };

      if (icn_box_overlaps (page, icn_box_grow (box, 1)))
        icn_scene_add_box (
            scene, box, 0,
            is_large ? &(IcnPen){ ICN_INK_NODE, ICN_INK_NODE_EDGE, .width = 1, .target = target }
                     : &(IcnPen){ .fill = ink, .target = target });
    }
}

IcnOverviewKey
icn_draw_overview (const IcnScaledLayout *scaled, const IcnSim *sim, const IcnHopMap *distances,
                   IcnScene *scene)
{
  g_autofree Cell **cell_of_node = g_new (Cell *, scaled->layout->n_nodes);
  double size = exp2 (fmax (0, ceil (log2 (LEAST_CELL_PIXELS / scaled->viewport.scale))));

  while (TRUE)
    {
      g_autoptr (GHashTable) cells = g_hash_table_new (hash_key, g_int64_equal);
      g_autoptr (GHashTable) bundles = g_hash_table_new (hash_key, g_int64_equal);
      g_autoptr (GPtrArray) cell_list = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GPtrArray) bundle_list = g_ptr_array_new_with_free_func (g_free);
      Overview self = { scaled,    size,        cells,        bundles,
                        cell_list, bundle_list, cell_of_node, { .most_nodes = 0 } };

      gather_nodes (&self);
      if (gather_wires (&self, sim))
        {
          draw_bundles (&self, sim, scene);
          draw_cells (&self, distances, scene);
          return self.key;
        }
      size *= 2;
    }
}
