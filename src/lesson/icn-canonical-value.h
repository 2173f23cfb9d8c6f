/* The value of a key in a form that can be compared, however it was written. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Returns a text for comparing only, or NULL if @param has no value in @setup. It leaves out the
 * positions of a drawing's nodes, and the order of links and faults. It also leaves out the pinned
 * paths of packets, which are lost when a student tries a routing that does not allow them. */
char *icn_canonical_value_new (const IcnSetup *setup, const IcnParam *param);
