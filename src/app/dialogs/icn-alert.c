#include "app/dialogs/icn-alert.h"

#include "app/icn-widgets.h"

/* A button that is pressed with the keyboard keeps its dialog alive briefly after it has closed,
 * and the response may have closed the parent too. icn_dialog_new() makes this safe. */
AdwMessageDialog *
icn_alert_show (GtkWindow *parent, const char *heading, const char *message,
                const IcnAlertButton *buttons)
{
  AdwMessageDialog *dialog = icn_dialog_new (ADW_TYPE_MESSAGE_DIALOG, parent);
  const char *usual = buttons[0].response;

  adw_message_dialog_set_heading (dialog, heading);
  adw_message_dialog_set_body (dialog, message);
  for (const IcnAlertButton *button = buttons; button->response != NULL; button++)
    {
      if (button->label == NULL)
        continue;
      adw_message_dialog_add_response (dialog, button->response, _ (button->label));
      adw_message_dialog_set_response_appearance (dialog, button->response, button->appearance);
      if (button->appearance == ADW_RESPONSE_SUGGESTED)
        usual = button->response;
    }
  adw_message_dialog_set_default_response (dialog, usual);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

AdwMessageDialog *
icn_alert_find (const GtkWindow *parent, const char *heading)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (ADW_IS_MESSAGE_DIALOG (item->data) && gtk_window_get_transient_for (item->data) == parent
        && g_str_equal (adw_message_dialog_get_heading (item->data), heading))
      return item->data;
  return NULL;
}
