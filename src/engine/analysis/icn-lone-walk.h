/* The paths that packets take in an empty network. */
#pragma once

#include "engine/routing/icn-routing.h"

typedef struct
{
  const IcnRouting *routing;
  GArray *path;        /* the channels (guint32) of the latest walk, from injection to ejection */
  gboolean has_chosen; /* some walk had a choice of paths */
  double n_asked;      /* the number of queries to the routing */

  /* Private. */
  IcnCandidate *candidates;
  guint64 n_draws;
} IcnLoneWalk;

IcnLoneWalk icn_lone_walk_begin (const IcnRouting *routing);
void icn_lone_walk_clear (IcnLoneWalk *self);

/* Returns the next bits of the random stream that the walks use. */
guint64 icn_lone_walk_draw (IcnLoneWalk *self);

/* Returns whether the packet arrives. */
gboolean icn_lone_walk_go (IcnLoneWalk *self, guint32 source, guint32 destination);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnLoneWalk, icn_lone_walk_clear)
