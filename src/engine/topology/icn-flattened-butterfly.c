#include "engine/topology/icn-topology.h"

static const IcnParam size = {
  .key = "size",
  .label = N_ ("Size"),
  .help = N_ ("The number of routers along each dimension, as in 8x8 or 4x4x4"),
  .type = ICN_PARAM_SIZE,
  .min = 2,
  .max = ICN_MAX_TERMINALS,
  .fallback = "4x4",
  .sets_size = TRUE,
};

static const IcnParam latency_by_distance = {
  .key = "latency-by-distance",
  .label = N_ ("Latency by distance"),
  .help = N_ (
      "Whether a link’s latency is multiplied by the number of steps that it spans along its row or column"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
  .advanced = TRUE,
};

static double
count_degree (const IcnLattice *lattice)
{
  double degree = 0;

  for (guint d = 0; d < lattice->n_dimensions; d++)
    degree += lattice->sizes[d] - 1;
  return degree;
}

static IcnNetwork *
build_flattened_butterfly (const IcnValues *values, GError **error)
{
  const IcnLattice lattice = icn_topology_get_lattice (values, &size);
  const guint c = icn_values_get_integer (values, &icn_param_concentration);
  const double n = icn_lattice_count_points (&lattice);
  IcnNetwork *network = icn_network_begin (n, n * c, n * count_degree (&lattice) / 2, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_FLATTENED;
  network->lattice = lattice;
  network->terminals_per_group = lattice.n_dimensions > 1 ? lattice.sizes[0] * c : 0;
  network->routers_per_group = lattice.n_dimensions > 1 ? lattice.sizes[0] : 0;
  for (guint d = 0, stride = 1; d < lattice.n_dimensions; stride *= lattice.sizes[d++])
    for (guint32 router = 0; router < network->n_routers; router++)
      for (guint steps = 1; router / stride % lattice.sizes[d] + steps < lattice.sizes[d]; steps++)
        icn_network_add_link (network, router, router + steps * stride, ICN_TWO_WAY);
  icn_network_attach_evenly (network);
  return icn_network_finish (network);
}

static guint
count_steps (const IcnLattice *lattice, const IcnChannel *channel)
{
  guint steps = 0;

  for (guint d = 0; d < lattice->n_dimensions; d++)
    steps += (guint) ABS ((int) icn_lattice_get_coordinate (lattice, channel->from, d)
                          - (int) icn_lattice_get_coordinate (lattice, channel->to, d));
  return steps;
}

static gboolean
scale_by_distance (IcnNetwork *network, const IcnValues *values, GError **error)
{
  if (!icn_values_get_boolean (values, &latency_by_distance))
    return TRUE;
  for (guint32 c = 0; c < network->n_channels; c++)
    {
      IcnChannel *channel = &network->channels[c];
      const guint cycles =
          channel->latency_cycles
          * (channel->link != ICN_NONE ? count_steps (&network->lattice, channel) : 1);

      if (cycles > ICN_MAX_DELAY_CYCLES)
        return icn_values_refuse (
            values, latency_by_distance.key, error,
            _ ("A link would take %u cycles, but the limit is %d. Lower link-latency."), cycles,
            ICN_MAX_DELAY_CYCLES);
      channel->latency_cycles = (guint16) cycles;
    }
  return TRUE;
}

/* The distance between two routers is the number of coordinates in which they differ. */
static void
describe_flattened_butterfly (const IcnNetwork *network, IcnFacts *facts)
{
  const IcnLattice *lattice = &network->lattice;
  const double degree = count_degree (lattice);
  const double n = network->n_terminals;
  double differing = 0;
  guint shortest = 0;

  for (guint d = 0; d < lattice->n_dimensions; d++)
    {
      differing += 1 - 1.0 / lattice->sizes[d];
      shortest = lattice->sizes[d] <= lattice->sizes[shortest] ? d : shortest;
    }
  icn_facts_define (facts, 'n', lattice->n_dimensions);
  icn_facts_define (facts, 'R', network->n_routers);
  icn_facts_define_list (facts, 'k', lattice->sizes, lattice->n_dimensions);
  icn_facts_state (facts, ICN_METRIC_LINKS, network->n_routers * degree / 2, "Σ R(kᵢ − 1)/2");
  icn_facts_state (facts, ICN_METRIC_DEGREE, degree, "Σ(kᵢ − 1)");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, lattice->n_dimensions, "n");
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, differing * n / (n - 1),
                   "Σ N(kᵢ − 1)/(kᵢ(N − 1))");
  icn_facts_state_connectivity (facts, degree, "Σ(kᵢ − 1)");
  icn_facts_halve_runs (facts, network,
                        icn_lattice_get_stride (lattice, shortest) * lattice->sizes[shortest]);
}

const IcnTopologyKind icn_topology_flattened_butterfly = {
  .id = "flattened-butterfly",
  .title = N_ ("Flattened butterfly"),
  .summary = N_ ("A grid in which every row and every column is fully connected"),
  .params = (const IcnParam *const[]){ &size, &icn_param_concentration, NULL },
  .usual_routing = "dor",
  .build = build_flattened_butterfly,
  .describe = describe_flattened_butterfly,
  .latency_param = &latency_by_distance,
  .vary_latencies = scale_by_distance,
};
