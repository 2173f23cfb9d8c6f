#include "app/dialogs/icn-compare-dialog.h"

#include <math.h>
#include <string.h>

#include "app/icn-widgets.h"
#include "figure/words/icn-comparison-words.h"
#include "session/icn-work.h"

struct _IcnCompareDialog
{
  AdwWindow parent_instance;
  IcnDocument *document;
  GCancellable *cancellable;
  GPtrArray *entrants; /* IcnEntrant; a thread has the first that is not measured */
  guint n_measured;
  GtkGrid *grid;
  GtkLabel *note;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE (IcnCompareDialog, icn_compare_dialog, ADW_TYPE_WINDOW)

static void measure_next (IcnCompareDialog *self);

static void
put (IcnCompareDialog *self, const char *text, const char *tooltip, guint column, guint row)
{
  gtk_grid_attach (self->grid,
                   g_object_new (GTK_TYPE_LABEL, "label", text, "tooltip-text", tooltip, "xalign",
                                 1.0, "hexpand", TRUE, "css-classes",
                                 (const char *[]){ row == 0 ? "heading" : "numeric", NULL }, NULL),
                   (int) column + 1, (int) row, 1, 1);
}

static void
on_chosen (GtkButton *button, IcnCompareDialog *self)
{
  const IcnEntrant *entrant = g_object_get_data (G_OBJECT (button), "entrant");

  if (entrant != self->entrants->pdata[0])
    icn_document_replace (self->document, icn_values_copy (entrant->setup->values));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_name (IcnCompareDialog *self, const IcnEntrant *entrant, guint row)
{
  g_autofree char *name = icn_comparison_words_name (entrant);
  const char *size = strchr (entrant->keys, ' ');
  g_autofree char *tooltip = g_strdup_printf (_ ("Open %s"), entrant->keys);
  GtkLabel *keys =
      g_object_new (GTK_TYPE_LABEL, "label", size != NULL ? size + 1 : "", "xalign", 0.0,
                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 40, "width-chars", 16,
                    "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child",
      ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0,
                   g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL), keys),
      "has-frame", FALSE, "sensitive", entrant->setup != NULL, "tooltip-text", tooltip, NULL);

  g_object_set_data (G_OBJECT (button), "entrant", (gpointer) entrant);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_chosen), self, 0);
  gtk_grid_attach (self->grid, button, 0, (int) row, 1, 1);
  if (entrant->setup == NULL)
    gtk_grid_attach (self->grid, GTK_WIDGET (icn_label_new (entrant->problem, "dim-label")), 1,
                     (int) row, ICN_N_COLUMNS, 1);
}

/* The last column says which network gives most for the money. */
static void
mark_best (IcnCompareDialog *self)
{
  double most = 0;
  int best = 0;

  for (guint i = 0; i < self->entrants->len; i++)
    {
      const IcnEntrant *entrant = self->entrants->pdata[i];

      if (entrant->throughput_per_cost > most)
        {
          most = entrant->throughput_per_cost;
          best = (int) i + 1;
        }
    }
  if (best > 0)
    gtk_widget_set_css_classes (gtk_grid_get_child_at (self->grid, ICN_N_COLUMNS, best),
                                (const char *[]){ "numeric", "heading", "success", NULL });
}

static void
measure_in_thread (GTask *task, gpointer dialog, gpointer entrant, GCancellable *cancellable)
{
  g_task_return_boolean (task, icn_entrant_measure (entrant, cancellable));
}

static void
on_measured (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnCompareDialog *self = ICN_COMPARE_DIALOG (object);
  const IcnEntrant *entrant = self->entrants->pdata[self->n_measured++];

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  for (guint i = 0; i < ICN_N_COLUMNS && entrant->setup != NULL; i++)
    {
      g_autofree char *text = icn_comparison_words_cell (entrant, i);

      put (self, text, NULL, i, self->n_measured);
    }
  measure_next (self);
}

static void
measure_next (IcnCompareDialog *self)
{
  if (self->n_measured == self->entrants->len)
    {
      gtk_spinner_stop (self->spinner);
      mark_best (self);
      return;
    }

  g_autoptr (GTask) task = g_task_new (self, self->cancellable, on_measured, NULL);
  icn_work_run (task, self->entrants->pdata[self->n_measured], NULL, measure_in_thread);
}

static void
build_in_thread (GTask *task, gpointer dialog, gpointer setup, GCancellable *cancellable)
{
  GError *error = NULL;
  GPtrArray *entrants = icn_comparison_new (setup, 0, &error);

  if (entrants != NULL)
    g_task_return_pointer (task, entrants, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

static void
on_built (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnCompareDialog *self = ICN_COMPARE_DIALOG (object);
  g_autoptr (GError) error = NULL;

  self->entrants = g_task_propagate_pointer (G_TASK (result), &error);
  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  if (self->entrants == NULL)
    {
      gtk_spinner_stop (self->spinner);
      icn_label_show (self->note, error->message);
      return;
    }

  g_autofree char *method = icn_comparison_words_method (self->entrants);
  icn_label_show (self->note, method);
  for (guint i = 0; i < ICN_N_COLUMNS; i++)
    put (self, _ (icn_comparison_columns[i].title), _ (icn_comparison_columns[i].meaning), i, 0);
  for (guint i = 0; i < self->entrants->len; i++)
    add_name (self, self->entrants->pdata[i], i + 1);
  measure_next (self);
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

  g_clear_pointer (&self->entrants, g_ptr_array_unref);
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
  GtkWidget *header = adw_header_bar_new ();

  self->cancellable = g_cancellable_new ();
  self->spinner = g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL);
  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 14, "margin-top", 12, "margin-start",
                             12, "margin-end", 20, NULL);
  self->note = icn_label_new (NULL, "dim-label");
  g_object_set (self->note, "margin-top", 6, "margin-bottom", 12, "margin-start", 20, "margin-end",
                20, NULL);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), GTK_WIDGET (self->spinner));
  adw_window_set_content (ADW_WINDOW (self),
                          ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, header,
                                       g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid,
                                                     "vexpand", TRUE, NULL),
                                       self->note));
}

GtkWindow *
icn_compare_dialog_new (GtkWindow *parent, IcnDocument *document)
{
  IcnCompareDialog *self = icn_dialog_new (ICN_TYPE_COMPARE_DIALOG, parent);
  g_autoptr (GTask) task = g_task_new (self, self->cancellable, on_built, NULL);

  g_object_set (self, "title", _ ("Compare Networks"), "modal", TRUE, "destroy-with-parent", TRUE,
                "default-width", 1200, "default-height", 630, NULL);
  self->document = g_object_ref (document);
  icn_work_run (task, icn_setup_ref (icn_document_get_setup (document)),
                (GDestroyNotify) icn_setup_unref, build_in_thread);
  return GTK_WINDOW (self);
}
