/* Opening, saving and exporting. */
#include "app/window/icn-window-private.h"

#include <string.h>

#include "app/dialogs/icn-chooser.h"
#include "app/dialogs/icn-export-dialog.h"
#include "engine/formats/icn-lft.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/files/icn-companions.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/workload/icn-trace.h"

gboolean
icn_window_shows_draft (const IcnWindow *self)
{
  return icn_document_get_draft (self->document) != NULL
         && icn_document_get_setup (self->document)->routing->kind == &icn_routing_script;
}

static void
tell_of_save (IcnWindow *self)
{
  const char *path = icn_document_get_path (self->document);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *sentence = g_strdup_printf (
      icn_window_shows_draft (self)
          ? _ ("Saved “%s” with both your unfinished script and the last one that worked")
          : _ ("Saved “%s”"),
      name);

  icn_window_remember (path);
  icn_window_say (self, sentence, NULL, NULL);
}

static void
save_to (GtkWindow *window, const char *path)
{
  IcnWindow *self = ICN_WINDOW (window);
  g_autoptr (GError) error = NULL;
  const gboolean saved = path != NULL && icn_document_save (self->document, path, &error);

  if (saved)
    tell_of_save (self);
  if (error != NULL)
    icn_chooser_report (window, _ ("Could Not Save"), error->message);
  icn_window_finish_saving (self, saved);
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

void
icn_window_save (IcnWindow *self)
{
  const char *path = icn_document_get_path (self->document);

  if (path != NULL && icn_scenario_is_scenario_path (path))
    icn_chooser_save_again (GTK_WINDOW (self), path, icn_document_get_checksum (self->document),
                            save_to);
  else
    save_as (self);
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
  if (icn_window_open_lesson (self, words) || icn_window_ask_about_figure (self, words))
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
  if (self->play_when_open && icn_window_get_view (self) == &icn_view_charts)
    icn_sweeper_start_preview (icn_workspace_get_sweeper (self->workspace));
  else if (self->play_when_open && icn_window_get_view (self) != &icn_view_permutation)
    icn_player_play (self->player);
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
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *sentence = g_strdup_printf (_ ("Exported “%s”"), name);

  g_free (self->figure_path);
  self->figure_path = g_strdup (path);
  icn_window_say (self, sentence, NULL, NULL);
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
  icn_window_settle (window, icn_window_save);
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
}
