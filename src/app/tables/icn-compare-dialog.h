/* The comparison table, whose rows fill in as each network is measured. */

#pragma once

#include <adwaita.h>

#include "session/icn-document.h"

#define ICN_TYPE_COMPARE_DIALOG (icn_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IcnCompareDialog, icn_compare_dialog, ICN, COMPARE_DIALOG, AdwWindow)

/* Choosing a row puts its network in @document. */
GtkWindow *icn_compare_dialog_new (GtkWindow *parent, IcnDocument *document);
