/* Describes a workload and its progress. */
#pragma once

#include "engine/scenario/icn-setup.h"
#include "engine/sim/icn-ranks.h"

/* As in "Broadcast among 16 ranks (Binomial tree)". */
char *icn_program_words_title (const IcnWorkload *workload);

/* Says which round is under way, or when the program ended, or why it never will. */
char *icn_program_words_state (const IcnSim *sim);

/* As in "From rank 0 to rank 4, 64 bytes, in round 2". */
char *icn_program_words_message (const IcnWorkload *workload, guint32 message);
