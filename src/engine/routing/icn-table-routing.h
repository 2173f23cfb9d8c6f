/* Routing by forwarding tables: an InfiniBand fabric's, or rows in this program's format. */
#pragma once

#include "engine/routing/icn-forwarding.h"
#include "engine/routing/icn-routing.h"

extern const IcnRoutingKind icn_routing_table;

/* A file, and the rows themselves. If both are set, the file is used. */
extern const IcnParam icn_param_table, icn_param_table_text;

/* Reads the tables that @values give for @network. A routing keeps its own tables as its data. */
IcnForwarding *icn_table_routing_load (const IcnNetwork *network, const IcnValues *values,
                                       GError **error);

/* A hole is a row that is missing or leads nowhere. Returns a warning that names the hole at
 * @router for terminal @destination, and counts the other holes. Returns NULL if there is no such
 * hole. */
char *icn_table_routing_describe_hole (const IcnRouting *routing, guint32 router,
                                       guint32 destination);
