/* The channel dependency graph of Dally and Seitz, over the states that packets can really reach.
 * With no cycle in it the routing cannot deadlock. A cycle is a warning, and no proof of more. */
#pragma once

#include "engine/routing/icn-routing.h"

typedef struct
{
  guint64 n_channels;     /* router-to-router VCs in use */
  guint64 n_dependencies; /* between those */
  guint64 n_unreachable_pairs;
  GArray
      *cycle; /* channels (guint32), each of which can wait for the next; NULL if there is none */
} IcnDependencies;

/* Returns NULL when cancelled, and when the work is set to pass @max_work. Costs
 * O(terminals × channels). */
IcnDependencies *icn_dependencies_new (const IcnRouting *routing, double max_work,
                                       GCancellable *cancellable);
void icn_dependencies_free (IcnDependencies *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDependencies, icn_dependencies_free)
