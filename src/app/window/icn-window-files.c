/* Opening, saving, exporting and closing, none of which may lose a change. */
#include "app/window/icn-window-private.h"

#include <string.h>

#include "app/dialogs/icn-chooser.h"
#include "app/dialogs/icn-export-dialog.h"
#include "engine/formats/icn-lft.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/icn-companions.h"
#include "engine/scenario/icn-scenario.h"
#include "engine/workload/icn-trace.h"

static void
take_step (IcnWindow *self, IcnWindowStep *waiting)
{
  const IcnWindowStep step = *waiting;

  *waiting = NULL;
  if (step != NULL)
    step (self);
}

static void
on_state_changed (IcnWindow *self)
{
  if (icn_document_is_busy (self->document))
    return;
  self->opening = FALSE;
  take_step (self, &self->when_settled);
}

void
icn_window_when_idle (IcnWindow *self, IcnWindowStep step)
{
  self->when_settled = step;
  on_state_changed (self);
}

void
icn_window_settle (IcnWindow *self, IcnWindowStep step)
{
  if (icn_window_shows_workspace (self))
    icn_window_show_workspace (self);
  if (self->opening)
    icn_document_cancel (self->document);
  icn_window_when_idle (self, step);
}

static void
on_failed (IcnWindow *self)
{
  self->when_settled = NULL;
  self->when_saved = NULL;
  g_clear_pointer (&self->greeting, g_free);
}

static gboolean
has_draft (const IcnWindow *self)
{
  return self->editor != NULL && icn_script_editor_has_draft (self->editor);
}

static void
say_file (IcnWindow *self, const char *path, gboolean is_figure)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *sentence = g_strdup_printf (
      is_figure ? _ ("Exported “%s”")
      : has_draft (self)
          ? _ ("Saved “%s” with the last script that worked, not the one in the editor")
          : _ ("Saved “%s”"),
      name);

  icn_window_say (self, sentence, NULL, NULL);
}

static void
save_to (GtkWindow *window, const char *path)
{
  IcnWindow *self = ICN_WINDOW (window);
  g_autoptr (GError) error = NULL;

  if (path != NULL && icn_document_save (self->document, path, &error))
    {
      icn_window_remember (icn_document_get_path (self->document));
      say_file (self, icn_document_get_path (self->document), FALSE);
      take_step (self, &self->when_saved);
      return;
    }
  self->when_saved = NULL;
  if (error != NULL)
    icn_chooser_report (window, _ ("Could Not Save"), error->message);
}

