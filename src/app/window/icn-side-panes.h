/* Folds and unfolds the form and the right pane: on the user's command, and to make room for a
 * lesson, a twin or a presentation. */
#pragma once

#include "app/icn-shell.h"

void icn_side_panes_add (IcnShell *shell, GtkWidget *form, GtkWidget *right);
