/* The pages of a window: one for each tab in the registry of views, and one for the editor. */
#pragma once

#include "app/icn-shell.h"

/* Fills the shell's stack of pages, and puts their bars in @toolbars and @footers. From then on, a
 * document that opens goes to the page and the panel that suit it. */
void icn_pages_add (IcnShell *shell, GtkBox *toolbars, GtkBox *footers);
