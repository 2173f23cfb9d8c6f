/* The two sides of a comparison, in words. */
#pragma once

#include "figure/run/icn-moment.h"

/* "Virtual channels: 2 · VC rule: Dateline": every way in which @setup differs from @other. */
char *icn_twin_words_name (const IcnSetup *setup, const IcnSetup *other);

/* "3 of 4 packets delivered. Mean latency 9.0 cycles." */
char *icn_twin_words_score (const IcnMoment *moment);

/* "Wormhole", or "Buffer: 4": a value of @param that can be understood on its own. */
char *icn_twin_words_value (const IcnParam *param, const char *text);
