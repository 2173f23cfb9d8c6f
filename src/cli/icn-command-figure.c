/* icn figure: one view at one cycle, as a file. */
#include "cli/icn-command.h"
#include "cli/icn-progress.h"
#include "cli/icn-sweep-report.h"
#include "engine/analysis/icn-bnr.h"
#include "engine/permutation/icn-bench-frame.h"
#include "engine/routing/icn-route-graph.h"
#include "figure/scene/icn-export.h"
#include "figure/views/icn-figure.h"
#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-route-count-words.h"

#define USUAL_TIMELINE_CYCLES 30

static const IcnParam at_param = {
  .key = "at",
  .help = N_ ("The cycle. By default 0, and for a timeline the end of its packets"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = ICN_MAX_CYCLES
};

const IcnParam icn_param_width = { .key = "width",
                                   .help = N_ ("In pixels. A wider figure shows more detail"),
                                   .type = ICN_PARAM_INTEGER,
                                   .min = 200,
                                   .max = 20000 };

static const IcnParam node_param = {
  .key = "node",
  .help = N_ ("The router that view=router shows, or whose cabinet view=floor does"),
  .type = ICN_PARAM_TEXT
};

static const IcnParam step_param = {
  .key = "step",
  .help =
      N_ ("The pass, or the step of the algorithm, that view=permutation shows. 0 is all at once"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = ICN_MAX_TERMINALS,
  .fallback = "0",
};

typedef enum
{
  SHOW_NOTHING,
  SHOW_CUT,
  SHOW_LOAD,
  SHOW_BNR,
  SHOW_BOTTLENECK,
  SHOW_BUSIEST,
} Show;

static const IcnParam show_param = {
  .key = "show",
  .help = N_ ("What else to mark on the network"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "nothing", NULL },
                                  { "cut", NULL },
                                  { "load", NULL },
                                  { "bnr", NULL },
                                  { "bottleneck", NULL },
                                  { "busiest", NULL },
                                  { NULL, NULL } },
  .fallback = "nothing",
};

static gboolean
is_given (const IcnCall *call, const IcnParam *param)
{
  return icn_values_lookup (call->extras, param->key) != NULL;
}

static guint32
choose_cycle (const IcnCall *call, IcnView view)
{
  if (is_given (call, &at_param))
    return icn_values_get_integer (call->extras, &at_param);
  if (view != ICN_VIEW_TIMELINE)
    return 0;
  if (call->setup->traffic->pattern != NULL)
    return USUAL_TIMELINE_CYCLES;

  g_autoptr (IcnRun) run = icn_run_new (&call->setup->config, ICN_DRAIN_YES, NULL, NULL);
  return icn_sim_get_cycle (run->sim);
}

/* Leaves *@paths NULL if no pair is given. */
static gboolean
find_paths (const IcnCall *call, IcnPaths **paths, GError **error)
{
  if (!is_given (call, &icn_param_from) && !is_given (call, &icn_param_to))
    return TRUE;

  const guint32 source = icn_call_find_node (call, &icn_param_from, ICN_NODE_TERMINAL, error);
  const guint32 destination =
      source != ICN_NONE ? icn_call_find_node (call, &icn_param_to, ICN_NODE_TERMINAL, error)
                         : ICN_NONE;
  if (destination != ICN_NONE)
    *paths = icn_paths_new (
        icn_routing_get_at (call->setup->routing, choose_cycle (call, ICN_VIEW_NETWORK)), source,
        destination);
  return *paths != NULL;
}

static void
seek (IcnHistory *history, guint32 cycle)
{
  g_auto (IcnProgress) progress = icn_progress_begin ();

  while (!icn_history_seek (history, cycle, progress.due_us))
    icn_progress_show (icn_sim_get_cycle (icn_history_get_sim (history)), &progress);
}

static void
remark_on_idle_keys (const IcnCall *call, IcnView view)
{
  const IcnParam *const network_only[] = { &show_param, &icn_param_from, &icn_param_to };

  for (guint i = 0; view != ICN_VIEW_NETWORK && i < G_N_ELEMENTS (network_only); i++)
    if (is_given (call, network_only[i])
        && (view != ICN_VIEW_FLOOR || network_only[i] == &show_param))
      g_printerr (_ ("icn: %s: This key has an effect only with view=network.\n"),
                  network_only[i]->key);

  const IcnParam *const charts_only[] = { &icn_param_chart, &icn_param_theory, &icn_param_log };

  for (guint i = 0; view != ICN_VIEW_CHARTS && i < G_N_ELEMENTS (charts_only); i++)
    if (is_given (call, charts_only[i]))
      g_printerr (_ ("icn: %s: This key has an effect only with view=charts.\n"),
                  charts_only[i]->key);
}

static gboolean
draw_and_save (const IcnCall *call, IcnFigureRequest request, IcnReport *report, GError **error)
{
  const guint32 cycle = choose_cycle (call, request.view);
  g_autoptr (IcnHistory) history = icn_moment_new_history (call->setup);

  seek (history, cycle);

  g_autoptr (IcnMoment) moment = icn_moment_new (call->setup, history);
  request.moment = moment;
  if (icn_sim_get_cycle (moment->sim) < cycle)
    g_printerr (_ ("icn: The run ends in cycle %u, which the figure shows.\n"),
                icn_sim_get_cycle (moment->sim));

  g_autoptr (IcnFigure) figure = icn_figure_new (&request);
  g_autofree char *name = g_filename_display_name (call->output);
  json_object_set_string_member (report->json, "file", name);
  icn_json_set_number (report->json, "cycle", icn_sim_get_cycle (moment->sim));
  icn_json_set_number (report->json, "width", figure->page.right - figure->page.left);
  icn_json_set_number (report->json, "height", figure->page.bottom - figure->page.top);
  return icn_figure_save (figure, icn_values_get_choice (call->extras, &icn_param_style),
                          call->output, error);
}

static void
show_sweep_progress (const IcnSweep *sweep, guint index, const IcnReading *fresh, gpointer progress)
{
  icn_progress_show_share (progress, icn_sweep_estimate_progress (sweep));
}

/* A chart of one run is of the scenario's own load. */
static gboolean
sweep_and_save (const IcnCall *call, IcnReport *report, GError **error)
{
  g_autoptr (IcnSweep) sweep = icn_sweep_new (call->setup->values, call->setup, error);
  g_auto (IcnProgress) progress = icn_progress_begin ();

  if (sweep == NULL || icn_sweep_report_find_chart (sweep, call->extras, error) == ICN_NONE)
    return FALSE;
  if (icn_sweep_report_find_chart (sweep, call->extras, NULL) >= ICN_CHARTS_HISTOGRAM)
    g_array_append_vals (g_array_set_size (sweep->loads, 0), &call->setup->traffic->load, 1);
  icn_sweep_run (sweep, &(IcnSweepOptions){ .listener = show_sweep_progress, .data = &progress });
  return icn_sweep_report_plot (sweep, call->extras, call->output, report->json, error);
}

static IcnChannelLoad *
find_bottleneck (const IcnCall *call, GError **error)
{
  const IcnSetup *setup = call->setup;
  IcnChannelLoad *loads = icn_channel_load_new (icn_setup_get_last_routing (setup), setup->traffic,
                                                ICN_USUAL_ROUTE_WORK, NULL);
  g_auto (IcnMetricWords) words = icn_metric_words_describe_bound (setup, NAN);

  if (loads == NULL)
    icn_values_refuse (call->extras, show_param.key, error, _ ("The bottleneck is not known. %s"),
                       words.source);
  return loads;
}

/* A scenario with connections is drawn as a permutation, unless it is told otherwise. */
static IcnView
choose_view (const IcnCall *call)
{
  if (!is_given (call, &icn_param_view) && is_given (call, &icn_param_chart))
    return ICN_VIEW_CHARTS;
  return !is_given (call, &icn_param_view) && call->setup->bench->connections->len > 0
                 && !is_given (call, &at_param)
             ? ICN_VIEW_PERMUTATION
             : icn_values_get_choice (call->extras, &icn_param_view);
}

static gboolean
draw_bench (const IcnCall *call, IcnFigureRequest request, IcnReport *report, GError **error)
{
  const guint n_frames = icn_bench_count_frames (call->setup->bench);

  request.focus = (IcnBenchFocus){ icn_values_get_integer (call->extras, &step_param), ICN_NONE };
  if (request.focus.frame > n_frames)
    return icn_values_refuse (call->extras, step_param.key, error,
                              _ ("The last pass or step is %u."), n_frames);
  if (is_given (call, &icn_param_from))
    {
      request.focus.source = icn_call_find_node (call, &icn_param_from, ICN_NODE_TERMINAL, error);
      if (request.focus.source == ICN_NONE)
        return FALSE;
    }
  return draw_and_save (call, request, report, error);
}

static IcnChannelLoad *
count_routes (const IcnCall *call, GError **error)
{
  IcnChannelLoad *counts = icn_route_counts_find (call->setup, NULL);

  if (counts == NULL)
    icn_values_refuse (
        call->extras, show_param.key, error,
        _ ("Routes per link are counted for routing=table, on a network with links."));
  return counts;
}

static IcnExit
run_figure (const IcnCall *call, IcnReport *report, GError **error)
{
  const IcnSetup *setup = call->setup;
  const Show show = icn_values_get_choice (call->extras, &show_param);
  IcnFigureRequest request = { .view = choose_view (call),
                               .width = is_given (call, &icn_param_width) ? icn_values_get_integer (
                                            call->extras, &icn_param_width)
                                                                          : 0 };
  g_autoptr (IcnPaths) paths = NULL;
  g_autoptr (IcnLayout) layout = NULL;

  if (!icn_export_check_path (call->output, error))
    return ICN_EXIT_WRONG_INPUT;
  if (request.view == ICN_VIEW_PERMUTATION)
    return draw_bench (call, request, report, error) ? ICN_EXIT_DONE : ICN_EXIT_WRONG_INPUT;
  if (!find_paths (call, &paths, error))
    return ICN_EXIT_WRONG_INPUT;
  remark_on_idle_keys (call, request.view);
  if (request.view == ICN_VIEW_CHARTS)
    return sweep_and_save (call, report, error) ? ICN_EXIT_DONE : ICN_EXIT_WRONG_INPUT;

  g_autoptr (IcnChannelLoad) loads = show == SHOW_BOTTLENECK ? find_bottleneck (call, error)
                                     : show == SHOW_BUSIEST  ? count_routes (call, error)
                                                             : NULL;
  if ((show == SHOW_BOTTLENECK || show == SHOW_BUSIEST) && loads == NULL)
    return ICN_EXIT_WRONG_INPUT;
  if (request.view == ICN_VIEW_ROUTER || is_given (call, &node_param))
    {
      request.highlights.selection =
          (IcnTarget){ .kind = ICN_TARGET_NODE,
                       .id = icn_call_find_node (call, &node_param, ICN_NODE_ROUTER, error) };
      if (request.highlights.selection.id == ICN_NONE)
        return ICN_EXIT_WRONG_INPUT;
    }
  if (show == SHOW_BNR && (paths == NULL || !icn_bnr_exists (setup->network)))
    {
      icn_values_refuse (call->extras, show_param.key, error,
                         _ ("A BNR needs a mesh or a hypercube, and a pair, as in from=0 to=5."));
      return ICN_EXIT_WRONG_INPUT;
    }
  if (request.view == ICN_VIEW_NETWORK || request.view == ICN_VIEW_DEPENDENCIES)
    {
      request.layout = layout = icn_layout_new (setup, NULL, error);
      if (layout == NULL)
        return ICN_EXIT_WRONG_INPUT;
    }

  g_autoptr (IcnMetrics) metrics = show == SHOW_CUT ? icn_setup_measure (setup, NULL) : NULL;
  g_autoptr (IcnVerdict) verdict = icn_view_shows_dependencies (request.view)
                                       ? icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL)
                                       : NULL;
  g_autoptr (IcnChart) chart =
      request.view == ICN_VIEW_DEPENDENCY_GRAPH ? icn_chart_new (verdict, NULL) : NULL;

  request.verdict = verdict;
  request.chart = chart;
  request.highlights.bnr = show == SHOW_BNR;
  request.highlights.paths = paths;
  request.highlights.cut = metrics;
  request.highlights.bottleneck = loads;
  request.highlights.link_load = show == SHOW_LOAD;
  return draw_and_save (call, request, report, error) ? ICN_EXIT_DONE : ICN_EXIT_WRONG_INPUT;
}

const IcnCommand icn_command_figure = {
  .id = "figure",
  .usage = "[FILE] -o OUT [key=value ...]",
  .summary = N_ ("Draw a view at one cycle, as SVG, PDF or PNG"),
  .params = (const IcnParam *const[]){ &icn_param_view, &at_param, &icn_param_style,
                                       &icn_param_width, &node_param, &icn_param_from,
                                       &icn_param_to, &show_param, &step_param, &icn_param_chart,
                                       &icn_param_theory, &icn_param_log, NULL },
  .file_option = { "output", 'o', N_ ("The file to write"), TRUE },
  .run = run_figure,
};
