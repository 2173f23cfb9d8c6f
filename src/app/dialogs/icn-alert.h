/* A modal dialog with a heading, a message and a few buttons. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *response;
  const char *label; /* not yet translated; with NULL the button is left out */
  AdwResponseAppearance appearance;
} IcnAlertButton;

/* Shows the dialog, and returns it so that the caller can listen for "response". Escape gives the
 * response "close". Enter presses the suggested button, or else the first. @buttons ends with one
 * whose response is NULL. */
AdwMessageDialog *icn_alert_show (GtkWindow *parent, const char *heading, const char *message,
                                  const IcnAlertButton *buttons);

#define ICN_ALERT_SHOW(parent, heading, message, ...)                                              \
  icn_alert_show (GTK_WINDOW (parent), (heading), (message),                                       \
                  (const IcnAlertButton[]){ __VA_ARGS__, { 0 } })

/* Returns the dialog with @heading that is open over @parent, or NULL. */
AdwMessageDialog *icn_alert_find (const GtkWindow *parent, const char *heading);
