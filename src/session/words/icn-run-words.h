/* How a run is going, and what a scenario is, in words. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Returns the title of the choice in force for @param, or else its value. NULL if it has none. */
char *icn_run_words_value (const IcnSetup *setup, const IcnParam *param);

/* "12.50 cycles, over 40 packets; 3 more have not arrived". @tally is that of the whole run of
 * @sim, or of its measured cycles. */
char *icn_run_words_latency (const IcnSim *sim, const IcnTally *tally, const IcnMeans *means);

/* "38% of the packets were lost or had no route", or NULL if none were. */
char *icn_run_words_losses (const IcnTally *tally);

/* How full the stores have been, or NULL if no packet was absorbed. */
char *icn_run_words_stores (const IcnSetup *setup, const IcnSim *sim);

/* Says that the network is saturated, and is not deadlocked. @loads may be NULL. */
char *icn_run_words_saturation (const IcnSetup *setup, const IcnChannelLoad *loads);

/* Says which of the scenario's systems are reconstructions. Returns NULL if none is. */
char *icn_run_words_reconstruction (const IcnSetup *setup);
