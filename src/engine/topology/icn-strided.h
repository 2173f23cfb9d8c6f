/* Rings in which every node links to the nodes at fixed distances (strides) before and after it. */
#pragma once

#include "engine/topology/icn-facts.h"

/* The strides are from 1 to @n, the number of nodes. */
IcnNetwork *icn_strided_build (guint n, const guint *strides, guint n_strides, GError **error);
void icn_strided_describe (const IcnNetwork *network, IcnFacts *facts);
