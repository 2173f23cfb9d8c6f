/* A summary of the deadlock verdict, with the buttons that apply to it. */

#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_VERDICT_CARD (icn_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (IcnVerdictCard, icn_verdict_card, ICN, VERDICT_CARD, GtkBox)

GtkWidget *icn_verdict_card_new (IcnWorkspace *workspace);
