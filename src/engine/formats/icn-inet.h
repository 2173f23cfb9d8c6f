/* The topologies that the Inet generator writes and ns-3 reads. The first row has the numbers of
 * nodes and of links. A row "id x y" follows for each node, and "from to weight" for each link. */
#pragma once

#include "engine/formats/icn-table.h"
#include "engine/network/icn-network.h"

/* These files have the extensions of edge lists, so only their rows tell them apart. */
gboolean icn_inet_recognize (const IcnTable *table);

/* Returns the network of a @table that was recognised. @path is for messages. */
IcnNetwork *icn_inet_read (const char *path, const IcnTable *table, GError **error);
