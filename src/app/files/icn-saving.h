/* The commands that save the scenario and the curves, and that export a figure; and the questions
 * about unsaved work that are asked before a document or the window is closed. */
#pragma once

#include "app/icn-shell.h"

void icn_saving_add (IcnShell *shell);
