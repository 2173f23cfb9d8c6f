/* The commands that make lessons. Each change is saved at once, in a file that is asked for if the
 * lesson has none. */
#pragma once

#include "app/icn-shell.h"

void icn_authoring_add (IcnShell *shell);
