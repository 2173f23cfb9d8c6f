/* Places each form of network as textbooks draw it. */
#include "engine/network/icn-grid.h"
#include "figure/layout/icn-layout-private.h"

/* The third dimension recedes into the page, with all its layers inside one cell of the first two,
 * so that no link runs through a node. Each further dimension puts copies of the drawing side by
 * side, alternately across and up. Dimensions of size 1 take no space. */
guint
icn_textbook_project (const IcnLattice *lattice, gboolean wraps, IcnPoint *steps)
{
  guint shown[ICN_MAX_DIMENSIONS];
  guint n_shown = 0;
  IcnPoint extent = { 0, 0 };

  for (guint d = 0; d < lattice->n_dimensions; d++)
    {
      steps[d] = (IcnPoint){ 0, 0 };

      if (lattice->sizes[d] > 1)
        shown[n_shown++] = d;
    }

  /* Where links wrap round, the layers stand further apart, for loops to pass between them. */
  const double spread = wraps ? 1.36 : 1;
  const guint n_layers = n_shown > 2 ? lattice->sizes[shown[2]] : 1;
  const double cell = n_layers > 1 ? spread * fmin (1.2 * n_layers - 0.7, 0.8 * (n_layers + 1)) : 1;
  for (guint i = 0; i < n_shown; i++)
    {
      IcnPoint *step = &steps[shown[i]];

      if (i < 3)
        *step = (const IcnPoint[]){ { cell, 0 }, { 0, -cell }, { 0.8 * spread, -0.6 * spread } }[i];
      else
        *step = i % 2 == 1 ? (IcnPoint){ extent.x + 1.3 * spread, 0 }
                           : (IcnPoint){ 0, -extent.y - 1.3 * spread };
      extent.x += step->x * (lattice->sizes[shown[i]] - 1);
      extent.y -= step->y * (lattice->sizes[shown[i]] - 1);
    }
  return n_shown;
}

guint
icn_textbook_rank_dimension (const IcnLayout *self, const IcnWire *wire)
{
  const IcnNetwork *network = self->network;
  guint rank = 0;

  for (guint d = 0; d < network->channels[wire->forward].heading / 2U; d++)
    rank += network->grid->sizes[d] > 1;
  return rank;
}

static void
place_grid (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  IcnPoint steps[ICN_MAX_DIMENSIONS] = { { 0, 0 } };

  self->squared =
      icn_textbook_project (&network->lattice, icn_grid_has_rings (network->grid), steps) <= 2
      && network->direct;
  for (guint32 r = 0; r < network->n_routers; r++)
    for (guint d = 0; d < network->grid->n_dimensions; d++)
      self->nodes[r].home = icn_point_move (self->nodes[r].home, steps[d],
                                            icn_machines_measure_cell (network)
                                                * icn_grid_get_coordinates (network->grid, r)[d]);
  icn_machines_surround_routers (self);
  /* Past the third dimension, a loop would lie on top of those of the first two. */
  for (guint w = 0; w < self->n_wires; w++)
    if (network->channels[self->wires[w].forward].wraps
        && icn_textbook_rank_dimension (self, &self->wires[w]) < 3)
      self->wires[w].style = ICN_WIRE_LOOP;
}

/* Clockwise from the top. */
static void
place_on_circle (IcnLayout *self, guint32 first, double least_radius)
{
  const guint count = self->n_nodes - first;
  const double radius = fmax (least_radius, 0.5 / sin (G_PI / MAX (count, 2)));

  for (guint i = 0; i < count; i++)
    self->nodes[first + i].home =
        icn_point_scale (icn_point_at_angle (2 * G_PI * i / count - G_PI_2), radius);
}

/* If possible, the circle is wide enough for a straight chord to miss the node that it skips. */
static double
find_barrel_radius (guint n_nodes)
{
  return fmin (1.01 * ICN_WIRE_CLEARANCE / (1 - cos (2 * G_PI / n_nodes)), 5.6);
}

static void
place_tree (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const double width = pow (network->arity, network->n_levels - 1);
  const double gap = fmax (1.1, 0.5 * width / network->n_levels);
  guint32 node = 0;

  for (guint depth = 0, count = 1; depth < network->n_levels; depth++, count *= network->arity)
    for (guint i = 0; i < count; i++)
      self->nodes[node++].home = (IcnPoint){ (i + 0.5) * width / count, depth * gap };
}

gboolean
icn_textbook_place (IcnLayout *self)
{
  static void (*const placers[]) (IcnLayout *) = {
    [ICN_FORM_GRID] = place_grid,
    [ICN_FORM_ILLIAC] = icn_classics_place_illiac,
    [ICN_FORM_CCC] = icn_classics_place_ccc,
    [ICN_FORM_SHUFFLE_EXCHANGE] = icn_classics_place_shuffle_exchange,
    [ICN_FORM_DE_BRUIJN] = icn_classics_place_de_bruijn,
    [ICN_FORM_TREE] = place_tree,
    [ICN_FORM_FAT_TREE] = icn_switches_place_fat_tree,
    [ICN_FORM_BUS] = icn_switches_place_bus,
    [ICN_FORM_CROSSBAR] = icn_switches_place_crossbar,
    [ICN_FORM_STAGES] = icn_switches_place_stages,
    [ICN_FORM_DRAGONFLY] = icn_machines_place_groups,
    [ICN_FORM_SLIM_FLY] = icn_machines_place_groups,
    [ICN_FORM_FLATTENED] = icn_machines_place_flattened,
    [ICN_FORM_KNS] = icn_machines_place_kns,
    [ICN_FORM_KNS_FUSED] = icn_machines_place_fused_kns,
    [ICN_FORM_NIN] = icn_machines_place_nin,
  };
  const guint form = self->network->form;

  if (form == ICN_FORM_STAR)
    place_on_circle (self, 1, 1.2);
  else if (form == ICN_FORM_CIRCLE)
    place_on_circle (self, 0, self->network->strided ? find_barrel_radius (self->n_nodes) : 0);
  else if (icn_layout_is_large_shuffle (self))
    place_on_circle (self, 0, 0);
  else if (form < G_N_ELEMENTS (placers) && placers[form] != NULL)
    placers[form](self);
  else
    return FALSE;
  return TRUE;
}
