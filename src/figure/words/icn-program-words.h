/* Sentences on a workload and how it has fared. */
#pragma once

#include "engine/scenario/icn-setup.h"
#include "engine/sim/icn-ranks.h"

/* As in "Broadcast among 16 ranks (Binomial tree)". */
char *icn_program_words_title (const IcnWorkload *workload);

/* Returns @cycles with the time that they take, as in "1500 cycles (1.5 µs)". */
char *icn_program_words_time (const IcnWorkload *workload, double cycles);

/* Returns the terms of the latency-bandwidth formula, or NULL if it has no value. */
char *icn_program_words_formula (const IcnSetup *setup);

/* Says which round is under way, or when the program ended, or why it never will. */
char *icn_program_words_state (const IcnSim *sim);

/* As in "Round 2: rank 0 → rank 4, 64 bytes". */
char *icn_program_words_message (const IcnWorkload *workload, guint32 message);
