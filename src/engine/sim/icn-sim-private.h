/* The simulator's state and phases, for the files of this folder. Everything is linked by index, so
 * that a copy of the arrays is a copy of the run. */
#pragma once

#include "engine/sim/features/icn-circuits.h"
#include "engine/sim/features/icn-feature.h"
#include "engine/sim/features/icn-losses.h"
#include "engine/sim/features/icn-on-off.h"
#include "engine/sim/features/icn-pools.h"
#include "engine/sim/features/icn-recovery.h"
#include "engine/sim/features/icn-stores.h"
#include "engine/sim/icn-fast-path.h"
#include "engine/sim/icn-sim-host.h"

#define ICN_NO_BID G_MAXUINT64
#define ICN_N_REMEMBERED 512
#define ICN_PREFETCH_AHEAD                                                                         \
  ((gsize) 8) /* items of a list: about as many misses as a processor overlaps */

/* What falls due in one cycle. */
typedef struct
{
  IcnList arrivals; /* IcnArrival */
  IcnList credits;  /* lanes */
} IcnWheelSlot;

/* A channel as an output of its router. */
typedef struct
{
  guint64 bid; /* the allocators' best so far; ICN_NO_BID between phases */
  guint64 free_vcs;
  guint64 n_flits;
  guint32 grant_pointer;
  guint16 flit_delay;
} IcnOutlet;

/* A switch input. With a speed-up of S, a channel has S inputs, and VC v uses input v mod S. */
typedef struct
{
  guint64 bid;
  guint32 accept_pointer;
  guint16 credit_delay;
  guint8 vc_pointer; /* a lane, modulo ICN_MAX_VCS */
} IcnInlet;

/* The VC allocator's pointers at a lane, as an output VC and as an input VC. */
typedef struct
{
  guint32 grant_pointer, accept_pointer;
  guint32 owner; /* the packet that holds it, unless its outlet has it free */
} IcnVcArbiter;

/* A random packet is a function of its terminal and its number. So the unbounded queue is just two
 * positions in that sequence: the next packet to be created, and the next to be sent. */
typedef struct
{
  guint32 number;
  guint32 cycle; /* of its creation; ICN_NONE for never */
} IcnCursor;

typedef struct
{
  guint32 packet; /* being sent, or ICN_NONE */
  guint32 channel;
  guint32 lane; /* that it took; before that, the one that the last packet took */
  guint32 next_flit;
  gboolean from_store; /* the packet being sent */

  guint64 random_key;
  IcnCursor to_make, to_send;
  guint32 n_queued;                  /* behind the packet being sent */
  guint32 first_listed, last_listed; /* those of them that have slots: stored, and then scripted */
  guint32 last_stored;
  guint64 n_random_flits; /* of the queued packets that have no slots */
  guint32 next_in_calendar;
} IcnSource;

typedef struct
{
  guint32 lane;
  guint32 cycle; /* of the head's arrival */
  guint32 previous;
} IcnHop;

/* The paths that are recorded, as lists of IcnHop. */
typedef struct
{
  IcnList hops;
  guint32 free_hop;
  guint32 n_traced;                     /* the first slots, whose paths are kept */
  guint32 remembered[ICN_N_REMEMBERED]; /* the last delivered packets, while all paths are kept */
} IcnPaths;

/* When the random and the scripted packets are created. */
typedef struct
{
  IcnInjection injection;
  guint32 *calendar; /* sources, by the cycle of their next packet */
  guint32 calendar_mask;
  guint32 *script_order; /* slots, by cycle */
  guint n_scripted, n_scripted_made, n_scripted_done;
} IcnSchedule;

struct IcnSim
{
  IcnSimConfig config;
  const IcnRouting *routing; /* in force */
  guint n_vcs, n_lanes;
  guint n_input_lanes; /* the others end at a terminal */
  guint32 cycle;

  /* Every array of a fixed size is a part of this block. See icn-storage.h. */
  guint8 *block;
  gsize block_bytes;
  gboolean large; /* the block does not fit in the nearer caches, so it is prefetched */

