#include "app/tables/icn-measure-bar.h"

#include "app/bars/icn-vary-field.h"
#include "app/icn-widgets.h"
#include "app/tables/icn-check-menu.h"
#include "engine/tables/icn-key-sweep.h"

#define TABLE_HEIGHT 170

struct _IcnMeasureBar
{
  GtkBox parent_instance;
  IcnWorkspace *workspace;
  IcnCheckMenu *menu;
  IcnTableView *table;
  GtkCheckButton *logarithm;
  GtkWidget *save_button;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE (IcnMeasureBar, icn_measure_bar, GTK_TYPE_BOX)

/* While changes are still being built, the menu is ahead of the document. */
static void
show_measures (IcnMeasureBar *self)
{
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);
  g_autoptr (GPtrArray) measures =
      icn_measures_parse (icn_values_get_text (setup->values, &icn_param_measures), NULL);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; measures != NULL && i < measures->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? "," : "",
                            ((const IcnMeasure *) measures->pdata[i])->id);
  if (!icn_document_is_busy (icn_workspace_get_document (self->workspace)))
    icn_check_menu_set_ids (self->menu, measures != NULL ? ids->str : ICN_USUAL_MEASURES);
}

static void
update (IcnMeasureBar *self)
{
  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (self->workspace);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (icn_tutor_is_veiled (icn_workspace_get_tutor (self->workspace)))
    {
      icn_table_view_show (self->table, NULL,
                           _ ("The table is hidden until you have answered the question."));
      gtk_widget_set_sensitive (self->save_button, FALSE);
      return;
    }

  const IcnKeySweep *sweep = icn_analyzer_get (analyzer, &icn_result_key_sweep);
  const gboolean measured = icn_analyzer_is_ready (analyzer, &icn_result_measured_key_sweep);

  show_measures (self);
  gtk_spinner_set_spinning (self->spinner, !measured);
  icn_table_view_show (self->table, sweep != NULL ? sweep->table : NULL,
                       sweep != NULL && sweep->error != NULL ? sweep->error->message : NULL);
  gtk_widget_set_sensitive (self->save_button, measured && sweep != NULL && sweep->table != NULL);
  gtk_check_button_set_active (
      self->logarithm,
      icn_sweeper_get_charts (icn_workspace_get_sweeper (self->workspace)).logarithmic);
}

static void
on_measures_chosen (IcnMeasureBar *self)
{
  g_autofree char *ids = icn_check_menu_join_ids (self->menu);

  icn_document_set (icn_workspace_get_document (self->workspace), icn_param_measures.key, ids);
}

static void
on_logarithm_toggled (IcnMeasureBar *self)
{
  IcnSweeper *sweeper = icn_workspace_get_sweeper (self->workspace);
  IcnCharts charts = icn_sweeper_get_charts (sweeper);

  charts.logarithmic = gtk_check_button_get_active (self->logarithm);
  icn_sweeper_set_charts (sweeper, &charts);
}

static void
save (IcnMeasureBar *self)
{
  icn_table_view_save (self->table,
                       icn_document_get_path (icn_workspace_get_document (self->workspace)));
}

static gboolean
offers_any_key (const IcnSetup *setup, const IcnKey *key)
{
  return TRUE;
}

static void
dispose (GObject *object)
{
  g_clear_object (&ICN_MEASURE_BAR (object)->table);
  G_OBJECT_CLASS (icn_measure_bar_parent_class)->dispose (object);
}

static void
icn_measure_bar_class_init (IcnMeasureBarClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
icn_measure_bar_init (IcnMeasureBar *self)
{
  self->menu = icn_check_menu_new_for_measures ();
  self->table = g_object_ref_sink (icn_table_view_new ());
  self->logarithm =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Logarithmic axes"), "hexpand", TRUE, NULL);
  self->spinner = GTK_SPINNER (gtk_spinner_new ());
  self->save_button = gtk_button_new_with_label (_ ("Save as CSV…"));
  gtk_widget_set_size_request (GTK_WIDGET (self->table), -1, TABLE_HEIGHT);
  gtk_widget_add_css_class (GTK_WIDGET (self), "sweep-bar");
  gtk_box_append (GTK_BOX (self), ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 8, self->menu,
                                               self->logarithm, self->spinner, self->save_button));
  ICN_LISTEN (self->menu, "changed", on_measures_chosen, self);
  ICN_LISTEN (self->logarithm, "toggled", on_logarithm_toggled, self);
  ICN_LISTEN (self->save_button, "clicked", save, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
icn_measure_bar_new (IcnWorkspace *workspace)
{
  IcnMeasureBar *self =
      g_object_new (ICN_TYPE_MEASURE_BAR, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  gtk_box_append (GTK_BOX (self), icn_vary_field_new (workspace, offers_any_key));
  ICN_LISTEN (workspace, "updated", update, self);
  return GTK_WIDGET (self);
}

GtkWidget *
icn_measure_bar_get_table (const IcnMeasureBar *self)
{
  return GTK_WIDGET (self->table);
}
