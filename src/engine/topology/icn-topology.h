/* The families of networks. */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network-builder.h"
#include "engine/topology/icn-facts.h"

typedef struct
{
  const char *id;
  const char *title;
  const char *summary;
  const IcnParam *const *params; /* ends with NULL; a size limit is reported on the first key */
  const char *usual_routing;     /* the id of a routing that cannot deadlock here */
  gboolean reconstructed;        /* based on an abstract, which leaves the details open */

  /* @values has been checked against params. */
  IcnNetwork *(*build) (const IcnValues *values, GError **error);

  /* Optional: states what is known about a @network that build() made. It may state only values
   * that are exact for this size, and must not cost more than building the network. */
  void (*describe) (const IcnNetwork *network, IcnFacts *facts);

  /* Optional: returns the value in force of one of its keys that has no fallback, or NULL. */
  char *(*resolve) (const IcnNetwork *network, const IcnParam *param);

  /* Optional: a key that makes some links slower than others, and the function that applies it to a
   * network whose links all have the value of link-latency. */
  const IcnParam *latency_param;
  gboolean (*vary_latencies) (IcnNetwork *network, const IcnValues *values, GError **error);
} IcnTopologyKind;

/* The initialiser of the key "nodes", whose range each family sets. */
#define ICN_NODES_PARAM(least, most, usual)                                                        \
  .key = "nodes", .label = N_ ("Nodes"), .help = N_ ("The number of terminals"),                   \
  .type = ICN_PARAM_INTEGER, .min = (least), .max = (most), .fallback = (usual), .sets_size = TRUE

/* The initialiser of the key "concentration". */
#define ICN_CONCENTRATION_PARAM(usual)                                                             \
  .key = "concentration", .label = N_ ("Concentration"),                                           \
  .help = N_ ("The number of terminals at each router"), .type = ICN_PARAM_INTEGER, .min = 1,      \
  .max = 1024, .fallback = (usual)

/* With one terminal by default. */
extern const IcnParam icn_param_concentration;

/* Returns the value of a key of the type ICN_PARAM_SIZE. */
IcnLattice icn_topology_get_lattice (const IcnValues *values, const IcnParam *param);

extern const IcnTopologyKind icn_topology_drawn, icn_topology_file;
extern const IcnParam icn_param_file;

/* Returns family number @index, or NULL after the last. */
const IcnTopologyKind *icn_topology_get_kind (guint index);

/* Returns the family's name as @scenario writes it. Without the key "topology", that is the one
 * which "file" or "links" implies, or else the default. */
const char *icn_topology_find_name (const IcnValues *scenario);

/* Returns the family that @values names, which must have been checked against the key. */
const IcnTopologyKind *icn_topology_find_kind (const IcnValues *values);

/* Returns the key that sets the size of the family, or NULL for a drawing or a file. */
const IcnParam *icn_topology_find_size_param (const IcnTopologyKind *kind);

extern const IcnParam icn_param_topology;
extern const IcnParam icn_param_link_latency;

/* Whether link-latency is "placement". If so, the placement sets the links' latencies later. */
gboolean icn_topology_takes_cable_latencies (const IcnValues *values);

/* Checks the keys that describe the network, and normalises their spelling in @values. Returns a
 * new network, or NULL on error. */
IcnNetwork *icn_topology_build (IcnValues *values, GError **error);
