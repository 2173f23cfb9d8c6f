/* How a scenario is looked at: the view, the cycle, and what is marked. A figure, a lesson's step
 * and the window's command line all say so with the same keys. */
#pragma once

#include "figure/bench/icn-bench-view.h"
#include "figure/charts/icn-charts.h"

typedef enum
{
  ICN_VIEW_NETWORK,
  ICN_VIEW_TIMELINE,
  ICN_VIEW_DEPENDENCIES,     /* over the network */
  ICN_VIEW_DEPENDENCY_GRAPH, /* alone */
  ICN_VIEW_FLOOR,
  ICN_VIEW_CHARTS,
  ICN_VIEW_PERMUTATION,
  ICN_VIEW_ROUTER,
} IcnView;

typedef enum
{
  ICN_SHOW_NOTHING,
  ICN_SHOW_CUT,
  ICN_SHOW_LOAD,
  ICN_SHOW_BNR,
  ICN_SHOW_BOTTLENECK,
  ICN_SHOW_BUSIEST,
} IcnShow;

/* What is not given is ICN_NONE. */
typedef struct
{
  IcnView view;
  guint32 cycle, last_cycle;
  guint32 source, destination; /* in the Permutation view, a source may stand alone */
  guint32 path;                /* among those of the pair, from 0 */
  IcnTarget selection;         /* a router, a link or a packet's head */
  IcnShow show;
  guint frame; /* of the Permutation view */
  IcnChartsKind chart;
  gboolean theory, logarithmic;
} IcnViewState;

extern const IcnParam icn_param_view, icn_param_at, icn_param_until, icn_param_from, icn_param_to,
    icn_param_path, icn_param_node, icn_param_link, icn_param_packet, icn_param_show,
    icn_param_step;

#define ICN_VIEW_STATE_PARAMS                                                                      \
  &icn_param_view, &icn_param_at, &icn_param_until, &icn_param_from, &icn_param_to,                \
      &icn_param_path, &icn_param_node, &icn_param_link, &icn_param_packet, &icn_param_show,       \
      &icn_param_step, &icn_param_chart, &icn_param_theory, &icn_param_log

/* Ends with NULL. */
extern const IcnParam *const icn_view_state_params[];

/* Reads checked @keys. With no view given, it takes the one that suits them and the scenario. */
gboolean icn_view_state_read (IcnViewState *self, const IcnSetup *setup, const IcnValues *keys,
                              GError **error);

/* Returns the keys that read back as @self. */
IcnValues *icn_view_state_spell (const IcnViewState *self, const IcnSetup *setup);

/* Returns the node that the key @param names, or ICN_NONE with an error. */
guint32 icn_view_state_find_node (const IcnSetup *setup, const IcnValues *keys,
                                  const IcnParam *param, IcnNodeKind kind, GError **error);

/* Returns the channel that @text names by its routers, as in "2-3"; or ICN_NONE with an error. */
guint32 icn_view_state_find_channel (const IcnNetwork *network, const char *text, GError **error);

/* Returns the IcnChartsKind that @keys ask for, or refuses one of another experiment with ICN_NONE.
 */
guint icn_view_state_find_chart (IcnExperiment experiment, const IcnValues *keys, GError **error);

static inline gboolean
icn_view_shows_dependencies (IcnView view)
{
  return view == ICN_VIEW_DEPENDENCIES || view == ICN_VIEW_DEPENDENCY_GRAPH;
}

/* Whether it changes from cycle to cycle. */
static inline gboolean
icn_view_has_cycles (IcnView view)
{
  return view != ICN_VIEW_CHARTS && view != ICN_VIEW_PERMUTATION;
}

/* Whether it shows a scenario's twin too. */
static inline gboolean
icn_view_has_sides (IcnView view)
{
  return view == ICN_VIEW_NETWORK || view == ICN_VIEW_TIMELINE;
}
