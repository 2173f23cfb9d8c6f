/* icn figure: one view at one cycle or over a range of them, as a file. */
#include "cli/icn-command.h"
#include "cli/icn-figure-output.h"
#include "cli/icn-progress.h"
#include "cli/icn-sweep-report.h"
#include "figure/page/icn-animation.h"

/* If @view does not use @param, prints a message that names the first view that does. */
static void
remark_on_key (const IcnParam *param, const IcnViewKind *view)
{
  const IcnViewKind *other = NULL;

  for (guint i = 0; !icn_params_contain (view->params, param) && (other = icn_view_get (i)) != NULL;
       i++)
    if (icn_params_contain (other->params, param))
      {
        g_printerr (_ ("icn: %s: This key has an effect only with view=%s.\n"), param->key,
                    other->id);
        return;
      }
}

static gboolean
draw_and_save (const IcnCall *call, const IcnViewState *view_state, IcnExport format,
               IcnReport *report, GError **error)
{
  const IcnPageOptions options = icn_page_options_read (call->extras);
  const gboolean has_range = view_state->last_cycle != ICN_NONE;
  g_autoptr (IcnSetup) shown = icn_figure_file_choose_setup (call->setup, call->extras, error);
  g_autoptr (IcnFigureData) figure_data =
      shown != NULL ? icn_figure_data_new (shown, view_state, NULL, error) : NULL;

  if (figure_data == NULL)
    return FALSE;
  /* A run with a traffic pattern never ends early, so the range can be checked before
   * simulating. */
  if (has_range && call->setup->traffic->pattern != NULL
      && !icn_animation_check_range (view_state->cycle, view_state->last_cycle, error))
    return icn_values_blame (call->extras, icn_param_until.key, error);

  IcnProgress progress = icn_progress_begin ();

  while (!icn_figure_data_seek (figure_data, figure_data->view_state.cycle, progress.due_us))
    icn_progress_show (icn_clock_get_cycle (figure_data->clock), &progress);
  icn_progress_clear (&progress);

  const guint32 cycle = icn_clock_get_cycle (figure_data->clock);
  const IcnFigureRequest request = icn_figure_data_make_request (figure_data, &options);
  g_autoptr (IcnPicture) picture =
      has_range ? icn_animation_draw (figure_data, view_state->last_cycle, &options,
                                      format == ICN_EXPORT_SVG, NULL, error)
                : icn_figure_draw (&request);

  if (picture == NULL)
    return icn_values_blame (call->extras, icn_param_until.key, error);

  const guint32 last_cycle = icn_clock_get_cycle (figure_data->clock);

  if (last_cycle < (has_range ? view_state->last_cycle : figure_data->view_state.cycle))
    g_printerr (_ ("icn: The run ends in cycle %u, which the figure shows.\n"), last_cycle);
  icn_json_set_number (report->json, "cycle", cycle);
  icn_json_set_number (report->json, "last_cycle", last_cycle);
  icn_json_describe_figure (report->json, picture, call->output);
  return icn_figure_output_save (
      picture, &(IcnFigureSource){ call->setup, &figure_data->view_state, call->extras, FALSE },
      call->output, error);
}

static void
show_sweep_progress (const IcnSweep *sweep, guint index, const IcnReading *fresh, gpointer progress)
{
  icn_progress_show_share (progress, icn_sweep_estimate_progress (sweep));
}

/* A chart of one run uses the scenario's own load. */
static gboolean
sweep_and_save (const IcnCall *call, const IcnViewState *view_state, IcnReport *report,
                GError **error)
{
  g_autoptr (IcnSweep) sweep = icn_sweep_new (call->setup->values, call->setup, error);
  g_auto (IcnProgress) progress = icn_progress_begin ();

  if (sweep == NULL
      || icn_view_state_find_chart (sweep->experiment, call->extras, error) == ICN_NONE)
    return FALSE;
  if (sweep->experiment->charts[view_state->chart].is_of_one_run)
    g_array_append_vals (g_array_set_size (sweep->points, 0), &call->setup->traffic->load, 1);
  icn_sweep_run (sweep, &(IcnSweepOptions){ .listener = show_sweep_progress, .data = &progress });
  return icn_sweep_report_plot (sweep, call->setup->values, call->extras, call->output,
                                report->json, error);
}

static IcnExit
run_figure (const IcnCall *call, IcnReport *report, GError **error)
{
  const IcnExport format = icn_export_find (call->output, error);
  IcnViewState view_state;

  if (format == ICN_N_EXPORTS
      || !icn_view_state_read (&view_state, call->setup, call->extras, error)
      || (view_state.last_cycle != ICN_NONE && !icn_export_check_range (format, error)))
    return ICN_EXIT_WRONG_INPUT;
  for (const IcnParam *const *param = icn_view_list_params (); *param != NULL; param++)
    if (icn_values_lookup (call->extras, (*param)->key) != NULL)
      remark_on_key (*param, view_state.view);
  return (view_state.view->needs_sweep ? sweep_and_save (call, &view_state, report, error)
                                       : draw_and_save (call, &view_state, format, report, error))
             ? ICN_EXIT_DONE
             : ICN_EXIT_WRONG_INPUT;
}

static const IcnParam *const *
list_params (void)
{
  static const IcnParam *const own[] = { ICN_PAGE_PARAMS, &icn_param_speed, NULL };
  static const IcnParam **params;

  if (params == NULL)
    params = icn_view_join_params (NULL, own);
  return params;
}

const IcnCommand icn_command_figure = {
  .id = "figure",
  .usage = N_ ("[FILE] -o OUT [key=value ...]"),
  .summary = N_ ("Draw a view as SVG, PDF, PNG or TikZ, at one cycle or over several"),
  .list_params = list_params,
  .file_option = { "output", 'o', N_ ("The file to write: .svg, .pdf, .png, .tex or .tikz"), TRUE },
  .run = run_figure,
};
