/* How a scenario is viewed: the view, the cycle, and what is marked. A figure, a lesson's step and
 * the window's command line all use the same keys for this. */
#pragma once

#include "engine/results/icn-measure.h"
#include "figure/charts/icn-charts.h"
#include "figure/views/icn-highlights.h"

#define ICN_MAX_VIEW_PARAMS 8

typedef struct IcnViewKind IcnViewKind;

/* A value that is not given is ICN_NONE. */
typedef struct
{
  const IcnViewKind *view;
  guint32 cycle, last_cycle;
  guint32 source, destination; /* a view with no key "to" has only a source */
  guint32 path;                /* among those of the pair, from 0 */
  IcnTarget selection;         /* a router, a link or a packet's head */
  IcnShow show;
  double values[ICN_MAX_VIEW_PARAMS]; /* of the view's own keys; see icn_view_state_get() */
  guint chart;                        /* the index of a chart of the experiment */
  gboolean theory, logarithmic;
} IcnViewState;

extern const IcnParam icn_param_view, icn_param_at, icn_param_until, icn_param_from, icn_param_to,
    icn_param_path, icn_param_node, icn_param_link, icn_param_packet, icn_param_step;

/* Returns the keys that views share, and then each view's own. The list ends with NULL. */
const IcnParam *const *icn_view_list_params (void);

/* Returns a new list of @before, those keys and @after. Each ends with NULL, or is NULL. */
const IcnParam **icn_view_join_params (const IcnParam *const *before, const IcnParam *const *after);

/* Returns the state of @view in which nothing is given. */
IcnViewState icn_view_state_make (const IcnViewKind *view);

/* Get and set the value of one of the view's own keys: a number, 0 or 1 for a boolean, or the index
 * of a choice. */
double icn_view_state_get (const IcnViewState *self, const IcnParam *param);
void icn_view_state_set (IcnViewState *self, const IcnParam *param, double value);

/* Reads checked @keys. With no view given, it takes the one that suits them and the scenario. */
gboolean icn_view_state_read (IcnViewState *self, const IcnSetup *setup, const IcnValues *keys,
                              GError **error);

/* Returns what is selected, and the last cycle that is shown, for the measures that need them. */
IcnFocus icn_view_state_get_focus (const IcnViewState *self);

/* Returns the keys that read back as @self. */
IcnValues *icn_view_state_spell (const IcnViewState *self, const IcnSetup *setup);

/* Returns the node that the key @param names, or ICN_NONE with an error. */
guint32 icn_view_state_find_node (const IcnSetup *setup, const IcnValues *keys,
                                  const IcnParam *param, IcnNodeKind kind, GError **error);

/* Returns the channel that @text names by its routers, as in "2-3"; or ICN_NONE with an error. */
guint32 icn_view_state_find_channel (const IcnNetwork *network, const char *text, GError **error);

/* Returns the index of the chart that @keys ask for. Returns ICN_NONE with an error if the chart
 * belongs to another experiment. */
guint icn_view_state_find_chart (const IcnExperimentKind *experiment, const IcnValues *keys,
                                 GError **error);