static void
save_as (IcnWindow *self)
{
  const char *path = icn_document_get_path (self->document);
  g_autofree char *stem = path != NULL
                              ? g_filename_display_basename (path)
                              : icn_setup_make_title (icn_document_get_setup (self->document));

  if (path != NULL && strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  icn_chooser_save (GTK_WINDOW (self), _ ("Save Scenario"), stem,
                    (const char *const[]){ "icn", NULL }, path, save_to);
}

static void
save (IcnWindow *self)
{
  const char *path = icn_document_get_path (self->document);

  if (path != NULL && icn_scenario_is_scenario_path (path))
    save_to (GTK_WINDOW (self), path);
  else
    save_as (self);
}

static void
on_save_answered (IcnWindow *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save (self);
  else if (g_str_equal (response, "discard"))
    take_step (self, &self->when_saved);
  else
    self->when_saved = NULL;
}

static void
offer_to_save (IcnWindow *self)
{
  if (!icn_document_is_modified (self->document) && !has_draft (self))
    {
      take_step (self, &self->when_saved);
      return;
    }

  g_autofree char *title = icn_window_make_name (self);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), _ ("Save Changes?"), NULL));
  adw_message_dialog_format_body (
      dialog,
      has_draft (self) ? _ (
          "The script of “%s” has an error, so saving keeps the last script that worked. To keep what you have typed, cancel and use Save a Copy.")
                       : _ ("“%s” has changes that are not saved."),
      title);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  ICN_LISTEN (dialog, "response", on_save_answered, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
icn_window_leave_document (IcnWindow *self, IcnWindowStep step)
{
  self->when_saved = step;
  icn_window_settle (self, offer_to_save);
}

void
icn_window_await_opening (IcnWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_stack_set_visible_child_name (self->pages, "blank");
  self->opening = TRUE;
}

/* A teacher's own lesson stays open, so that what opens can be added to it. */
static void
open_next (IcnWindow *self)
{
  IcnTutor *tutor = icn_workspace_get_tutor (self->workspace);
  const IcnLesson *lesson = icn_tutor_get_state (tutor).lesson;

  if (lesson != NULL && lesson->path == NULL)
    icn_tutor_close (tutor);
  icn_document_open (self->document, (const char *const *) self->next_words);
  icn_window_await_opening (self);
}

void
icn_window_open (IcnWindow *self, const char *const *words)
{
  if (icn_window_open_lesson (self, words))
    return;
  g_strfreev (self->next_words);
  self->next_words = g_strdupv ((char **) words);
  self->play_when_open = FALSE;
  icn_window_leave_document (self, open_next);
}

static void
on_changed (IcnWindow *self, IcnChange change)
{
  if ((change & ICN_CHANGE_OPENED) == 0)
    return;
  if (icn_document_get_path (self->document) != NULL)
    icn_window_remember (icn_document_get_path (self->document));
  if (self->greeting != NULL)
    icn_window_say (self, self->greeting, NULL, NULL);
  g_clear_pointer (&self->greeting, g_free);
  if (self->play_when_open && icn_window_get_view (self) == ICN_VIEW_CHARTS)
    {
      icn_sweeper_remove (icn_workspace_get_sweeper (self->workspace), ICN_NONE);
      icn_sweeper_start (icn_workspace_get_sweeper (self->workspace));
    }
  else if (self->play_when_open && icn_window_get_view (self) != ICN_VIEW_PERMUTATION)
    icn_player_play (self->player);
}

static void
close_now (IcnWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
on_close_request (IcnWindow *self)
{
  g_autoptr (IcnWindow) held = g_object_ref (self);

  icn_window_leave_document (held, close_now);
  return GDK_EVENT_STOP;
}

static void
take_table (GtkWindow *window, const char *path)
{
  if (path != NULL)
    icn_document_set (ICN_WINDOW (window)->document, icn_param_table.key, path);
}

/* Tables are for the network in view, unless they are a fabric's and that is none. */
static void
open_path (GtkWindow *window, const char *path)
{
  IcnWindow *self = ICN_WINDOW (window);

  if (path != NULL && icn_window_shows_workspace (self) && icn_companions_is_table (path)
      && (icn_document_get_setup (self->document)->network->ports != NULL
          || !icn_lft_is_dump (path)))
    take_table (window, path);
  else if (path != NULL)
    icn_window_open (ICN_WINDOW (window), (const char *const[]){ path, NULL });
}

static void
take_network (GtkWindow *window, const char *path)
{
  if (path != NULL)
    icn_document_set_network_file (ICN_WINDOW (window)->document, path);
}

void
icn_window_tell_of_export (IcnWindow *self, const char *path)
{
  g_free (self->figure_path);
  self->figure_path = g_strdup (path);
  say_file (self, path, TRUE);
}

static void
show_export_dialog (IcnWindow *self)
{
  if (icn_window_is_drawing (self))
    gtk_stack_set_visible_child_name (self->views, "network");

  IcnCanvas *canvas = icn_window_get_canvas (self);

  icn_player_pause (self->player);

  GtkWindow *dialog = icn_export_dialog_new (
      GTK_WINDOW (self), self->workspace, icn_window_get_view (self),
      icn_canvas_get_viewport (canvas),
      self->figure_path != NULL ? self->figure_path : icn_document_get_path (self->document));
  ICN_LISTEN (dialog, "saved", icn_window_tell_of_export, self);
  gtk_window_present (dialog);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_window_open (window, (const char *const[]){ NULL });
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_chooser_open (window, ICN_FILES_SCENARIOS_AND_NETWORKS,
                    icn_document_get_path (ICN_WINDOW (window)->document), open_path);
}

static void
on_open_file (GSimpleAction *action, GVariant *path, gpointer window)
{
  open_path (window, g_variant_get_bytestring (path));
}

static void
on_open_example (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autofree char *word = g_strconcat ("example=", g_variant_get_string (id, NULL), NULL);

  icn_window_open (window, (const char *const[]){ word, NULL });
  ICN_WINDOW (window)->play_when_open = TRUE;
}

static void
on_choose_network (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_chooser_open (window, ICN_FILES_NETWORKS,
                    icn_document_get_path (ICN_WINDOW (window)->document), take_network);
}

static void
take_trace (GtkWindow *window, const char *path)
{
  if (path != NULL)
    icn_document_set (ICN_WINDOW (window)->document, icn_param_trace.key, path);
}

static void
on_choose_trace (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_chooser_open (window, ICN_FILES_TRACES, icn_document_get_path (ICN_WINDOW (window)->document),
                    take_trace);
}

static void
on_choose_table (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_chooser_open (window, ICN_FILES_TABLES, icn_document_get_path (ICN_WINDOW (window)->document),
                    take_table);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_window_settle (window, save);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_window_settle (window, save_as);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_window_settle (window, show_export_dialog);
}

static gboolean
on_dropped (GtkWindow *window, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  open_path (window, path);
  return path != NULL;
}

void
icn_window_add_files (IcnWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "new", .activate = on_new },
    { .name = "open", .activate = on_open },
    { .name = "open-file", .parameter_type = "ay", .activate = on_open_file },
    { .name = "open-example", .parameter_type = "s", .activate = on_open_example },
    { .name = "choose-network", .activate = on_choose_network },
    { .name = "choose-table", .activate = on_choose_table },
    { .name = "choose-trace", .activate = on_choose_trace },
    { .name = "save", .activate = on_save },
    { .name = "save-as", .activate = on_save_as },
    { .name = "export", .activate = on_export },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  ICN_LISTEN (drop, "drop", on_dropped, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  ICN_LISTEN (self->document, "changed", on_changed, self);
  ICN_LISTEN (self->document, "state-changed", on_state_changed, self);
  ICN_LISTEN (self->document, "failed", on_failed, self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
