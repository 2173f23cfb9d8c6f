#include "app/files/icn-saving.h"

#include <string.h>

#include "app/dialogs/icn-alert.h"
#include "app/dialogs/icn-chooser.h"
#include "app/dialogs/icn-export-dialog.h"
#include "app/files/icn-recent-files.h"
#include "app/pages/icn-page.h"
#include "engine/base/icn-language.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/sweep/icn-sweep-table.h"

/* The shell holds the path of the latest export, so that the next export starts in its folder. */
#define EXPORT_PATH_KEY "export-path"

/* The guard is told last, because its next step may close the window. */
static void
finish_saving (IcnShell *shell, gboolean saved, const GError *error)
{
  if (error != NULL)
    icn_shell_report (shell, _ ("Could Not Save"), error->message);
  icn_work_guard_finish_saving (icn_shell_get_guard (shell), saved);
}

static void
announce_save (IcnShell *shell, const IcnDocument *document)
{
  g_autofree char *name = g_filename_display_basename (icn_document_get_path (document));
  g_autofree char *sentence = g_strdup_printf (
      icn_document_shows_draft (document)
          ? _ ("Saved “%s” with both your unfinished script and the last one that worked")
          : _ ("Saved “%s”"),
      name);

  icn_recent_files_add (icn_document_get_path (document));
  icn_shell_say (shell, sentence);
}

static void
save_to (gpointer shell, const char *path)
{
  IcnDocument *document = icn_shell_get_document (shell);
  g_autoptr (GError) error = NULL;
  const gboolean saved = path != NULL && icn_document_save (document, path, &error);

  if (saved)
    announce_save (shell, document);
  finish_saving (shell, saved, error);
}

