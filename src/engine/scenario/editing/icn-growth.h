/* Making a network of a given family large enough. */

#pragma once

#include "engine/base/icn-values.h"

/* Raises one key of the topology until the network has at least @n_terminals. Changes nothing if
 * the network is already large enough, or cannot become so. */
void icn_growth_reach (IcnValues *values, guint n_terminals);
