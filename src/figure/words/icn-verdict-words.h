/* A verdict on deadlock, in plain text. */

#pragma once

#include "engine/verdict/icn-verdict.h"

/* The reason for it, in one short sentence. */
char *icn_verdict_words_gist (const IcnVerdict *verdict);

/* Each returns NULL if it has nothing to say: of the pairs with no route, and of the worst way in
 * which packets are stranded. */
char *icn_verdict_words_lost_pairs (const IcnVerdict *verdict);
char *icn_verdict_words_losses (const IcnVerdict *verdict);

/* "A packet in 0 → 1 can wait for 1 → 4." */
char *icn_verdict_words_dependency (const IcnSetup *setup, IcnArc dependency);

/* Whether the turn of @dependency absorbs packets, once all has failed. */
gboolean icn_verdict_words_is_absorbed (const IcnSetup *setup, IcnArc dependency);

/* "A packet from 0 for 8 can go 0 → 1 → 4", of a route that may not arrive. */
char *icn_verdict_words_route (const IcnSetup *setup, const IcnRoute *route);
