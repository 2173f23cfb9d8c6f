/* The commands and dialogs with which the user opens files, examples and lessons. */
#pragma once

#include "app/icn-shell.h"

/* Adds the commands, and lets files be dropped on the window. */
void icn_opening_add (IcnShell *shell);

/* Like icn_opener_open(), but shows any failure. It asks the user before a figure or a lesson may
 * read files from outside its own folder. */
void icn_opening_open (IcnShell *shell, const char *const *words);

/* Offers any work that a crash left unsaved. */
void icn_opening_offer_autosave (IcnShell *shell);
