#include "app/dialogs/icn-export-dialog.h"

#include <string.h>

#include "app/bars/icn-toast.h"
#include "app/dialogs/icn-chooser.h"
#include "app/dialogs/icn-figure-options.h"
#include "app/dialogs/icn-figure-preview.h"
#include "app/dialogs/icn-file-preview.h"
#include "app/dialogs/icn-prepared-figure.h"
#include "app/icn-widgets.h"
#include "figure/files/icn-self-contained.h"
#include "session/icn-viewpoint.h"

struct _IcnExportDialog
{
  AdwWindow parent_instance;
  GtkOverlay *overlay;
  IcnToast *toast;
  IcnFigurePreview *preview;
  IcnFilePreview *file_preview;
  IcnFigureOptions *options;
  GtkWidget *export_button, *copy_button;
  GtkLabel *contents_label;
  GtkCheckButton *outside_button;
  IcnWorkspace *workspace;
  IcnViewport viewport;
  char *near;
  IcnPreparedFigure *prepared_figure; /* NULL if no figure is wanted, or none can be drawn */
  GCancellable *working;              /* cancels the work on the prepared figure */
};

static guint saved_signal;

G_DEFINE_FINAL_TYPE (IcnExportDialog, icn_export_dialog, ADW_TYPE_WINDOW)

static IcnFigureChoice
get_choice (const IcnExportDialog *self)
{
  return icn_figure_options_get_choice (self->options);
}

static gboolean
wants_figure (const IcnExportDialog *self)
{
  return get_choice (self).product != ICN_PRODUCT_NETWORK;
}

static gboolean
allows_outside (const IcnExportDialog *self)
{
  return gtk_check_button_get_active (self->outside_button);
}

static gboolean
has_unapproved_files (const IcnSetup *setup)
{
  g_auto (GStrv) paths = icn_self_contained_list_files (setup);

  return !icn_self_contained_check_approved (setup->values, (const char *const *) paths, NULL);
}

static void
drop_prepared_figure (IcnExportDialog *self)
{
  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  g_clear_pointer (&self->prepared_figure, icn_prepared_figure_unref);
}

/* Takes ownership of @picture, which is NULL if it has not been drawn yet. */
static void
start_prepared_figure (IcnExportDialog *self, IcnPicture *picture, const IcnViewState *view_state)
{
  self->prepared_figure = icn_prepared_figure_new (
      picture, icn_viewpoint_find_setup (self->workspace, view_state->view), view_state,
      icn_figure_options_make_keys (self->options));
  self->prepared_figure->allows_outside = allows_outside (self);
  self->working = g_cancellable_new ();
}

static void
on_described (GObject *object, GAsyncResult *result, gpointer data)
{
  const IcnExportDialog *self = ICN_EXPORT_DIALOG (object);
  g_autofree char *sentences = g_task_propagate_pointer (G_TASK (result), NULL);

  if (g_task_get_cancellable (G_TASK (result)) == self->working)
    gtk_label_set_text (self->contents_label, sentences);
}

static void
describe_contents (IcnExportDialog *self)
{
  if (g_str_equal (get_choice (self).extension, "svg"))
    icn_prepared_figure_describe (self->prepared_figure, self, self->working, on_described);
  else
    gtk_label_set_text (
        self->contents_label,
        _ ("This format contains only the picture. An SVG file also contains the scenario."));
}

/* @otherwise is the message to show if there is no picture. */
static void
show_prepared_figure (IcnExportDialog *self, const char *otherwise)
{
  const gboolean ready = self->prepared_figure != NULL && self->prepared_figure->picture != NULL;

  if (ready)
    {
      icn_figure_preview_show (self->preview, self->prepared_figure->picture);
      describe_contents (self);
    }
  else
    {
      icn_figure_preview_show_message (self->preview, otherwise);
      gtk_label_set_text (self->contents_label, "");
    }
  gtk_widget_set_sensitive (self->export_button, ready);
  gtk_widget_set_sensitive (self->copy_button, ready);
}

static void
on_drawn (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnExportDialog *self = ICN_EXPORT_DIALOG (object);
  g_autoptr (GError) error = NULL;

  if (g_task_get_cancellable (G_TASK (result)) != self->working)
    return;
  self->prepared_figure->picture = g_task_propagate_pointer (G_TASK (result), &error);
  show_prepared_figure (self, error != NULL ? error->message : NULL);
}

