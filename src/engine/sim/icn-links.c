/* The far ends of the channels: flits and credits that have crossed them are handed over. */
#include "engine/sim/icn-sim-private.h"

void
icn_sim_record_hop (IcnSim *self, IcnPacket *packet, guint32 lane)
{
  guint32 index = self->paths.free_hop;

  if (index == ICN_NONE)
    {
      index = self->paths.hops.length;
      icn_list_add (&self->paths.hops, sizeof (IcnHop));
    }
  else
    self->paths.free_hop = ((IcnHop *) self->paths.hops.items)[index].previous;
  ((IcnHop *) self->paths.hops.items)[index] =
      (IcnHop){ .lane = lane, .cycle = self->cycle, .previous = packet->last_hop };
  packet->last_hop = index;
}

void
icn_sim_deliver_plainly (IcnSim *self)
{
  IcnWheelSlot *due = icn_sim_wheel_slot (self, 0);
  IcnLane *const lanes = self->lanes;
  const guint32 *const credits = due->credits.items;
  const IcnArrival *const arrivals = due->arrivals.items;
  const gsize n_credits = due->credits.length;
  const gsize n_arrivals = due->arrivals.length;

  due->credits.length = due->arrivals.length = 0;
  for (gsize i = 0; i < n_credits; i++)
    self->credits[credits[i]]++;
  for (gsize i = 0; i < n_arrivals; i++)
    {
      const guint32 lane = arrivals[i].lane;

      if (arrivals[i].flit == 0)
        icn_sim_receive_head (self, &arrivals[i]);
      if (lane >= self->n_input_lanes)
        icn_sim_receive_flit (self, &arrivals[i]);
      else
        icn_sim_set_flit_count (self, lane, lanes[lane].n_flits + 1U);
    }
}
