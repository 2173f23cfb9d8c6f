/* What the tests of topologies and of their metrics share. */
#pragma once

#include "engine/metrics/icn-metrics.h"
#include "engine/topology/icn-topology.h"

/* Reads a family and its keys, as in "mesh size=4x4". */
static inline IcnValues *
parse_spec (const char *spec)
{
  g_auto (GStrv) words = g_strsplit_set (spec, " =", -1);
  IcnValues *values = icn_values_new ();

  icn_values_set (values, "topology", words[0]);
  for (guint i = 1; words[i] != NULL; i += 2)
    icn_values_set (values, words[i], words[i + 1]);
  return values;
}

static inline IcnNetwork *
build_spec (const char *spec)
{
  g_autoptr (IcnValues) values = parse_spec (spec);
  g_autoptr (GError) error = NULL;
  IcnNetwork *network = icn_topology_build (values, &error);

  g_assert_no_error (error);
  return network;
}

static inline IcnMetrics *
measure_spec (const IcnNetwork *network, const char *spec)
{
  g_autoptr (IcnValues) values = parse_spec (spec);

  return icn_metrics_measure (network, values, NULL);
}

static inline gboolean
has_separate_ends (const IcnNetwork *network)
{
  for (guint32 t = 0; t < network->n_terminals; t++)
    if (network->terminals[t].entry_router != network->terminals[t].exit_router)
      return TRUE;
  return FALSE;
}

/* The cut is as large as the bisection, holds just the links between the sides, and with the
 * terminals whose cables it cuts taken to the other side, halves the terminals. */
static inline void
check_cut (const IcnNetwork *network, const IcnMetrics *metrics)
{
  const guint8 *sides = metrics->router_sides;
  const guint n = network->n_terminals;
  const gboolean separate = has_separate_ends (network);
  g_autofree guint8 *is_cut = g_new0 (guint8, network->n_channels);
  guint n_cables = 0, n_inputs = 0, n_outputs = 0;

  if (network->shared_medium)
    {
      g_assert_true (sides == NULL && metrics->cut->len == 0);
      return;
    }
  g_assert_nonnull (sides);
  for (guint i = 0; i < metrics->cut->len; i++)
    is_cut[g_array_index (metrics->cut, guint32, i)] = TRUE;
  for (const IcnLink *link = network->links; link < network->links + network->n_links; link++)
    {
      g_assert_cmpuint (is_cut[link->forward], ==, sides[link->from] ^ sides[link->to]);
      n_cables += is_cut[link->forward];
    }
  for (const IcnTerminal *t = network->terminals; t < network->terminals + n; t++)
    {
      g_assert_false (network->direct && is_cut[t->injection]);
      n_cables += is_cut[t->injection] + (separate && is_cut[t->ejection]);
      n_inputs += sides[t->entry_router] ^ is_cut[t->injection];
      n_outputs += sides[t->exit_router] ^ is_cut[separate ? t->ejection : t->injection];
    }
  g_assert_cmpuint (n_cables, ==, metrics->cut->len);
  g_assert_cmpfloat (n_cables, ==, metrics->metrics[ICN_METRIC_BISECTION].value);
  g_assert_true (n_inputs == n / 2 || n_inputs == (n + 1) / 2);
  g_assert_true (n_outputs == n / 2 || n_outputs == (n + 1) / 2);
}
