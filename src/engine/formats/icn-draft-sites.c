/* Chooses positions for the nodes that have none in the file. Each such node is tried at several
 * positions around its neighbours, and keeps the one that gives short links and the most room. */
#include <math.h>

#include "engine/formats/icn-draft-private.h"

#define N_DIRECTIONS 12
#define N_RINGS 3
#define N_ROUNDS 4
#define GOLDEN_ANGLE 2.399963
#define MAX_COMPARISONS 200000 /* unplaced nodes × (nodes + links); above it, no search is made */

/* These distances are multiples of the typical link length. */
#define RING_STEP 0.4
#define NODE_ROOM 0.9
#define LINK_ROOM 0.3

/* The cost of a complete overlap. For comparison, a link of typical length costs 1. */
#define CROWDING_COST 8

typedef struct
{
  const IcnDraft *draft;
  guint32 *starts; /* each node's first index in @neighbours, followed by the total */
  guint32 *neighbours;
  double unit; /* the typical length of a link */
  gboolean compares;
} Placer;

static IcnSite *
get_site (const Placer *self, guint32 node)
{
  return &g_array_index (self->draft->nodes, IcnFlatNode, node).site;
}

static gboolean
is_placed (const Placer *self, guint32 node)
{
  return !isnan (get_site (self, node)->x);
}

static const IcnDrawnLink *
get_link (const Placer *self, guint link)
{
  return &g_array_index (self->draft->links, IcnDrawnLink, link);
}

