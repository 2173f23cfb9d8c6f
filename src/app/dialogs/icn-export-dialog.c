#include "app/dialogs/icn-export-dialog.h"

#include <string.h>

#include "app/canvas/icn-raster.h"
#include "app/dialogs/icn-chooser.h"
#include "app/dialogs/icn-file-preview.h"
#include "app/icn-widgets.h"
#include "figure/scene/icn-export.h"

#define PREVIEW_WIDTH 1000
#define PREVIEW_HEIGHT 800
#define EXTENT_ON_SCREEN 1
#define N_FIGURE_FORMATS 3

/* Each id is an extension. The figures come first. */
static const IcnChoice formats[] = {
  { "svg", N_ ("SVG figure") },          { "pdf", N_ ("PDF figure") },
  { "png", N_ ("PNG figure") },          { "icn", N_ ("Scenario in one file") },
  { "graphml", N_ ("GraphML network") }, { "dot", N_ ("DOT network") },
  { "edges", N_ ("Edge list") },         { "csv", N_ ("Edge list as CSV") },
  { "anynet", N_ ("BookSim anynet") },   { NULL, NULL },
};

/* What a thread needs of the dialog. It is shared, and only the path is set after its making. */
typedef struct
{
  IcnPicture *figure;
  IcnStyle style;
  char *path;
} Proof;

struct _IcnExportDialog
{
  AdwWindow parent_instance;
  GtkPicture *preview;
  IcnFilePreview *file_preview;
  AdwComboRow *view_row, *extent_row, *style_row, *format_row;
  GtkWidget *export_button;
  IcnWorkspace *workspace;
  IcnView screen_view;
  IcnViewport viewport;
  char *near;
  Proof *proof;
};

static guint saved_signal;

G_DEFINE_FINAL_TYPE (IcnExportDialog, icn_export_dialog, ADW_TYPE_WINDOW)

static void
clear_proof (gpointer data)
{
  const Proof *proof = data;

  icn_picture_free (proof->figure);
  g_free (proof->path);
}

static void
release_proof (gpointer proof)
{
  g_atomic_rc_box_release_full (proof, clear_proof);
}

static void
run_on_proof (IcnExportDialog *self, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, done, NULL);

  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->proof), release_proof);
  g_task_run_in_thread (task, work);
}

static void
paint_in_thread (GTask *task, gpointer dialog, gpointer data, GCancellable *cancellable)
{
  const Proof *proof = data;
  const IcnBox page = proof->figure->page;
  const double zoom =
      fmin (PREVIEW_WIDTH / (page.right - page.left), PREVIEW_HEIGHT / (page.bottom - page.top));

  g_task_return_pointer (
      task,
      icn_raster_paint_texture (icn_picture_get_scene (proof->figure), proof->style, page, zoom),
      g_object_unref);
}

static void
on_painted (GObject *object, GAsyncResult *result, gpointer data)
{
  const IcnExportDialog *self = ICN_EXPORT_DIALOG (object);
  g_autoptr (GdkPaintable) texture = g_task_propagate_pointer (G_TASK (result), NULL);

  if (g_task_get_task_data (G_TASK (result)) == self->proof)
    gtk_picture_set_paintable (self->preview, texture);
}

static gboolean
wants_figure (const IcnExportDialog *self)
{
  return adw_combo_row_get_selected (self->format_row) < N_FIGURE_FORMATS;
}

static const char *
get_extension (const IcnExportDialog *self)
{
  return formats[adw_combo_row_get_selected (self->format_row)].id;
}

