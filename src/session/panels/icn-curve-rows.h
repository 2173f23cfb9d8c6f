/* What icn sweep and Inspect both say of one curve. */
#pragma once

#include "engine/sweep/icn-curve.h"
#include "session/rows/icn-rows.h"

/* Adds the figures that its experiment declares, and a note on points that have no result. The
 * curve has its theory. */
void icn_curve_rows_add_summary (IcnRows *rows, const IcnCurve *curve);
