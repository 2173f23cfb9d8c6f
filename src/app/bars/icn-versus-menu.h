/* The menu that chooses a second scenario to run beside the first. Its items are window
 * commands. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* @paired is true if @setup already has a twin. */
GMenuModel *icn_versus_menu_new (const IcnSetup *setup, gboolean paired);
