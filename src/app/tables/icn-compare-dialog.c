#include "app/tables/icn-compare-dialog.h"

#include "app/dialogs/icn-chooser.h"
#include "app/icn-widgets.h"
#include "app/tables/icn-check-menu.h"
#include "app/tables/icn-table-view.h"
#include "engine/tables/icn-comparison.h"
#include "engine/tables/icn-peers.h"
#include "figure/charts/icn-measure-plots.h"
#include "figure/page/icn-figure.h"
#include "figure/paint/icn-export.h"
#include "session/icn-work.h"

struct _IcnCompareDialog
{
  AdwWindow parent_instance;
  IcnDocument *document;
  IcnSetup *setup;           /* that the document had when the dialog was opened */
  GCancellable *cancellable; /* of the work on the present table */
  IcnCheckMenu *measures, *families;
  IcnTableView *table;
  GtkSpinner *spinner;
  GtkWidget *exports;
};

G_DEFINE_FINAL_TYPE (IcnCompareDialog, icn_compare_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  const IcnSetup *setup; /* the dialog's, which its task keeps alive */
  GPtrArray *families;
  char *measures;
} Order;

static void
free_order (gpointer order)
{
  g_ptr_array_unref (((Order *) order)->families);
  g_free (((Order *) order)->measures);
  g_free (order);
}

static void
measure_in_thread (GTask *task, gpointer dialog, gpointer table, GCancellable *cancellable)
{
  g_task_return_boolean (task, icn_measure_table_fill (table, 0, cancellable));
}

static void
on_measured (GObject *object, GAsyncResult *result, gpointer table)
{
  IcnCompareDialog *self = ICN_COMPARE_DIALOG (object);

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  icn_table_view_show (self->table, table, NULL);
  gtk_spinner_stop (self->spinner);
  gtk_widget_set_sensitive (self->exports, TRUE);
}

static void
build_in_thread (GTask *task, gpointer dialog, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  GError *error = NULL;
  IcnMeasureTable *table =
      icn_comparison_new (order->setup, order->families, order->measures, &error);

  if (table != NULL)
    g_task_return_pointer (task, table, (GDestroyNotify) icn_measure_table_unref);
  else
    g_task_return_error (task, error);
}

static void
on_built (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnCompareDialog *self = ICN_COMPARE_DIALOG (object);
  g_autoptr (GError) error = NULL;
  IcnMeasureTable *table = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  icn_table_view_show (self->table, table, error != NULL ? error->message : NULL);
  if (table == NULL)
    {
      gtk_spinner_stop (self->spinner);
      return;
    }

  g_autoptr (GTask) task = g_task_new (self, self->cancellable, on_measured, table);
  icn_work_run (task, table, (GDestroyNotify) icn_measure_table_unref, measure_in_thread);
}

static void
compare (IcnCompareDialog *self)
{
  const Order order = { self->setup, g_ptr_array_new (), icn_check_menu_join_ids (self->measures) };
  const IcnTopologyKind *kind = NULL;

  for (guint i = 0; (kind = icn_topology_get_kind (i)) != NULL; i++)
    if (icn_check_menu_is_ticked (self->families, kind->id))
      g_ptr_array_add (order.families, (gpointer) kind);
  icn_peers_sort (order.families);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  gtk_spinner_start (self->spinner);
  gtk_widget_set_sensitive (self->exports, FALSE);

  g_autoptr (GTask) task = g_task_new (self, self->cancellable, on_built, NULL);
  icn_work_run (task, g_memdup2 (&order, sizeof order), free_order, build_in_thread);
}