  /* The routers and the channels. */
  IcnLane *lanes;
  guint16 *credits; /* by lane */
  IcnVcArbiter *arbiters;
  IcnOutlet *outlets;
  IcnInlet *inlets;
  guint64 *occupied;       /* a bit for each input lane that has a flit */
  guint64 *active;         /* a bit for each lane that has a target */
  guint64 *active_words;   /* a bit for each word of those that may not be 0 */
  IcnList waiting;         /* lanes whose front packet has no target */
  guint32 favoured_packet; /* the slot of one that wins every switch, or ICN_NONE */
  IcnWheelSlot *wheel;
  guint32 wheel_mask;

  /* The terminals and the packets. */
  IcnSource *sources;
  IcnList busy_sources;
  IcnSchedule schedule;
  const IcnSimHost *host; /* or NULL */
  gpointer host_state;    /* owned */
  IcnList packets;
  guint32 free_packet;
  guint64 next_serial;
  IcnPaths paths;
  IcnTally total, measured;

  /* Scratch space, with no meaning between phases. */
  IcnCandidate *candidates;
  IcnList vc_bids;     /* IcnVcBid */
  IcnList switch_bids; /* IcnSwitchBid */
  guint32 *picks[2];   /* each has room for one number per lane, and one more */

  /* The features that the run uses, with a NULL after them, and the optimisations that they allow.
   */
  const IcnFeature *features[ICN_MAX_FEATURES + 1];
  gboolean admits_plainly;
  IcnFastPath fast_path;

  /* The state of each feature. */
  IcnList doomed; /* the slots of the packets that are to be discarded */
  IcnStores stores;
  IcnOnOff on_off;
  IcnPools pools;
  IcnRecovery recovery;
};

typedef struct
{
  guint64 asked, granted; /* VCs */
  guint32 lane, channel;  /* the bidder, and the output that it bids for */
  guint32 earlier;        /* the bid before it for that output, or ICN_NONE */
  guint32 position;       /* of the bidder among those that wait */
} IcnVcBid;

typedef enum
{
  ICN_BID_OPEN,
  ICN_BID_LOST_OUTPUT,
  ICN_BID_LOST_INPUT,
  ICN_BID_WASTED, /* it won by speculation, but has no VC or no credit */
  ICN_BID_MOVED,
} IcnBidFate;

typedef struct
{
  guint32 lane, inlet, outlet;
  gboolean speculative;
  IcnBidFate fate;
  guint32 rival; /* the bid that it lost to */
} IcnSwitchBid;

static inline guint
icn_lowest_bit (guint64 bits)
{
  return (guint) __builtin_ctzll (bits);
}

static inline IcnPacket *
icn_sim_packet (const IcnSim *self, guint32 slot)
{
  return (IcnPacket *) self->packets.items + slot;
}

/* An iterator over the packets in a buffer. A packet whose route loops can be there twice. */
typedef struct
{
  guint32 slot;   /* ICN_NONE after the last */
  guint n_flits;  /* that it has there */
  guint n_behind; /* flits */
} IcnOccupant;

static inline IcnOccupant
icn_sim_first_occupant (const IcnSim *self, guint32 lane)
{
  const IcnLane *buffer = &self->lanes[lane];
  const guint n_flits = buffer->front == ICN_NONE
                            ? 0
                            : MIN (buffer->n_flits, icn_sim_packet (self, buffer->front)->n_flits
                                                        - buffer->next_flit);

  return (IcnOccupant){ buffer->front, n_flits, buffer->n_flits - n_flits };
}

static inline IcnOccupant
icn_sim_next_occupant (const IcnSim *self, IcnOccupant occupant)
{
  if (occupant.n_behind == 0)
    return (IcnOccupant){ ICN_NONE, 0, 0 };

  const guint32 slot = icn_sim_packet (self, occupant.slot)->behind;
  const guint n_flits = MIN (occupant.n_behind, icn_sim_packet (self, slot)->n_flits);

  return (IcnOccupant){ slot, n_flits, occupant.n_behind - n_flits };
}

static inline IcnWheelSlot *
icn_sim_wheel_slot (const IcnSim *self, guint delay)
{
  return &self->wheel[(self->cycle + delay) & self->wheel_mask];
}

static inline guint64
icn_bit_of (guint32 index)
{
  return (guint64) 1 << index % 64;
}

/* Returns the number of a list's first items for which it is useful, and safe, to prefetch 2 ×
 * ICN_PREFETCH_AHEAD items ahead. */
