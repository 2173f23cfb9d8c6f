#include "app/panels/icn-placement-page.h"

#include "app/dialogs/icn-chooser.h"
#include "app/form/icn-field.h"
#include "app/icn-widgets.h"
#include "app/panels/icn-rows-view.h"
#include "engine/placement/icn-cable-list.h"
#include "engine/placement/icn-optimizer.h"
#include "session/icn-work.h"
#include "session/panels/icn-placement-rows.h"

#define PROGRESS_INTERVAL_MS 80
#define PROGRESS_STEPS 1000

/* One run of the optimiser. The task owns it. */
typedef struct
{
  IcnPlacement *start;
  int n_steps_done; /* atomic */
} Job;

struct _IcnPlacementPage
{
  AdwBin parent_instance;

  IcnWorkspace *workspace;
  IcnDocument *document; /* borrowed from the workspace */
  GPtrArray *fields;     /* IcnField; empty until the page is first shown */
  IcnChange unshown;     /* changes that the fields do not show yet */
  GtkWidget *buttons, *progress_row;
  IcnRowsView *figures; /* NULL until the page is first shown */
  GtkProgressBar *progress_bar;
  GtkLabel *result_label, *warning_label;
  GTask *optimizing;      /* borrowed; NULL when idle */
  gboolean awaits_result; /* the next change comes from the optimiser */
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (IcnPlacementPage, icn_placement_page, ADW_TYPE_BIN)

static void
free_job (gpointer job)
{
  icn_placement_unref (((Job *) job)->start);
  g_free (job);
}

static void
note_progress (double fraction, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->n_steps_done, (int) (fraction * PROGRESS_STEPS));
}

static gboolean
show_progress (gpointer data)
{
  const IcnPlacementPage *self = data;
  Job *job = g_task_get_task_data (self->optimizing);

  gtk_progress_bar_set_fraction (self->progress_bar,
                                 (double) g_atomic_int_get (&job->n_steps_done) / PROGRESS_STEPS);
  return G_SOURCE_CONTINUE;
}

static void
stop_optimizing (IcnPlacementPage *self)
{
  if (self->optimizing == NULL)
    return;
  g_cancellable_cancel (g_task_get_cancellable (self->optimizing));
  self->optimizing = NULL;
  g_clear_handle_id (&self->timer_id, g_source_remove);
  gtk_widget_set_visible (self->progress_row, FALSE);
  gtk_widget_set_visible (self->buttons, TRUE);
}

static void
optimize_in_thread (GTask *task, gpointer page, gpointer job, GCancellable *cancellable)
{
  IcnPlacement *found = icn_optimizer_run (((Job *) job)->start, note_progress, job, cancellable);

  g_task_return_pointer (task, found, found != NULL ? (GDestroyNotify) icn_placement_unref : NULL);
}

static void
on_optimized (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnPlacementPage *self = ICN_PLACEMENT_PAGE (object);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (IcnPlacement) found = g_task_propagate_pointer (G_TASK (result), NULL);

  if (G_TASK (result) != self->optimizing)
    return;
  stop_optimizing (self);
  if (found == NULL || icn_document_is_busy (self->document))
    return;

  g_autofree char *sentence = icn_placement_words_optimized (
      icn_placement_measure_total (job->start, job->start->row_length),
      icn_placement_measure_total (found, found->row_length));

  icn_label_show (self->result_label, sentence);
  self->awaits_result = found != job->start;
  if (self->awaits_result)
    icn_document_set_placement (self->document, found);
}

static void
on_optimize (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IcnPlacementPage *self = ICN_PLACEMENT_PAGE (widget);

  stop_optimizing (self);

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (self, cancellable, on_optimized, NULL);
  Job *job = g_new0 (Job, 1);

  job->start =
      icn_placement_ref (icn_setup_get_placement (icn_document_get_setup (self->document)));
  icn_work_run (task, job, free_job, optimize_in_thread);
  self->optimizing = task;
  self->timer_id = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  show_progress (self);
  icn_label_show (self->result_label, NULL);
  gtk_widget_set_visible (self->buttons, FALSE);
  gtk_widget_set_visible (self->progress_row, TRUE);
}

static void
on_cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  stop_optimizing (ICN_PLACEMENT_PAGE (widget));
}

static void
on_put_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IcnDocument *document = ICN_PLACEMENT_PAGE (widget)->document;

  /* Setting the order clears the moves, even if the order is unchanged. */
  icn_document_set (
      document, icn_param_placement_order.key,
      icn_values_lookup (icn_document_get_setup (document)->values, icn_param_placement_order.key));
}

static void
save_cables_to (gpointer page, const char *path)
{
  const IcnSetup *setup = icn_document_get_setup (ICN_PLACEMENT_PAGE (page)->document);
  g_autoptr (GError) error = NULL;

  if (path != NULL && !icn_cable_list_save (icn_setup_get_placement (setup), path, &error))
    icn_chooser_report (GTK_WINDOW (gtk_widget_get_root (page)), _ ("Could Not Save"),
                        error->message);
}

static void
on_save_cables (GtkWidget *widget, const char *action, GVariant *parameter)
{
  icn_chooser_save (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Save Cable List"), _ ("cables"),
                    (const char *const[]){ "csv", NULL },
                    icn_document_get_path (ICN_PLACEMENT_PAGE (widget)->document), save_cables_to,
                    widget);
}

