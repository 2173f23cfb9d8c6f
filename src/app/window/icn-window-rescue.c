/* Offering back the work that a crash left unsaved. */
#include "app/window/icn-window-private.h"

static void
restore (IcnWindow *self)
{
  icn_tutor_close (icn_workspace_get_tutor (self->workspace));
  self->play_when_open = FALSE;
  icn_rescue_restore (self->rescue);
  icn_window_await_opening (self);
}

static void
on_answered (IcnWindow *self, const char *response)
{
  if (g_str_equal (response, "restore"))
    icn_window_leave_document (self, restore);
  else if (g_str_equal (response, "discard"))
    {
      icn_rescue_discard (self->rescue);
      icn_window_offer_rescue (self);
    }
}

void
icn_window_offer_rescue (IcnWindow *self)
{
  g_autoptr (GDateTime) made = icn_rescue_claim (self->rescue);

  if (made == NULL)
    return;

  const char *origin = icn_rescue_get_origin (self->rescue);
  g_autofree char *name =
      origin != NULL ? g_filename_display_basename (origin) : g_strdup (_ ("New Network"));
  g_autofree char *time = g_date_time_format (made, "%F %R");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Restore Unsaved Work?"), NULL));

  adw_message_dialog_format_body (
      dialog, _ ("The program stopped before “%s” was saved. There is a copy of it from %s."), name,
      time);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Later"), "discard", _ ("_Discard"),
                                    "restore", _ ("_Restore"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "restore", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "restore");
  ICN_LISTEN (dialog, "response", on_answered, self);
  gtk_window_present (GTK_WINDOW (dialog));
}
