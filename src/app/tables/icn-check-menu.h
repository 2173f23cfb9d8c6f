/* A button that opens a list in which any items can be ticked, but never none.
 *
 * Signals:
 *   changed ()   the user has ticked or unticked an item
 */
#pragma once

#include <adwaita.h>

#define ICN_TYPE_CHECK_MENU (icn_check_menu_get_type ())
G_DECLARE_FINAL_TYPE (IcnCheckMenu, icn_check_menu, ICN, CHECK_MENU, AdwBin)

/* Lists the measures that can be columns of a table, topic by topic. */
IcnCheckMenu *icn_check_menu_new_for_measures (void);

/* Lists the families of networks whose size can be chosen. */
IcnCheckMenu *icn_check_menu_new_for_families (void);

/* The ticked items are their ids, separated by commas, in the order in which they were ticked. */
void icn_check_menu_set_ids (IcnCheckMenu *self, const char *ids);
char *icn_check_menu_join_ids (const IcnCheckMenu *self);
gboolean icn_check_menu_is_ticked (const IcnCheckMenu *self, const char *id);
