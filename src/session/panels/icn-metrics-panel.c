/* The Metrics panel: the measures of the network, and those of the run so far. */
#include "session/panels/icn-panels.h"

#include "figure/words/icn-sweep-words.h"
#include "session/rows/icn-measure-rows.h"

static void
add_network (IcnRows *rows, const IcnWorkspace *workspace)
{
  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (workspace);
  const IcnMetrics *metrics = icn_analyzer_get_metrics (analyzer);

  if (icn_setup_refuses (icn_workspace_get_setup (workspace), ICN_RESULT_STRUCTURE))
    return;
  icn_rows_add_heading (rows, _ ("Network"));
  ICN_ROWS_ADD_BUTTON (rows, _ ("Compare with other networks…"), "win.compare",
                       .subtitle = _ ("Networks of about this size, by any measures"));
  if (icn_analyzer_is_topic_ready (analyzer, &icn_topic_network))
    icn_rows_add_network (rows, icn_analyzer_get_results (analyzer));
  else
    icn_rows_add_note (rows, _ ("Measuring…"));
  if (metrics != NULL && metrics->cut->len > 0)
    icn_rows_add_switch (rows, _ ("Draw the bisection’s cut"), NULL, "win.show-cut",
                         icn_workspace_get_highlights (workspace).cut != NULL);
  icn_overlay_rows_add_all (rows, icn_workspace_get_setup (workspace));
}

static void
add_route_counts (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnChannelLoad *counts =
      icn_analyzer_get_route_counts (icn_workspace_get_analyzer (workspace));

  if (counts == NULL)
    return;
  icn_rows_add_switch (rows, _ ("Mark the busiest links"), NULL, "win.show-busiest",
                       icn_workspace_get_highlights (workspace).bottleneck == counts);
  icn_rows_add_route_counts (rows, icn_workspace_get_setup (workspace), counts);
}

static void
add_bound (IcnRows *rows, const IcnWorkspace *workspace)
{
  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (workspace);
  const IcnChannelLoad *loads = icn_analyzer_get_channel_load (analyzer);
  g_autofree char *bottleneck =
      icn_sweep_words_bottleneck (icn_workspace_get_setup (workspace), loads);

  if (icn_analyzer_is_ready (analyzer, &icn_result_channel_loads))
    icn_rows_add_measure (
        rows, "", icn_measure_find ("ideal-throughput"),
        &(IcnMeasureQuery){ icn_analyzer_get_results (analyzer), .focus = ICN_NO_FOCUS });
  if (bottleneck != NULL)
    icn_rows_add_switch (rows, _ ("Mark the bottleneck"), bottleneck, "win.show-bottleneck",
                         icn_workspace_get_highlights (workspace).bottleneck == loads);
}

static void
add_run (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnMoment *moment = icn_workspace_get_moment (workspace);
  IcnResults *results = icn_analyzer_get_results (icn_workspace_get_analyzer (workspace));
  const gboolean has_pattern = moment->setup->traffic->pattern != NULL;

  if (!icn_setup_refuses (moment->setup, ICN_RESULT_RUN))
    {
      if (has_pattern && icn_sim_get_cycle (moment->sim) > moment->setup->config.measure_from)
        icn_rows_add_run (rows, "", results, moment->sim, FALSE);
      icn_rows_add_run (rows, "total.", results, moment->sim, TRUE);
      icn_rows_add_usage (rows, results, moment->sim);
      icn_rows_add_switch (rows, _ ("Colour links by load"), NULL, "win.show-load",
                           icn_workspace_get_highlights (workspace).link_load);
    }
  if (has_pattern)
    add_bound (rows, workspace);
}

/* Once a run with a traffic pattern has begun, the user is watching it, so its rows come first. */
static void
fill (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnSetup *setup = icn_workspace_get_setup (workspace);
  const gboolean network_first = setup->traffic->pattern == NULL
                                 || icn_player_get_cycle (icn_workspace_get_player (workspace)) == 0
                                 || setup->topology == &icn_topology_drawn;

  icn_rows_add_refusal (rows, setup,
                        ICN_RESULT_STRUCTURE | ICN_RESULT_CUTS | ICN_RESULT_BOUND | ICN_RESULT_RUN);
  add_route_counts (rows, workspace);
  if (network_first)
    add_network (rows, workspace);
  add_run (rows, workspace);
  if (!network_first)
    add_network (rows, workspace);
}

const IcnPanelKind icn_panel_metrics = { .id = "metrics", .title = N_ ("Metrics"), .fill = fill };
