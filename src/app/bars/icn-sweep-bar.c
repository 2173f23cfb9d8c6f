#include "app/bars/icn-sweep-bar.h"

#include "app/bars/icn-vary-field.h"
#include "app/icn-widgets.h"

struct _IcnSweepBar
{
  GtkBox parent_instance;
  GtkBox *experiments;
  GPtrArray *experiment_buttons;   /* borrowed, in the order of the registry */
  const IcnExperimentKind *listed; /* the experiment whose charts are in the drop-down list */
  GtkStack *buttons;
  AdwBin *vary_slot;
  IcnVaryField *vary_field;
  GtkDropDown *chart_field;
  GtkLabel *load_label;
  GtkWidget *load_row;
  GtkAdjustment *load_place; /* an index into the chosen curve's readings */
  GtkProgressBar *progress;
  IcnWorkspace *workspace;
  IcnSweeper *sweeper;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (IcnSweepBar, icn_sweep_bar, GTK_TYPE_BOX)

static void
show_experiment (IcnSweepBar *self, const IcnExperimentKind *experiment)
{
  gtk_toggle_button_set_active (
      self->experiment_buttons
          ->pdata[icn_param_find_choice (&icn_param_experiment, experiment->id)],
      TRUE);
  if (experiment == self->listed)
    return;

  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint kind = 0; icn_charts_name_kind (experiment, kind).id != NULL; kind++)
    gtk_string_list_append (titles, _ (icn_charts_name_kind (experiment, kind).title));
  gtk_drop_down_set_model (self->chart_field, G_LIST_MODEL (titles));
  self->listed = experiment;
}

static void
update (IcnSweepBar *self)
{
  const IcnCharts charts = icn_sweeper_get_charts (self->sweeper);
  const IcnCurve *curve = icn_sweeper_get_curve (self->sweeper);
  const IcnReading *reading = curve != NULL ? icn_curve_find_nearest (curve, charts.load) : NULL;
  const double progress = icn_sweeper_get_progress (self->sweeper);
  guint place = 0;

  self->updating = TRUE;
  show_experiment (self, icn_sweeper_get_experiment (self->sweeper));
  gtk_stack_set_visible_child_name (self->buttons, isnan (progress) ? "sweep" : "cancel");
  gtk_progress_bar_set_fraction (self->progress, isnan (progress) ? 0 : fmax (progress, 0.01));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), !isnan (progress));
  gtk_drop_down_set_selected (self->chart_field, charts.kind);
  gtk_widget_set_visible (self->load_row,
                          reading != NULL && icn_charts_get_kind (&charts)->is_of_one_run);
  if (reading != NULL && g_ptr_array_find (curve->readings, reading, &place))
    {
      g_autofree char *text = g_strdup_printf (_ ("Load %g"), reading->numbers[ICN_COLUMN_X]);

      gtk_adjustment_configure (self->load_place, place, 0, curve->readings->len - 1, 1, 1, 0);
      icn_label_show (self->load_label, text);
    }
  self->updating = FALSE;
}

/* A scenario with no program is given one, so that the form and the menu show its keys. */
static void
on_experiment_chosen (IcnSweepBar *self, GtkToggleButton *button)
{
  IcnDocument *document = icn_workspace_get_document (self->workspace);
  guint index = 0;

  if (!self->updating && gtk_toggle_button_get_active (button)
      && g_ptr_array_find (self->experiment_buttons, button, &index))
    icn_document_set (document, icn_param_experiment.key, icn_experiment_get_kind (index)->id);
}

static void
on_chart_chosen (IcnSweepBar *self)
{
  IcnCharts charts = icn_sweeper_get_charts (self->sweeper);

  charts.kind = gtk_drop_down_get_selected (self->chart_field);
  if (!self->updating)
    icn_sweeper_set_charts (self->sweeper, &charts);
}

static void
on_load_chosen (IcnSweepBar *self)
{
  const IcnCurve *curve = icn_sweeper_get_curve (self->sweeper);
  const guint place = (guint) lround (gtk_adjustment_get_value (self->load_place));
  IcnCharts charts = icn_sweeper_get_charts (self->sweeper);

  if (self->updating || curve == NULL || place >= curve->readings->len)
    return;
  charts.load = ((const IcnReading *) curve->readings->pdata[place])->numbers[ICN_COLUMN_X];
  icn_sweeper_set_charts (self->sweeper, &charts);
}

/* The key of the axis may be varied, to list its points. Other keys that the sweep sets may not. */
static gboolean
changes_curve (const IcnSetup *setup, const IcnKey *key)
{
  return key->group <= ICN_GROUP_RUN
         && (key->param == setup->experiment->axis
             || !icn_experiment_sets (setup->experiment, key->param));
}

/* A new sweep clears the error message of the previous sweep. */
void
icn_sweep_bar_start (IcnSweepBar *self)
{
  icn_vary_field_show_error (self->vary_field, "");
  icn_sweeper_start (self->sweeper);
}

static void
icn_sweep_bar_class_init (IcnSweepBarClass *class)
{
  ICN_BIND_TEMPLATE (class, "sweep-bar.ui", IcnSweepBar, experiments, buttons, vary_slot,
                     chart_field, load_label, load_row, load_place, progress);
}

static void
icn_sweep_bar_init (IcnSweepBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->experiment_buttons = g_ptr_array_new ();
  ICN_OWN (self, experiment_buttons, g_ptr_array_unref);
  for (guint i = 0; icn_experiment_get_kind (i) != NULL; i++)
    {
      GtkWidget *button = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "label", _ (icn_experiment_get_kind (i)->title), "group",
          i > 0 ? self->experiment_buttons->pdata[0] : NULL, "hexpand", TRUE, NULL);

      gtk_widget_add_css_class (button, "plain");
      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                               PANGO_ELLIPSIZE_END);
      gtk_box_append (self->experiments, button);
      g_ptr_array_add (self->experiment_buttons, button);
      ICN_LISTEN (button, "toggled", on_experiment_chosen, self);
    }
}

GtkWidget *
icn_sweep_bar_new (IcnWorkspace *workspace)
{
  IcnSweepBar *self = g_object_new (ICN_TYPE_SWEEP_BAR, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  self->sweeper = icn_workspace_get_sweeper (workspace);
  self->vary_field = ICN_VARY_FIELD (icn_vary_field_new (workspace, changes_curve));
  adw_bin_set_child (self->vary_slot, GTK_WIDGET (self->vary_field));
  ICN_LISTEN (self->sweeper, "changed", update, self);
  ICN_LISTEN (self->sweeper, "failed", icn_vary_field_show_error, self->vary_field);
  ICN_LISTEN (self->chart_field, "notify::selected", on_chart_chosen, self);
  ICN_LISTEN (self->load_place, "value-changed", on_load_chosen, self);
  update (self);
  return GTK_WIDGET (self);
}
