/* The drawings of supercomputers' networks, whose terminals stand beside their routers. */

#include "engine/network/icn-kns.h"
#include "engine/network/icn-nin.h"
#include "figure/layout/icn-layout-private.h"

#define FAN_PITCH 0.35 /* between the middles of parallel wires */
#define FAN_SHARE 0.3  /* of their length: the most that they spread */
#define TERMINAL_DISTANCE 1.15
#define ARCH_CLEARANCE 0.5
#define NIN_PITCH 1.9 /* from a switch to a processor */

static IcnNode *
get_terminal_node (IcnLayout *self, guint32 terminal)
{
  return &self->nodes[icn_layout_get_source_node (self, terminal)];
}

/* Terminals take the corners between a router's rows and columns. A third dimension runs through
 * two of those, and arches run through three. */
static guint
count_corners (const IcnNetwork *network)
{
  return network->form == ICN_FORM_FLATTENED ? 1 : network->lattice.n_dimensions > 2 ? 2 : 4;
}

static double
measure_reach (const IcnNetwork *network)
{
  const guint n_corners = count_corners (network);
  const guint n_each = (network->concentration + n_corners - 1) / n_corners;

  return n_each == 1 ? TERMINAL_DISTANCE : (n_each + 1) / G_PI_2;
}

double
icn_machines_measure_cell (const IcnNetwork *network)
{
  return network->direct ? 1
         : network->concentration <= 4 && count_corners (network) == 4
             ? 2.7
             : (count_corners (network) == 1 ? 1 : 2) * measure_reach (network) + 0.8;
}

void
icn_machines_surround_routers (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const guint n_corners = count_corners (network);
  const guint c = MAX (network->concentration, 1);
  const guint n_each = (c + n_corners - 1) / n_corners;
  /* In quarter turns from the east, clockwise on the page. */
  const guint *corners = c == 1 || n_corners == 1 ? (const guint[]){ 0 }
                         : n_corners == 2         ? (const guint[]){ 2, 0 }
                         : c == 2                 ? (const guint[]){ 1, 0 }
                                                  : (const guint[]){ 2, 3, 0, 1 };

  for (guint32 t = 0; t < network->n_terminals && !network->direct; t++)
    {
      const guint corner = corners[t % c / n_each];
      const guint rank = t % c % n_each;

      get_terminal_node (self, t)->home =
          icn_point_move (self->nodes[network->terminals[t].entry_router].home,
                          icn_point_at_angle (G_PI_2 * (corner + (rank + 1.0) / (n_each + 1))),
                          c == 1 ? TERMINAL_DISTANCE : measure_reach (network));
    }
}

static double
measure_span (const IcnLayout *self, const IcnWire *wire, double pitch)
{
  return icn_point_distance (self->nodes[wire->from].home, self->nodes[wire->to].home) / pitch;
}

/* Bends @wire up or to the left. */
static void
raise_wire (const IcnLayout *self, IcnWire *wire, double height)
{
  const IcnPoint side = icn_point_right (
      icn_point_direction (self->nodes[wire->from].home, self->nodes[wire->to].home));

  wire->arched = TRUE;
  wire->bend = copysign (height, -side.x - side.y);
}

/* Returns the height of an arc that clears the nodes along its @span steps, and the arcs that are
 * shorter. */
static double
measure_arc (double span)
{
  return span > 1.5 ? ARCH_CLEARANCE * span * span / (4 * (span - 1)) * (2.6 - 3 / span) : 0;
}

/* The wires from a switch to the nodes of its line, which are @pitch apart, run side by side. */
static void
run_along_line (const IcnLayout *self, IcnWire *wire, double pitch, double max_span,
                double max_height)
{
  const double span = measure_span (self, wire, pitch);

  raise_wire (self, wire,
              span > 1.5 ? ARCH_CLEARANCE
                               + (max_height - ARCH_CLEARANCE)
                                     * CLAMP ((span - 2) / fmax (max_span - 2, 1), 0, 1)
                         : 0);
  wire->shoulder = span > 1.5 ? pitch : 0;
}

