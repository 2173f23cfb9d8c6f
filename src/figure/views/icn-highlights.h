/* What is marked on a view, besides the scenario itself. */
#pragma once

#include "engine/analysis/icn-channel-load.h"
#include "engine/analysis/icn-paths.h"
#include "engine/metrics/icn-metrics.h"
#include "engine/results/icn-results.h"
#include "figure/scene/icn-scene.h"

/* What the user has asked to highlight. A struct of zeros highlights nothing. */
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

/* Returns the highlights that also apply to the scenario's twin, which has the same packets. */
static inline IcnHighlights
icn_highlights_for_twin (const IcnHighlights *self)
{
  return (IcnHighlights){ .selection = self->selection.kind == ICN_TARGET_FLIT ? self->selection
                                                                               : (IcnTarget){ 0 },
                          .link_load = self->link_load };
}

/* The choices of the key "show". If several are on in the window, a figure uses the last. */
typedef enum
{
  ICN_SHOW_NOTHING,
  ICN_SHOW_LOAD,
  ICN_SHOW_BNR,
  ICN_SHOW_CUT,
  ICN_SHOW_BOTTLENECK,
  ICN_SHOW_BUSIEST,
  ICN_N_SHOWS,
} IcnShow;

/* All but the first kind have mark() and is_marked(). The other functions are optional. */
typedef struct
{
  const char *id;
  IcnResultKinds shows;       /* it is refused for a setup that would get any of these wrong */
  const IcnResultType *needs; /* the result that mark() is given */
  gboolean (*fits) (const IcnSetup *setup, gboolean has_pair);

  /* Returns why it does not fit, or why its result is missing, as a new string. */
  char *(*explain_absence) (const IcnSetup *setup);

  void (*mark) (IcnHighlights *highlights, gconstpointer result);
  gboolean (*is_marked) (const IcnHighlights *highlights);
} IcnShowKind;

extern const IcnShowKind icn_show_kinds[ICN_N_SHOWS];
extern const IcnParam icn_param_show;

/* Returns the choice of "show" that comes nearest to @self. */
IcnShow icn_highlights_find_show (const IcnHighlights *self, const IcnSetup *setup);
