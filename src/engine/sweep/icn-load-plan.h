/* Which loads a curve is run at. They come in rounds, and each round follows from the results of
 * the earlier ones alone, so that neither threads nor interruptions change the choice. */
#pragma once

#include "engine/sweep/icn-curve.h"

/* Both return loads (double), lowest first, for a curve that has its theory. They return none once
 * their work is done. The first climbs until a load is not carried and then closes in on the knee.
 * The second fills the gaps that this has left, below the knee and past it. */
GArray *icn_load_plan_search (const IcnCurve *curve);
GArray *icn_load_plan_fill (const IcnCurve *curve);
