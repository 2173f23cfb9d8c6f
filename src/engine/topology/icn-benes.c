/* The Beneš network: two stages of switches, and between them an upper and a lower Beneš network of
 * half the size. So it is a baseline network and its mirror image, which share the middle stage. */

#include "engine/topology/icn-stages.h"

static const IcnParam nodes = { ICN_NODES_PARAM (2, 65536, "8"), .power_of_two = TRUE };

static guint32
split_and_merge_halves (const IcnNetwork *network, guint stage, guint32 line)
{
  const guint n_bits = icn_bits_count (network->n_terminals);

  if (stage == 0 || stage == network->n_levels)
    return line;
  return stage < n_bits ? icn_bits_unshuffle (line, n_bits + 1 - stage)
                        : icn_bits_shuffle (line, stage + 2 - n_bits);
}

static IcnNetwork *
build_benes (const IcnValues *values, GError **error)
{
  const guint n_terminals = icn_values_get_integer (values, &nodes);

  return icn_stages_build_binary (n_terminals, 2 * icn_bits_count (n_terminals) - 1,
                                  split_and_merge_halves, ICN_TAG_HIGHEST_FIRST, error);
}

/* The network can connect all inputs of each half to the outputs of the other half at once, so a
 * bisection cuts N lines. */
static void
describe_benes (const IcnNetwork *network, IcnFacts *facts)
{
  const guint n_hops = network->n_levels - 1;

  icn_stages_describe (network, facts);
  if (n_hops == 0)
    return;
  icn_facts_define (facts, 'n', icn_bits_count (network->n_terminals));
  icn_facts_state (facts, ICN_METRIC_LINKS, n_hops * network->n_terminals, "2(n − 1)N");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, n_hops, "2(n − 1)");
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, n_hops, "2(n − 1)");
  icn_facts_state (facts, ICN_METRIC_BISECTION, network->n_terminals, "N");
  icn_facts_state_connectivity (facts, 2, NULL);
}

const IcnTopologyKind icn_topology_benes = {
  .id = "benes",
  .title = N_ ("Beneš"),
  .summary = N_ ("2 log₂ N − 1 stages of 2 × 2 switches, which can pass any permutation"),
  .params = (const IcnParam *const[]){ &nodes, NULL },
  .usual_routing = "dest-tag",
  .build = build_benes,
  .describe = describe_benes,
};
