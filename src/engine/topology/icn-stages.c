#include "engine/topology/icn-stages.h"

#include <math.h>

IcnNetwork *
icn_stages_build_network (guint arity, guint n_stages, IcnStageWiring wiring, GError **error)
{
  const double n = pow (arity, n_stages);
  IcnNetwork *network = icn_network_begin (n_stages * n / arity, n, (n_stages - 1) * n, error);

  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_STAGES;
  network->arity = arity;
  network->n_levels = n_stages;
  network->tag_routed = TRUE;

  const guint height = network->n_terminals / arity;
  for (guint stage = 1; stage < n_stages; stage++)
    for (guint32 line = 0; line < network->n_terminals; line++)
      {
        const guint32 to = stage * height + wiring (network, stage, line) / arity;

        network->routers[to].level = stage;
        icn_network_add_link (network, (stage - 1) * height + line / arity, to, ICN_ONE_WAY);
      }
  for (guint32 t = 0; t < network->n_terminals; t++)
    icn_network_attach (network, t, n_stages > 1 ? wiring (network, 0, t) / arity : 0,
                        (n_stages - 1) * height + t / arity);
  return icn_network_finish (network);
}

/* Every line and every terminal's channel lies on N of the N² paths, and a bisection parts half of
 * the paths' ends. So it cuts N/2 at least, and with an even arity the lines of one stage suffice.
 */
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
