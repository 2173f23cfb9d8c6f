/* The random input of an impatient user, who holds keys down and clicks everything twice. */
#pragma once

#include <glib.h>

/* Gives one such input to the foremost window, and checks that no dialog has opened twice. */
void hands_act (GRand *rand);

/* Returns the number of dialogs that are open. */
guint hands_count_dialogs (void);
