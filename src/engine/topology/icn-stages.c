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
