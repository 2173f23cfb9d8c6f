/* Routes that end nowhere or loop, in plain text. */

#pragma once

#include "engine/scenario/icn-setup.h"

/* Returns a warning that names the dead end that @setup's traffic meets, or else any hole in its
 * tables; or NULL. */
char *icn_stray_words_warning (const IcnSetup *setup);

/* Says why @packet, which is unroutable, has no route. */
char *icn_stray_words_no_route (const IcnSetup *setup, const IcnPacket *packet);