static void
update (IcnExportDialog *self)
{
  const IcnView view = adw_combo_row_get_selected (self->view_row);
  const gboolean on_screen = view == self->screen_view && self->viewport.scale > 0;
  const IcnStudy *study = icn_workspace_get_study (self->workspace);
  const IcnCharts charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (self->workspace));
  const gboolean ready =
      view == ICN_VIEW_CHARTS
          ? charts.curves->len > 0
          : !icn_view_shows_dependencies (view)
                || (view == ICN_VIEW_DEPENDENCIES ? icn_study_get_verdict (study) != NULL
                                                  : icn_study_get_chart (study) != NULL);
  const IcnFigureRequest request = {
    .verdict = icn_study_get_verdict (study),
    .chart = icn_study_get_chart (study),
    .charts = &charts,
    .focus = icn_patcher_get_focus (icn_workspace_get_patcher (self->workspace)),
    .view = view,
    .moment = icn_workspace_get_moment (self->workspace),
    .layouts = { icn_document_get_layout (icn_workspace_get_document (self->workspace)) },
    .print.style = adw_combo_row_get_selected (self->style_row),
    .highlights = icn_workspace_get_highlights (self->workspace),
    .viewport = on_screen && adw_combo_row_get_selected (self->extent_row) == EXTENT_ON_SCREEN
                    ? &self->viewport
                    : NULL,
  };

  gtk_widget_set_visible (GTK_WIDGET (self->extent_row), on_screen);
  gtk_widget_set_sensitive (self->export_button, ready);
  g_clear_pointer (&self->proof, release_proof);
  if (!ready)
    {
      gtk_picture_set_paintable (self->preview, NULL);
      return;
    }
  self->proof = g_atomic_rc_box_new (Proof);
  *self->proof =
      (Proof){ icn_figure_draw (&request), adw_combo_row_get_selected (self->style_row), NULL };
  run_on_proof (self, paint_in_thread, on_painted);
}

static void
on_format_changed (IcnExportDialog *self)
{
  const gpointer of_figures[] = { self->preview, self->view_row, self->extent_row,
                                  self->style_row };

  for (guint i = 0; i < G_N_ELEMENTS (of_figures); i++)
    gtk_widget_set_visible (of_figures[i], wants_figure (self));
  gtk_widget_set_visible (GTK_WIDGET (self->file_preview), !wants_figure (self));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->format_row),
                               wants_figure (self) ? _ ("Or a network file") : "");
  if (wants_figure (self))
    update (self);
  else
    icn_file_preview_show (self->file_preview, icn_workspace_get_document (self->workspace),
                           get_extension (self));
}

