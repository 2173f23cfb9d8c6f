/* The parts of a KNS. Terminal t is at point t of the lattice, and a subnet joins each line of
 * points.
 *
 * The routers of level 0 come first: one per point, with one port per dimension. In a fused KNS,
 * dimension 0 has no subnets. Each of its lines has one router instead, with a port for each of its
 * points in each other dimension. The subnets follow, by dimension and line, each with its leaves
 * (level 1) and then its spines (level 2). A crossbar is a single leaf. A leaf's ports lead to its
 * points and then to the spines. */

#pragma once

#include "engine/network/icn-network.h"

typedef struct
{
  guint leaf_size; /* in points; the last leaf may have fewer */
  guint n_leaves, n_spines;
} IcnSubnet;

typedef struct
{
  guint dimension;
  guint32 origin; /* the first point of the line */
  guint index;    /* among the leaves, or the spines */
} IcnKnsSwitch;

/* @n_levels is 1 for a crossbar, or 2 for a fat tree. The fat tree uses switches of the smallest
 * arity that can connect @size points. */
IcnSubnet icn_kns_plan_subnet (guint size, guint n_levels);

static inline IcnSubnet
icn_kns_get_subnet (const IcnNetwork *network, guint dimension)
{
  return icn_kns_plan_subnet (network->lattice.sizes[dimension], network->n_subnet_levels);
}

static inline guint
icn_kns_get_first_dimension (const IcnNetwork *network)
{
  return network->form == ICN_FORM_KNS_FUSED ? 1 : 0;
}

/* Says where a @router of level 1 or 2 is. */
IcnKnsSwitch icn_kns_locate_switch (const IcnNetwork *network, guint32 router);
