/* Switch allocation and delivery for the plain router, which take nearly all of a run's time. They
 * give the same results as the general stages, but faster. */
#pragma once

#include "engine/sim/icn-sim.h"
#include "engine/sim/icn-storage.h"

/* A flit that is on its way into a lane. */
typedef struct
{
  guint32 lane, packet, flit;
} IcnArrival;

/* The delays that some channel has, each once. */
typedef struct
{
  guint16 *cycles;
  guint length;
} IcnDelays;

typedef struct
{
  gboolean is_taken;
  IcnDelays flit_delays, credit_delays;

  /* By delay: where the next flit and the next credit go on the wheel. */
  IcnArrival **arrival_ends;
  guint32 **credit_ends;
} IcnFastPath;

/* Whether the fast path can simulate the routers of @config, leaving their features aside. */
gboolean icn_fast_path_has_router (const IcnSimConfig *config);

void icn_fast_path_describe (IcnSim *self, IcnStorage *storage);

/* Called once the channels have their delays. */
void icn_fast_path_start (IcnSim *self);

/* These replace the two allocators, and the plain delivery. */
void icn_fast_path_allocate (IcnSim *self);
void icn_fast_path_deliver (IcnSim *self);
