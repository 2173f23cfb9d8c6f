/* A host is something that runs at the terminals and creates packets by itself, such as the ranks
 * of a program. This file is all that the simulator knows about a host, and all that a host may do
 * to the simulator besides reading it. */
#pragma once

#include "engine/sim/icn-sim.h"
#include "engine/sim/icn-storage.h"

/* In each function, @state is the host's own block of state_bytes, which is initially zeroed. */
typedef struct
{
  gboolean (*is_used) (const IcnSimConfig *config);
  gsize state_bytes;

  /* Describes its arrays and lists. See icn-storage.h. */
  void (*describe) (gpointer state, const IcnSimConfig *config, IcnStorage *storage);

  /* Called once, before the first packet is created. */
  void (*start) (gpointer state, const IcnSimConfig *config);

  /* Returns the next cycle in which it wants to act unless a packet arrives first, or ICN_NONE. */
  guint32 (*find_next_cycle) (gconstpointer state);

  /* Does all that is due in the present cycle of @sim. It may post packets. */
  void (*act) (gpointer state, IcnSim *sim);

  /* Called when the tail of the packet in @slot has arrived, whoever created that packet. */
  void (*receive) (gpointer state, const IcnSim *sim, guint32 slot);
} IcnSimHost;

/* Returns the state of the host of @self, or NULL if that is not of the kind @host. */
gconstpointer icn_sim_get_host_state (const IcnSim *self, const IcnSimHost *host);

/* Creates a packet at the end of its source's queue. Returns its slot, or ICN_NONE if it has no
 * route. */
guint32 icn_sim_post_packet (IcnSim *self, guint32 source, guint32 destination, guint n_flits);

/* Whether packets wait at @terminal behind the one that it is sending. */
gboolean icn_sim_has_backlog (const IcnSim *self, guint32 terminal);
