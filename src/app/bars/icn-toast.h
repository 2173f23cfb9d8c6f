/* A short message that stays at the bottom of a view for a few seconds.
 *
 * It is one widget whose text changes. AdwToastOverlay is not used, because libadwaita 1.2 frees a
 * toast that is dismissed soon after it has replaced another, and then goes on animating it. */
#pragma once

#include <adwaita.h>

#define ICN_TYPE_TOAST (icn_toast_get_type ())
G_DECLARE_FINAL_TYPE (IcnToast, icn_toast, ICN, TOAST, AdwBin)

/* Returns a hidden toast, which @overlay owns. */
IcnToast *icn_toast_new (GtkOverlay *overlay);

/* Replaces the current message by @sentence. If @action is not NULL, the toast has a button with
 * the label @button, which activates the action. */
void icn_toast_show (IcnToast *self, const char *sentence, const char *button, const char *action);
void icn_toast_hide (IcnToast *self);
