/* The Metrics page: the network's own figures, and those of the run so far. */
#include "session/panels/icn-panels.h"

#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-route-count-words.h"
#include "figure/words/icn-sweep-words.h"
#include "figure/words/icn-words.h"
#include "session/words/icn-run-words.h"

static void
add_metric (IcnRows *rows, const IcnMetricWords *words)
{
  g_autofree char *subtitle =
      g_strconcat (words->meaning, words->source[0] != '\0' ? "\n" : NULL, words->source, NULL);

  icn_rows_add (rows,
                &(IcnRow){ .title = words->title, .subtitle = subtitle, .value = words->value });
}

static void
add_network (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnNetwork *network = icn_workspace_get_setup (workspace)->network;
  const IcnMetrics *metrics = icn_analyzer_get_metrics (icn_workspace_get_analyzer (workspace));

  if (icn_setup_refuses (icn_workspace_get_setup (workspace), ICN_RESULT_STRUCTURE))
    return;
  icn_rows_add_heading (rows, _ ("Network"));
  icn_rows_add (rows, &(IcnRow){ .title = _ ("Compare with other networks…"),
                                 .subtitle = _ ("Of about this size, by throughput and cost"),
                                 .action = "win.compare" });
  if (network->n_hosts > 0)
    icn_rows_add_number (rows, NULL, _ ("Hosts"), NULL, network->n_hosts, 0);
  icn_rows_add_number (rows, NULL, _ ("Terminals"), NULL, network->n_terminals, 0);
  icn_rows_add_number (rows, NULL, _ ("Routers"), NULL, network->n_routers, 0);
  if (icn_workspace_get_setup (workspace)->faults->len > 0)
    icn_rows_add_note (rows, _ ("The figures below leave out the failed links and routers."));
  if (metrics == NULL)
    icn_rows_add_note (rows, _ ("Measuring…"));
  for (IcnMetricId id = 0; metrics != NULL && id < ICN_N_METRICS; id++)
    {
      g_auto (IcnMetricWords) words = icn_metric_words_describe (metrics, id);

      add_metric (rows, &words);
      if (id == ICN_METRIC_BISECTION && metrics->cut->len > 0)
        icn_rows_add_switch (rows, _ ("Draw the cut"), NULL, "win.show-cut",
                             icn_workspace_get_highlights (workspace).cut != NULL);
    }
  icn_overlay_rows_add_all (rows, icn_workspace_get_setup (workspace));
}

static void
add_route_counts (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnSetup *setup = icn_workspace_get_setup (workspace);
  const IcnChannelLoad *counts =
      icn_analyzer_get_route_counts (icn_workspace_get_analyzer (workspace));

  if (counts == NULL)
    return;

  g_autofree char *summary = icn_route_count_words_summary (counts);
  const guint n_rows = MIN (counts->ranking->len, ICN_RANKED_LINKS);
  icn_rows_add_heading (rows, _ ("Routes per link"));
  icn_rows_add_switch (rows, _ ("Mark the busiest links"), summary, "win.show-busiest",
                       icn_workspace_get_highlights (workspace).bottleneck == counts);
  for (guint i = 0; i < n_rows; i++)
    {
      const guint32 channel = g_array_index (counts->ranking, guint32, i);
      g_autofree char *name = icn_words_channel (setup, channel);
      g_autofree char *ports = icn_route_count_words_ports (setup->network, channel);
      g_autofree char *routes = icn_route_count_words_number (counts->loads[channel]);

      icn_rows_add (rows, &(IcnRow){ .title = name,
                                     .subtitle = ports,
                                     .value = routes,
                                     .action = "win.select",
                                     .parameter = g_variant_new ("(uut)", ICN_TARGET_CHANNEL, 0,
                                                                 (guint64) channel) });
    }
  icn_rows_add_more (rows, counts->ranking->len, n_rows);
}

static void
add_means (IcnRows *rows, const IcnSim *sim, const IcnTally *tally, const IcnMeans *means)
{
  g_autofree char *latency = icn_run_words_latency (sim, tally, means);

  icn_rows_add_number (rows, NULL, _ ("Mean latency"), latency, means->latency_cycles, 2);
  icn_rows_add_number (rows, NULL, _ ("Zero-load latency"),
                       _ ("Cycles that the same packets would take alone"), means->zero_load_cycles,
                       2);
  icn_rows_add_number (rows, NULL, _ ("Throughput"), _ ("Flits delivered per terminal per cycle"),
                       means->accepted, 3);
  if (tally->unroutable > 0)
    icn_rows_add_number (rows, NULL, _ ("Packets with no route"),
                         _ ("They are left out of the means"), (double) tally->unroutable, 0);
  if (tally->lost > 0)
    icn_rows_add_count (rows, NULL, _ ("Packets lost"),
                        _ ("Dropped, or lost to faults, dead ends or loops"), tally->lost);
}

