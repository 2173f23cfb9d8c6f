#include "engine/sim/features/icn-stores.h"

#include "engine/sim/icn-sim-private.h"

void
icn_stores_absorb_flit (IcnSim *sim, guint32 terminal, guint32 slot, guint32 flit)
{
  IcnStores *self = &sim->stores;
  IcnPacket *packet = icn_sim_packet (sim, slot);

  if (flit == 0)
    {
      packet->store = terminal;
      packet->n_stores++;
      packet->restarts = FALSE;
      self->tally.n_absorbed++;
    }
  if (++self->n_flits[terminal] > self->tally.peak_flits)
    {
      self->tally.peak_flits = self->n_flits[terminal];
      self->tally.peak_terminal = terminal;
    }
  if (++packet->n_absorbed < packet->n_flits)
    return;
  packet->n_absorbed = 0;
  icn_sim_enqueue_stored_packet (sim, terminal, slot);
}

const IcnStoreTally *
icn_sim_get_store_tally (const IcnSim *self)
{
  return &self->stores.tally;
}

guint
icn_sim_count_stored_flits (const IcnSim *self, guint32 terminal)
{
  return self->stores.n_flits != NULL ? self->stores.n_flits[terminal] : 0;
}

static gboolean
is_used (const IcnSimConfig *config)
{
  return config->routing->absorbing != NULL || config->routing->next != NULL;
}

static void
describe (IcnSim *sim, IcnStorage *storage)
{
  ICN_STORAGE_ARRAY (storage, sim->stores.n_flits, sim->config.network->n_terminals);
}

/* To a router, the way into a store is a terminal's channel like any other. */
const IcnFeature icn_feature_stores = {
  .is_used = is_used,
  .optimisations = ICN_OPTIMISATION_FAST_PATH | ICN_OPTIMISATION_PLAIN_ADMISSION,
  .describe = describe,
};