/* Returns the bend that separates a dragonfly's global @link from others between the same two
 * routers. Such links are consecutive copies, and the global links are listed copy by copy. */
static double
measure_fan (const IcnNetwork *network, guint32 link, double length)
{
  const guint a = network->routers_per_group;
  const guint g = network->n_routers / a;
  const guint n_local = network->n_routers * (a - 1) / 2;

  if (g < 2 || network->links_per_pair < 2 || link < n_local)
    return 0;

  const guint n_parallel = MIN ((network->global_links + g - 2) / (g - 1), network->links_per_pair);
  const guint copy = 2 * (link - n_local) / g / (g - 1);
  return (copy % n_parallel - (n_parallel - 1) / 2.0)
         * fmin (FAN_PITCH, FAN_SHARE * length / n_parallel);
}

/* Clockwise round a circle, with a gap after each group, the terminals outside, and each group's
 * own links inside. */
void
icn_machines_place_groups (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const guint a = network->routers_per_group;
  const guint c = network->concentration;
  const double n_places =
      network->n_routers
      + (double) network->n_routers / a * fmax (network->direct ? 1 : 0.7, 0.25 * a);
  const double radius = fmax (c * n_places / (2 * G_PI), 1.2);
  const double step = 2 * G_PI / n_places;

  for (guint32 r = 0; r < network->n_routers; r++)
    {
      const guint group = r / a;
      const double angle =
          2 * G_PI * group * a / network->n_routers + step * (r % a - (a - 1) / 2.0) - G_PI_2
          + (network->form == ICN_FORM_SLIM_FLY ? G_PI * a / network->n_routers : 0);

      self->nodes[r].home = icn_point_scale (icn_point_at_angle (angle), radius);
      for (guint i = 0; i < c && !network->direct; i++)
        get_terminal_node (self, r * c + i)->home = icn_point_scale (
            icn_point_at_angle (angle + step * (i - (c - 1) / 2.0) / c), radius + 0.9 + 0.35 * c);
    }
  for (guint w = 0; w < network->n_links; w++)
    {
      IcnWire *wire = &self->wires[w];
      const IcnPoint from = self->nodes[wire->from].home, to = self->nodes[wire->to].home;
      const double length = icn_point_distance (from, to);

      wire->arched = TRUE;
      if (length > 1.2 * step * radius)
        wire->bend = copysign (
            length
                * (wire->from / a == wire->to / a ? 0.22 : fmax (0.3 - 0.25 * length / radius, 0)),
            -icn_point_dot (from, icn_point_right (icn_point_direction (from, to))));
      wire->bend += measure_fan (network, w, length);
    }
}

static IcnPoint
place_point (const IcnLattice *lattice, const IcnPoint *steps, double cell, guint32 point)
{
  IcnPoint place = { 0, 0 };

  for (guint d = 0; d < lattice->n_dimensions; d++)
    place = icn_point_move (place, steps[d], cell * icn_lattice_get_coordinate (lattice, point, d));
  return place;
}

void
icn_machines_place_flattened (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const IcnLattice *lattice = &network->lattice;
  double cell = 0;
  IcnPoint steps[ICN_MAX_DIMENSIONS] = { { 0, 0 } };

  for (guint d = 0; d < lattice->n_dimensions; d++)
    cell = fmax (cell, icn_machines_measure_cell (network) + measure_arc (lattice->sizes[d] - 1));
  icn_textbook_project (lattice, FALSE, steps);
  for (guint32 r = 0; r < network->n_routers; r++)
    self->nodes[r].home = place_point (lattice, steps, cell, r);
  icn_machines_surround_routers (self);
  for (guint w = 0; w < network->n_links; w++)
    {
      guint d = 0;

      while (icn_lattice_get_coordinate (lattice, self->wires[w].from, d)
             == icn_lattice_get_coordinate (lattice, self->wires[w].to, d))
        d++;
      raise_wire (self, &self->wires[w],
                  measure_arc (
                      measure_span (self, &self->wires[w], cell * hypot (steps[d].x, steps[d].y))));
    }
}

