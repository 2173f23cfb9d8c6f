/* Offering back the work that a crash left unsaved. */
#include "app/window/icn-window-private.h"

#include "app/dialogs/icn-alert.h"

static void
restore (IcnWindow *self)
{
  icn_tutor_close (icn_workspace_get_tutor (self->workspace));
  self->play_when_open = FALSE;
  icn_autosave_restore (self->autosave);
  icn_window_await_opening (self);
}

static void
on_answered (IcnWindow *self, const char *response)
{
  if (g_str_equal (response, "restore"))
    icn_window_leave_document (self, restore);
  else if (g_str_equal (response, "discard"))
    {
      icn_autosave_discard (self->autosave);
      icn_window_offer_autosave (self);
    }
}

void
icn_window_offer_autosave (IcnWindow *self)
{
  g_autoptr (GDateTime) made = icn_autosave_claim (self->autosave);

  if (made == NULL)
    return;

  const char *origin = icn_autosave_get_origin (self->autosave);
  g_autofree char *name =
      origin != NULL ? g_filename_display_basename (origin) : g_strdup (_ ("New Network"));
  g_autofree char *time = g_date_time_format (made, "%F %R");
  g_autofree char *message = g_strdup_printf (
      _ ("The program stopped before “%s” was saved. There is a copy of it from %s."), name, time);
  AdwMessageDialog *dialog = ICN_ALERT_SHOW (
      self, _ ("Restore Unsaved Work?"), message, { "close", N_ ("_Later"), ADW_RESPONSE_DEFAULT },
      { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
      { "restore", N_ ("_Restore"), ADW_RESPONSE_SUGGESTED });

  ICN_LISTEN (dialog, "response", on_answered, self);
}
