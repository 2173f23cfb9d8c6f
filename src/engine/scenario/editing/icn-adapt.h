/* One change to a scenario, with the other keys moved to something that fits it. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Builds @scenario, in which @changed_key has just been changed from @earlier. A later key that the
 * change has made wrong goes back to its default, and pinned packets give up their paths before
 * they are given up themselves. Keys that have lost their meaning are dropped. The names of the
 * keys that were reset are added to @reset_keys. Fails if the change itself is wrong. A permutation
 * that is a whole list of another length resizes a network of stages to suit. */
IcnSetup *icn_adapt_scenario (const IcnValues *scenario, const IcnSetup *earlier,
                              const char *changed_key, GStrvBuilder *reset_keys, GError **error);

/* Gives @values the packets of @earlier, with no paths pinned. */
void icn_adapt_unpin_packets (IcnValues *values, const IcnSetup *earlier);

/* Whether some packet starts in the network's buffers. */
gboolean icn_adapt_has_placed_packets (const IcnSetup *setup);
