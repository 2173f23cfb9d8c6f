/* The default bar above a view: a hint, the tools that act on the view, and the zoom buttons. Once
 * two terminals are chosen, the hint gives way to buttons that choose a path and send a packet. A
 * page may add its own controls at the start. */
#pragma once

#include "app/icn-shell.h"

typedef enum
{
  ICN_VIEW_BAR_ZOOM_ONLY = 0,
  ICN_VIEW_BAR_HINT = 1 << 0,
  ICN_VIEW_BAR_SEND = 1 << 1, /* requires the hint */
  ICN_VIEW_BAR_FAIL = 1 << 2,
  ICN_VIEW_BAR_EDIT = 1 << 3,
  ICN_VIEW_BAR_TWIN = 1 << 4,
} IcnViewBarTools;

#define ICN_TYPE_VIEW_BAR (icn_view_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnViewBar, icn_view_bar, ICN, VIEW_BAR, GtkBox)

GtkWidget *icn_view_bar_new (IcnShell *shell, IcnViewBarTools tools);

/* Updates the bar from the workspace. If @hint is not NULL, it replaces the default hint. */
void icn_view_bar_update (IcnViewBar *self, const char *hint);

/* These open the fields for two terminals, and the menu of twins, if the bar shows them. */
void icn_view_bar_ask_for_pair (IcnViewBar *self);
void icn_view_bar_ask_for_twin (IcnViewBar *self);
