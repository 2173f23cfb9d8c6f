/* Circuit switching. A packet's first flit is a probe, which goes ahead alone as the head of a worm
 * does. The data leaves the source when the acknowledgement has come back over the same wires. All
 * of a circuit's state is in its packet. Only sources and sinks act on it, so routers need no
 * feature for it. */
#pragma once

#include "engine/sim/icn-sim.h"

/* Whether the flit of @packet that reaches its destination next is the probe. */
static inline gboolean
icn_circuit_is_probing (const IcnPacket *packet)
{
  return packet->ack_cycle == ICN_NONE;
}

/* Records that the probe of @packet reaches its destination in @cycle. */
static inline void
icn_circuit_acknowledge (IcnPacket *packet, guint32 cycle)
{
  packet->ack_cycle = cycle + packet->wire_cycles;
}

/* Whether the source must still hold back the data of @packet in @cycle. */
static inline gboolean
icn_circuit_awaits_ack (const IcnPacket *packet, guint32 cycle)
{
  return cycle < packet->ack_cycle;
}

/* Returns the cycles that @packet spends on wires. A circuit's wires are crossed three times: by
 * the probe, the acknowledgement and the data. */
static inline guint32
icn_circuit_count_wire_cycles (const IcnPacket *packet)
{
  return packet->wire_cycles * (packet->has_probe ? 3 : 1);
}
