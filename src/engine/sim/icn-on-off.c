/* On/off flow control on links. A buffer says "off" when it has filled to its mark, and "on" when
 * it is below it again, and the sender hears that as late as it would a credit. Credits are still
 * counted, and never run out while the sender hears "on". */

#include "engine/sim/icn-sim-private.h"

void
icn_sim_exchange_signals (IcnSim *self)
{
  IcnList *due = &icn_sim_wheel_slot (self, 0)->signals;

  for (guint i = 0; i < due->length; i++)
    self->gates[icn_list_get_index (due, i)] ^= ICN_GATE_HEARD_OFF;
  due->length = 0;
  for (guint32 lane = 0; lane < self->n_input_lanes; lane++)
    {
      const guint32 channel = self->lanes[lane].channel;
      const gboolean full = self->lanes[lane].n_flits >= self->config.router.stop_flits;

      if (full == ((self->gates[lane] & ICN_GATE_SAID_OFF) != 0)
          || self->config.network->channels[channel].link == ICN_NONE)
        continue;
      self->gates[lane] ^= ICN_GATE_SAID_OFF;
      icn_list_add_index (
          &icn_sim_wheel_slot (self, icn_sim_get_credit_delay (self, channel))->signals, lane);
    }
}
