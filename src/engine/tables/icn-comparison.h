/* A scenario's network beside others of about its size, with the same routers, traffic and prices.
 */
#pragma once

#include "engine/tables/icn-measure-table.h"

#define ICN_MAX_COMPARED_TERMINALS 20000

/* The columns of a comparison for which none are chosen. */
#define ICN_COMPARED_MEASURES                                                                      \
  "terminals,ports,diameter,mean-distance,bisection,zero-load-ns,total-cable-m,power-w,cost,"      \
  "ideal-throughput,throughput,throughput-per-cost"

/* Returns a table that is not yet measured. Its first row is the network of @setup, free of faults,
 * and then comes one for each of @families (IcnTopologyKind). All have as many VCs as the one that
 * needs most. A family that the traffic or the routers do not fit has a row with a problem. */
IcnMeasureTable *icn_comparison_new (const IcnSetup *setup, const GPtrArray *families,
                                     const char *measures, GError **error);

/* Returns the families (IcnTopologyKind) that machines are built from, except that of @setup. */
GPtrArray *icn_comparison_list_usual_families (const IcnSetup *setup);

/* Returns the keys of the scenario's own family, as in "size=4x4 concentration=1". */
char *icn_comparison_spell_size (const IcnSetup *setup);
