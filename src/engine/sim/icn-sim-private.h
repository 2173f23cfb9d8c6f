/* The simulator's state and phases, for the files of this folder. Everything is linked by index, so
 * that a copy of the arrays is a copy of the run. */
#pragma once

#include "engine/base/icn-list.h"
#include "engine/sim/icn-sim.h"

#define ICN_CALENDAR_DAYS 256
#define ICN_N_REMEMBERED 512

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

/* A channel as the output of one router, and as the input of the next. */
typedef struct
{
  guint64 free_vcs;
  guint64 n_flits;
  guint16 flit_delay, credit_delay;

  /* The switch allocator's: as an output, then as an input. */
  guint32 grant_pointer, bidder, bidding_input;
  guint32 accept_pointer, vc_pointer, accepted;
} IcnPort;

/* Random packets are a function of the terminal and their number, so the unbounded queue is two
 * positions in that sequence: the next to be made, and the next to be sent. */
typedef struct
{
  guint32 number;
  guint32 cycle; /* of its creation; ICN_NONE for never */
} IcnCursor;

typedef struct
{
  guint64 random_key;
  IcnCursor to_make, to_send;
  guint32 n_queued;                  /* behind the packet being sent */
  guint32 first_listed, last_listed; /* those of them that have slots: stored, and then scripted */
  guint32 last_stored;
  guint32 n_stored_flits;
  gboolean from_store; /* the packet being sent */
  guint32 next_in_calendar;
  guint32 packet; /* being sent, or ICN_NONE */
  guint32 lane;   /* that it took; before that, the one that the last packet took */
  guint32 next_flit;
} IcnSource;

typedef struct
{
  guint32 lane;
  guint32 cycle; /* of the head's arrival */
  guint32 previous;
} IcnHop;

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

  IcnLane *lanes;
  IcnPort *ports;
  guint8 *gates; /* IcnGate by lane; NULL with credits */
  IcnWheelSlot *wheel;
  guint32 wheel_mask;

  IcnList waiting;        /* lanes whose front packet has no target */
  guint64 *sending;       /* a bit for each lane that has a target and a flit */
  guint64 *sending_words; /* a bit for each word of those that may not be 0 */

  IcnSource *sources;
  IcnList busy_sources;
  guint32 calendar[ICN_CALENDAR_DAYS]; /* sources, by the cycle of their next packet */
  double gap_scale;                    /* 1 / ln(1 − chance of a packet in a cycle) */
  GArray *script_order;                /* slots by cycle; shared between copies */
  guint n_scripted_made, n_scripted_done;

  IcnList packets, hops;
  guint32 free_packet, free_hop;
  guint32 remembered[ICN_N_REMEMBERED]; /* the last delivered packets, while paths are kept */
  guint64 next_serial;

  IcnTally total, measured;
  IcnStoreTally stores;
  IcnToken token;
  gboolean counts_credits; /* a free VC's own credits say whether a head may take it */
  IcnList doomed;          /* packets to discard at the end of this cycle */

  /* Scratch space, with no meaning between phases. */
  IcnCandidate *candidates;
  IcnList vc_bids; /* IcnVcBid */
  guint32 *bid_outputs, *bid_inputs;
};

typedef struct
{
  guint64 vcs;
  guint32 lane, first_lane; /* the bidder, and VC 0 of the channel that it bids for */
} IcnVcBid;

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

static inline void
icn_sim_mark_sending (IcnSim *self, guint32 lane)
{
  self->sending[lane / 64] |= (guint64) 1 << lane % 64;
  self->sending_words[lane / 4096] |= (guint64) 1 << lane / 64 % 64;
}

/* Spends a credit, and puts a flit on the channel of @lane. */
static inline void
icn_sim_send_flit (IcnSim *self, guint32 lane, guint32 packet, guint32 flit)
{
  IcnPort *port = &self->ports[self->lanes[lane].channel];

  self->lanes[lane].credits--;
  port->n_flits++;
  *(IcnArrival *) icn_list_add (&icn_sim_wheel_slot (self, port->flit_delay)->arrivals,
                                sizeof (IcnArrival)) = (IcnArrival){ lane, packet, flit };
}

/* Sends back the credit for a slot of @lane that has become free. */
static inline void
icn_sim_return_credit (IcnSim *self, guint32 lane)
{
  icn_list_add_index (
      &icn_sim_wheel_slot (self, self->ports[self->lanes[lane].channel].credit_delay)->credits,
      lane);
}

/* Gives @lane to @packet, or with ICN_NONE frees it. */
static inline void
icn_sim_set_owner (IcnSim *self, guint32 lane, guint32 packet)
{
  const guint32 channel = self->lanes[lane].channel;

  self->lanes[lane].owner = packet;
  self->ports[channel].free_vcs ^= (guint64) 1 << (lane - channel * self->n_vcs);
}

/* The phases of a cycle, in order. */
void icn_sim_inject_flits (IcnSim *self);
void icn_sim_allocate_vcs (IcnSim *self);
void icn_sim_allocate_switches (IcnSim *self);
void icn_sim_end_cycle (IcnSim *self);

/* Hands over the flits and credits that are due now. */
void icn_sim_deliver (IcnSim *self);

/* Routes the packet that has come to the front of @lane, as of @cycle, and has it bid for a VC. */
void icn_sim_route_front (IcnSim *self, guint32 lane, guint32 cycle);

/* Fills @candidates with the ways that the head at the front of @lane may still take. One that is
 * absorbed has the channel to the store. */
guint icn_sim_list_candidates (const IcnSim *self, guint32 lane, IcnCandidate *candidates);

/* Returns the credits that the free lane @next must have for the head at the front of @lane. */
guint icn_sim_get_room_needed (const IcnSim *self, guint32 lane, guint32 next);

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
void icn_sim_note_head (IcnSim *self, guint32 slot, guint32 lane);

/* Lays a scripted packet in the buffers along the hops that it has made. */
void icn_sim_place_packet (IcnSim *self, guint32 slot);

/* Takes the doomed packets out of the network, wherever their flits are. Costs O(lanes). */
void icn_sim_doom (IcnSim *self, guint32 slot, IcnLossCause cause);
void icn_sim_discard_doomed (IcnSim *self);

/* Lets the next routing take over. */
void icn_sim_suffer_faults (IcnSim *self);

/* Whether the head at the front of @lane must stay because its tail has not come. */
gboolean icn_sim_awaits_tail (const IcnSim *self, guint32 lane);

void icn_sim_init_terminals (IcnSim *self);
void icn_sim_create_packets (IcnSim *self);
void icn_sim_receive_flit (IcnSim *self, const IcnArrival *arrival);

/* Starts @terminal on the oldest packet of its queue that still has a route, if there is one. */
void icn_sim_take_next_packet (IcnSim *self, guint32 terminal);

/* Counts a packet that has left the network as lost, for the cause that it holds. */
void icn_sim_count_loss (IcnSim *self, guint32 slot);
