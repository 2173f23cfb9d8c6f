#include "engine/topology/icn-stages.h"

#include <math.h>

static void
weigh_tags (IcnNetwork *network, IcnTagOrder order)
{
  guint weight = 1;
  guint n_read = 0;

  for (; weight < network->n_terminals; n_read++)
    {
      IcnStage *stage =
          &network->stages[order == ICN_TAG_LOWEST_FIRST ? n_read : network->n_levels - 1 - n_read];

      stage->tag_weight = weight;
      weight *= stage->n_outputs;
    }
  network->tag_routed = n_read == network->n_levels;
}

static void
link_stage (IcnNetwork *network, guint index, IcnStageWiring wiring)
{
  const IcnStage *before = &network->stages[index - 1];
  IcnStage *stage = &network->stages[index];

  stage->first_switch = before->first_switch + before->n_switches;
  for (guint32 line = 0; line < before->n_switches * before->n_outputs; line++)
    {
      const guint32 to = stage->first_switch + wiring (network, index, line) / stage->n_inputs;

      network->routers[to].level = index;
      icn_network_add_link (network, before->first_switch + line / before->n_outputs, to,
                            ICN_ONE_WAY);
    }
}

static void
attach_terminals (IcnNetwork *network, IcnStageWiring wiring)
{
  const IcnStage *last = &network->stages[network->n_levels - 1];
  g_autofree guint32 *exit_lines = g_new0 (guint32, network->n_terminals);

  for (guint32 line = 0; wiring != NULL && line < network->n_terminals; line++)
    exit_lines[wiring (network, network->n_levels, line)] = line;
  for (guint32 t = 0; t < network->n_terminals; t++)
    icn_network_attach (network, t,
                        wiring != NULL ? wiring (network, 0, t) / network->stages[0].n_inputs : 0,
                        last->first_switch + exit_lines[t] / last->n_outputs);
}

IcnNetwork *
icn_stages_join (const IcnStage *stages, guint n_stages, IcnStageWiring wiring, IcnTagOrder order,
                 GError **error)
{
  const double n_terminals = (double) stages[0].n_switches * stages[0].n_inputs;
  double n_switches = 0;
  double n_lines = 0;

  for (guint s = 0; s < n_stages; s++)
    {
      n_switches += stages[s].n_switches;
      n_lines += (double) stages[s].n_switches * stages[s].n_inputs;
    }

  IcnNetwork *network = icn_network_begin (n_switches, n_terminals, n_lines - n_terminals, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_STAGES;
  network->arity = stages[0].n_inputs;
  network->n_levels = n_stages;
  network->stages = g_memdup2 (stages, n_stages * sizeof *stages);
  weigh_tags (network, order);
  for (guint s = 1; s < n_stages; s++)
    link_stage (network, s, wiring);
  attach_terminals (network, wiring);
  return icn_network_finish (network);
}

static IcnNetwork *
join_alike (IcnStage stage, guint n_stages, IcnStageWiring wiring, IcnTagOrder order,
            GError **error)
{
  IcnStage stages[ICN_MAX_STAGES] = { stage };

  for (guint s = 1; s < n_stages; s++)
    stages[s] = stage;
  return icn_stages_join (stages, n_stages, wiring, order, error);
}

IcnNetwork *
icn_stages_build_network (guint arity, guint n_stages, IcnStageWiring wiring, GError **error)
{
  const double n_terminals = pow (arity, n_stages);

  if (!icn_network_check_terminals (n_terminals, error))
    return NULL;
  return join_alike ((IcnStage){ .n_switches = (guint) n_terminals / arity,
                                 .n_inputs = arity,
                                 .n_outputs = arity },
                     n_stages, wiring, ICN_TAG_HIGHEST_FIRST, error);
}

IcnNetwork *
icn_stages_build_binary (guint n_terminals, guint n_stages, IcnStageWiring wiring,
                         IcnTagOrder order, GError **error)
{
  return join_alike ((IcnStage){ .n_switches = n_terminals / 2, .n_inputs = 2, .n_outputs = 2 },
                     n_stages, wiring, order, error);
}

/* Every line and every terminal's channel lies on N of the N² paths, and a bisection separates the
 * ends of half the paths. It therefore cuts at least N/2, and with an even arity the lines of one
 * stage achieve that. */
void
icn_stages_describe (const IcnNetwork *network, IcnFacts *facts)
{
  const guint k = network->arity;
  const guint n_hops = network->n_levels - 1;
  const gboolean single = n_hops == 0;

  icn_facts_define (facts, 'k', k);
  icn_facts_define (facts, 'n', network->n_levels);
  icn_facts_state (facts, ICN_METRIC_LINKS, n_hops * network->n_terminals,
                   single ? NULL : "(n − 1)N");
  icn_facts_state (facts, ICN_METRIC_DEGREE, MIN (n_hops, 2) * k,
                   single        ? NULL
                   : n_hops == 1 ? "k"
                                 : "2k");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, n_hops, single ? NULL : "n − 1");
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, n_hops, single ? NULL : "n − 1");
  icn_facts_state_connectivity (facts, 1, NULL);
  if (single || k % 2 == 0)
    icn_facts_state (facts, ICN_METRIC_BISECTION, floor (network->n_terminals / 2.0),
                     k % 2 == 0 ? "N/2" : "⌊N/2⌋");
  icn_facts_halve_runs (facts, network, network->n_terminals / k);
}
