/* Inspect, beside the Charts view: the curves that are kept, and the figures of the chosen one. */
#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-speedup-words.h"
#include "figure/words/icn-sweep-words.h"
#include "session/panels/icn-panels.h"

static void
add_curves (IcnRows *rows, const IcnCharts *charts, gboolean running)
{
  icn_rows_add_heading (rows, _ ("Curves"));
  for (guint i = 0; i < charts->curves->len; i++)
    {
      const IcnCurve *curve = charts->curves->pdata[i];
      g_autofree char *saturation = !curve->complete ? NULL
                                    : curve->setup->experiment == ICN_EXPERIMENT_LOAD
                                        ? icn_sweep_words_summary (curve)
                                        : icn_speedup_words_summary (curve);

      icn_rows_add (
          rows, &(IcnRow){ .title = curve->label,
                           .subtitle = curve->complete ? saturation
                                       : running       ? _ ("Sweeping…")
                                                 : _ ("Unfinished. Sweeping it again resumes it."),
                           .badge = ICN_BADGE_PACKET,
                           .badge_number = i,
                           .mark = i == charts->chosen && charts->curves->len > 1 ? ICN_MARK_TICK
                                                                                  : ICN_MARK_NONE,
                           .action = "win.choose-curve",
                           .parameter = g_variant_new_uint32 (i) });
    }
}

static void
add_theory (IcnRows *rows, const IcnCharts *charts, const IcnCurve *curve)
{
  g_auto (IcnMetricWords) bound =
      icn_metric_words_describe_bound (curve->setup, curve->theory->loads);
  g_autofree char *bottleneck = icn_sweep_words_bottleneck (curve->setup, curve->theory->loads);

  icn_rows_add_heading (rows, _ ("Theory"));
  icn_rows_add_number (rows, NULL, _ ("Zero-load latency"), NULL, curve->theory->zero_load_cycles,
                       2);
  icn_rows_add (rows, &(IcnRow){ .title = bound.title,
                                 .subtitle = bottleneck != NULL ? bottleneck : bound.source,
                                 .value = bound.value,
                                 .tooltip = bound.meaning });
  if (bottleneck != NULL)
    icn_rows_add (
        rows, &(IcnRow){ .title = _ ("Show the bottleneck"), .action = "win.watch-bottleneck" });
  icn_rows_add_switch (rows, _ ("Draw the theory"), NULL, "win.show-theory", charts->theory);
  icn_rows_add_switch (rows, _ ("Logarithmic latency"), NULL, "win.show-logarithm",
                       charts->logarithmic);
}

static void
add_program (IcnRows *rows, const IcnCharts *charts, const IcnCurve *curve)
{
  const gboolean speedup = icn_experiment_is_speedup (curve->setup->experiment);
  g_autofree char *omissions = icn_speedup_words_omissions (curve);

  icn_rows_add_note (rows, omissions);
  if (charts->kind == ICN_CHARTS_PARTS)
    return;
  icn_rows_add_heading (rows, _ ("Theory"));
  icn_rows_add_switch (rows, speedup ? _ ("Amdahl and Gustafson") : _ ("Draw the formula"), NULL,
                       "win.show-theory", charts->theory);
  if (curve->setup->experiment != ICN_EXPERIMENT_MESSAGE_SIZE)
    icn_rows_add_switch (rows, _ ("Logarithmic axes"), NULL, "win.show-logarithm",
                         charts->logarithmic);
}

static void
add_run (IcnRows *rows, const IcnCharts *charts, const IcnReading *reading)
{
  const double *numbers = reading->numbers;
  g_autofree char *heading = g_strdup_printf (_ ("At a load of %g"), numbers[ICN_READ_LOAD]);
  g_autofree char *latency = icn_sweep_words_latency (reading);

  icn_rows_add_heading (rows, heading);
  icn_rows_add (rows, &(IcnRow){ .title = _ ("Watch this run"),
                                 .subtitle = latency,
                                 .action = "win.watch-run",
                                 .parameter = g_variant_new ("(ud)", charts->chosen,
                                                             numbers[ICN_READ_LOAD]) });
  if (charts->kind == ICN_CHARTS_FAIRNESS)
    icn_rows_add_number (rows, NULL, _ ("Jain’s index"),
                         _ ("1 if all sources get the same through"), numbers[ICN_READ_FAIRNESS],
                         3);
  else
    for (guint i = 0; i < ICN_N_LATENCY_PARTS; i++)
      icn_rows_add_number (rows, NULL, _ (icn_latency_parts[i].title), NULL,
                           numbers[ICN_READ_QUEUEING + i], 2);
}

void
icn_inspect_add_curves (IcnRows *rows, const IcnSweeper *sweeper)
{
  const IcnCharts charts = icn_sweeper_get_charts (sweeper);
  const IcnCurve *curve = icn_sweeper_get_curve (sweeper);

  add_curves (rows, &charts, !isnan (icn_sweeper_get_progress (sweeper)));
  if (curve == NULL)
    {
      icn_rows_add_note (
          rows,
          icn_sweeper_get_experiment (sweeper) != ICN_EXPERIMENT_LOAD
              ? _ ("Each sweep adds its curves here.")
              : _ (
                  "Each sweep adds its curves here. A scenario with no pattern is swept with uniform traffic."));
      return;
    }
  if (curve->setup->experiment != ICN_EXPERIMENT_LOAD)
    add_program (rows, &charts, curve);
  else if (charts.kind >= ICN_CHARTS_HISTOGRAM && curve->readings->len > 0)
    add_run (rows, &charts, icn_curve_find_nearest (curve, charts.load));
  else if (charts.kind == ICN_CHARTS_PARTS)
    {
      icn_rows_add_heading (rows, _ ("Parts of latency"));
      for (guint i = 0; i < ICN_N_LATENCY_PARTS; i++)
        icn_rows_add (rows, &(IcnRow){ .title = _ (icn_latency_parts[i].title),
                                       .subtitle = _ (icn_latency_parts[i].meaning) });
    }
  else if (curve->theory != NULL)
    add_theory (rows, &charts, curve);

  g_autofree char *method = icn_sweep_words_method (charts.curves);
  icn_rows_add_heading (rows, _ ("Results"));
  if (curve->setup->experiment == ICN_EXPERIMENT_LOAD)
    icn_rows_add_number (rows, NULL, _ ("Highest accepted"), NULL, icn_curve_find_peak (curve), 3);
  icn_rows_add (rows, &(IcnRow){ .title = _ ("Save as CSV…"), .action = "win.save-curves" });
  icn_rows_add (rows, &(IcnRow){ .title = charts.curves->len > 1 ? _ ("Remove the ticked curve")
                                                                 : _ ("Remove the curve"),
                                 .action = "win.remove-curve",
                                 .parameter = g_variant_new_uint32 (charts.chosen) });
  if (charts.curves->len > 1)
    icn_rows_add (rows, &(IcnRow){ .title = _ ("Remove all curves"),
                                   .action = "win.remove-curve",
                                   .parameter = g_variant_new_uint32 (ICN_NONE) });
  icn_rows_add_note (rows, method);
}
