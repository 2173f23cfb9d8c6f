/* The keys that need no Ctrl. They work wherever the focus is, except while the user types, has a
 * menu open, or is moving through the controls with Tab. */
#pragma once

#include "app/window/icn-presenter.h"

/* @presenter receives each key first. */
void icn_keyboard_add (IcnShell *shell, IcnPresenter *presenter);
