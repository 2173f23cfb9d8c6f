/* Finds how long two scenarios run identically, so that a change during a run need not restart
 * it. */

#pragma once

#include "engine/scenario/icn-setup.h"

/* If one scenario only lists more packets than the other, returns the cycle of the earliest extra
 * packet. If they differ only in faults, returns the cycle of the first difference. Otherwise
 * returns 0. */
guint32 icn_divergence_find_cycle (const IcnSetup *a, const IcnSetup *b);
