/* The mesh, and the torus that it becomes when its edges are joined. */
#include "engine/network/icn-grid.h"
#include "engine/topology/icn-grid-facts.h"
#include "engine/topology/icn-topology.h"

static const IcnParam size = {
  .key = "size",
  .label = N_ ("Size"),
  .help = N_ ("The number of nodes along each dimension, as in 8x8 or 4x4x4"),
  .type = ICN_PARAM_SIZE,
  .min = 1,
  .max = ICN_MAX_TERMINALS,
  .fallback = "4x4",
  .sets_size = TRUE,
};

static IcnNetwork *
build_grid (const IcnValues *values, IcnGridEnds ends, GError **error)
{
  const IcnLattice lattice = icn_topology_get_lattice (values, &size);
  g_autoptr (IcnNetwork) network = icn_grid_build_network (
      lattice.sizes, lattice.n_dimensions,
      icn_values_get_integer (values, &icn_param_concentration), ends, error);

  if (network != NULL && network->n_routers < 2)
    {
      icn_values_refuse (values, size.key, error, _ ("A network needs at least two nodes."));
      return NULL;
    }
  return g_steal_pointer (&network);
}

static IcnNetwork *
build_mesh (const IcnValues *values, GError **error)
{
  return build_grid (values, ICN_GRID_OPEN, error);
}

static IcnNetwork *
build_torus (const IcnValues *values, GError **error)
{
  return build_grid (values, ICN_GRID_WRAPPED, error);
}

const IcnTopologyKind icn_topology_mesh = {
  .id = "mesh",
  .title = N_ ("Mesh"),
  .summary = N_ ("A grid in any number of dimensions"),
  .params = (const IcnParam *const[]){ &size, &icn_param_concentration, NULL },
  .usual_routing = "dor",
  .build = build_mesh,
  .describe = icn_grid_describe,
};

const IcnTopologyKind icn_topology_torus = {
  .id = "torus",
  .title = N_ ("Torus"),
  .summary = N_ ("A mesh whose rows and columns are rings"),
  .params = (const IcnParam *const[]){ &size, &icn_param_concentration, NULL },
  .usual_routing = "dor",
  .build = build_torus,
  .describe = icn_grid_describe,
};