static inline gsize
icn_sim_count_prefetching (const IcnSim *self, gsize n_items)
{
  return self->large ? n_items - MIN (n_items, 2 * ICN_PREFETCH_AHEAD) : 0;
}

static inline gboolean
icn_sim_is_measured (const IcnSim *self, guint32 cycle)
{
  return cycle >= self->config.measure_from && cycle < self->config.measure_until;
}

static inline guint
icn_sim_get_credit_delay (const IcnSim *self, guint32 channel)
{
  return self->inlets[(gsize) channel * self->config.router.input_speedup].credit_delay;
}

static inline void
icn_sim_set_flit_count (IcnSim *self, guint32 lane, guint n_flits)
{
  guint64 *word = &self->occupied[lane / 64];

  self->lanes[lane].n_flits = (guint16) n_flits;
  *word = n_flits > 0 ? *word | icn_bit_of (lane) : *word & ~icn_bit_of (lane);
}

/* Spends a credit of @lane, and puts a flit on its @channel. */
static inline void
icn_sim_send_flit (IcnSim *self, guint32 channel, guint32 lane, guint32 packet, guint32 flit)
{
  IcnOutlet *outlet = &self->outlets[channel];

  self->credits[lane]--;
  outlet->n_flits++;
  *(IcnArrival *) icn_list_add (&icn_sim_wheel_slot (self, outlet->flit_delay)->arrivals,
                                sizeof (IcnArrival)) = (IcnArrival){ lane, packet, flit };
}

/* Sends back the credit for a slot of @lane that has become free. */
static inline void
icn_sim_return_credit (IcnSim *self, guint32 lane)
{
  icn_list_add_index (
      &icn_sim_wheel_slot (self, icn_sim_get_credit_delay (self, self->lanes[lane].channel))
           ->credits,
      lane);
}

/* These two are also given the lane's channel, which avoids reading another router's state. */
static inline void
icn_sim_hold_lane (IcnSim *self, guint32 channel, guint32 lane, guint32 packet)
{
  self->arbiters[lane].owner = packet;
  self->outlets[channel].free_vcs &= ~icn_bit_of (icn_lane_get_vc_in (self->n_vcs, channel, lane));
}

static inline void
icn_sim_free_lane (IcnSim *self, guint32 channel, guint32 lane)
{
  self->outlets[channel].free_vcs |= icn_bit_of (icn_lane_get_vc_in (self->n_vcs, channel, lane));
}

/* Gives @target, a free lane of its output, to the packet at the front of @lane. */
static inline void
icn_sim_take_target (IcnSim *self, guint32 lane, guint32 target)
{
  icn_sim_hold_lane (self, self->lanes[lane].output, target, self->lanes[lane].front);
  self->lanes[lane].target = target;
  self->active[lane / 64] |= icn_bit_of (lane);
  self->active_words[lane / 4096] |= icn_bit_of (lane / 64);
}

static inline void
icn_sim_release_target (IcnSim *self, guint32 lane)
{
  icn_sim_free_lane (self, self->lanes[lane].output, self->lanes[lane].target);
  self->lanes[lane].target = ICN_NONE;
  self->active[lane / 64] &= ~icn_bit_of (lane);
}

/* Whether @lane draws on a pool of buffers. */
static inline gboolean
icn_sim_is_pooled (const IcnSim *self, guint32 lane)
{
  return icn_pools_are_used (&self->pools) && icn_pools_get_vcs (self, lane) != 0;
}

/* Lists, in order, the lanes that have a target and a flit. Returns how many there are. */
gsize icn_sim_list_senders (IcnSim *self, guint32 *lanes);

/* The phases of a cycle, in order. */
void icn_sim_inject_flits (IcnSim *self);
void icn_sim_allocate_vcs (IcnSim *self);
void icn_sim_allocate_switches (IcnSim *self);
void icn_sim_end_cycle (IcnSim *self);

void icn_sim_deliver_plainly (IcnSim *self);

/* Hands over the flits and credits that are due now. */
static inline void
icn_sim_deliver (IcnSim *self)
{
  const IcnWheelSlot *due = icn_sim_wheel_slot (self, 0);

  if ((due->arrivals.length | due->credits.length) != 0)
    (self->fast_path.is_taken ? icn_fast_path_deliver : icn_sim_deliver_plainly) (self);
}

