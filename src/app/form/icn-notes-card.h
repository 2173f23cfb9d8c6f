/* What was assumed or left out in reading another program's file. */

#pragma once

#include <gtk/gtk.h>

#include "engine/base/icn-values.h"

GtkWidget *icn_notes_card_new (void);

/* Shows the notes of @scenario, or with none hides the card. */
void icn_notes_card_show (GtkWidget *card, const IcnValues *scenario);
