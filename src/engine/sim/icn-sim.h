/* The flit-level simulator.
 *
 * The state "at cycle t" is what cycle t begins with: what arrives in t has arrived, and what is
 * created in t exists. icn-lane.h says how lanes are numbered. */
#pragma once

#include "engine/sim/icn-router-model.h"
#include "engine/traffic/icn-traffic.h"

typedef struct IcnSim IcnSim;

/* A packet whose tail has just arrived. Its latency has four parts: queueing, hops, serialisation
 * and contention. Hops and serialisation are as in an empty network, and contention is the rest. */
typedef struct
{
  guint32 source, destination;
  guint32 created_cycle, injected_cycle, delivered_cycle;
  guint32 hop_cycles, serialisation_cycles;
  guint32 n_hops, n_flits;
} IcnDelivery;

typedef void (*IcnDeliveryObserver) (const IcnDelivery *delivery, gpointer data);

/* Everything that the configuration points to must outlive the simulation. */
typedef struct
{
  const IcnNetwork *network;
  const IcnRouting *routing;
  const IcnTraffic *traffic;
  IcnRouterModel router;
  guint32 measure_from, measure_until; /* packets created in this half-open range are measured */
  /* The pattern's zero-load latency if the run's own packets would misjudge it; otherwise 0. */
  double unloaded_cycles;
  gboolean keep_all_paths;              /* the paths of scripted packets are always kept */
  IcnDeliveryObserver observe_delivery; /* or NULL. A copy of the simulation calls it too. */
  gpointer observer_data;
} IcnSimConfig;

typedef struct
{
  guint64 created, delivered, unroutable, lost;   /* packets; all count as created */
  guint64 flits;                                  /* that reached their terminals */
  guint64 latency_cycles, zero_load_cycles, hops; /* sums over the delivered packets */
  guint64 pending_birth_cycles; /* the sum of the pending packets' cycles of creation */
} IcnTally;

typedef enum
{
  ICN_PACKET_UNUSED, /* a free slot, or a scripted packet whose cycle has not come */
  ICN_PACKET_QUEUED,
  ICN_PACKET_TRAVELLING,
  ICN_PACKET_DELIVERED,
  ICN_PACKET_UNROUTABLE,
  ICN_PACKET_LOST,
} IcnPacketStatus;

typedef enum
{
  ICN_LOST_DEAD_END, /* the routing had no next hop for it */
  ICN_LOST_LOOP,     /* it had made too many hops */
  ICN_LOST_FAULT,    /* it was on or in something that failed */
  ICN_LOST_DROPPED,  /* another packet had its output, and there was no buffer to wait in */
} IcnLossCause;

/* What the nodes' packet stores have done. */
typedef struct
{
  guint64 n_absorbed; /* packets; each visit to a store counts */
  guint32 peak_flits; /* that one store has held */
  guint32 peak_terminal;
} IcnStoreTally;

/* The right to use the recovery lane. While it is free, it moves on by one router per cycle. */
typedef struct
{
  guint32 holder; /* a packet's slot, or ICN_NONE */
  guint32 router; /* where it is, or where its holder took it */
  guint32 cycle;  /* when it was at that router, while it is free */
  guint32 goal;   /* the router at which its holder gives it up */
  guint64 serial; /* of the holder */
  guint64 n_taken;
} IcnToken;

/* Packets live in slots. Scripted packet i keeps slot i and has serial number i. */
typedef struct
{
  /* What each hop reads comes first, to share a cache line. */
  guint64 allowed_vcs;              /* of next_channel */
  guint32 next_channel, next_state; /* what its head bids for */
  guint32 destination;
  guint32 state;       /* of the header */
  guint32 behind;      /* the next packet in the buffer or queue that holds its tail */
  guint32 n_channels;  /* that its head has crossed, terminals' included */
  guint32 wire_cycles; /* the delays of those channels */
  guint32 first_pin;   /* in the traffic's pins, or ICN_NONE */
  guint16 n_flits;     /* a probe included */
  guint8 recovers;     /* it has taken the token */
  guint8 restarts;     /* the routes have changed, so the next router is to absorb it */

  /* The turn, from a lane to a channel, at which it last entered a store. If the lane is
   * ICN_NONE, its route starts again from the store. */
  guint32 turn_from, turn_to;
  guint32 store;      /* the terminal */
  guint32 n_stores;   /* that its head has reached */
  guint16 n_absorbed; /* flits in that store, until the tail has come too */

  guint8 status;   /* IcnPacketStatus */
  guint8 loss : 4; /* IcnLossCause */
  guint8 has_probe : 1;
  guint64 serial;     /* never used again, unlike the slot */
  guint64 random_key; /* of its routing choices */
  guint32 source;
  guint32 created_cycle, injected_cycle, delivered_cycle; /* the last also of its loss */
  guint32 via;          /* the router at which its second leg began, or ICN_NONE */
  guint32 last_hop;     /* of its recorded path, or ICN_NONE */
  guint32 ack_cycle;    /* when its source receives the acknowledgement; ICN_NONE until known */
  IcnWeighing weighing; /* its latest comparison of paths; hops are 0 if there was none */
} IcnPacket;

