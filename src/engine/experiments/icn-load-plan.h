/* Which loads the experiment on load runs. */
#pragma once

#include "engine/sweep/icn-curve.h"

/* Climbs until a load is not carried, and then closes in on the knee. */
void icn_load_plan_search (const IcnCurve *curve, GArray *loads);

/* Fills the gaps that the search has left, below the knee and past it. */
void icn_load_plan_fill (const IcnCurve *curve, GArray *loads);
