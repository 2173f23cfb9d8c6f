/* The textbook figures of the Illiac mesh, cube-connected cycles and the shuffle networks. */
#include "figure/layout/icn-layout-private.h"

/* Row 0 is at the top. The link from the end of a row runs back under it to the next. */
void
icn_classics_place_illiac (IcnLayout *self)
{
  const guint side = self->network->lattice.sizes[0];

  self->squared = TRUE;
  for (guint32 node = 0; node < self->n_nodes; node++)
    self->nodes[node].home = (IcnPoint){ node % side, floor ((double) node / side) };
  for (IcnWire *wire = self->wires; wire < self->wires + self->n_wires; wire++)
    {
      const gboolean upright = wire->from % side == wire->to % side;

      if (upright ? wire->to > wire->from : wire->to % side > 0)
        continue;
      wire->style = ICN_WIRE_LOOP;
      wire->arched = TRUE;
      wire->bend = -ICN_FLAT_LOOP_BEND;
      wire->axis = (IcnPoint){ upright ? 0 : -1, 0 };
    }
}

/* A 3-cube is drawn with its corners cut off. */
static IcnPoint
place_on_cut_cube (guint corner, guint place)
{
  static const IcnPoint edges[] = { { 8, 0 }, { 0, -8 }, { 4, -3.3 } };
  static const double cut_shares[] = { 0.15, 0.15, 0.34 };
  IcnPoint point = { 0, 0 };

  for (guint d = 0; d < G_N_ELEMENTS (edges); d++)
    point = icn_point_move (point, edges[d],
                            fabs ((corner >> d & 1) - (d == place ? cut_shares[d] : 0)));
  return point;
}

/* In a larger cube each cycle is a circle. */
void
icn_classics_place_ccc (IcnLayout *self)
{
  const guint n = self->network->routers_per_group;
  const double radius = 0.5 / sin (G_PI / n);
  IcnPoint steps[ICN_MAX_DIMENSIONS];
  IcnLattice cube = { .n_dimensions = n };

  g_assert (n >= 3);
  for (guint d = 0; d < n; d++)
    cube.sizes[d] = 2;
  icn_textbook_project (&cube, FALSE, steps);
  for (guint32 node = 0; node < self->n_nodes; node++)
    {
      IcnPoint home =
          icn_point_scale (icn_point_at_angle (2 * G_PI * (node % n + 0.35) / n), radius);

      for (guint d = 0; d < n; d++)
        home = icn_point_move (home, steps[d], (node / n >> d & 1) * (2 * radius + 1.6));
      self->nodes[node].home = n == 3 ? place_on_cut_cube (node / n, node % n) : home;
    }
}

/* One row. A shuffle to the right arches over it, and one to the left under it. */
void
icn_classics_place_shuffle_exchange (IcnLayout *self)
{
  for (guint32 node = 0; node < self->n_nodes; node++)
    self->nodes[node].home = (IcnPoint){ 1.2 * node, 0 };
  for (guint w = 0; w < self->n_wires; w++)
    {
      IcnWire *wire = &self->wires[w];

      wire->arched = TRUE;
      if (w >= self->n_nodes / 2)
        wire->bend =
            -0.36 * icn_point_distance (self->nodes[wire->from].home, self->nodes[wire->to].home);
    }
}

/* Each 1 bit moves a node to the right. Reversing an address mirrors it about the middle row. */
void
icn_classics_place_de_bruijn (IcnLayout *self)
{
  static const IcnPoint pulls[][4] = {
    { { 1.6, -1.1 }, { 1.6, 1.1 } },
    { { 2.2, -1.7 }, { 2.9, 0 }, { 2.2, 1.7 } },
    { { 2.0, -2.3 }, { 3.1, -1.2 }, { 3.1, 1.2 }, { 2.0, 2.3 } },
  };
  const guint n_bits = g_bit_storage (self->n_nodes - 1);

  for (guint32 node = 0; node < self->n_nodes; node++)
    for (guint bit = 0; bit < n_bits; bit++)
      self->nodes[node].home =
          icn_point_move (self->nodes[node].home, pulls[n_bits - 2][bit], node >> bit & 1);
  /* The two addresses of alternating bits lead to each other. */
  for (IcnWire *wire = self->wires; wire < self->wires + self->n_wires; wire++)
    if (wire->backward == ICN_NONE && (wire->from ^ wire->to) == self->n_nodes - 1)
      {
        wire->arched = TRUE;
        wire->bend = 0.2;
      }
}
