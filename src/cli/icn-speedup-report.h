/* A curve of speedup or of message sizes, as a table and JSON. */
#pragma once

#include "cli/icn-report.h"
#include "engine/sweep/icn-curve.h"

/* @object is the curve's. */
void icn_speedup_report_add (const IcnCurve *curve, JsonObject *object, IcnReport *report);
