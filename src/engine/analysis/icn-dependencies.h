/* The channel dependency graph of Dally and Seitz, over the states that packets can really reach.
 * Its vertices are the resources of icn-route.h. */

#pragma once

#include "engine/analysis/icn-route.h"

#define ICN_MAX_LISTED_PAIRS 1000

typedef struct
{
  const IcnRouting *routing; /* borrowed */
  guint n_resources;         /* including the unused ones */
  guint8 *used;              /* by resource */
  GArray *arcs;              /* IcnArc: a packet in one resource can wait for the other */
  GArray *absorbed_arcs;     /* IcnArc: the packet goes into a store instead of waiting */
  IcnDigraph *graph;         /* of arcs */
  GArray *cycle;             /* resources (guint32), each of which can wait for the next; or NULL */

  guint64 n_channels;     /* router-to-router VCs in use */
  guint64 n_dependencies; /* between those VCs, without the absorbed arcs */

  /* Pairs of terminals. A terminal forms a pair with itself only if it sends and receives at
   * different routers. */
  guint64 n_pairs;
  guint64 n_unreachable_pairs;
  GArray *unreachable_pairs; /* IcnArc: ICN_MAX_LISTED_PAIRS of them at most, in order */
  guint64 n_dead_end_pairs,
      n_looping_pairs;       /* with at least one such route, even if others arrive */
  IcnRoute *dead_end, *loop; /* an example of each, or NULL; a loop is followed once */
} IcnDependencies;

/* Returns NULL when cancelled, and when the work would exceed @max_work. Costs O(terminals ×
 * channels). */
IcnDependencies *icn_dependencies_new (const IcnRouting *routing, double max_work,
                                       GCancellable *cancellable);
void icn_dependencies_free (IcnDependencies *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDependencies, icn_dependencies_free)
