/* Where on the page each flit is, at a cycle and on its way to the next. */
#pragma once

#include "engine/sim/icn-places.h"
#include "figure/network/icn-scaled-layout.h"

typedef struct
{
  IcnPoint point, direction;
  double size;     /* 1 at its full size, and 0 where it is not shown */
  guint32 channel; /* whose track it is on, or ICN_NONE */
  double along, across;
} IcnFlitPosition;

/* Returns an IcnFlitPosition for each of @places, for g_free(). */
IcnFlitPosition *icn_flit_position_locate (const IcnScaledLayout *scaled,
                                           const IcnSimConfig *config, const GArray *places);

/* Returns where flit number @rank of a source's queue stands. */
IcnFlitPosition icn_flit_position_locate_in_queue (const IcnScaledLayout *scaled, guint32 terminal,
                                                   double rank);

/* The same in its store, which is on the other side of its node. */
IcnFlitPosition icn_flit_position_locate_in_store (const IcnScaledLayout *scaled, guint32 terminal,
                                                   double rank);

/* Returns where a flit is when terminal @destination has taken it. */
IcnFlitPosition icn_flit_position_locate_sink (const IcnScaledLayout *scaled, guint32 destination);

/* Returns the terminal in whose queue a flit at @place is drawn, or ICN_NONE. */
guint32 icn_flit_position_find_queue (const IcnSimConfig *config, const IcnPlace *place);

/* Returns the position that is @phase of the way from one to the other: to the end of its track,
 * through the router, and along the next. */
IcnFlitPosition icn_flit_position_glide (const IcnScaledLayout *scaled, const IcnFlitPosition *from,
                                         const IcnFlitPosition *to, double phase);
