/* Making a network of a given family large enough. */

#pragma once

#include "engine/base/icn-values.h"

/* Raises one key of the family until the network has at least @n_terminals. Changes nothing if it
 * has them already, or cannot have them. */
void icn_growth_reach (IcnValues *values, guint n_terminals);