/* Aims an adaptive head at the best of its ways that has a VC to offer, the first among equals. */
void icn_sim_select_candidate (IcnSim *self, guint32 lane);

/* Returns the free VCs among @vcs of @channel that would admit the front head of @lane. */
guint64 icn_sim_keep_available (const IcnSim *self, guint32 lane, guint32 channel, guint64 vcs);

/* Routes the packet that has come to the front of @lane, as of @cycle, and has it bid for a VC. */
void icn_sim_route_front (IcnSim *self, guint32 lane, guint32 cycle);

/* Fills @candidates with the ways that the head at the front of @lane may still take. One that is
 * absorbed has the channel to the store. */
guint icn_sim_list_candidates (const IcnSim *self, guint32 lane, IcnCandidate *candidates);

/* Returns the credits that the free lane @next must have for the head at the front of @lane. */
guint icn_sim_get_room_needed (const IcnSim *self, guint32 lane, guint32 next);

/* Whether @next has that room now. */
gboolean icn_sim_has_room (const IcnSim *self, guint32 lane, guint32 next);

/* Has the head at the front of @lane, which is waiting, bid for another hop. */
void icn_sim_redirect_head (IcnSim *self, guint32 lane, const IcnCandidate *hop);

/* Adds @lane to the recorded path of @packet. */
void icn_sim_record_hop (IcnSim *self, IcnPacket *packet, guint32 lane);

/* Lays a scripted packet in the buffers along the hops that it has made. */
void icn_sim_place_packet (IcnSim *self, guint32 slot);

/* Whether the head at the front of @lane must stay because its tail has not come. */
gboolean icn_sim_awaits_tail (const IcnSim *self, guint32 lane);

void icn_sim_init_sources (IcnSim *self);
void icn_sim_create_packets (IcnSim *self);
void icn_sim_receive_flit (IcnSim *self, const IcnArrival *arrival);

/* Queues the fully stored packet in @slot ahead of @terminal's own packets. */
void icn_sim_enqueue_stored_packet (IcnSim *self, guint32 terminal, guint32 slot);

/* Starts @terminal on the oldest packet of its queue that still has a route, if there is one. */
void icn_sim_take_next_packet (IcnSim *self, guint32 terminal);

/* Counts a packet that has left the network as lost, for the cause that it holds. */
void icn_sim_count_loss (IcnSim *self, guint32 slot);

/* Updates a packet's header and counters when its head arrives in @lane. */
static inline void
icn_sim_note_head (IcnSim *self, guint32 slot, guint32 lane)
{
  IcnPacket *packet = icn_sim_packet (self, slot);

  if (G_UNLIKELY (packet->state != packet->next_state))
    {
      packet->state = packet->next_state;
      if (self->routing->two_legs && packet->state == ICN_STATE_SECOND_LEG)
        packet->via = self->config.network->channels[self->lanes[lane].channel].from;
    }
  packet->n_channels++;
  packet->wire_cycles += self->lanes[lane].flit_delay;
  if (G_UNLIKELY (slot < self->paths.n_traced))
    icn_sim_record_hop (self, packet, lane);
}

/* Takes in a head that has crossed its channel, before its flit is counted. */
static inline void
icn_sim_receive_head (IcnSim *self, const IcnArrival *arrival)
{
  IcnLane *lane = &self->lanes[arrival->lane];

  icn_sim_note_head (self, arrival->packet, arrival->lane);
  if (arrival->lane >= self->n_input_lanes)
    return;
  if (lane->front == ICN_NONE)
    {
      lane->front = arrival->packet;
      icn_sim_route_front (self, arrival->lane, self->cycle);
    }
  else
    icn_sim_packet (self, lane->back)->behind = arrival->packet;
  lane->back = arrival->packet;
}

/* Frees the target of @lane, whose tail has just left, and routes the packet behind it. */
static inline void
icn_sim_release_tail (IcnSim *self, guint32 lane)
{
  IcnLane *input = &self->lanes[lane];
  IcnPacket *packet = icn_sim_packet (self, input->front);

  icn_sim_release_target (self, lane);
  input->front = packet->behind;
  packet->behind = ICN_NONE;
  if (input->front != ICN_NONE)
    icn_sim_route_front (self, lane, self->cycle + 1);
}
