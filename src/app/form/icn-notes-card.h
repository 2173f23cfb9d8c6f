/* A card that says what was read from a user's file, what was assumed and what was left out. It is
 * hidden when there is nothing to say. */
#pragma once

#include <gtk/gtk.h>

#include "engine/scenario/icn-setup.h"

GtkWidget *icn_notes_card_new (void);
void icn_notes_card_show (GtkWidget *card, const IcnSetup *setup);
