/* The simulator's state and phases, for the files of this folder. Everything is linked by index, so
 * that a copy of the arrays is a copy of the run. */
#pragma once

#include "engine/base/icn-list.h"
#include "engine/sim/icn-ranks.h"
#include "engine/sim/icn-service.h"

#define ICN_NO_BID G_MAXUINT64
#define ICN_N_REMEMBERED 512
#define ICN_PREFETCH_AHEAD                                                                         \
  ((gsize) 8) /* items of a list: about as many misses as a processor overlaps */

typedef struct
{
  guint32 lane, packet, flit;
} IcnArrival;

/* What falls due in one cycle. */
typedef struct
{
  IcnList arrivals; /* IcnArrival */
  IcnList credits;  /* lanes */
  IcnList signals;  /* lanes whose sender hears the opposite of what it last heard */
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

/* An input of a switch. With a speed-up of S a channel has S of them, and VC v uses number v mod S.
 */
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

/* Random packets are a function of the terminal and their number, so the unbounded queue is two
 * positions in that sequence: the next to be made, and the next to be sent. */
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
  guint32 n_stored_flits;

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

typedef struct
{
  guint32 next_op;
  guint32 finish_cycle;
  gboolean is_awaited; /* of a task: its rank has come to join it */
} IcnProgramState;

typedef struct
{
  double software_cycle;              /* from which its processor can handle another message */
  guint32 first_queued, last_queued;  /* the messages in its card */
  guint32 n_bytes_out;                /* of the first of those */
  double bus_out_cycle, bus_in_cycle; /* from which its host bus is free */
  double link_cycle;                  /* and its link would be, with no host bus in the way */
} IcnRankState;

typedef struct
{
  guint32 n_awaited; /* messages */
  guint32 end_cycle;
} IcnRoundState;

/* The part of a rank that an alarm wakes. */
typedef enum
{
  ICN_SLEEPER_PROCESSOR,
  ICN_SLEEPER_CARD,
  ICN_SLEEPER_SERVICE, /* its optical node, on its behalf */
} IcnSleeper;

/* What will have become of a client's message when its alarm rings. */
typedef enum
{
  ICN_SERVICE_ARRIVED,
  ICN_SERVICE_RECEIVED,
  ICN_SERVICE_COMPUTED,
  ICN_SERVICE_ANSWERED,
} IcnServiceStage;

typedef struct
{
  IcnServiceStage stage;
  guint32 message, port;
  guint32 behind; /* in the queue for a port */
} IcnClientState;

/* The part of a message that a packet carries. */
typedef struct
{
  guint32 message, bytes;
} IcnCargo;

/* The bits of a lane under on/off flow control. */
typedef enum
{
  ICN_GATE_HEARD_OFF = 1 << 0,
  ICN_GATE_SAID_OFF = 1 << 1,
} IcnGate;

struct IcnSim
{
  IcnSimConfig config;
  const IcnRouting *routing; /* in force */
  guint n_vcs, n_lanes;
  guint n_input_lanes; /* the others end at a terminal */
  guint32 cycle;
  gboolean fast; /* the router is one that icn-fast-path.c covers */

  gboolean
      large; /* its state is too large for the processor's nearer caches, so it is prefetched */

  /* The arrays of fixed size are parts of one block. */
  guint8 *block;
  gsize block_bytes;
  IcnLane *lanes;
  guint16 *credits; /* by lane */
  IcnVcArbiter *arbiters;
  IcnOutlet *outlets;
  IcnInlet *inlets;
  guint8 *gates;             /* IcnGate by lane; NULL with credits */
  guint64 *occupied;         /* a bit for each input lane that has a flit */
  guint64 *active;           /* a bit for each lane that has a target */
  guint64 *active_words;     /* a bit for each word of those that may not be 0 */
  IcnRankState *ranks;       /* these five are NULL without a workload */
  IcnProgramState *programs; /* of the ranks, and then of their tasks */
  IcnRoundState *rounds;
  IcnMessageState *messages;
  guint32 *op_cycles;
  IcnOpticalNode *optical_nodes; /* these three are NULL without optical nodes */
  IcnClientState *clients;       /* by rank */
  IcnService *services;          /* by message */
  IcnSource *sources;
  guint32 *calendar; /* sources, by the cycle of their next packet */

  IcnWheelSlot *wheel;
  guint32 wheel_mask, calendar_mask;
  GArray *flit_delays,
      *credit_delays; /* guint16: each that a channel has, once; shared between copies */
  IcnList waiting;    /* lanes whose front packet has no target */
  IcnList busy_sources;
  IcnInjection injection;
  GArray *script_order; /* slots by cycle; shared between copies */
  guint n_scripted_made, n_scripted_done;

  IcnList packets, hops;
  guint32 free_packet, free_hop;
  guint32 remembered[ICN_N_REMEMBERED]; /* the last delivered packets, while paths are kept */
  guint32 n_traced;                     /* the first slots, whose paths are kept */
  guint64 next_serial;

  IcnList alarms;  /* a heap of the ranks' processors and cards, by the cycle in which they wake */
  IcnList cargoes; /* IcnCargo, by slot */
  IcnRanksTally ranks_tally;

  IcnTally total, measured;
  IcnStoreTally stores;
  IcnToken token;
  gboolean counts_credits; /* a free VC's own credits say whether a head may take it */
  IcnList doomed;          /* packets to discard at the end of this cycle */

  /* Scratch space, with no meaning between phases. */
  IcnCandidate *candidates;
  IcnList vc_bids;           /* IcnVcBid */
  IcnList switch_bids;       /* IcnSwitchBid */
  IcnArrival **arrival_ends; /* by delay: where the fast path puts the next one */
  guint32 **credit_ends;
  guint32 *picks[2]; /* each with room for a number a lane, and one more */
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

/* Round-robin order: whether @a comes before @b when counting on from @pointer. Unsigned
 * subtraction puts whatever is below the pointer last, so no modulus is needed. */
static inline gboolean
icn_comes_first (guint32 a, guint32 b, guint32 pointer)
{
  return a - pointer < b - pointer;
}

static inline IcnPacket *
icn_sim_packet (const IcnSim *self, guint32 slot)
{
  return (IcnPacket *) self->packets.items + slot;
}

/* A walk over the packets in a buffer. One whose route loops can be there twice. */
typedef struct
{
  guint32 slot;   /* ICN_NONE after the last */
  guint n_flits;  /* that it has there */
  guint n_behind; /* flits */
} IcnTenant;

static inline IcnTenant
icn_sim_first_tenant (const IcnSim *self, guint32 lane)
{
  const IcnLane *buffer = &self->lanes[lane];
  const guint n_flits = buffer->front == ICN_NONE
                            ? 0
                            : MIN (buffer->n_flits, icn_sim_packet (self, buffer->front)->n_flits
                                                        - buffer->next_flit);

  return (IcnTenant){ buffer->front, n_flits, buffer->n_flits - n_flits };
}

static inline IcnTenant
icn_sim_next_tenant (const IcnSim *self, IcnTenant tenant)
{
  if (tenant.n_behind == 0)
    return (IcnTenant){ ICN_NONE, 0, 0 };

  const guint32 slot = icn_sim_packet (self, tenant.slot)->behind;
  const guint n_flits = MIN (tenant.n_behind, icn_sim_packet (self, slot)->n_flits);

  return (IcnTenant){ slot, n_flits, tenant.n_behind - n_flits };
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

/* Returns for how many of a list's first items it pays, and is safe, to look twice
 * ICN_PREFETCH_AHEAD on. */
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

/* These two take the lane's channel too, which saves a look at another router's state. */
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

/* Lists, in order, the lanes that have a target and a flit. Returns how many there are. */
gsize icn_sim_list_senders (IcnSim *self, guint32 *lanes);

/* The phases of a cycle, in order. */
void icn_sim_inject_flits (IcnSim *self);
void icn_sim_allocate_vcs (IcnSim *self);
void icn_sim_allocate_switches (IcnSim *self);
void icn_sim_end_cycle (IcnSim *self);

void icn_sim_deliver_plainly (IcnSim *self);

/* These give the same results as the two allocators and the plain delivery, sooner. */
gboolean icn_sim_fits_fast_path (const IcnSimConfig *config);
void icn_sim_allocate_fast (IcnSim *self);
void icn_sim_deliver_fast (IcnSim *self);

/* Hands over the flits and credits that are due now. */
static inline void
icn_sim_deliver (IcnSim *self)
{
  const IcnWheelSlot *due = icn_sim_wheel_slot (self, 0);

  if ((due->arrivals.length | due->credits.length) != 0)
    (self->fast ? icn_sim_deliver_fast : icn_sim_deliver_plainly) (self);
}

/* Aims an adaptive head at the best of its ways that has a VC to offer, the first among equals. */
void icn_sim_select_candidate (IcnSim *self, guint32 lane);

/* Returns those of @vcs of @channel that are free, and would admit the head at the front of @lane.
 */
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

/* Returns the slots of the pool at the end of @channel that hold no flit, and are not kept for a
 * packet that is entering. */
guint icn_sim_count_empty_slots (const IcnSim *self, guint32 channel);

/* Whether "off" keeps a head from taking @lane. Otherwise it keeps each flit from entering it. */
static inline gboolean
icn_sim_gates_heads (const IcnSim *self)
{
  return icn_router_model_keeps_packets_whole (&self->config.router);
}

void icn_sim_exchange_signals (IcnSim *self);

/* Gives the free, pooled lane @next the credits for the packet at the front of @lane. Returns FALSE
 * if the pool has too few. */
gboolean icn_sim_borrow_slots (IcnSim *self, guint32 lane, guint32 next);

/* Frees the token, moves it on, or hands it to a head. */
void icn_sim_pass_token (IcnSim *self);

/* Fills in the next hop of the token's holder, whose head is in @lane. Returns FALSE if faults have
 * left it none. */
gboolean icn_sim_find_recovery_hop (const IcnSim *self, guint32 lane, IcnCandidate *hop);

/* Has the head at the front of @lane, which is waiting, bid for another hop. */
void icn_sim_redirect_head (IcnSim *self, guint32 lane, const IcnCandidate *hop);

/* Adds @lane to the recorded path of @packet. */
void icn_sim_record_hop (IcnSim *self, IcnPacket *packet, guint32 lane);

/* Lays a scripted packet in the buffers along the hops that it has made. */
void icn_sim_place_packet (IcnSim *self, guint32 slot);

/* Takes the doomed packets out of the network, wherever their flits are. Costs O(lanes). */
void icn_sim_doom (IcnSim *self, guint32 slot, IcnLossCause cause);
void icn_sim_discard_doomed (IcnSim *self);

/* Dooms each head that has bid for a VC in this cycle and won none. */
void icn_sim_doom_waiting (IcnSim *self);

/* Lets the next routing take over. */
void icn_sim_suffer_faults (IcnSim *self);

/* Whether the head at the front of @lane must stay because its tail has not come. */
gboolean icn_sim_awaits_tail (const IcnSim *self, guint32 lane);

void icn_sim_init_sources (IcnSim *self);
void icn_sim_create_packets (IcnSim *self);
void icn_sim_receive_flit (IcnSim *self, const IcnArrival *arrival);

/* Makes a packet now, at the end of its source's queue. Returns its slot, or ICN_NONE if it has no
 * route. */
guint32 icn_sim_post_packet (IcnSim *self, guint32 source, guint32 destination, guint n_flits);

void icn_sim_init_ranks (IcnSim *self);
void icn_sim_run_ranks (IcnSim *self);
guint32 icn_sim_find_next_alarm (const IcnSim *self);
void icn_sim_set_alarm (IcnSim *self, double cycle, guint32 rank, IcnSleeper sleeper);
void icn_sim_send_message (IcnSim *self, guint32 message);
void icn_sim_finish_rank (IcnSim *self, guint32 rank);

void icn_sim_init_services (IcnSim *self);
void icn_sim_run_service (IcnSim *self, guint32 rank);

/* Hands a client's @message, whose last packet has arrived, to its optical node. */
void icn_sim_await_service (IcnSim *self, guint32 message);

/* Hands a message's packet, whose tail has arrived, to its receiver. */
void icn_sim_unload_packet (IcnSim *self, guint32 slot);

/* Counts a packet into the queue of @terminal, and starts on it if the terminal is idle. */
void icn_sim_enqueue_packet (IcnSim *self, guint32 terminal);

/* Starts @terminal on the oldest packet of its queue that still has a route, if there is one. */
void icn_sim_take_next_packet (IcnSim *self, guint32 terminal);

/* Counts a packet that has left the network as lost, for the cause that it holds. */
void icn_sim_count_loss (IcnSim *self, guint32 slot);

/* Brings a packet's header and counts up to its head's arrival in @lane. */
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
  if (G_UNLIKELY (slot < self->n_traced))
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
