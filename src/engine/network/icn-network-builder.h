/* To build a network, begin it, add every link, attach every terminal, and then finish it. */
#pragma once

#include "engine/network/icn-network.h"

typedef enum
{
  ICN_TWO_WAY,
  ICN_ONE_WAY,
} IcnWays;

/* Refuses more terminals than the limit. */
gboolean icn_network_check_terminals (double n_terminals, GError **error);

/* Checks the limits before it allocates. The counts are doubles so that a caller's products and
 * powers cannot overflow. At most @max_links may be added. */
IcnNetwork *icn_network_begin (double n_routers, double n_terminals, double max_links,
                               GError **error);

void icn_network_add_link (IcnNetwork *self, guint32 from, guint32 to, IcnWays ways);
void icn_network_attach (IcnNetwork *self, guint32 terminal, guint32 entry_router,
                         guint32 exit_router);

/* Makes the network direct: terminal i and router i are one node. */
void icn_network_attach_directly (IcnNetwork *self);

/* Gives each router, in order, an equal share of the terminals. With one terminal per router, the
 * network is direct. */
void icn_network_attach_evenly (IcnNetwork *self);

/* Numbers the channels and ports. Returns @self. */
IcnNetwork *icn_network_finish (IcnNetwork *self);

/* Gives every link of a finished network, not yet shared, the same latency. */
void icn_network_set_link_latency (IcnNetwork *self, guint latency_cycles);
