/* The summary of one curve, which icn sweep and Inspect share. */
#pragma once

#include "engine/sweep/icn-curve.h"
#include "session/rows/icn-rows.h"

/* Adds the figures that the curve's experiment declares, and a note on points that have no result.
 * The curve's theory must not be NULL. */
void icn_curve_rows_add_summary (IcnRows *rows, const IcnCurve *curve);
