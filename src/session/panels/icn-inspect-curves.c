/* Inspect, beside the Charts view: the curves that are kept, and the figures of the chosen one. */
#include "engine/base/icn-language.h"
#include "engine/experiments/icn-load.h"
#include "figure/words/icn-sweep-words.h"
#include "session/panels/icn-curve-rows.h"
#include "session/panels/icn-panels.h"

static char *
describe_curve (const IcnCurve *curve, gboolean running)
{
  if (curve->complete)
    return icn_sweep_words_summary (curve);
  return g_strdup (running ? _ ("Sweeping…") : _ ("Unfinished. Sweep again to continue it."));
}

static void
add_curves (IcnRows *rows, const IcnCharts *charts, gboolean running)
{
  icn_rows_add_heading (rows, _ ("Curves"));
  for (guint i = 0; i < charts->curves->len; i++)
    {
      const IcnCurve *curve = icn_charts_get_curve (charts, i);
      const gboolean ticked = i == charts->chosen && charts->curves->len > 1;
      g_autofree char *subtitle = describe_curve (curve, running);

      ICN_ROWS_ADD (rows, .title = curve->title, .subtitle = subtitle, .badge = ICN_BADGE_PACKET,
                    .badge_number = i, .mark = ticked ? ICN_MARK_TICK : ICN_MARK_NONE,
                    .action = "win.choose-curve", .parameter = g_variant_new_uint32 (i));
    }
}

static void
add_switches (IcnRows *rows, const IcnCharts *charts, const IcnCurve *curve)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;

  if (experiment->theory_switch != NULL || experiment->log_switch != NULL)
    icn_rows_add_heading (rows, _ ("Theory"));
  if (experiment->theory_switch != NULL)
    icn_rows_add_switch (rows, _ (experiment->theory_switch), NULL, "win.show-theory",
                         charts->theory);
  if (experiment->log_switch != NULL)
    icn_rows_add_switch (rows, _ (experiment->log_switch), NULL, "win.show-logarithm",
                         charts->logarithmic);
}

static void
add_latency_parts (IcnRows *rows, const IcnCharts *charts, const IcnCurve *curve)
{
  icn_rows_add_heading (rows, _ ("Parts of latency"));
  for (guint i = 0; i < ICN_N_LATENCY_PARTS; i++)
    ICN_ROWS_ADD (rows, .title = _ (icn_latency_parts[i].title),
                  .subtitle = _ (icn_latency_parts[i].meaning));
}

/* Adds the first rows about the run that a chart shows. Returns its reading, or NULL if there is
 * none. */
static const IcnReading *
add_run (IcnRows *rows, const IcnCharts *charts, const IcnCurve *curve)
{
  const IcnReading *reading = icn_curve_find_nearest (curve, charts->load);

  if (reading == NULL)
    return NULL;

  const double load = reading->numbers[ICN_READ_LOAD];
  g_autofree char *latency = icn_load_describe_latency (reading);

  icn_rows_take_heading (rows, g_strdup_printf (_ ("At a load of %g"), load));
  ICN_ROWS_ADD (rows, .title = _ ("Watch this run"), .subtitle = latency, .action = "win.watch-run",
                .parameter = g_variant_new ("(ud)", charts->chosen, load));
  return reading;
}

static void
add_histogram (IcnRows *rows, const IcnCharts *charts, const IcnCurve *curve)
{
  const IcnReading *reading = add_run (rows, charts, curve);

  for (guint i = 0; i < ICN_N_LATENCY_PARTS && reading != NULL; i++)
    icn_rows_add_number (rows, NULL, _ (icn_latency_parts[i].title), NULL,
                         reading->numbers[ICN_READ_QUEUEING + i], 2);
}

static void
add_fairness (IcnRows *rows, const IcnCharts *charts, const IcnCurve *curve)
{
  const IcnReading *reading = add_run (rows, charts, curve);

  if (reading != NULL)
    icn_rows_add_number (rows, NULL, _ ("Jain’s index"),
                         _ ("1 if all sources have the same throughput"),
                         reading->numbers[ICN_READ_FAIRNESS], 3);
}

/* The rows that go with a chart, by the form of its first plot. Some forms have none. */
static void (*const form_rows[ICN_N_PLOT_FORMS]) (IcnRows *rows, const IcnCharts *charts,
                                                  const IcnCurve *curve) = {
  [ICN_PLOT_LINES] = add_switches,
  [ICN_PLOT_LATENCY_PARTS] = add_latency_parts,
  [ICN_PLOT_HISTOGRAM] = add_histogram,
  [ICN_PLOT_FAIRNESS] = add_fairness,
};

static void
add_commands (IcnRows *rows, const IcnCharts *charts)
{
  const gboolean several = charts->curves->len > 1;

  icn_rows_add_heading (rows, _ ("Results"));
  ICN_ROWS_ADD_BUTTON (rows, _ ("Save as CSV…"), "win.save-curves");
  ICN_ROWS_ADD_BUTTON (rows, several ? _ ("Remove the ticked curve") : _ ("Remove the curve"),
                       "win.remove-curve", .parameter = g_variant_new_uint32 (charts->chosen));
  if (several)
    ICN_ROWS_ADD_BUTTON (rows, _ ("Remove all curves"), "win.remove-curve",
                         .parameter = g_variant_new_uint32 (ICN_NONE));
}

void
icn_inspect_add_curves (IcnRows *rows, const IcnSweeper *sweeper)
{
  const IcnCharts charts = icn_sweeper_get_charts (sweeper);
  const IcnCurve *curve = icn_sweeper_get_curve (sweeper);

  add_curves (rows, &charts, !isnan (icn_sweeper_get_progress (sweeper)));
  if (curve == NULL)
    {
      const char *hint = icn_sweeper_get_experiment (sweeper)->hint;

      icn_rows_take_note (rows, ICN_JOIN_SENTENCES (_ ("Each sweep adds its curves here."),
                                                    hint != NULL ? _ (hint) : NULL));
      return;
    }

  /* A chart of one run shows that run's figures instead of the curve's summary. */
  const IcnChartKind *chart = icn_charts_get_kind (&charts);
  if (curve->theory != NULL && !chart->is_of_one_run)
    {
      if (curve->setup->experiment->figures != NULL)
        icn_rows_add_heading (rows, _ ("Summary"));
      icn_curve_rows_add_summary (rows, curve);
    }
  if (form_rows[chart->plots[0]->form] != NULL)
    form_rows[chart->plots[0]->form](rows, &charts, curve);
  add_commands (rows, &charts);
  icn_rows_take_note (rows, icn_sweep_words_method (charts.curves));
}
