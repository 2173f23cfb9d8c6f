/* Where every flit is, and what stands in the way of those at the front. */
#pragma once

#include "engine/sim/icn-sim.h"

/* At most this many flits are listed for one source's queue. */
#define ICN_MAX_QUEUE_PLACES 32

typedef enum
{
  ICN_PLACE_SOURCE,
  ICN_PLACE_LINK,
  ICN_PLACE_BUFFER,
  ICN_PLACE_STORE, /* of a packet that is still being absorbed; afterwards it is at a source */
} IcnPlaceKind;

typedef struct
{
  guint64 serial; /* of its packet */
  guint32 packet; /* the slot */
  guint32 destination;
  guint32 lane; /* at a source or in a store: a lane of its injection channel */
  guint16 flit, n_flits;
  guint16
      rank;    /* the flits before it in its buffer or queue; on a link, the cycles since it left */
  guint8 kind; /* IcnPlaceKind */
  guint8 has_probe; /* its packet does, as flit 0 */
  guint8 stored;    /* at a source, its packet is in that terminal's store */
} IcnPlace;

/* Returns an IcnPlace for each flit: those in buffers lane by lane, those at sources and in stores,
 * then those on links. Random packets behind the one being sent are only counted, by
 * icn_sim_count_queued(). */
GArray *icn_sim_list_places (const IcnSim *self);

/* Appends the places of one buffer to @places, from its front. */
void icn_sim_list_buffer (const IcnSim *self, guint32 lane, GArray *places);

/* A lane that the front flit of a buffer could go on to. */
typedef struct
{
  guint32 lane;
  guint32 owner;       /* another packet that holds it, or ICN_NONE */
  guint32 room_needed; /* credits, for the flit to move */
} IcnWay;

/* Appends to @ways every IcnWay of the front packet of @lane. @scratch is room for candidates. */
void icn_sim_list_ways (const IcnSim *self, guint32 lane, IcnCandidate *scratch, GArray *ways);

/* Returns a set for pointers to IcnPlace, in which two places of one flit are equal. */
GHashTable *icn_places_new_flit_set (void);
