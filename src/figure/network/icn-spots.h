/* Where on the page each flit is, at a cycle and on its way to the next. */
#pragma once

#include "engine/sim/icn-places.h"
#include "figure/network/icn-sheet.h"

typedef struct
{
  IcnPoint point, direction;
  double size;     /* 1 at its full size, and 0 where it is not shown */
  guint32 channel; /* whose track it is on, or ICN_NONE */
  double along, across;
} IcnSpot;

/* Returns an IcnSpot for each of @places, for g_free(). */
IcnSpot *icn_spots_locate (const IcnSheet *sheet, const IcnSimConfig *config, const GArray *places);

/* Returns where flit number @rank of a source's queue stands. */
IcnSpot icn_spots_locate_in_queue (const IcnSheet *sheet, guint32 terminal, double rank);

/* The same in its store, which is on the other side of its node. */
IcnSpot icn_spots_locate_in_store (const IcnSheet *sheet, guint32 terminal, double rank);

/* Returns where a flit is when terminal @destination has taken it. */
IcnSpot icn_spots_locate_sink (const IcnSheet *sheet, guint32 destination);

/* Returns the terminal in whose queue a flit at @place is drawn, or ICN_NONE. */
guint32 icn_spots_find_queue (const IcnSimConfig *config, const IcnPlace *place);

/* Returns the spot that is @phase of the way from one to the other: to the end of its track,
 * through the router, and along the next. */
IcnSpot icn_spots_glide (const IcnSheet *sheet, const IcnSpot *from, const IcnSpot *to,
                         double phase);