/* The first row is the scenario's own network. */
static void
on_row_chosen (IcnCompareDialog *self, const IcnTableRow *row, guint index)
{
  if (index > 0)
    icn_document_replace (self->document, icn_values_copy (row->scenario));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
save_table (IcnCompareDialog *self)
{
  icn_table_view_save (self->table, icn_document_get_path (self->document));
}

static void
save_chart_to (gpointer data, const char *path)
{
  IcnCompareDialog *self = data;
  const IcnMeasureTable *table = icn_table_view_get_measured (self->table);
  g_autoptr (IcnValues) no_keys = icn_values_new ();
  g_autoptr (GError) error = NULL;

  if (path == NULL || table == NULL)
    return;

  g_autoptr (IcnPicture) picture =
      icn_measure_plots_check (table, &error)
          ? icn_figure_draw (&(IcnFigureRequest){ .state.view = &icn_view_measures,
                                                  .charts.table = table,
                                                  .options = icn_page_options_read (no_keys) })
          : NULL;
  if (picture == NULL || !icn_export_save (picture, NULL, path, &error))
    icn_chooser_report (GTK_WINDOW (self), _ ("The chart could not be saved"), error->message);
}

static void
save_chart (IcnCompareDialog *self)
{
  icn_chooser_save (GTK_WINDOW (self), _ ("Save the Chart"), "comparison",
                    (const char *const[]){ "svg", "pdf", "png", "tex", NULL },
                    icn_document_get_path (self->document), save_chart_to, self);
}

/* A task holds the dialog, so it is not disposed of when it is closed. */
static void
unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (ICN_COMPARE_DIALOG (widget)->cancellable);
  GTK_WIDGET_CLASS (icn_compare_dialog_parent_class)->unrealize (widget);
}

static void
finalize (GObject *object)
{
  IcnCompareDialog *self = ICN_COMPARE_DIALOG (object);

  icn_setup_unref (self->setup);
  g_object_unref (self->cancellable);
  g_object_unref (self->document);
  G_OBJECT_CLASS (icn_compare_dialog_parent_class)->finalize (object);
}

static void
icn_compare_dialog_class_init (IcnCompareDialogClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  GTK_WIDGET_CLASS (class)->unrealize = unrealize;
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (class), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
icn_compare_dialog_init (IcnCompareDialog *self)
{
  AdwHeaderBar *header = ADW_HEADER_BAR (adw_header_bar_new ());
  GtkWidget *table_button = gtk_button_new_with_label (_ ("Save as CSV…"));
  GtkWidget *chart_button = gtk_button_new_with_label (_ ("Save as Chart…"));

  self->spinner = GTK_SPINNER (gtk_spinner_new ());
  self->measures = icn_check_menu_new_for_measures ();
  self->families = icn_check_menu_new_for_families ();
  self->table = icn_table_view_new ();
  self->exports = ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6, table_button, chart_button);
  gtk_widget_set_vexpand (GTK_WIDGET (self->table), TRUE);
  adw_header_bar_pack_start (header, ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6, self->measures,
                                                  self->families, self->spinner));
  adw_header_bar_pack_end (header, self->exports);
  adw_window_set_content (ADW_WINDOW (self),
                          ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, header, self->table));
  ICN_LISTEN (self->measures, "changed", compare, self);
  ICN_LISTEN (self->families, "changed", compare, self);
  ICN_LISTEN (self->table, "chosen", on_row_chosen, self);
  ICN_LISTEN (table_button, "clicked", save_table, self);
  ICN_LISTEN (chart_button, "clicked", save_chart, self);
}

GtkWindow *
icn_compare_dialog_new (GtkWindow *parent, IcnDocument *document)
{
  IcnCompareDialog *self = icn_dialog_new (ICN_TYPE_COMPARE_DIALOG, parent);
  g_autoptr (GPtrArray) usual =
      icn_comparison_list_usual_families (icn_document_get_setup (document));
  g_autoptr (GString) ids = g_string_new (NULL);

  g_object_set (self, "title", _ ("Compare Networks"), "modal", TRUE, "destroy-with-parent", TRUE,
                "default-width", 1200, "default-height", 560, NULL);
  self->document = g_object_ref (document);
  self->setup = icn_setup_ref (icn_document_get_setup (document));
  for (guint i = 0; i < usual->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? "," : "",
                            ((const IcnTopologyKind *) usual->pdata[i])->id);
  icn_check_menu_set_ids (self->families, ids->str);
  icn_check_menu_set_ids (self->measures, ICN_COMPARED_MEASURES);
  compare (self);
  return GTK_WINDOW (self);
}