static void
make_animation (IcnExportDialog *self, const IcnFigureChoice *choice)
{
  IcnViewState view_state = icn_viewpoint_take (self->workspace, choice->view);

  if (!choice->view->has_cycles || choice->last_cycle <= choice->first_cycle)
    {
      show_prepared_figure (self, choice->view->has_cycles
                                      ? _ ("The last cycle must come after the first.")
                                      : _ ("This view does not change from cycle to cycle."));
      return;
    }
  view_state.cycle = choice->first_cycle;
  view_state.last_cycle = choice->last_cycle;
  start_prepared_figure (self, NULL, &view_state);
  icn_prepared_figure_draw (self->prepared_figure, g_str_equal (choice->extension, "svg"), self,
                            self->working, on_drawn);
  show_prepared_figure (self, _ ("Drawing the cycles…"));
}

/* The run on screen cannot be used if it has names that must be hidden, or if it is slow to
 * draw. */
static gboolean
needs_own_run (const IcnSetup *setup, const IcnViewKind *view, const IcnValues *keys)
{
  return (!view->needs_sweep && icn_figure_file_hides_names (setup, keys))
         || (view->is_slow != NULL && view->is_slow (setup));
}

static void
make_still_from_new_run (IcnExportDialog *self, const IcnViewState *view_state,
                         gboolean as_on_screen)
{
  start_prepared_figure (self, NULL, view_state);
  if (as_on_screen)
    {
      self->prepared_figure->viewport = self->viewport;
      self->prepared_figure->layout =
          icn_layout_copy (icn_document_get_layout (icn_workspace_get_document (self->workspace)));
    }
  icn_prepared_figure_draw (self->prepared_figure, FALSE, self, self->working, on_drawn);
  show_prepared_figure (self, _ ("Drawing the figure…"));
}

static void
make_still (IcnExportDialog *self, const IcnFigureChoice *choice)
{
  const IcnViewState view_state = icn_viewpoint_take (self->workspace, choice->view);
  g_autoptr (IcnValues) keys = icn_figure_options_make_keys (self->options);

  if (needs_own_run (icn_workspace_get_setup (self->workspace), choice->view, keys))
    {
      make_still_from_new_run (self, &view_state, choice->as_on_screen);
      return;
    }

  const IcnPageOptions options = icn_page_options_read (keys);
  IcnPicture *picture = icn_viewpoint_draw (
      self->workspace, choice->view, choice->as_on_screen ? &self->viewport : NULL, &options);

  if (picture != NULL)
    start_prepared_figure (self, picture, &view_state);
  show_prepared_figure (self, icn_view_explain_waiting (choice->view));
}

static void
update (IcnExportDialog *self)
{
  const IcnFigureChoice choice = get_choice (self);
  g_autofree char *obstacle =
      icn_view_explain_obstacle (choice.view, icn_workspace_get_setup (self->workspace),
                                 icn_workspace_get_highlights (self->workspace).selection);

  drop_prepared_figure (self);
  gtk_widget_set_visible (GTK_WIDGET (self->preview), wants_figure (self));
  gtk_widget_set_visible (self->copy_button, wants_figure (self));
  gtk_widget_set_visible (GTK_WIDGET (self->file_preview), !wants_figure (self));
  gtk_widget_set_visible (GTK_WIDGET (self->contents_label), wants_figure (self));
  gtk_widget_set_visible (GTK_WIDGET (self->outside_button),
                          (!wants_figure (self) || g_str_equal (choice.extension, "svg"))
                              && has_unapproved_files (icn_workspace_get_setup (self->workspace)));
  if (obstacle != NULL && wants_figure (self))
    show_prepared_figure (self, obstacle);
  else if (choice.product == ICN_PRODUCT_STILL)
    make_still (self, &choice);
  else if (choice.product == ICN_PRODUCT_ANIMATION)
    make_animation (self, &choice);
  else
    icn_file_preview_show (self->file_preview, icn_workspace_get_document (self->workspace),
                           choice.extension, allows_outside (self));
}

static void
on_checked (IcnExportDialog *self, gboolean can_convert)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && !wants_figure (self))
    gtk_widget_set_sensitive (self->export_button, can_convert);
}

static void
on_workspace_updated (IcnExportDialog *self)
{
  if (self->prepared_figure == NULL && gtk_widget_get_visible (GTK_WIDGET (self))
      && get_choice (self).product == ICN_PRODUCT_STILL)
    update (self);
}

