#include "engine/metrics/icn-metrics.h"

#include "engine/metrics/icn-bisection.h"
#include "engine/metrics/icn-connectivity.h"
#include "engine/metrics/icn-distances.h"
#include "engine/topology/icn-topology.h"

static gboolean
is_known (const IcnMetrics *self, IcnMetricId id)
{
  return self->metrics[id].method != ICN_METHOD_UNKNOWN;
}

/* A value that the family has stated is not replaced. */
static void
record (IcnMetrics *self, IcnMetricId id, double value)
{
  if (!is_known (self, id))
    self->metrics[id] = (IcnMetric){ .value = value, .method = ICN_METHOD_SEARCH };
}

static guint
measure_degree (const IcnNetwork *network)
{
  g_autofree guint *degrees = g_new0 (guint, network->n_routers);
  guint most = 0;

  for (guint32 l = 0; l < network->n_links; l++)
    {
      degrees[network->links[l].from]++;
      degrees[network->links[l].to] += network->links[l].to != network->links[l].from;
    }
  for (guint32 r = 0; r < network->n_routers; r++)
    most = MAX (most, degrees[r]);
  return most;
}

static void
measure_distances (IcnMetrics *self, const IcnNetwork *network, const IcnFacts *facts,
                   GCancellable *cancellable)
{
  self->connected = TRUE;
  if (is_known (self, ICN_METRIC_DIAMETER) && is_known (self, ICN_METRIC_MEAN_DISTANCE))
    return;

  const IcnDistances distances = facts->symmetric ? icn_distances_measure_symmetric (network)
                                                  : icn_distances_measure (network, cancellable);
  self->connected = distances.connected;
  if (distances.known)
    {
      record (self, ICN_METRIC_DIAMETER, distances.diameter);
      record (self, ICN_METRIC_MEAN_DISTANCE, distances.mean);
    }
}

static void
measure_connectivity (IcnMetrics *self, const IcnNetwork *network, IcnMetricId id,
                      GCancellable *cancellable)
{
  if (is_known (self, id) || network->n_terminals < 2)
    return;

  const IcnLoss loss = id == ICN_METRIC_LINK_CONNECTIVITY ? ICN_LOSS_LINKS : ICN_LOSS_ROUTERS;
  const guint fewest = self->connected ? icn_connectivity_measure (network, loss, cancellable) : 0;
  if (fewest != ICN_NONE)
    record (self, id, fewest);
}

static IcnMetrics *
measure (const IcnNetwork *network, const IcnTopologyKind *kind, GCancellable *cancellable)
{
  g_autoptr (IcnFacts) facts = icn_facts_new (network);
  g_autoptr (IcnMetrics) self = g_new0 (IcnMetrics, 1);

  self->cut = g_array_new (FALSE, FALSE, sizeof (guint32));
  if (kind != NULL && kind->describe != NULL)
    kind->describe (network, facts);
  for (guint id = 0; id < ICN_N_METRICS; id++)
    {
      self->metrics[id] = facts->metrics[id];
      facts->metrics[id].formula = NULL;
    }

  record (self, ICN_METRIC_LINKS, network->n_links);
  if (!is_known (self, ICN_METRIC_DEGREE))
    record (self, ICN_METRIC_DEGREE, measure_degree (network));
  measure_distances (self, network, facts, cancellable);
  icn_bisection_find (network, facts->sides, self, cancellable);
  measure_connectivity (self, network, ICN_METRIC_LINK_CONNECTIVITY, cancellable);
  measure_connectivity (self, network, ICN_METRIC_NODE_CONNECTIVITY, cancellable);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

IcnMetrics *
icn_metrics_measure (const IcnNetwork *network, const IcnValues *values, GCancellable *cancellable)
{
  return measure (network, icn_topology_find_kind (values), cancellable);
}

IcnMetrics *
icn_metrics_measure_graph (const IcnNetwork *network, GCancellable *cancellable)
{
  return measure (network, NULL, cancellable);
}

void
icn_metrics_withhold_cuts (IcnMetrics *self)
{
  for (IcnMetricId id = 0; id < ICN_N_METRICS; id++)
    if (icn_metric_is_cut (id))
      {
        g_free (self->metrics[id].formula);
        self->metrics[id] = (IcnMetric){ .method = ICN_METHOD_UNKNOWN };
      }
  g_array_set_size (self->cut, 0);
  g_clear_pointer (&self->router_sides, g_free);
  self->cuts_withheld = TRUE;
}

void
icn_metrics_free (IcnMetrics *self)
{
  for (guint id = 0; id < ICN_N_METRICS; id++)
    g_free (self->metrics[id].formula);
  g_array_unref (self->cut);
  g_free (self->router_sides);
  g_free (self);
}
