#include "engine/analysis/icn-patel.h"

#include <math.h>

double
icn_patel_find_throughput (const IcnRouting *routing, const IcnTraffic *traffic, double load)
{
  const IcnNetwork *network = routing->network;
  const gboolean crossbar = network->form == ICN_FORM_CROSSBAR;
  const double arity = crossbar ? network->n_terminals : network->arity;
  const guint n_stages = crossbar ? 1 : network->n_levels;
  const gboolean has_single_paths =
      crossbar
      || (network->form == ICN_FORM_STAGES && pow (arity, n_stages) == network->n_terminals);

  if (!routing->router.unbuffered || !has_single_paths || routing->failed != NULL
      || routing->next != NULL || routing->strays || traffic->pattern != &icn_pattern_uniform
      || traffic->mean_packet_flits != 1 || traffic->bursts.on_cycles > 0)
    return NAN;
  for (guint stage = 0; stage < n_stages; stage++)
    load = 1 - pow (1 - load / arity, arity);
  return load;
}
