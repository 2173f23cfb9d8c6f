/* The k-ary n-direct s-indirect networks, which join a direct network to indirect ones. */

#include "engine/network/icn-kns.h"

#include "engine/topology/icn-topology.h"

static const IcnParam size = {
  .key = "size",
  .label = N_ ("Size"),
  .help = N_ ("The number of terminals along each dimension, as in 8x8 or 4x4x4"),
  .type = ICN_PARAM_SIZE,
  .min = 2,
  .max = ICN_MAX_TERMINALS,
  .fallback = "4x4",
  .sets_size = TRUE,
};

static const IcnParam subnet_kind = {
  .key = "subnet",
  .label = N_ ("Subnet"),
  .help = N_ ("What joins each row and column: one switch, or a fat tree of two levels"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "crossbar", N_ ("Crossbar") },
                                  { "fat-tree", N_ ("Fat tree") },
                                  { NULL, NULL } },
  .fallback = "crossbar",
};

/* Links the subnets of @dimension, whose switches begin at @first. Returns the next router. */
static guint32
link_subnets (IcnNetwork *network, guint dimension, guint32 first)
{
  const IcnSubnet subnet = icn_kns_get_subnet (network, dimension);
  const guint k = network->lattice.sizes[dimension];
  const guint stride = icn_lattice_get_stride (&network->lattice, dimension);

  for (guint line = 0; line < network->n_terminals / k;
       line++, first += subnet.n_leaves + subnet.n_spines)
    {
      const guint32 origin = line / stride * stride * k + line % stride;

      for (guint i = 0; i < k; i++)
        icn_network_add_link (network, network->terminals[origin + i * stride].entry_router,
                              first + i / subnet.leaf_size, ICN_TWO_WAY);
      for (guint i = 0; i < subnet.n_leaves + subnet.n_spines; i++)
        network->routers[first + i].level = i < subnet.n_leaves ? 1 : 2;
      for (guint leaf = 0; leaf < subnet.n_leaves; leaf++)
        for (guint spine = 0; spine < subnet.n_spines; spine++)
          icn_network_add_link (network, first + leaf, first + subnet.n_leaves + spine,
                                ICN_TWO_WAY);
    }
  return first;
}

static IcnNetwork *
build_form (const IcnValues *values, IcnForm form, GError **error)
{
  const IcnLattice lattice = icn_topology_get_lattice (values, &size);
  const guint n_levels = 1 + icn_values_get_choice (values, &subnet_kind);
  const guint fused = form == ICN_FORM_KNS_FUSED ? lattice.sizes[0] : 1;
  const double n = icn_lattice_count_points (&lattice);
  double n_routers = n / fused;
  double n_links = 0;

  for (guint d = fused > 1; d < lattice.n_dimensions; d++)
    {
      const IcnSubnet subnet = icn_kns_plan_subnet (lattice.sizes[d], n_levels);

      n_routers += n / lattice.sizes[d] * (subnet.n_leaves + subnet.n_spines);
      n_links += n + n / lattice.sizes[d] * subnet.n_leaves * subnet.n_spines;
    }

  IcnNetwork *network = icn_network_begin (n_routers, n, n_links, error);
  if (network == NULL)
    return NULL;
  network->form = form;
  network->lattice = lattice;
  network->concentration = 1;
  network->n_subnet_levels = n_levels;
  network->terminals_per_group = lattice.n_dimensions > 1 ? lattice.sizes[0] : 0;
  for (guint32 t = 0; t < network->n_terminals; t++)
    icn_network_attach (network, t, t / fused, t / fused);
  for (guint d = fused > 1, first = network->n_terminals / fused; d < lattice.n_dimensions; d++)
    first = link_subnets (network, d, first);
  return icn_network_finish (network);
}

static IcnNetwork *
build_kns (const IcnValues *values, GError **error)
{
  return build_form (values, ICN_FORM_KNS, error);
}

static IcnNetwork *
build_fused (const IcnValues *values, GError **error)
{
  return build_form (values, ICN_FORM_KNS_FUSED, error);
}

/* Through crossbars, each coordinate that differs costs two links. */
static void
describe_kns (const IcnNetwork *network, IcnFacts *facts)
{
  const guint first = icn_kns_get_first_dimension (network);
  const guint n_crossed = network->lattice.n_dimensions - first;
  const double n = network->n_terminals;
  double differing = 0;

  if (network->n_subnet_levels > 1)
    return;
  for (guint d = first; d < network->lattice.n_dimensions; d++)
    differing += 1 - 1.0 / network->lattice.sizes[d];
  icn_facts_define (facts, 'n', network->lattice.n_dimensions);
  icn_facts_define_list (facts, 'k', network->lattice.sizes, network->lattice.n_dimensions);
  icn_facts_state (facts, ICN_METRIC_LINKS, n_crossed * n, first == 0 ? "nN" : "(n − 1)N");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, 2 * n_crossed, first == 0 ? "2n" : "2(n − 1)");
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, 2 * differing * n / (n - 1),
                   first == 0 ? "Σ 2N(kᵢ − 1)/(kᵢ(N − 1))" : NULL);
}

const IcnTopologyKind icn_topology_kns = {
  .id = "kns",
  .title = N_ ("KNS"),
  .summary = N_ ("Routers on a grid, with a crossbar or a fat tree for every row and column"),
  .params = (const IcnParam *const[]){ &size, &subnet_kind, NULL },
  .usual_routing = "dor",
  .reconstructed = TRUE,
  .build = build_kns,
  .describe = describe_kns,
};

const IcnTopologyKind icn_topology_kns_fused = {
  .id = "kns-fused",
  .title = N_ ("Fused KNS"),
  .summary = N_ ("A KNS in which each row’s routers and crossbar are one switch"),
  .params = (const IcnParam *const[]){ &size, &subnet_kind, NULL },
  .usual_routing = "dor",
  .reconstructed = TRUE,
  .build = build_fused,
  .describe = describe_kns,
};
