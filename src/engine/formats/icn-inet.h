/* The topologies that the Inet generator writes and ns-3 reads. The first row has the numbers of
 * nodes and of links. A row "id x y" follows for each node, and "from to weight" for each link. */
#pragma once

#include "engine/formats/icn-table.h"
#include "engine/network/icn-network.h"

/* Inet files have the same extensions as edge lists, so they are recognised by their rows. */
gboolean icn_inet_recognize (const IcnTable *table);

/* Returns a new network from a recognised @table, or NULL on error. @path is used in messages. */
IcnNetwork *icn_inet_read (const char *path, const IcnTable *table, GError **error);