static void
on_copied (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnExportDialog *self = ICN_EXPORT_DIALOG (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkContentProvider) content = g_task_propagate_pointer (G_TASK (result), &error);

  if (content != NULL)
    gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
  if (content != NULL)
    icn_toast_show (self->toast, _ ("Copied to the clipboard"), NULL, NULL);
  else
    icn_chooser_report (GTK_WINDOW (self), _ ("Could Not Export"), error->message);
}

static void
on_copy (IcnExportDialog *self)
{
  g_autofree char *name = g_strconcat (".", get_choice (self).extension, NULL);

  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  icn_prepared_figure_copy (self->prepared_figure, icn_export_find (name, NULL), self, on_copied);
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
  finish (ICN_EXPORT_DIALOG (object), g_task_get_name (G_TASK (result)), error);
}

/* A typed extension may select a different format from the one whose losses were shown. */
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
                          && !g_str_equal (extension, get_choice (self).extension);
  g_autofree char *notes = unseen ? g_strjoinv ("\n\n", (GStrv) conversion->notes->pdata) : NULL;

  finish (self, path, error);
  if (unseen)
    icn_chooser_report (parent, _ ("The Network Was Exported"), notes);
}

static void
on_path_chosen (gpointer window, const char *path)
{
  IcnExportDialog *self = ICN_EXPORT_DIALOG (window);

  if (path == NULL)
    return;
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  if (self->prepared_figure == NULL || icn_export_find (path, NULL) == ICN_N_EXPORTS)
    icn_file_preview_save (self, icn_workspace_get_document (self->workspace), path,
                           allows_outside (self), on_converted);
  else
    icn_prepared_figure_save (self->prepared_figure, path, self, on_saved);
}

static void
on_export (IcnExportDialog *self)
{
  g_autofree char *title = icn_setup_make_title (icn_workspace_get_setup (self->workspace));
  g_auto (GStrv) extensions = icn_figure_options_list_extensions (self->options);

  if (icn_workspace_get_setup (self->workspace)->network->format_title != NULL
      && strrchr (title, '.') != NULL)
    *strrchr (title, '.') = '\0';
  icn_chooser_save (GTK_WINDOW (self),
                    wants_figure (self) ? _ ("Export Figure") : _ ("Export Network"),
                    wants_figure (self) ? self->prepared_figure->picture->title : title,
                    (const char *const *) extensions, self->near, on_path_chosen, self);
}

static void
dispose (GObject *object)
{
  drop_prepared_figure (ICN_EXPORT_DIALOG (object));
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
  g_type_ensure (ICN_TYPE_FIGURE_PREVIEW);
  g_type_ensure (ICN_TYPE_FIGURE_OPTIONS);
  ICN_BIND_TEMPLATE (class, "export-dialog.ui", IcnExportDialog, preview, file_preview, overlay,
                     options, export_button, copy_button, contents_label, outside_button);
  gtk_widget_class_bind_template_callback (widget, update);
  gtk_widget_class_bind_template_callback (widget, on_copy);
  gtk_widget_class_bind_template_callback (widget, on_export);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
icn_export_dialog_init (IcnExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->toast = icn_toast_new (self->overlay);
}

GtkWindow *
icn_export_dialog_new (GtkWindow *parent, IcnWorkspace *workspace, const IcnViewKind *view,
                       const IcnViewport *viewport, const char *near)
{
  IcnExportDialog *self = icn_dialog_new (ICN_TYPE_EXPORT_DIALOG, parent);
  const IcnViewState view_state = icn_viewpoint_take (workspace, view);

  self->workspace = icn_workspace_lend (workspace, self);

  self->viewport = *viewport;
  self->near = g_strdup (near);
  ICN_LISTEN (self->options, "changed", update, self);
  ICN_LISTEN (self->file_preview, "checked", on_checked, self);
  ICN_LISTEN (workspace, "updated", on_workspace_updated, self);
  ICN_LISTEN (self, "unmap", drop_prepared_figure, self);
  icn_figure_options_start (self->options, &view_state, viewport->scale > 0,
                            icn_workspace_get_setup (workspace),
                            icn_workspace_get_highlights (workspace).selection);
  gtk_window_set_focus (GTK_WINDOW (self), self->export_button);
  return GTK_WINDOW (self);
}
