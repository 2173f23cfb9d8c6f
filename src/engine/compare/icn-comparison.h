/* A scenario's network beside others of about its size, with the same routers, traffic and prices.
 */

#pragma once

#include "engine/scenario/icn-setup.h"

#define ICN_MAX_COMPARED_TERMINALS 20000

typedef struct
{
  char *keys;      /* that describe the network */
  IcnSetup *setup; /* NULL if the traffic or the routers do not fit it */
  char *problem;   /* in that case */

  /* Set by icn_entrant_measure(). What is not known is NAN. */
  IcnMetrics *metrics;
  IcnPlacementFigures placement;
  double ideal_throughput;
  double throughput; /* the saturation load; where packets are dropped, what a full load delivers */
  gboolean deadlocked;        /* one of the runs did */
  double throughput_per_cost; /* flits a cycle in all, for each million of cost */
} IcnEntrant;

/* Returns IcnEntrant pointers, not yet measured, with @setup's own network first, free of faults.
 * All have as many VCs as the neediest. @families has a bit for each of icn_peers_get_family(); 0
 * is all but the scenario's own. */
GPtrArray *icn_comparison_new (const IcnSetup *setup, guint32 families, GError **error);

/* May take seconds. Returns FALSE only if cancelled. */
gboolean icn_entrant_measure (IcnEntrant *self, GCancellable *cancellable);
