/* Routing by forwarding tables: an InfiniBand fabric's, or rows of our own. */
#pragma once

#include "engine/routing/icn-routing.h"

extern const IcnRoutingKind icn_routing_table;

/* A file, and the rows themselves. If both are set, the file counts. */
extern const IcnParam icn_param_table, icn_param_table_text;

/* Puts the tables of @routing into @values as rows, in place of their file. They then fit any
 * network with the same names, numbers and order of links. Any other routing changes nothing. */
void icn_table_routing_embed (const IcnRouting *routing, IcnValues *values);
