/* The Inspect panel, and the parts that it is made of. */
#pragma once

#include "session/panels/icn-panels.h"

/* One cycle of a run, and what is selected in it. Everything is borrowed. */
typedef struct
{
  IcnMoment *moment;
  IcnResults *results; /* of the moment's setup */
  IcnHighlights highlights;
  guint32 router, terminal; /* of the selected node; either may be ICN_NONE */
  const IcnLayout *layout;  /* NULL if the rows are printed */
  gboolean playing;
} IcnInspection;

void icn_rows_add_inspection (IcnRows *rows, const IcnInspection *inspection);

/* Returns the status of @packet as JSON has it, such as "delivered". */
const char *icn_inspect_name_status (const IcnPacket *packet);

/* Returns the JSON object that says what a flit does in a cycle, and why. */
GVariant *icn_inspect_wrap_event (const IcnSetup *setup, const IcnEvent *event);

/* The first adds the selected router, terminal, channel or dependency. The second adds a router. */
void icn_inspect_add_part (IcnRows *rows, const IcnInspection *inspection);
void icn_inspect_add_router (IcnRows *rows, IcnMoment *moment, guint32 router);

/* A selected flit and its packet. */
void icn_inspect_add_packet (IcnRows *rows, IcnMoment *moment, IcnTarget flit);

/* The message of the packet in @slot, if it has one. */
void icn_inspect_add_message (IcnRows *rows, const IcnMoment *moment, guint32 slot);

/* Adds the selected optical node, or the node of the selected client. With no selection, it adds
 * the first node. */
void icn_inspect_add_optical (IcnRows *rows, const IcnInspection *inspection);

/* The mean time of an offloaded operation, and the table of requests. */
void icn_rows_add_offload_time (IcnRows *rows, const IcnSim *sim);
void icn_rows_add_requests (IcnRows *rows, const IcnSim *sim);