static void
on_judged (IcnExportDialog *self, gboolean can_convert)
{
  if (!wants_figure (self) && gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_widget_set_sensitive (self->export_button, can_convert);
}

static void
on_study_changed (IcnExportDialog *self)
{
  if (self->proof == NULL && wants_figure (self) && gtk_widget_get_visible (GTK_WIDGET (self)))
    update (self);
}

static void
save_in_thread (GTask *task, gpointer dialog, gpointer data, GCancellable *cancellable)
{
  const Proof *proof = data;
  GError *error = NULL;

  if (icn_export_save (proof->figure, proof->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finish (IcnExportDialog *self, const char *path, const GError *error)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
  if (error != NULL)
    {
      icn_chooser_report (gtk_widget_get_visible (GTK_WIDGET (self)) ? GTK_WINDOW (self) : NULL,
                          _ ("Could Not Export"), error->message);
      return;
    }
  g_signal_emit (self, saved_signal, 0, path);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_saved (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  finish (ICN_EXPORT_DIALOG (object),
          ((const Proof *) g_task_get_task_data (G_TASK (result)))->path, error);
}

/* A typed extension may pick another format than the one whose losses were shown. */
static void
on_converted (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnExportDialog *self = ICN_EXPORT_DIALOG (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnConversion) conversion = g_task_propagate_pointer (G_TASK (result), &error);
  const char *path = g_task_get_name (G_TASK (result));
  g_autofree char *extension = icn_format_get_extension (path);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  const gboolean unseen = parent != NULL && conversion != NULL && conversion->notes->len > 0
                          && !g_str_equal (extension, get_extension (self));
  g_autofree char *notes = unseen ? g_strjoinv ("\n\n", (GStrv) conversion->notes->pdata) : NULL;

  finish (self, path, error);
  if (unseen)
    icn_chooser_report (parent, _ ("The Network Was Exported"), notes);
}

static void
on_path_chosen (GtkWindow *window, const char *path)
{
  IcnExportDialog *self = ICN_EXPORT_DIALOG (window);

  if (path == NULL)
    return;
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  if (self->proof == NULL || icn_export_find (path, NULL) == ICN_N_EXPORTS)
    {
      icn_file_preview_save (self, icn_workspace_get_document (self->workspace), path,
                             on_converted);
      return;
    }
  g_free (self->proof->path);
  self->proof->path = g_strdup (path);
  run_on_proof (self, save_in_thread, on_saved);
}

static void
on_export (IcnExportDialog *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *title = icn_setup_make_title (icn_workspace_get_setup (self->workspace));

  g_strv_builder_add_many (builder, get_extension (self), "gv", "tsv", "txt", NULL);
  for (guint i = self->proof != NULL ? 0 : N_FIGURE_FORMATS; formats[i].id != NULL; i++)
    g_strv_builder_add (builder, formats[i].id);

  g_auto (GStrv) extensions = g_strv_builder_end (builder);

  if (icn_workspace_get_setup (self->workspace)->network->format_title != NULL
      && strrchr (title, '.') != NULL)
    *strrchr (title, '.') = '\0';
  icn_chooser_save (GTK_WINDOW (self),
                    wants_figure (self) ? _ ("Export Figure") : _ ("Export Network"),
                    wants_figure (self) ? self->proof->figure->title : title,
                    (const char *const *) extensions, self->near, on_path_chosen);
}

static void
offer_choices (AdwComboRow *row, const IcnParam *param, guint limit)
{
  g_autoptr (GListModel) titles = icn_choices_list_titles (param, limit);

  adw_combo_row_set_model (row, titles);
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&ICN_EXPORT_DIALOG (object)->proof, release_proof);
  g_clear_pointer (&ICN_EXPORT_DIALOG (object)->near, g_free);
  G_OBJECT_CLASS (icn_export_dialog_parent_class)->dispose (object);
}

static void
icn_export_dialog_class_init (IcnExportDialogClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  saved_signal = ICN_SIGNAL_NEW (class, "saved", 1, G_TYPE_STRING);
  g_type_ensure (ICN_TYPE_FILE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget, ICN_RESOURCE_PATH "/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget, IcnExportDialog, preview);
  gtk_widget_class_bind_template_child (widget, IcnExportDialog, file_preview);
  gtk_widget_class_bind_template_child (widget, IcnExportDialog, view_row);
  gtk_widget_class_bind_template_child (widget, IcnExportDialog, extent_row);
  gtk_widget_class_bind_template_child (widget, IcnExportDialog, style_row);
  gtk_widget_class_bind_template_child (widget, IcnExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget, IcnExportDialog, export_button);
  gtk_widget_class_bind_template_callback (widget, on_export);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
icn_export_dialog_init (IcnExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
icn_export_dialog_new (GtkWindow *parent, IcnWorkspace *workspace, IcnView view,
                       const IcnViewport *viewport, const char *near)
{
  IcnExportDialog *self = g_object_new (ICN_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  const IcnTarget selection = icn_workspace_get_highlights (workspace).selection;
  const gboolean has_router =
      selection.kind == ICN_TARGET_NODE
      && selection.id < icn_workspace_get_setup (workspace)->network->n_routers;

  self->workspace = icn_workspace_lend (workspace, self);
  self->screen_view = view;
  self->viewport = *viewport;
  self->near = g_strdup (near);
  offer_choices (self->view_row, &icn_param_view, has_router ? ICN_NONE : ICN_VIEW_ROUTER);
  offer_choices (self->style_row, &icn_param_style, ICN_NONE);
  offer_choices (self->format_row,
                 &(const IcnParam){ .type = ICN_PARAM_CHOICE, .choices = formats }, ICN_NONE);
  adw_combo_row_set_selected (self->view_row, view);
  if (!has_router)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->view_row),
                                 _ ("Click a router first to export its inside"));
  ICN_LISTEN (self->view_row, "notify::selected", update, self);
  ICN_LISTEN (self->extent_row, "notify::selected", update, self);
  ICN_LISTEN (self->style_row, "notify::selected", update, self);
  ICN_LISTEN (self->format_row, "notify::selected", on_format_changed, self);
  ICN_LISTEN (self->file_preview, "judged", on_judged, self);
  ICN_LISTEN (workspace, "updated", on_study_changed, self);
  on_format_changed (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->export_button);
  return GTK_WINDOW (self);
}
