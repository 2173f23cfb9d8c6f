/* Leaving a document for another one, or closing the window. Neither may lose work: the window
 * waits for changes to take effect, and then asks about unsaved changes and unsaved curves. */
#include "app/window/icn-window-private.h"

#include "app/dialogs/icn-alert.h"
#include "engine/base/icn-language.h"
#include "engine/routing/icn-script-routing.h"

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

/* A script that is refused stays in the document as its draft, so it stops nothing. */
static void
on_failed (IcnWindow *self, const char *key)
{
  if (g_strcmp0 (key, icn_param_script_text.key) == 0)
    return;
  self->when_settled = NULL;
  self->when_left = NULL;
  g_clear_pointer (&self->greeting, g_free);
}

static void
close_now (IcnWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_curves_answered (IcnWindow *self, const char *response)
{
  if (g_str_equal (response, "discard"))
    icn_sweeper_give_up (icn_workspace_get_sweeper (self->workspace));
  if (g_str_equal (response, "save"))
    icn_window_save_curves (self);
  else if (g_str_equal (response, "close"))
    self->when_left = NULL;
  else
    take_step (self, &self->when_left);
}

static void
ask_about_curves (IcnWindow *self)
{
  const IcnSweeper *sweeper = icn_workspace_get_sweeper (self->workspace);

  if (self->when_left == NULL || !icn_sweeper_has_unsaved (sweeper))
    {
      take_step (self, &self->when_left);
      return;
    }

  const gboolean can_keep = self->when_left != close_now;
  const gboolean can_save = icn_sweeper_shows_unsaved (sweeper);
  g_autofree char *message = ICN_JOIN_SENTENCES (
      can_save
          ? _ ("The curves of your sweeps are not saved with the scenario.")
          : _ (
              "The curves of another experiment are not saved. To save them, cancel and choose that experiment in Charts."),
      can_keep ? _ ("You can keep them in Charts, to compare them with the next scenario.") : NULL);
  AdwMessageDialog *dialog =
      ICN_ALERT_SHOW (self, can_keep ? _ ("Keep the Curves?") : _ ("Save the Curves?"), message,
                      { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                      { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                      { "save", can_save ? N_ ("_Save as CSV…") : NULL,
                        can_keep ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED },
                      { "keep", can_keep ? N_ ("_Keep") : NULL, ADW_RESPONSE_SUGGESTED });

  ICN_LISTEN (dialog, "response", on_curves_answered, self);
}

void
icn_window_finish_saving (IcnWindow *self, gboolean saved)
{
  if (saved)
    ask_about_curves (self);
  else
    self->when_left = NULL;
}

static void
on_changes_answered (IcnWindow *self, const char *response)
{
  if (g_str_equal (response, "save"))
    icn_window_save (self);
  else
    icn_window_finish_saving (self, g_str_equal (response, "discard"));
}

static void
ask_about_changes (IcnWindow *self)
{
  if (!icn_document_is_modified (self->document))
    {
      ask_about_curves (self);
      return;
    }

  g_autofree char *title = icn_window_make_name (self);
  g_autofree char *message = g_strdup_printf (_ ("“%s” has changes that are not saved."), title);
  AdwMessageDialog *dialog = ICN_ALERT_SHOW (
      self, _ ("Save Changes?"), message, { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
      { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
      { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED });

  ICN_LISTEN (dialog, "response", on_changes_answered, self);
}

void
icn_window_leave_document (IcnWindow *self, IcnWindowStep step)
{
  self->when_left = step;
  icn_window_settle (self, ask_about_changes);
}

static gboolean
on_close_request (IcnWindow *self)
{
  g_autoptr (IcnWindow) held = g_object_ref (self);

  icn_window_leave_document (held, close_now);
  return GDK_EVENT_STOP;
}

void
icn_window_add_leaving (IcnWindow *self)
{
  ICN_LISTEN (self->document, "state-changed", on_state_changed, self);
  ICN_LISTEN (self->document, "failed", on_failed, self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
