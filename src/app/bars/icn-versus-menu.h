/* The menu of what can run beside a scenario. Its items are the window's commands. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* @paired says that something runs beside @setup already. */
GMenuModel *icn_versus_menu_new (const IcnSetup *setup, gboolean paired);
