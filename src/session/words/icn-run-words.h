/* Sentences about a run and its scenario. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Returns the title of the choice that is in use for @param, or else the key's value. Returns NULL
 * if the key has no value. */
char *icn_run_words_value (const IcnSetup *setup, const IcnParam *param);

/* Says that the network is saturated, and is not deadlocked. @loads may be NULL. */
char *icn_run_words_saturation (const IcnSetup *setup, const IcnChannelLoad *loads);

/* Says which of the scenario's systems are reconstructions. Returns NULL if none is. */
char *icn_run_words_reconstruction (const IcnSetup *setup);
