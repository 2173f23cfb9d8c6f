#include "engine/network/icn-nin.h"

#include "engine/topology/icn-topology.h"

static const IcnParam size = {
  .key = "size",
  .label = N_ ("Size"),
  .help = N_ ("The numbers of columns and rows in the mesh of switches, as in 4x4"),
  .type = ICN_PARAM_SIZE,
  .min = 2,
  .max = ICN_MAX_TERMINALS,
  .fallback = "4x4",
  .sets_size = TRUE,
};

static IcnNetwork *
build_nin (const IcnValues *values, GError **error)
{
  const IcnLattice lattice = icn_topology_get_lattice (values, &size);
  const double n_switches = icn_lattice_count_points (&lattice);
  const double n_crossbars = (double) lattice.sizes[0] + lattice.sizes[1];
  const double n = 2 * n_switches - n_crossbars;

  if (lattice.n_dimensions != 2)
    {
      icn_values_refuse (values, size.key, error, _ ("A NIN has two dimensions, as in 4x4."));
      return NULL;
    }

  IcnNetwork *network = icn_network_begin (n + n_switches + n_crossbars, n, 3 * n, error);
  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_NIN;
  network->nin_sizes[0] = lattice.sizes[0];
  network->nin_sizes[1] = lattice.sizes[1];
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const IcnNinSpot spot = icn_nin_locate_processor (network, t);
      const guint32 neighbours[] = {
        icn_nin_get_switch (network, spot),
        icn_nin_get_switch (network, (IcnNinSpot){ spot.axis, spot.line, spot.place + 1 }),
        icn_nin_get_crossbar (network, spot)
      };

      for (guint port = 0; port < G_N_ELEMENTS (neighbours); port++)
        {
          network->routers[neighbours[port]].level = port < 2 ? ICN_NIN_SWITCH : ICN_NIN_CROSSBAR;
          icn_network_add_link (network, t, neighbours[port], ICN_TWO_WAY);
        }
      icn_network_attach (network, t, t, t);
    }
  return icn_network_finish (network);
}

static void
describe_nin (const IcnNetwork *network, IcnFacts *facts)
{
  icn_facts_state (facts, ICN_METRIC_LINKS, 3.0 * network->n_terminals, "3N");
}

const IcnTopologyKind icn_topology_nin = {
  .id = "nin",
  .title = N_ ("NIN"),
  .summary = N_ (
      "Processors on the edges of a mesh of switches, with a crossbar for every row and column"),
  .params = (const IcnParam *const[]){ &size, NULL },
  .usual_routing = "nin",
  .reconstructed = TRUE,
  .build = build_nin,
  .describe = describe_nin,
};
