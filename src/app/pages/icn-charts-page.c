/* The Charts page. It shows the curves of an experiment, or else measures against the varied keys.
 */
#include "app/pages/icn-page.h"

#include "app/bars/icn-sweep-bar.h"
#include "app/icn-widgets.h"
#include "app/tables/icn-measure-bar.h"

static IcnSweeper *
get_sweeper (const IcnPage *page)
{
  return icn_workspace_get_sweeper (icn_page_get_workspace (page));
}

/* The toolbar has the choice of the view, and then the bar of each of the two views. */
static GtkWidget *
get_measure_bar (const IcnPage *page)
{
  return gtk_widget_get_last_child (icn_page_get_toolbar (page));
}

static GtkWidget *
get_sweep_bar (const IcnPage *page)
{
  return gtk_widget_get_prev_sibling (get_measure_bar (page));
}

static gboolean
shows_curves (const IcnPage *page)
{
  return icn_page_get_view (page) == &icn_view_charts;
}

static void
choose_view (gpointer page, GVariant *id)
{
  const gboolean curves = g_str_equal (g_variant_get_string (id, NULL), icn_view_charts.id);

  icn_page_set_view (page, curves ? &icn_view_charts : &icn_view_measures);
}

static GVariant *
get_view (gpointer page)
{
  return g_variant_new_string (icn_page_get_view (page)->id);
}

/* The view takes the focus, so that a field of the form that is being typed in takes effect. */
static void
sweep (gpointer page, GVariant *unused)
{
  icn_shell_show_page (icn_page_get_shell (page), icn_view_charts.id);
  icn_page_set_view (page, &icn_view_charts);
  icn_shell_focus_view (icn_page_get_shell (page));
  icn_sweep_bar_start (ICN_SWEEP_BAR (get_sweep_bar (page)));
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
  icn_workspace_set_shown (icn_page_get_workspace (page), ICN_SHOW_BOTTLENECK, TRUE);
  icn_shell_show_panel (icn_page_get_shell (page), "metrics");
  watch (icn_page_get_shell (page), curve, icn_curve_find_knee (curve).carried);
}

static const IcnCommand commands[] = {
  { "chart-view", choose_view, .need = ICN_NEED_NETWORK, .parameter_type = "s",
    .get_state = get_view },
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

static void
follow_view (IcnPage *page)
{
  const gboolean curves = shows_curves (page);

  gtk_widget_set_visible (get_sweep_bar (page), curves);
  gtk_widget_set_visible (get_measure_bar (page), !curves);
  gtk_widget_set_visible (icn_page_get_footer (page), !curves);
  icn_sweeper_set_shown (get_sweeper (page), curves && icn_page_is_shown (page));
}

static GtkWidget *
make_toolbar (IcnPage *page)
{
  GtkWidget *choice =
      icn_toggles_new (_ ("Curves of an Experiment"), "win.chart-view::charts",
                       _ ("Any Measure Against Any Key"), "win.chart-view::measures");

  gtk_box_set_homogeneous (GTK_BOX (choice), TRUE);
  gtk_widget_add_css_class (choice, "chart-choice");
  ICN_LISTEN (icn_page_get_shell (page), "updated", follow_view, page);

  GtkWidget *toolbar = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, choice,
                                    icn_sweep_bar_new (icn_page_get_workspace (page)),
                                    icn_measure_bar_new (icn_page_get_workspace (page)));
  gtk_widget_add_css_class (toolbar, "paper");
  return toolbar;
}

static void
open_row (IcnPage *page, const IcnTableRow *row)
{
  icn_document_replace (icn_shell_get_document (icn_page_get_shell (page)),
                        icn_values_copy (row->scenario));
  icn_shell_show_page (icn_page_get_shell (page), icn_view_network.id);
}

static GtkWidget *
make_footer (IcnPage *page)
{
  GtkWidget *table = icn_measure_bar_get_table (ICN_MEASURE_BAR (get_measure_bar (page)));

  ICN_LISTEN (table, "chosen", open_row, page);
  return table;
}

static const IcnViewKind *
suggest_view (const IcnSetup *setup)
{
  if (icn_values_get_text (setup->values, &icn_param_measures)[0] != '\0')
    return &icn_view_measures;
  if (icn_values_get_text (setup->values, &icn_param_vary)[0] != '\0'
      || icn_values_lookup (setup->values, icn_param_experiment.key) != NULL)
    return &icn_view_charts;
  return NULL;
}

static void
demonstrate (IcnPage *page)
{
  if (shows_curves (page))
    icn_sweeper_start_preview (get_sweeper (page));
}

const IcnPageKind icn_page_charts = {
  .view = &icn_view_charts,
  .commands = commands,
  .panel = "inspect",
  .make_toolbar = make_toolbar,
  .make_footer = make_footer,
  .suggest_view = suggest_view,
  .demonstrate = demonstrate,
};
