/* A network's static metrics. Each is defined at IcnMetricId. */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"
#include "engine/topology/icn-metric.h"

typedef struct
{
  IcnMetric metrics[ICN_N_METRICS];
  gboolean connected;     /* every terminal reaches every other */
  gboolean cuts_withheld; /* see icn_metrics_withhold_cuts() */

  /* The channels (guint32) that the bisection cuts, one per cable: a link's forward channel, or a
   * terminal's channel. Never NULL. Empty for a bus, whose medium is not a channel. */
  GArray *cut;
  guint8 *router_sides; /* 0 or 1 for each router; NULL if there is no cut */
} IcnMetrics;

/* Measures @network, which was built from the checked @values. Uses the family's formulas, and
 * computes the rest within fixed limits of work: a few seconds at most, with the same result on
 * every machine. Returns new metrics, or NULL if cancelled. Thread-safe. */
IcnMetrics *icn_metrics_measure (const IcnNetwork *network, const IcnValues *values,
                                 GCancellable *cancellable);

/* Like icn_metrics_measure(), but without formulas: everything is computed on the graph. */
IcnMetrics *icn_metrics_measure_graph (const IcnNetwork *network, GCancellable *cancellable);

/* Measures what is left of @network without the channels and routers that are marked in @failed, as
 * by icn_faults_mark_channels(). The terminals of a failed router are left out. */
IcnMetrics *icn_metrics_measure_survivors (const IcnNetwork *network, const guint8 *failed,
                                           GCancellable *cancellable);

/* Marks the bisection and connectivities as unknown, for a model whose links are not the real
 * ones. */
void icn_metrics_withhold_cuts (IcnMetrics *self);
void icn_metrics_free (IcnMetrics *self);

static inline gboolean
icn_metric_is_cut (IcnMetricId id)
{
  return id == ICN_METRIC_BISECTION || id == ICN_METRIC_LINK_CONNECTIVITY
         || id == ICN_METRIC_NODE_CONNECTIVITY;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnMetrics, icn_metrics_free)
