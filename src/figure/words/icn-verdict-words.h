/* A verdict on deadlock, in plain text. */

#pragma once

#include "engine/verdict/icn-verdict.h"

/* The reason for it, in one short sentence. */
char *icn_verdict_words_gist (const IcnVerdict *verdict);

/* Describe the pairs with no route, and the worst way in which packets are stranded. Each returns
 * NULL if there is nothing to report. */
char *icn_verdict_words_lost_pairs (const IcnVerdict *verdict);
char *icn_verdict_words_losses (const IcnVerdict *verdict);

/* "A packet in 0 → 1 can wait for 1 → 4." */
char *icn_verdict_words_dependency (const IcnSetup *setup, IcnArc dependency);

/* Whether the turn of @dependency absorbs packets after the last fault. */
gboolean icn_verdict_words_is_absorbed (const IcnSetup *setup, IcnArc dependency);

/* "A packet from 0 to 8 can take the route 0 → 1 → 4". The route need not arrive. */
char *icn_verdict_words_route (const IcnSetup *setup, const IcnRoute *route);
