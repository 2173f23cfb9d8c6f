/* A verdict on deadlock, in plain text. */

#pragma once

#include "engine/verdict/icn-verdict.h"

/* "free", "unproven" or "deadlocks" */
const char *icn_verdict_words_id (const IcnVerdict *verdict);

/* One short sentence, and the whole reason. For @setup, see icn-headline-words.h. */
char *icn_verdict_words_gist (const IcnVerdict *verdict);
char *icn_verdict_words_reason (const IcnVerdict *verdict, const IcnSetup *setup);

/* Each returns NULL if it has nothing to say: of the pairs with no route, of the worst way in which
 * packets are stranded, and of the absorbing turns. */
char *icn_verdict_words_lost_pairs (const IcnVerdict *verdict);
char *icn_verdict_words_losses (const IcnVerdict *verdict);
char *icn_verdict_words_absorbing (const IcnVerdict *verdict);

/* "0 → 1 (VCs 1–3)" */
char *icn_verdict_words_resource (const IcnSetup *setup, guint32 resource);

/* "A packet in 0 → 1 can wait for 1 → 4." */
char *icn_verdict_words_dependency (const IcnSetup *setup, IcnArc dependency);

/* Whether the turn of @dependency absorbs packets, once all has failed. */
gboolean icn_verdict_words_is_absorbed (const IcnSetup *setup, IcnArc dependency);

/* "A packet from 0 for 8 can go 0 → 1 → 4", of a route that may not arrive. */
char *icn_verdict_words_route (const IcnSetup *setup, const IcnRoute *route);

/* "The turn NW" or "Straight on"; NULL off a grid. */
char *icn_verdict_words_turn (const IcnSetup *setup, IcnArc dependency);