/* A buffer does not store flits individually. The order of its packets and a count describe
 * them. */
typedef struct
{
  guint32 channel;
  guint32 front, back; /* packets; front stays set from its head's arrival to its tail's leaving */
  guint32 target;      /* the lane that the front packet has won, or ICN_NONE */

  guint32 output;      /* the channel of that lane, or the one that its head bids for */
  guint32 ready_cycle; /* of its first bid for a VC, or with a target for the switch */
  guint16 n_flits;     /* in the buffer */
  guint16 next_flit;   /* of the front packet: the one to leave next */
  guint16 last_flit;   /* of the front packet */

  guint16 flit_delay; /* of its own channel */
} IcnLane;

/* Refuses a configuration whose state would be past the memory limit, or whose packets do not fit
 * where they are placed. */
gboolean icn_sim_check_placed_packets (const IcnSimConfig *config, GError **error);
gboolean icn_sim_check_memory (const IcnSimConfig *config, GError **error);

IcnSim *icn_sim_new (const IcnSimConfig *config);
IcnSim *icn_sim_copy (const IcnSim *self);
void icn_sim_free (IcnSim *self);

/* Costs time in proportion to the flits that are at the front of a buffer or arrive. */
void icn_sim_step (IcnSim *self);

/* Steps until @cycle, or until the run is finished if that comes first. */
void icn_sim_advance (IcnSim *self, guint32 cycle);

/* Returns the present cycle, or in an empty network the next in which a packet may be created. */
guint32 icn_sim_find_next_busy_cycle (const IcnSim *self);

/* Whether no packet is left, and none will be created. */
gboolean icn_sim_is_finished (const IcnSim *self);

const IcnSimConfig *icn_sim_get_config (const IcnSim *self);
guint32 icn_sim_get_cycle (const IcnSim *self);
gsize icn_sim_measure_bytes (const IcnSim *self);

/* Returns the routing that is in force, which says what has failed. */
const IcnRouting *icn_sim_get_routing (const IcnSim *self);

/* Returns the next cycle after the present one in which something fails, or ICN_NONE. */
guint32 icn_sim_find_next_fault (const IcnSim *self);

/* Leaves the rest of every pinned path to the routing. */
void icn_sim_unpin_packets (IcnSim *self);

/* Returns NULL unless the routers recover from deadlock. */
const IcnToken *icn_sim_get_token (const IcnSim *self);

/* Returns the size of the pool that @lane draws on, or 0 if it has a buffer of its own. In a pool,
 * its credits are those slots that it has at present. */
guint icn_sim_get_pool_flits (const IcnSim *self, guint32 lane);

/* Returns the slots that a packet would find if it took the free @lane. */
guint icn_sim_get_room (const IcnSim *self, guint32 lane);

const IcnStoreTally *icn_sim_get_store_tally (const IcnSim *self);
guint icn_sim_count_stored_flits (const IcnSim *self, guint32 terminal);

/* Under on/off flow control: whether the sender has last heard "off" for @lane. */
gboolean icn_sim_is_stopped (const IcnSim *self, guint32 lane);

const IcnTally *icn_sim_get_total (const IcnSim *self);
const IcnTally *icn_sim_get_measured (const IcnSim *self);

/* Returns the flits that have been sent into @channel. */
guint64 icn_sim_get_channel_flits (const IcnSim *self, guint32 channel);

/* Returns flits × routers crossed. Costs O(channels). */
guint64 icn_sim_count_flit_hops (const IcnSim *self);

const IcnLane *icn_sim_get_lane (const IcnSim *self, guint32 lane);

/* What the sender knows of @lane: the packet that holds it, or ICN_NONE; and its credits. */
guint32 icn_sim_get_owner (const IcnSim *self, guint32 lane);
guint icn_sim_get_credits (const IcnSim *self, guint32 lane);

guint icn_sim_count_packet_slots (const IcnSim *self);
const IcnPacket *icn_sim_get_packet (const IcnSim *self, guint32 slot);

/* Returns the slot of a packet, or ICN_NONE if it has not been created yet or was forgotten. */
guint32 icn_sim_find_packet (const IcnSim *self, guint64 serial);

/* Returns the packets at @terminal whose head has not left. */
guint icn_sim_count_queued (const IcnSim *self, guint32 terminal);

/* Returns the flits of its own packets that @terminal has not sent. */
guint64 icn_sim_count_unsent_flits (const IcnSim *self, guint32 terminal);

/* Counts the packets that were lost on their way or had no route. */
static inline guint64
icn_tally_count_lost (const IcnTally *tally)
{
  return tally->unroutable + tally->lost;
}

static inline guint64
icn_tally_count_pending (const IcnTally *tally)
{
  return tally->created - tally->delivered - icn_tally_count_lost (tally);
}

/* Returns the links that the head has crossed, when it is in a router's buffer. */
static inline guint
icn_packet_count_hops (const IcnPacket *packet)
{
  return packet->n_channels - 1 - 2 * packet->n_stores;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSim, icn_sim_free)
