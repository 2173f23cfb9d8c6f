#include "app/files/icn-opening.h"

#include "app/dialogs/icn-alert.h"
#include "app/dialogs/icn-chooser.h"
#include "engine/base/icn-language.h"
#include "engine/formats/icn-lft.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/files/icn-companions.h"
#include "engine/workload/icn-trace.h"

#define WORDS_KEY "words"

static void
on_allowed (IcnShell *shell, const char *response, GObject *dialog)
{
  icn_opening_open (shell, g_object_get_data (dialog, WORDS_KEY));
}

static void
ask_to_allow (IcnShell *shell, const char *const *words, const GError *refusal)
{
  g_autoptr (GStrvBuilder) allowing = g_strv_builder_new ();
  g_autofree char *message = ICN_JOIN_SENTENCES (
      refusal->message, _ ("Allow this only if you expect it to use these files."));
  AdwMessageDialog *dialog =
      ICN_ALERT_SHOW (icn_shell_get_window (shell), _ ("Read Files From Another Folder?"), message,
                      { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                      { "allow", N_ ("_Allow"), ADW_RESPONSE_DEFAULT });

  g_strv_builder_addv (allowing, (const char **) words);
  g_strv_builder_add (allowing, ICN_ALLOWING_WORD);
  g_object_set_data_full (G_OBJECT (dialog), WORDS_KEY, g_strv_builder_end (allowing),
                          (GDestroyNotify) g_strfreev);
  ICN_LISTEN (dialog, "response::allow", on_allowed, shell);
}

void
icn_opening_open (IcnShell *shell, const char *const *words)
{
  g_autoptr (GError) error = NULL;

  if (icn_opener_open (icn_shell_get_opener (shell), words, &error))
    return;
  gtk_window_present (icn_shell_get_window (shell));
  if (g_error_matches (error, ICN_ERROR, ICN_ERROR_OUTSIDE))
    ask_to_allow (shell, words, error);
  else
    icn_shell_report (shell, _ ("Could Not Open"), error->message);
}

static void
on_autosave_answered (IcnShell *shell, const char *response)
{
  if (g_str_equal (response, "restore"))
    icn_opener_restore (icn_shell_get_opener (shell));
  else if (g_str_equal (response, "discard"))
    {
      icn_autosave_discard (icn_opener_get_autosave (icn_shell_get_opener (shell)));
      icn_opening_offer_autosave (shell);
    }
}

void
icn_opening_offer_autosave (IcnShell *shell)
{
  IcnAutosave *autosave = icn_opener_get_autosave (icn_shell_get_opener (shell));
  g_autoptr (GDateTime) made = icn_autosave_claim (autosave);

  if (made == NULL)
    return;

  const char *origin = icn_autosave_get_origin (autosave);
  g_autofree char *name =
      origin != NULL ? g_filename_display_basename (origin) : g_strdup (_ ("New Network"));
  g_autofree char *time = g_date_time_format (made, "%F %R");
  g_autofree char *message = g_strdup_printf (
      _ ("The program stopped before “%s” was saved. There is a copy of it from %s."), name, time);
  AdwMessageDialog *dialog =
      ICN_ALERT_SHOW (icn_shell_get_window (shell), _ ("Restore Unsaved Work?"), message,
                      { "close", N_ ("_Later"), ADW_RESPONSE_DEFAULT },
                      { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                      { "restore", N_ ("_Restore"), ADW_RESPONSE_SUGGESTED });

  ICN_LISTEN (dialog, "response", on_autosave_answered, shell);
}

static void
use_network (gpointer shell, const char *path)
{
  icn_document_set_network_file (icn_shell_get_document (shell), path);
}

static void
use_table (gpointer shell, const char *path)
{
  icn_document_set (icn_shell_get_document (shell), icn_param_table.key, path);
}

static void
use_trace (gpointer shell, const char *path)
{
  icn_document_set (icn_shell_get_document (shell), icn_param_trace.key, path);
}

/* Forwarding tables apply to the current network. The exception is a fabric's dump when the current
 * network is not a fabric: the dump is then opened as a document. */
static void
use_any_file (gpointer shell, const char *path)
{
  if (icn_shell_shows_workspace (shell) && icn_companions_is_table (path)
      && (icn_shell_get_setup (shell)->network->ports != NULL || !icn_lft_is_dump (path)))
    use_table (shell, path);
  else
    icn_opening_open (shell, (const char *const[]){ path, NULL });
}

static void
choose_file (gpointer shell, GVariant *parameter)
{
  static const IcnChosen handlers[] = { [ICN_FILES_NETWORKS] = use_network,
                                        [ICN_FILES_SCENARIOS_AND_NETWORKS] = use_any_file,
                                        [ICN_FILES_TRACES] = use_trace,
                                        [ICN_FILES_TABLES] = use_table };
  const IcnFiles files = g_variant_get_int32 (parameter);

  icn_chooser_open (icn_shell_get_window (shell), files,
                    icn_document_get_path (icn_shell_get_document (shell)), handlers[files], shell);
}

static void
open_default (gpointer shell, GVariant *unused)
{
  icn_opening_open (shell, (const char *const[]){ NULL });
}

static void
open_empty_drawing (gpointer shell, GVariant *unused)
{
  icn_opening_open (shell, (const char *const[]){ "topology=drawn", NULL });
}

static void
open_file (gpointer shell, GVariant *path)
{
  use_any_file (shell, g_variant_get_bytestring (path));
}

static void
open_example (gpointer shell, GVariant *id)
{
  icn_opener_open_example (icn_shell_get_opener (shell), g_variant_get_string (id, NULL));
}

static void
open_lesson (gpointer shell, GVariant *id)
{
  g_autofree char *word = g_strconcat ("lesson=", g_variant_get_string (id, NULL), NULL);

  icn_opening_open (shell, (const char *const[]){ word, NULL });
}

static const IcnCommand commands[] = {
  { "new", open_default, .need = ICN_NEED_NOTHING },
  { "new-drawing", open_empty_drawing, .need = ICN_NEED_NOTHING },
  { "open", choose_file, .need = ICN_NEED_NOTHING, .argument = ICN_FILES_SCENARIOS_AND_NETWORKS },
  { "open-file", open_file, .need = ICN_NEED_NOTHING, .parameter_type = "ay" },
  { "open-example", open_example, .need = ICN_NEED_NOTHING, .parameter_type = "s" },
  { "open-lesson", open_lesson, .need = ICN_NEED_NOTHING, .parameter_type = "s" },
  { "choose-network", choose_file, .need = ICN_NEED_WORKSPACE, .argument = ICN_FILES_NETWORKS },
  { "choose-table", choose_file, .need = ICN_NEED_WORKSPACE, .argument = ICN_FILES_TABLES },
  { "choose-trace", choose_file, .need = ICN_NEED_WORKSPACE, .argument = ICN_FILES_TRACES },
  { 0 },
};

static gboolean
on_dropped (IcnShell *shell, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    use_any_file (shell, path);
  return path != NULL;
}

void
icn_opening_add (IcnShell *shell)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  icn_shell_add_commands (shell, commands, shell);
  ICN_LISTEN (drop, "drop", on_dropped, shell);
  gtk_widget_add_controller (GTK_WIDGET (icn_shell_get_window (shell)),
                             GTK_EVENT_CONTROLLER (drop));
}
