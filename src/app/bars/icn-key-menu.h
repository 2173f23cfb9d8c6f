/* A popover that lists keys by their labels, under the titles of their groups, with a search field.
 *
 * Signals:
 *   chosen (IcnParam pointer)   the user has picked a key, and the popover has closed
 */
#pragma once

#include <adwaita.h>

#define ICN_TYPE_KEY_MENU (icn_key_menu_get_type ())
G_DECLARE_FINAL_TYPE (IcnKeyMenu, icn_key_menu, ICN, KEY_MENU, GtkPopover)

/* @keys is an array of IcnKey, ordered by group. */
GtkWidget *icn_key_menu_new (const GArray *keys);
