#include "app/files/icn-leaving.h"

#include "app/dialogs/icn-alert.h"
#include "engine/base/icn-language.h"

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
icn_leaving_add (IcnShell *shell)
{
  ICN_LISTEN (icn_shell_get_guard (shell), "ask", on_asked, shell);
  ICN_LISTEN (icn_shell_get_window (shell), "close-request", on_close_request, shell);
}
