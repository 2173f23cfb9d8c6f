/* What is marked on a view, besides the scenario itself. */
#pragma once

#include "engine/analysis/icn-channel-load.h"
#include "engine/analysis/icn-paths.h"
#include "engine/metrics/icn-metrics.h"
#include "figure/scene/icn-scene.h"

/* What the user has asked to see marked. Zero is nothing. */
typedef struct
{
  IcnTarget selection;
  const IcnPaths *paths;
  guint chosen_path;
  gboolean ends_only;    /* of those paths */
  gboolean bnr;          /* of the pair of paths, where the network has one */
  const IcnRoute *cause; /* of the selected dependency */
  const IcnMetrics *cut; /* the bisection */
  const IcnChannelLoad *bottleneck;
  gboolean link_load;
} IcnHighlights;

/* Returns those that mean the same beside the scenario's twin, which has the same packets. */
static inline IcnHighlights
icn_highlights_for_twin (const IcnHighlights *self)
{
  return (IcnHighlights){ .selection = self->selection.kind == ICN_TARGET_FLIT ? self->selection
                                                                               : (IcnTarget){ 0 },
                          .link_load = self->link_load };
}
