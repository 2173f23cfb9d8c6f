/* Dimension order by the names that textbooks give it. */
#pragma once

#include "engine/base/icn-values.h"

/* If @text is a name such as XY or ZYX, sets the routing and its order of dimensions in @scenario,
 * and returns TRUE. */
gboolean icn_dor_set_by_letters (IcnValues *scenario, const char *text);
