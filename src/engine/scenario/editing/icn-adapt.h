/* Changes one key of a scenario, and adapts the other keys to fit. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Builds @scenario, in which @changed_key has just been changed from its value in @earlier. A later
 * key that the change has made invalid is reset to its default, and its name is added to
 * @reset_keys. Packets lose their pinned paths first, and are removed only if that is not enough.
 * Keys that no longer apply are dropped. A permutation that is a complete list of another length
 * resizes a multistage network to match. Fails if the change itself is invalid. */
IcnSetup *icn_adapt_scenario (const IcnValues *scenario, const IcnSetup *earlier,
                              const char *changed_key, GStrvBuilder *reset_keys, GError **error);

/* Gives @values the packets of @earlier, with no paths pinned. */
void icn_adapt_unpin_packets (IcnValues *values, const IcnSetup *earlier);

/* Whether some packet starts in the network's buffers. */
gboolean icn_adapt_has_placed_packets (const IcnSetup *setup);
