/* How a run is going, and what a scenario is, in words. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Returns the title of the choice in force for @param, or else its value. NULL if it has none. */
char *icn_run_words_value (const IcnSetup *setup, const IcnParam *param);

/* Says that the network is saturated, and is not deadlocked. @loads may be NULL. */
char *icn_run_words_saturation (const IcnSetup *setup, const IcnChannelLoad *loads);

/* Says which of the scenario's systems are reconstructions. Returns NULL if none is. */
char *icn_run_words_reconstruction (const IcnSetup *setup);
