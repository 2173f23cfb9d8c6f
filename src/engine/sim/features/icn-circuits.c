#include "engine/sim/features/icn-circuits.h"

#include "engine/sim/features/icn-feature.h"

static gboolean
is_used (const IcnSimConfig *config)
{
  return config->router.switching == ICN_SWITCHING_CIRCUIT;
}

/* Only sources and sinks act on a circuit. To a router it is a worm. */
const IcnFeature icn_feature_circuits = {
  .is_used = is_used,
  .shortcuts = ICN_SHORTCUT_FAST_PATH | ICN_SHORTCUT_PLAIN_ADMISSION,
};
