/* The commands that save the scenario and the curves, and that export a figure. */
#pragma once

#include "app/icn-shell.h"

void icn_saving_add (IcnShell *shell);
