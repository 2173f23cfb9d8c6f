/* Routing by forwarding tables: an InfiniBand fabric's, or rows of our own. */
#pragma once

#include "engine/routing/icn-forwarding.h"
#include "engine/routing/icn-routing.h"

extern const IcnRoutingKind icn_routing_table;

/* A file, and the rows themselves. If both are set, the file counts. */
extern const IcnParam icn_param_table, icn_param_table_text;

/* Reads the tables that @values give for @network. Those of a routing are its data. */
IcnForwarding *icn_table_routing_load (const IcnNetwork *network, const IcnValues *values,
                                       GError **error);

/* Returns a warning that names the hole at @router for terminal @destination, and counts the other
 * holes. Returns NULL if @routing has no tables, or no hole there. */
char *icn_table_routing_describe_hole (const IcnRouting *routing, guint32 router,
                                       guint32 destination);
