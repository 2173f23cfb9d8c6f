/* Ranks on a grid exchange their edges with their neighbours, in one direction per round. */

#include <math.h>

#include "engine/topology/icn-topology.h"
#include "engine/workload/icn-schedule.h"

static const IcnParam stencil_size = {
  .key = "stencil-size",
  .label = N_ ("Ranks’ grid"),
  .help = N_ (
      "The number of ranks along each dimension. The default is the network’s own grid, or else the two-dimensional grid that is closest to a square"),
  .type = ICN_PARAM_SIZE,
  .min = 1,
  .max = ICN_MAX_TERMINALS,
  .advanced = TRUE,
};

static const IcnParam stencil_wraps = {
  .key = "stencil-wraps",
  .label = N_ ("Periodic"),
  .help = N_ ("Whether ranks at opposite edges of the grid are neighbours"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
};

static IcnLattice
choose_grid (const IcnWorkload *self)
{
  guint height = (guint) sqrt (self->n_ranks);

  if (self->network->lattice.n_dimensions > 0
      && icn_lattice_count_points (&self->network->lattice) == self->n_ranks)
    return self->network->lattice;
  while (self->n_ranks % height != 0)
    height--;
  return (IcnLattice){ 2, { self->n_ranks / height, height } };
}

static void
add_shift (IcnSchedule *schedule, const IcnLattice *grid, guint dimension, gboolean upwards,
           gboolean wraps, double bytes)
{
  const guint size = grid->sizes[dimension];
  const guint stride = icn_lattice_get_stride (grid, dimension);
  const guint32 round = schedule->n_rounds;

  for (guint32 rank = 0; rank < schedule->n_members && size > 1; rank++)
    {
      const guint here = rank / stride % size;
      const guint there = (here + (upwards ? 1 : size - 1)) % size;

      if (wraps || (there > here) == upwards)
        icn_schedule_add (schedule, (IcnTransfer){ round, rank, rank + (there - here) * stride,
                                                   rank, 1, FALSE, bytes });
    }
}

static gboolean
build (IcnWorkload *self, const IcnValues *values, GError **error)
{
  IcnLattice grid = { 0 };

  if (icn_values_get_text (values, &stencil_size) != NULL)
    grid = icn_topology_get_lattice (values, &stencil_size);

  const double n_points = grid.n_dimensions > 0 ? icn_lattice_count_points (&grid) : 0;
  const guint n_asked = icn_values_get_integer (values, &icn_param_ranks);

  if (n_points > self->network->n_terminals)
    return icn_values_refuse (
        values, stencil_size.key, error,
        _ ("The grid has %.10g ranks, but the network has only %u terminals."), n_points,
        self->network->n_terminals);
  if (n_points > 0 && n_asked > 0 && n_points != n_asked)
    return icn_values_refuse (values, stencil_size.key, error,
                              _ ("The grid has %.10g ranks, but the key “ranks” asks for %u."),
                              n_points, n_asked);
  if (!icn_workload_place_ranks (self, (guint) n_points, values, error))
    return FALSE;
  if (n_points == 0)
    grid = choose_grid (self);
  if (!icn_workload_check_room (self, (double) grid.n_dimensions * self->n_ranks, 0, error))
    return icn_values_blame (values, icn_param_workload.key, error);

  g_autoptr (IcnSchedule) schedule = icn_schedule_new (self->n_ranks);

  for (guint heading = 0; heading < 2 * grid.n_dimensions; heading++)
    add_shift (schedule, &grid, heading / 2, heading % 2 == 0,
               icn_values_get_boolean (values, &stencil_wraps),
               icn_values_get_integer (values, &icn_param_message_bytes));
  return icn_schedule_repeat_in (schedule, self, values, error);
}

const IcnWorkloadKind icn_workload_stencil = {
  .id = "stencil",
  .title = N_ ("Stencil exchange"),
  .summary = N_ ("Ranks on a grid exchange their edges with their neighbours"),
  .params = (const IcnParam *const[]){ &icn_param_message_bytes, &icn_param_ranks,
                                       &icn_param_rank_map, &stencil_size, &stencil_wraps,
                                       &icn_param_iterations, &icn_param_compute_cycles, NULL },
  .build = build,
};