static GtkWidget *
make_button (const char *label, const char *action, const char *tooltip)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "tooltip-text",
                       tooltip, NULL);
}

static void
add_field (IcnPlacementPage *self, GtkWidget *card, const IcnParam *param)
{
  IcnField *field = icn_field_new (self->document, param);

  g_ptr_array_add (self->fields, field);
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (field));
}

static GtkWidget *
make_card (IcnPlacementPage *self, gboolean advanced)
{
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "overflow",
                                  GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (card, "card");
  /* The lists of moves can be far too long for a row. */
  for (const IcnParam *const *param = icn_placement_params; *param != NULL; param++)
    if ((*param)->advanced == advanced && (*param)->type != ICN_PARAM_TEXT)
      add_field (self, card, *param);
  if (!advanced)
    add_field (self, card, &icn_param_link_latency);
  return card;
}

static void
build (IcnPlacementPage *self)
{
  self->progress_bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  self->progress_row = ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 8, self->progress_bar,
                                    make_button (_ ("Cancel"), "placement.cancel", NULL));
  self->buttons =
      ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6,
                   make_button (_ ("Optimise"), "placement.optimize",
                                _ ("Move Routers and Cabinets to Save Cable")),
                   make_button (_ ("Put Back"), "placement.put-back",
                                _ ("Return Moved Routers and Cabinets to Their Places")));
  self->figures = icn_rows_view_new ();
  self->result_label = icn_label_new (NULL, "note");
  self->warning_label = icn_label_new (NULL, "warning");

  GtkWidget *column =
      ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 6, make_card (self, FALSE), self->warning_label,
                   self->buttons, self->progress_row, self->result_label, self->figures,
                   make_button (_ ("Save Cable List…"), "placement.save-cables", NULL),
                   g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Dimensions and prices"), "child",
                                 make_card (self, TRUE), NULL),
                   icn_label_new (icn_placement_words_caveat (), "note"));

  gtk_box_set_homogeneous (GTK_BOX (self->buttons), TRUE);
  gtk_widget_set_visible (self->progress_row, FALSE);
  icn_label_show (self->result_label, NULL);
  gtk_widget_add_css_class (column, "cards");
  gtk_widget_set_margin_top (column, 4);
  adw_bin_set_child (ADW_BIN (self), icn_scroller_new (column));
}

/* The numbers of the previous scenario are dimmed until the new numbers are ready. */
static void
show_figures (IcnPlacementPage *self)
{
  if (self->figures == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (self->workspace);
  const gboolean ready = icn_analyzer_is_ready (analyzer, &icn_result_placement);

  gtk_widget_set_sensitive (GTK_WIDGET (self->figures), ready);
  if (!ready)
    return;

  IcnRows *rows = icn_rows_view_make_rows (self->figures);

  icn_rows_add_placement (rows, icn_analyzer_get_results (analyzer));
  icn_rows_view_show (self->figures, rows);
}

/* The fields wait for the last of several changes, so that they never show an outdated value. */
static void
follow_document (IcnPlacementPage *self)
{
  const IcnSetup *setup = icn_document_get_setup (self->document);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || icn_document_is_busy (self->document))
    return;
  if (self->fields->len == 0)
    build (self);

  g_autofree char *warning = icn_placement_words_buffers (setup);

  for (guint i = 0; i < self->fields->len; i++)
    icn_field_follow (self->fields->pdata[i], self->unshown);
  icn_label_show (self->warning_label, warning);
  show_figures (self);
  self->unshown = 0;
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "placement.put-back",
      setup->floor_plan->router_moves->len + setup->floor_plan->cabinet_moves->len > 0);
}

static void
on_changed (IcnPlacementPage *self, IcnChange change)
{
  self->unshown |= change;
  stop_optimizing (self);
  if (self->result_label != NULL && !self->awaits_result)
    icn_label_show (self->result_label, NULL);
  self->awaits_result = FALSE;
  show_figures (self);
}

gboolean
icn_placement_page_refuse (IcnPlacementPage *self, const char *key, const char *message)
{
  for (guint i = 0; i < self->fields->len; i++)
    if (icn_field_refuse (self->fields->pdata[i], key, message))
      return TRUE;
  return FALSE;
}

static void
icn_placement_page_class_init (IcnPlacementPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  gtk_widget_class_install_action (widget, "placement.optimize", NULL, on_optimize);
  gtk_widget_class_install_action (widget, "placement.cancel", NULL, on_cancel);
  gtk_widget_class_install_action (widget, "placement.put-back", NULL, on_put_back);
  gtk_widget_class_install_action (widget, "placement.save-cables", NULL, on_save_cables);
}

static void
icn_placement_page_init (IcnPlacementPage *self)
{
  self->fields = g_ptr_array_new ();
  ICN_OWN (self, fields, g_ptr_array_unref);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_document), NULL);
  g_signal_connect (self, "unrealize", G_CALLBACK (stop_optimizing), NULL);
}

GtkWidget *
icn_placement_page_new (IcnWorkspace *workspace)
{
  IcnPlacementPage *self = g_object_new (ICN_TYPE_PLACEMENT_PAGE, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  self->document = icn_workspace_get_document (workspace);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  ICN_LISTEN (icn_workspace_get_analyzer (workspace), "changed", show_figures, self);
  ICN_LISTEN (self->document, "state-changed", follow_document, self);
  return GTK_WIDGET (self);
}
