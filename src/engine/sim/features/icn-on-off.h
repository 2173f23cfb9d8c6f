/* On/off flow control on links. A buffer signals "off" when it fills to its threshold, and "on"
 * when it falls below it again. A signal takes as long to reach the sender as a credit does.
 * Credits are still counted, and they never run out while the sender sees "on". */
#pragma once

#include "engine/base/icn-list.h"
#include "engine/sim/icn-sim.h"

typedef enum
{
  ICN_GATE_OPEN = 0,
  ICN_GATE_HEARD_OFF = 1 << 0,
  ICN_GATE_SAID_OFF = 1 << 1,
} IcnGate;

typedef struct
{
  guint8 *gates;        /* IcnGate, by lane */
  IcnList *signals;     /* by slot of the wheel: the lanes whose sender then hears a change */
  gboolean stops_heads; /* "off" keeps a head from taking the lane, and stops no other flit */
} IcnOnOff;

static inline gboolean
icn_on_off_is_used (const IcnOnOff *self)
{
  return self->gates != NULL;
}

/* Whether the sender has last heard "off" for @lane. */
static inline gboolean
icn_on_off_is_stopped (const IcnOnOff *self, guint32 lane)
{
  return icn_on_off_is_used (self) && (self->gates[lane] & ICN_GATE_HEARD_OFF) != 0;
}

/* Whether "off" keeps a head from taking @lane. */
static inline gboolean
icn_on_off_stops_head (const IcnOnOff *self, guint32 lane)
{
  return icn_on_off_is_stopped (self, lane) && self->stops_heads;
}

/* Whether "off" keeps each flit from entering @lane. */
static inline gboolean
icn_on_off_stops_flit (const IcnOnOff *self, guint32 lane)
{
  return icn_on_off_is_stopped (self, lane) && !self->stops_heads;
}

/* Sets @closed, by lane, where the sender has heard "off" and no other signal is on its way. The
 * caller must pass an array of zeroes. */
void icn_on_off_mark_closed (const IcnSim *sim, guint8 *closed);
