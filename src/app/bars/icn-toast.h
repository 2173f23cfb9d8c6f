/* A short message that stays at the foot of a view for a few seconds.
 *
 * It is one widget whose words change. AdwToastOverlay is not used, because libadwaita 1.2 frees a
 * toast that is dismissed soon after it has replaced another, and then goes on animating it. */
#pragma once

#include <adwaita.h>

#define ICN_TYPE_TOAST (icn_toast_get_type ())
G_DECLARE_FINAL_TYPE (IcnToast, icn_toast, ICN, TOAST, AdwBin)

/* Returns a hidden toast, which @overlay owns. */
IcnToast *icn_toast_new (GtkOverlay *overlay);

/* Shows @sentence in place of the one before. Unless @action is NULL, a button labelled @button
 * activates it. */
void icn_toast_show (IcnToast *self, const char *sentence, const char *button, const char *action);
void icn_toast_hide (IcnToast *self);
