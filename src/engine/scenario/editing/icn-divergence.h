/* How long two scenarios run alike, so that a change in mid-run need not start the run again. */

#pragma once

#include "engine/scenario/icn-setup.h"

/* Where one only lists more packets than the other, returns the cycle of the earliest of those.
 * Where they differ only in faults, that of the first such. Otherwise 0. */
guint32 icn_divergence_find_cycle (const IcnSetup *a, const IcnSetup *b);
