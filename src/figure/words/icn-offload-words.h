/* Words on optical nodes and their clients. */
#pragma once

#include "engine/sim/icn-service.h"

/* As in "Sum" or "Table TTT/T00/T01". */
char *icn_offload_words_operation (IcnOperation operation);

/* Returns how many steps of the client's @request are done. */
guint icn_offload_words_count_steps (const IcnSim *sim, guint32 request);

/* Says what the client of @rank is doing at its node. */
char *icn_offload_words_client (const IcnSim *sim, guint32 rank);

/* As in "A request". */
const char *icn_offload_words_message (const IcnWorkload *workload, guint32 message);

/* Sets an operation's mean time beside the host's own. Returns NULL until a client has finished. */
char *icn_offload_words_verdict (const IcnSim *sim);
