/* The Charts page, with the commands on sweeps and their curves. */
#include "app/pages/icn-page.h"

#include "app/bars/icn-sweep-bar.h"

static IcnSweeper *
get_sweeper (const IcnPage *page)
{
  return icn_workspace_get_sweeper (icn_page_get_workspace (page));
}

/* The view takes the focus, so that a field of the form that is being typed in takes effect. */
static void
sweep (gpointer page, GVariant *unused)
{
  icn_shell_show_page (icn_page_get_shell (page), icn_view_charts.id);
  icn_shell_focus_view (icn_page_get_shell (page));
  icn_sweep_bar_start (ICN_SWEEP_BAR (icn_page_get_toolbar (page)));
}

static void
cancel (gpointer page, GVariant *unused)
{
  icn_sweeper_cancel (get_sweeper (page));
}

static void
remove_curve (gpointer page, GVariant *index)
{
  icn_sweeper_remove (get_sweeper (page), g_variant_get_uint32 (index));
}

static void
choose_curve (gpointer page, GVariant *index)
{
  IcnCharts charts = icn_sweeper_get_charts (get_sweeper (page));

  charts.chosen = g_variant_get_uint32 (index);
  icn_sweeper_set_charts (get_sweeper (page), &charts);
}

static void
flip_theory (gpointer page, GVariant *unused)
{
  IcnCharts charts = icn_sweeper_get_charts (get_sweeper (page));

  charts.theory = !charts.theory;
  icn_sweeper_set_charts (get_sweeper (page), &charts);
}

static void
flip_logarithm (gpointer page, GVariant *unused)
{
  IcnCharts charts = icn_sweeper_get_charts (get_sweeper (page));

  charts.logarithmic = !charts.logarithmic;
  icn_sweeper_set_charts (get_sweeper (page), &charts);
}

static void
watch (IcnShell *shell, const IcnCurve *curve, double load)
{
  const IcnReading *reading = icn_curve_find (curve, load);
  IcnValues *values = icn_curve_make_scenario (curve, load);

  icn_values_set (values, icn_param_vary.key,
                  icn_values_lookup (icn_shell_get_setup (shell)->values, icn_param_vary.key));
  icn_shell_show_page (shell, icn_view_network.id);
  icn_workspace_watch (icn_shell_get_workspace (shell), values,
                       reading != NULL ? reading->status : ICN_RUN_FINISHED);
}

static void
watch_run (gpointer page, GVariant *point)
{
  const GPtrArray *curves = icn_sweeper_get_charts (get_sweeper (page)).curves;
  guint32 index = 0;
  double load = 0;

  g_variant_get (point, "(ud)", &index, &load);
  if (index < curves->len)
    watch (icn_page_get_shell (page), curves->pdata[index], load);
}

static void
watch_bottleneck (gpointer page, GVariant *unused)
{
  const IcnCurve *curve = icn_sweeper_get_curve (get_sweeper (page));

  if (curve == NULL)
    return;
  icn_workspace_show_bottleneck (icn_page_get_workspace (page), TRUE);
  icn_shell_show_panel (icn_page_get_shell (page), "metrics");
  watch (icn_page_get_shell (page), curve, icn_curve_find_knee (curve).carried);
}

static const IcnCommand commands[] = {
  { "sweep", sweep, .need = ICN_NEED_NETWORK },
  { "cancel-sweep", cancel, .need = ICN_NEED_NETWORK },
  { "remove-curve", remove_curve, .need = ICN_NEED_NETWORK, .parameter_type = "u" },
  { "choose-curve", choose_curve, .need = ICN_NEED_NETWORK, .parameter_type = "u" },
  { "show-theory", flip_theory, .need = ICN_NEED_NETWORK },
  { "show-logarithm", flip_logarithm, .need = ICN_NEED_NETWORK },
  { "watch-run", watch_run, .need = ICN_NEED_NETWORK, .parameter_type = "(ud)" },
  { "watch-bottleneck", watch_bottleneck, .need = ICN_NEED_NETWORK },
  { 0 },
};

static GtkWidget *
make_toolbar (IcnPage *page)
{
  return icn_sweep_bar_new (icn_page_get_workspace (page));
}

static void
set_shown (IcnPage *page, gboolean shown)
{
  icn_sweeper_set_shown (get_sweeper (page), shown);
}

static gboolean
suits (const IcnSetup *setup)
{
  return icn_values_get_text (setup->values, &icn_param_vary)[0] != '\0'
         || icn_values_lookup (setup->values, icn_param_experiment.key) != NULL;
}

static void
demonstrate (IcnPage *page)
{
  icn_sweeper_start_preview (get_sweeper (page));
}

const IcnPageKind icn_page_charts = {
  .view = &icn_view_charts,
  .commands = commands,
  .panel = "inspect",
  .make_toolbar = make_toolbar,
  .set_shown = set_shown,
  .suits = suits,
  .demonstrate = demonstrate,
};