static void
add_link_load (IcnRows *rows, const IcnMoment *moment)
{
  const IcnNetwork *network = moment->setup->network;
  const double cycles = MAX (icn_sim_get_cycle (moment->sim), 1);
  guint32 busiest = ICN_NONE;
  guint64 most = 0;
  guint64 total = 0;
  guint n_channels = 0;

  /* A network of one switch has only its terminals' channels. */
  for (guint32 channel = 0; channel < network->n_channels; channel++)
    {
      const guint64 flits = icn_sim_get_channel_flits (moment->sim, channel);

      if (network->n_links > 0 && network->channels[channel].link == ICN_NONE)
        continue;
      n_channels++;
      total += flits;
      if (flits > most)
        {
          most = flits;
          busiest = channel;
        }
    }

  g_autofree char *name = busiest != ICN_NONE ? icn_words_channel (moment->setup, busiest) : NULL;
  g_autofree char *where =
      name != NULL ? g_strdup_printf (_ ("Flits per cycle on %s"), name) : NULL;
  icn_rows_add_number (rows, NULL, _ ("Mean link load"), _ ("Flits per cycle in one direction"),
                       (double) total / n_channels / cycles, 3);
  icn_rows_add_number (rows, NULL, _ ("Highest link load"), where, (double) most / cycles, 3);
}

static void
add_run (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnMoment *moment = icn_workspace_get_moment (workspace);
  const IcnMeans means = icn_run_get_total_means (moment->sim);

  if (icn_setup_refuses (moment->setup, ICN_RESULT_RUN))
    return;
  icn_rows_add_heading (rows, _ ("Since cycle 0"));
  add_means (rows, moment->sim, icn_sim_get_total (moment->sim), &means);
  g_autofree char *stores = icn_run_words_stores (moment->setup, moment->sim);

  if (stores != NULL)
    icn_rows_add_count (rows, NULL, _ ("Peak of a store"), stores,
                        icn_sim_get_store_tally (moment->sim)->peak_flits);
  add_link_load (rows, moment);
  icn_rows_add_switch (rows, _ ("Colour links by load"), NULL, "win.show-load",
                       icn_workspace_get_highlights (workspace).link_load);
}

static void
add_pattern (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnMoment *moment = icn_workspace_get_moment (workspace);
  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (workspace);
  const IcnSimConfig *config = &moment->setup->config;
  const IcnMeans means = icn_run_get_measured_means (moment->sim);
  g_auto (IcnMetricWords) bound =
      icn_metric_words_describe_bound (moment->setup, icn_analyzer_get_channel_load (analyzer));
  g_autofree char *heading = g_strdup_printf (_ ("Measured: cycles %u to %u"), config->measure_from,
                                              config->measure_until - 1);

  if (icn_analyzer_is_ready (analyzer, &icn_result_channel_loads)
      && !icn_setup_refuses (moment->setup, ICN_RESULT_BOUND))
    add_metric (rows, &bound);

  g_autofree char *bottleneck =
      icn_sweep_words_bottleneck (moment->setup, icn_analyzer_get_channel_load (analyzer));
  if (bottleneck != NULL)
    icn_rows_add_switch (rows, _ ("Mark the bottleneck"), bottleneck, "win.show-bottleneck",
                         icn_workspace_get_highlights (workspace).bottleneck
                             == icn_analyzer_get_channel_load (analyzer));
  if (icn_sim_get_cycle (moment->sim) <= config->measure_from)
    return;
  icn_rows_add_heading (rows, heading);
  add_means (rows, moment->sim, icn_sim_get_measured (moment->sim), &means);
}

/* With a pattern, a run that has begun is what the user is watching, so it comes first. */
static void
fill (IcnRows *rows, const IcnWorkspace *workspace)
{
  const gboolean patterned = icn_workspace_get_setup (workspace)->traffic->pattern != NULL;
  const gboolean shape_first =
      !patterned || icn_player_get_cycle (icn_workspace_get_player (workspace)) == 0
      || icn_workspace_get_setup (workspace)->topology == &icn_topology_drawn;

  icn_rows_add_refusal (rows, icn_workspace_get_setup (workspace),
                        ICN_RESULT_STRUCTURE | ICN_RESULT_CUTS | ICN_RESULT_BOUND | ICN_RESULT_RUN);
  add_route_counts (rows, workspace);
  if (shape_first)
    add_network (rows, workspace);
  add_run (rows, workspace);
  if (patterned)
    add_pattern (rows, workspace);
  if (!shape_first)
    add_network (rows, workspace);
}

const IcnPanelKind icn_panel_metrics = { .id = "metrics", .title = N_ ("Metrics"), .fill = fill };
