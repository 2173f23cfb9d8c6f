/* The three-stage Clos network: r switches of n × m, m of r × r, and r of m × n. Each middle switch
 * has one line from each input switch, and one to each output switch. */

#include "engine/topology/icn-stages.h"

static const IcnParam middle_switches = {
  .key = "middle-switches",
  .label = N_ ("Middle switches"),
  .help = N_ ("The number of switches in the middle stage (m)"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 1024,
  .fallback = "3",
};

static const IcnParam edge_switches = {
  .key = "edge-switches",
  .label = N_ ("Edge switches"),
  .help = N_ ("The number of switches in the first stage, and also in the last (r)"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = 1024,
  .fallback = "4",
  .sets_size = TRUE,
};

static const IcnParam concentration = { ICN_CONCENTRATION_PARAM ("3") };

/* Port p of switch s leads to port s of switch p. */
static guint32
transpose (const IcnNetwork *network, guint stage, guint32 line)
{
  if (stage == 0 || stage == network->n_levels)
    return line;

  const IcnStage *before = &network->stages[stage - 1];

  return line % before->n_outputs * before->n_switches + line / before->n_outputs;
}

static IcnNetwork *
build_clos (const IcnValues *values, GError **error)
{
  const guint m = icn_values_get_integer (values, &middle_switches);
  const guint n = icn_values_get_integer (values, &concentration);
  const guint r = icn_values_get_integer (values, &edge_switches);
  const IcnStage stages[] = {
    { .n_switches = r, .n_inputs = n, .n_outputs = m },
    { .n_switches = m, .n_inputs = r, .n_outputs = r },
    { .n_switches = r, .n_inputs = m, .n_outputs = n },
  };
  IcnNetwork *network =
      icn_stages_join (stages, G_N_ELEMENTS (stages), transpose, ICN_TAG_HIGHEST_FIRST, error);

  if (network != NULL)
    network->clos = TRUE;
  return network;
}

/* All inputs can send at rate min(m/n, 1) to the other half's outputs at once, which gives a lower
 * bound on the bisection. If m ≥ n, cutting the terminals' own cables achieves the bound.
 * Otherwise, separating half of the edge switches does. */
static void
describe_clos (const IcnNetwork *network, IcnFacts *facts)
{
  const guint m = network->stages[1].n_switches;
  const guint n = network->stages[0].n_inputs;
  const guint r = network->stages[0].n_switches;

  icn_facts_define (facts, 'm', m);
  icn_facts_define (facts, 'r', r);
  icn_facts_state (facts, ICN_METRIC_LINKS, 2 * m * r, "2mr");
  icn_facts_state (facts, ICN_METRIC_DEGREE, MAX (m, 2 * r), m > 2 * r ? "m" : "2r");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, 2, NULL);
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, 2, NULL);
  icn_facts_state_connectivity (facts, m, "m");
  if (m >= n)
    icn_facts_state (facts, ICN_METRIC_BISECTION, network->n_terminals & ~1U,
                     network->n_terminals % 2 == 0 ? "N" : "N − 1");
  else if (r % 2 == 0)
    icn_facts_state (facts, ICN_METRIC_BISECTION, m * r, "mr");

  facts->sides = g_new (guint8, network->n_routers);
  for (guint32 router = 0; router < network->n_routers; router++)
    {
      const IcnStage *stage = &network->stages[network->routers[router].level];

      facts->sides[router] = router - stage->first_switch >= (stage->n_switches + 1) / 2;
    }
}

const IcnTopologyKind icn_topology_clos = {
  .id = "clos",
  .title = N_ ("Clos"),
  .summary = N_ ("Three stages of crossbars, with a path through each middle switch"),
  .params = (const IcnParam *const[]){ &edge_switches, &concentration, &middle_switches, NULL },
  .usual_routing = "dest-tag",
  .build = build_clos,
  .describe = describe_clos,
};
