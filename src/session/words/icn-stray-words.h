/* Plain text about routes that reach a dead end or loop. */

#pragma once

#include "engine/scenario/icn-setup.h"

/* Returns a warning about a dead end that the traffic of @setup meets, or else about any missing
 * entry in its forwarding tables. Returns NULL if there is neither. */
char *icn_stray_words_warning (const IcnSetup *setup);

/* Says why @packet, which is unroutable, has no route. */
char *icn_stray_words_no_route (const IcnSetup *setup, const IcnPacket *packet);
