/* Routes that end nowhere or loop, in plain text. */

#pragma once

#include "engine/analysis/icn-strays.h"
#include "engine/verdict/icn-verdict.h"

/* Says how many pairs have a route that strays in the way @stray, and gives an example: a route of
 * @setup's own traffic if there is one. Sets *@pair, unless it is NULL, to the example's terminals.
 * Returns NULL if no route strays so. */
char *icn_stray_words_count (const IcnVerdict *verdict, const IcnSetup *setup, IcnStray stray,
                             IcnArc *pair);

/* Returns a warning that names the dead end that @setup's traffic meets, or else any hole in its
 * tables; or NULL. */
char *icn_stray_words_warning (const IcnSetup *setup);

/* Says why @packet, which is unroutable, has no route. */
char *icn_stray_words_no_route (const IcnSetup *setup, const IcnPacket *packet);
