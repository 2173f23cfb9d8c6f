/* Writes curves as CSV, with one row per point. */
#pragma once

#include "engine/sweep/icn-curve.h"

/* @curves are IcnCurve pointers. */
gboolean icn_sweep_table_save (const GPtrArray *curves, const char *path, GError **error);
