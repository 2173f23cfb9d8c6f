/* The questions about unsaved work that the shell's guard puts before a document is left. */
#pragma once

#include "app/icn-shell.h"

/* From then on, the window too closes only with the guard's consent. */
void icn_leaving_add (IcnShell *shell);
