/* The window's commands on sweeps and their charts. */
#include "app/bars/icn-sweep-bar.h"
#include "app/dialogs/icn-chooser.h"
#include "app/window/icn-window-private.h"
#include "engine/sweep/icn-sweep-table.h"

static IcnSweeper *
get_sweeper (gpointer window)
{
  return icn_workspace_get_sweeper (ICN_WINDOW (window)->workspace);
}

static void
on_sweep (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  /* A field of the form that is being typed in takes effect as it loses the focus. */
  gtk_stack_set_visible_child_name (ICN_WINDOW (window)->views, "charts");
  icn_window_show_workspace (window);
  icn_sweep_bar_start (ICN_SWEEP_BAR (adw_bin_get_child (ICN_WINDOW (window)->sweep_slot)));
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_sweeper_cancel (get_sweeper (window));
}

static void
on_remove (GSimpleAction *action, GVariant *index, gpointer window)
{
  icn_sweeper_remove (get_sweeper (window), g_variant_get_uint32 (index));
}

static void
on_choose (GSimpleAction *action, GVariant *index, gpointer window)
{
  IcnCharts charts = icn_sweeper_get_charts (get_sweeper (window));

  charts.chosen = g_variant_get_uint32 (index);
  icn_sweeper_set_charts (get_sweeper (window), &charts);
}

static void
on_flip (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  IcnCharts charts = icn_sweeper_get_charts (get_sweeper (window));
  gboolean *flag = g_str_equal (g_action_get_name (G_ACTION (action)), "show-theory")
                       ? &charts.theory
                       : &charts.logarithmic;

  *flag = !*flag;
  icn_sweeper_set_charts (get_sweeper (window), &charts);
}

static void
watch (IcnWindow *self, const IcnCurve *curve, double load)
{
  const IcnReading *reading = icn_curve_find (curve, load);
  IcnValues *values = icn_curve_make_scenario (curve, load);

  icn_values_set (
      values, icn_param_vary.key,
      icn_values_lookup (icn_document_get_setup (self->document)->values, icn_param_vary.key));
  gtk_stack_set_visible_child_name (self->views, "network");
  icn_workspace_watch (self->workspace, values,
                       reading != NULL ? reading->status : ICN_RUN_FINISHED);
}

static void
on_watch_run (GSimpleAction *action, GVariant *point, gpointer window)
{
  const GPtrArray *curves = icn_sweeper_get_charts (get_sweeper (window)).curves;
  guint32 index = 0;
  double load = 0;

  g_variant_get (point, "(ud)", &index, &load);
  if (index < curves->len)
    watch (window, curves->pdata[index], load);
}

static void
on_watch_bottleneck (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const IcnCurve *curve = icn_sweeper_get_curve (get_sweeper (window));

  if (curve == NULL)
    return;
  icn_workspace_show_bottleneck (ICN_WINDOW (window)->workspace, TRUE);
  gtk_stack_set_visible_child_name (ICN_WINDOW (window)->panels, "metrics");
  watch (window, curve, icn_curve_find_knee (curve).carried);
}

static void
on_show_bottleneck (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  IcnWorkspace *workspace = ICN_WINDOW (window)->workspace;

  const IcnChannelLoad *marked = icn_workspace_get_highlights (workspace).bottleneck;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "show-busiest"))
    icn_workspace_show_busiest (workspace, marked == NULL || marked->ranking == NULL);
  else
    icn_workspace_show_bottleneck (workspace, marked == NULL || marked->ranking != NULL);
  gtk_stack_set_visible_child_name (ICN_WINDOW (window)->views, "network");
}

static void
save_curves_to (GtkWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  const gboolean saved =
      path != NULL
      && icn_sweep_table_save (icn_sweeper_get_charts (get_sweeper (window)).curves, path, &error);

  if (saved)
    {
      icn_sweeper_mark_saved (get_sweeper (window));
      icn_window_tell_of_export (ICN_WINDOW (window), path);
    }
  if (error != NULL)
    icn_chooser_report (window, _ ("Could Not Save"), error->message);
  icn_window_finish_saving (ICN_WINDOW (window), saved);
}

void
icn_window_save_curves (IcnWindow *self)
{
  icn_chooser_save (GTK_WINDOW (self), _ ("Save Curves"), _ ("sweep"),
                    (const char *const[]){ "csv", NULL }, icn_document_get_path (self->document),
                    save_curves_to);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_window_save_curves (window);
}

static const GActionEntry entries[] = {
  { .name = "sweep", .activate = on_sweep },
  { .name = "cancel-sweep", .activate = on_cancel },
  { .name = "remove-curve", .parameter_type = "u", .activate = on_remove },
  { .name = "choose-curve", .parameter_type = "u", .activate = on_choose },
  { .name = "show-theory", .activate = on_flip },
  { .name = "show-logarithm", .activate = on_flip },
  { .name = "watch-run", .parameter_type = "(ud)", .activate = on_watch_run },
  { .name = "watch-bottleneck", .activate = on_watch_bottleneck },
  { .name = "show-bottleneck", .activate = on_show_bottleneck },
  { .name = "show-busiest", .activate = on_show_bottleneck },
  { .name = "save-curves", .activate = on_save },
};

void
icn_window_add_chart_actions (IcnWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
icn_window_enable_chart_actions (IcnWindow *self, gboolean enabled)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    icn_window_enable (self, entries[i].name, enabled);
}

void
icn_window_follow_charts (IcnWindow *self)
{
  const gboolean shown = icn_window_get_view (self) == &icn_view_charts;

  icn_sweeper_set_shown (get_sweeper (self), shown);
  if (!shown)
    return;
  icn_player_pause (self->player);
  gtk_stack_set_visible_child_name (self->panels, "inspect");
}
