/* What was read from a user's file, assumed and left out. It hides when there is nothing to say. */
#pragma once

#include <gtk/gtk.h>

#include "engine/scenario/icn-setup.h"

GtkWidget *icn_notes_card_new (void);
void icn_notes_card_show (GtkWidget *card, const IcnSetup *setup);