static double
measure_distance (IcnSite a, IcnSite b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static double
measure_distance_to_link (IcnSite site, IcnSite a, IcnSite b)
{
  const IcnSite along = { b.x - a.x, b.y - a.y };
  const double share = ((site.x - a.x) * along.x + (site.y - a.y) * along.y)
                       / (along.x * along.x + along.y * along.y);
  const double clamped = fmin (fmax (share, 0), 1);

  return measure_distance (site, (IcnSite){ a.x + clamped * along.x, a.y + clamped * along.y });
}

static void
list_neighbours (const Placer *self)
{
  const guint n_nodes = self->draft->nodes->len;

  for (guint l = 0; l < self->draft->links->len; l++)
    {
      self->starts[get_link (self, l)->from]++;
      self->starts[get_link (self, l)->to]++;
    }
  for (guint32 node = 0; node < n_nodes; node++)
    self->starts[node + 1] += self->starts[node];
  for (guint l = 0; l < self->draft->links->len; l++)
    {
      self->neighbours[--self->starts[get_link (self, l)->from]] = get_link (self, l)->to;
      self->neighbours[--self->starts[get_link (self, l)->to]] = get_link (self, l)->from;
    }
}

/* Returns the geometric mean length of the links whose ends both have positions. If there is no
 * such link, returns the spacing that the nodes would have if spread over @extent. */
static double
measure_unit (const Placer *self, double extent)
{
  double sum = 0;
  guint count = 0;

  for (guint l = 0; l < self->draft->links->len; l++)
    {
      const double length = measure_distance (*get_site (self, get_link (self, l)->from),
                                              *get_site (self, get_link (self, l)->to));

      if (length > 0)
        {
          sum += log (length);
          count++;
        }
    }
  return count > 0 ? exp (sum / count) : extent / sqrt (self->draft->nodes->len);
}

/* The distance to a node without a position is NAN, which costs nothing. */
static double
rate_crowding (const Placer *self, double distance, double room)
{
  const double lack = fmax (1 - distance / (room * self->unit), 0);

  return CROWDING_COST * lack * lack;
}

static double
rate_site (const Placer *self, guint32 node, IcnSite site)
{
  double cost = 0;

  for (guint32 other = 0; other < self->draft->nodes->len; other++)
    if (other != node)
      cost += rate_crowding (self, measure_distance (site, *get_site (self, other)), NODE_ROOM);
  for (guint l = 0; l < self->draft->links->len; l++)
    {
      const IcnDrawnLink *link = get_link (self, l);
      const IcnSite from = *get_site (self, link->from);
      const IcnSite to = *get_site (self, link->to);

      if (link->from != node && link->to != node)
        cost += rate_crowding (self, measure_distance_to_link (site, from, to), LINK_ROOM);
      else
        cost += fmax (measure_distance (site, link->from == node ? to : from) / self->unit, 0);
    }
  return cost;
}

/* Returns the centre of the placed neighbours of @node, or @otherwise if there are none. */
static IcnSite
find_centre (const Placer *self, guint32 node, IcnSite otherwise)
{
  IcnSite sum = { 0, 0 };
  guint count = 0;

  for (guint32 i = self->starts[node]; i < self->starts[node + 1]; i++)
    if (is_placed (self, self->neighbours[i]))
      {
        sum.x += get_site (self, self->neighbours[i])->x;
        sum.y += get_site (self, self->neighbours[i])->y;
        count++;
      }
  return count > 0 ? (IcnSite){ sum.x / count, sum.y / count } : otherwise;
}

static IcnSite
step_from (IcnSite centre, double angle, double distance)
{
  return (IcnSite){ centre.x + distance * cos (angle), centre.y + distance * sin (angle) };
}

static void
place_node (const Placer *self, guint32 node, IcnSite centre)
{
  const double turn = GOLDEN_ANGLE * node;
  IcnSite *best = get_site (self, node);

  if (!is_placed (self, node))
    *best = step_from (centre, turn, self->unit);
  if (!self->compares)
    return;

  double least = rate_site (self, node, *best);

  for (guint i = 0; i <= N_RINGS * N_DIRECTIONS; i++)
    {
      const guint ring = (i + N_DIRECTIONS - 1) / N_DIRECTIONS;
      const IcnSite site = step_from (centre, turn + 2 * G_PI * (i + ring / 2.0) / N_DIRECTIONS,
                                      ring * RING_STEP * self->unit);
      const double cost = rate_site (self, node, site);

      if (cost < least)
        {
          least = cost;
          *best = site;
        }
    }
}

/* Places nodes breadth first from those in @order, and appends them to @order. A component in which
 * no node has a position starts in a row below @corner. */
static void
place_outward (const Placer *self, GArray *order, IcnSite corner, double width)
{
  const guint n_columns = (guint) fmin (width / self->unit, self->draft->nodes->len) + 1;
  guint32 unplaced = 0;
  guint n_parts = 0;

  for (guint next = 0; order->len < self->draft->nodes->len; next++)
    {
      if (next == order->len)
        {
          const guint row = n_parts / n_columns;

          while (is_placed (self, unplaced))
            unplaced++;
          *get_site (self, unplaced) = (IcnSite){ corner.x + self->unit * (n_parts++ % n_columns),
                                                  corner.y - self->unit * (row + 1) };
          g_array_append_val (order, unplaced);
        }

      const guint32 node = g_array_index (order, guint32, next);

      for (guint32 i = self->starts[node]; i < self->starts[node + 1]; i++)
        if (!is_placed (self, self->neighbours[i]))
          {
            place_node (self, self->neighbours[i], find_centre (self, self->neighbours[i], corner));
            g_array_append_val (order, self->neighbours[i]);
          }
    }
}

guint
icn_draft_complete_sites (IcnDraft *self)
{
  const guint n_nodes = self->nodes->len;
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
  Placer placer = { .draft = self };
  IcnSite low = { NAN, NAN };
  IcnSite high = { NAN, NAN };

  for (guint32 node = 0; node < n_nodes; node++)
    if (is_placed (&placer, node))
      {
        const IcnSite site = *get_site (&placer, node);

        low = (IcnSite){ fmin (low.x, site.x), fmin (low.y, site.y) };
        high = (IcnSite){ fmax (high.x, site.x), fmax (high.y, site.y) };
        g_array_append_val (order, node);
      }

  const guint n_known = order->len;
  const double extent = measure_distance (low, high);

  if (n_known == n_nodes || !isnormal (extent))
    return 0;

  g_autofree guint32 *starts = g_new0 (guint32, n_nodes + 1);
  g_autofree guint32 *neighbours = g_new0 (guint32, 2 * self->links->len + 1);

  placer.starts = starts;
  placer.neighbours = neighbours;
  placer.unit = measure_unit (&placer, extent);
  placer.compares = (double) (n_nodes - n_known) * (n_nodes + self->links->len) <= MAX_COMPARISONS;
  list_neighbours (&placer);
  place_outward (&placer, order, low, high.x - low.x);
  for (guint round = 1; round < N_ROUNDS && placer.compares; round++)
    for (guint i = n_known; i < n_nodes; i++)
      {
        const guint32 node = g_array_index (order, guint32, i);

        place_node (&placer, node, find_centre (&placer, node, *get_site (&placer, node)));
      }
  return n_nodes - n_known;
}