static void
save_as (gpointer shell)
{
  const char *path = icn_document_get_path (icn_shell_get_document (shell));
  g_autofree char *stem = path != NULL ? g_filename_display_basename (path)
                                       : icn_setup_make_title (icn_shell_get_setup (shell));

  if (path != NULL && strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  icn_chooser_save (icn_shell_get_window (shell), _ ("Save Scenario"), stem,
                    (const char *const[]){ "icn", NULL }, path, save_to, shell);
}

static void
save (gpointer shell)
{
  const IcnDocument *document = icn_shell_get_document (shell);
  const char *path = icn_document_get_path (document);

  if (path != NULL && icn_scenario_is_scenario_path (path))
    icn_chooser_save_again (icn_shell_get_window (shell), path,
                            icn_document_get_checksum (document), save_to, shell);
  else
    save_as (shell);
}

static void
announce_export (IcnShell *shell, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *sentence = g_strdup_printf (_ ("Exported “%s”"), name);

  g_object_set_data_full (G_OBJECT (shell), EXPORT_PATH_KEY, g_strdup (path), g_free);
  icn_shell_say (shell, sentence);
}

static void
show_export_dialog (gpointer shell)
{
  IcnPage *page = icn_page_require (shell, ICN_PAGE_HAS_TAB);
  const char *near = g_object_get_data (shell, EXPORT_PATH_KEY);

  icn_player_pause (icn_shell_get_player (shell));

  GtkWindow *dialog = icn_export_dialog_new (
      icn_shell_get_window (shell), icn_shell_get_workspace (shell), icn_page_get_view (page),
      icn_canvas_get_viewport (icn_page_get_canvas (page, ICN_SIDE_FIRST)),
      near != NULL ? near : icn_document_get_path (icn_shell_get_document (shell)));
  ICN_LISTEN (dialog, "saved", announce_export, shell);
  gtk_window_present (dialog);
}

static void
save_curves_to (gpointer shell, const char *path)
{
  IcnSweeper *sweeper = icn_workspace_get_sweeper (icn_shell_get_workspace (shell));
  g_autoptr (GError) error = NULL;
  const gboolean saved =
      path != NULL && icn_sweep_table_save (icn_sweeper_get_charts (sweeper).curves, path, &error);

  if (saved)
    {
      icn_sweeper_mark_saved (sweeper);
      announce_export (shell, path);
    }
  finish_saving (shell, saved, error);
}

static void
save_curves (gpointer shell, GVariant *unused)
{
  icn_chooser_save (icn_shell_get_window (shell), _ ("Save Curves"), _ ("sweep"),
                    (const char *const[]){ "csv", NULL },
                    icn_document_get_path (icn_shell_get_document (shell)), save_curves_to, shell);
}

static void
on_save (gpointer shell, GVariant *unused)
{
  icn_work_guard_settle (icn_shell_get_guard (shell), save, shell);
}

static void
on_save_as (gpointer shell, GVariant *unused)
{
  icn_work_guard_settle (icn_shell_get_guard (shell), save_as, shell);
}

static void
on_export (gpointer shell, GVariant *unused)
{
  icn_work_guard_settle (icn_shell_get_guard (shell), show_export_dialog, shell);
}

static const IcnCommand commands[] = {
  { "save", on_save, .need = ICN_NEED_WORKSPACE },
  { "save-as", on_save_as, .need = ICN_NEED_WORKSPACE },
  { "export", on_export, .need = ICN_NEED_NETWORK },
  { "save-curves", save_curves, .need = ICN_NEED_NETWORK },
  { 0 },
};

static void
save_before_leaving (IcnShell *shell, IcnUnsaved unsaved)
{
  if (unsaved == ICN_UNSAVED_SCENARIO)
    save (shell);
  else
    save_curves (shell, NULL);
}

static void
on_answered (IcnWorkGuard *guard, const char *response)
{
  static const char *const responses[] = { [ICN_UNSAVED_CANCEL] = "close",
                                           [ICN_UNSAVED_DISCARD] = "discard",
                                           [ICN_UNSAVED_SAVE] = "save",
                                           [ICN_UNSAVED_KEEP] = "keep" };

  for (IcnUnsavedAnswer answer = 0; answer < G_N_ELEMENTS (responses); answer++)
    if (g_str_equal (response, responses[answer]))
      icn_work_guard_answer (guard, answer);
}

static AdwMessageDialog *
ask_about_scenario (const IcnShell *shell)
{
  g_autofree char *title = icn_document_make_name (icn_shell_get_document (shell));
  g_autofree char *message = g_strdup_printf (_ ("“%s” has changes that are not saved."), title);

  return ICN_ALERT_SHOW (icn_shell_get_window (shell), _ ("Save Changes?"), message,
                         { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                         { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                         { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED });
}

static AdwMessageDialog *
ask_about_curves (const IcnShell *shell)
{
  const gboolean can_keep = !icn_work_guard_is_closing (icn_shell_get_guard (shell));
  const gboolean can_save =
      icn_sweeper_shows_unsaved (icn_workspace_get_sweeper (icn_shell_get_workspace (shell)));
  g_autofree char *message = ICN_JOIN_SENTENCES (
      can_save
          ? _ ("The curves of your sweeps are not saved with the scenario.")
          : _ (
              "The curves of another experiment are not saved. To save them, cancel and choose that experiment in Charts."),
      can_keep ? _ ("You can keep them in Charts, to compare them with the next scenario.") : NULL);

  return ICN_ALERT_SHOW (icn_shell_get_window (shell),
                         can_keep ? _ ("Keep the Curves?") : _ ("Save the Curves?"), message,
                         { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                         { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                         { "save", can_save ? N_ ("_Save as CSV…") : NULL,
                           can_keep ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED },
                         { "keep", can_keep ? N_ ("_Keep") : NULL, ADW_RESPONSE_SUGGESTED });
}

static void
on_asked (const IcnShell *shell, IcnUnsaved unsaved, IcnWorkGuard *guard)
{
  AdwMessageDialog *dialog =
      unsaved == ICN_UNSAVED_SCENARIO ? ask_about_scenario (shell) : ask_about_curves (shell);

  ICN_LISTEN (dialog, "response", on_answered, guard);
}

static void
destroy (gpointer window)
{
  gtk_window_destroy (window);
}

static gboolean
on_close_request (const IcnShell *shell, GtkWindow *window)
{
  g_autoptr (GtkWindow) held = g_object_ref (window);

  icn_work_guard_close (icn_shell_get_guard (shell), destroy, held);
  return GDK_EVENT_STOP;
}

void
icn_saving_add (IcnShell *shell)
{
  icn_shell_add_commands (shell, commands, shell);
  ICN_LISTEN (icn_shell_get_guard (shell), "save", save_before_leaving, shell);
  ICN_LISTEN (icn_shell_get_guard (shell), "ask", on_asked, shell);
  ICN_LISTEN (icn_shell_get_window (shell), "close-request", on_close_request, shell);
}