/* Each subnet is drawn before the first router of its line, with its leaves side by side and its
 * spines behind them. */
void
icn_machines_place_kns (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  IcnLattice widened = network->lattice;
  IcnPoint steps[ICN_MAX_DIMENSIONS] = { { 0, 0 } };
  double cell = 0;
  guint longest = 0;

  for (guint d = 0; d < widened.n_dimensions; d++)
    {
      cell = fmax (cell, MAX (icn_kns_get_subnet (network, d).n_spines, 1) + 1.5);
      longest = MAX (longest, widened.sizes[d]);
      widened.sizes[d] += network->n_subnet_levels;
    }
  icn_textbook_project (&widened, FALSE, steps);
  for (guint32 r = 0; r < network->n_terminals; r++)
    self->nodes[r].home = place_point (&network->lattice, steps, cell, r);
  for (guint32 r = network->n_terminals; r < network->n_routers; r++)
    {
      const IcnKnsSwitch place = icn_kns_locate_switch (network, r);
      const guint level = network->routers[r].level;
      const IcnPoint along = icn_point_direction ((IcnPoint){ 0, 0 }, steps[place.dimension]);
      const IcnPoint side = icn_point_right (along);

      self->nodes[r].home = icn_point_move (
          icn_point_move (self->nodes[place.origin].home, along, -cell * (0.3 + 0.7 * level)), side,
          copysign (place.index, -side.x - side.y));
    }
  icn_machines_surround_routers (self);
  for (guint w = 0; w < network->n_links; w++)
    if (self->wires[w].from < network->n_terminals)
      run_along_line (self, &self->wires[w], cell, longest, 1.1);
}

/* In rows, as a fat tree is: the terminals, the fused switches, the subnets' leaves, and their
 * spines. */
void
icn_machines_place_fused_kns (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  guint counts[3] = { 0 }, placed[3] = { 0 };
  double width = network->n_terminals;

  for (guint32 r = 0; r < network->n_routers; r++)
    {
      counts[network->routers[r].level]++;
      width = fmax (width, counts[network->routers[r].level]);
    }
  for (guint32 r = 0; r < network->n_routers; r++)
    {
      const guint level = network->routers[r].level;

      self->nodes[r].home = (IcnPoint){ (placed[level]++ + 0.5) * width / counts[level],
                                        -fmax (1.6, 0.25 * width) * level };
    }
  for (guint32 t = 0; t < network->n_terminals; t++)
    get_terminal_node (self, t)->home = (IcnPoint){ (t + 0.5) * width / network->n_terminals,
                                                    1 + 0.25 * network->lattice.sizes[0] };
  for (guint w = 0; w < self->n_wires; w++)
    self->wires[w].arched = TRUE;
}

static IcnPoint
place_on_line (IcnNinSpot spot, double place)
{
  const double along = 2 * NIN_PITCH * place, across = 2 * NIN_PITCH * spot.line;

  return spot.axis == 0 ? (IcnPoint){ along, -across } : (IcnPoint){ across, -along };
}

void
icn_machines_place_nin (IcnLayout *self)
{
  const IcnNetwork *network = self->network;

  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const IcnNinSpot spot = icn_nin_locate_processor (network, t);

      self->nodes[t].home = place_on_line (spot, spot.place + 0.5);
      self->nodes[icn_nin_get_crossbar (network, spot)].home = place_on_line (spot, -0.5);
      for (guint end = 0; end < 2; end++)
        self->nodes[icn_nin_get_switch (network,
                                        (IcnNinSpot){ spot.axis, spot.line, spot.place + end })]
            .home = place_on_line (spot, spot.place + end);
      get_terminal_node (self, t)->home = icn_point_move (
          self->nodes[t].home, spot.axis == 0 ? (IcnPoint){ 0, 1 } : (IcnPoint){ 1, 0 }, 1);
    }
  for (guint w = 0; w < network->n_links; w++)
    run_along_line (self, &self->wires[w], NIN_PITCH,
                    2.0 * MAX (network->nin_sizes[0], network->nin_sizes[1]) - 2, 1.1);
}
