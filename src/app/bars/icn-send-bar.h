/* Part of the view bar. It says what a click will do, and once two terminals are chosen it steps
 * through their paths and sends the packet. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_SEND_BAR (icn_send_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnSendBar, icn_send_bar, ICN, SEND_BAR, AdwBin)

/* Unless it @sends, it has no button for typing two terminals. */
GtkWidget *icn_send_bar_new (IcnWorkspace *workspace, gboolean sends);

/* Follows the workspace. @hint is shown in place of the usual one, unless it is NULL. */
void icn_send_bar_update (IcnSendBar *self, const char *hint);

/* Opens the fields in which two terminals are typed. */
void icn_send_bar_ask_for_pair (IcnSendBar *self);
