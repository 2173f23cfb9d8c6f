/* A feature is something that a router may do beyond the plain one: another flow control, shared
 * buffers, recovery from deadlock, and so on. It has one file, one struct in IcnSim for its state,
 * and one entry in the table of icn-feature.c.
 *
 * Its hooks are called at most once per cycle, and only in runs that use it. Where it must act on
 * every head or flit, the stage calls it directly, after a test of its state. That state is all
 * zeroes in a run that does not use it. */
#pragma once

#include "engine/sim/icn-sim.h"
#include "engine/sim/icn-storage.h"

#define ICN_MAX_FEATURES 15

/* A run uses an optimisation only if every feature that it uses allows it. */
typedef enum
{
  ICN_OPTIMISATION_NONE = 0,
  /* The feature changes nothing in switch allocation, or in how flits and credits are delivered. */
  ICN_OPTIMISATION_FAST_PATH = 1 << 0,
  /* A free VC's own credits are enough to say whether a head may take it. */
  ICN_OPTIMISATION_PLAIN_ADMISSION = 1 << 1,
} IcnOptimisations;

/* Every function but is_used() may be NULL. */
typedef struct
{
  /* Reads its keys into @router, settles defaults that it needs, and refuses what it cannot work
   * with. It is called for every scenario, when the delays are known. The buffer's size is still 0,
   * and the reuse of VCs automatic, unless a key or an earlier feature has set them. */
  gboolean (*configure) (IcnRouterModel *router, const IcnRouting *routing, const IcnValues *values,
                         GError **error);

  gboolean (*is_used) (const IcnSimConfig *config);
  IcnOptimisations optimisations; /* that it allows */

  /* Describes its arrays and lists. See icn-storage.h. */
  void (*describe) (IcnSim *sim, IcnStorage *storage);

  /* Called once, when the packets of cycle 0 have been created. */
  void (*start) (IcnSim *sim);

  /* Called after the last flit of a cycle has moved, before the doomed packets are discarded. */
  void (*end_cycle) (IcnSim *sim);

  /* Called in each later cycle when its flits and credits have arrived, before packets are created.
   * Cycles in which the network is empty may be skipped. */
  void (*begin_cycle) (IcnSim *sim);

  /* Called when a fault has put another routing in force, before any head is routed by it. */
  void (*change_routing) (IcnSim *sim);

  /* Whether it has something under way in an empty network, so that no cycle may be skipped. */
  gboolean (*is_busy) (const IcnSim *sim);
} IcnFeature;

gboolean icn_features_configure (IcnRouterModel *router, const IcnRouting *routing,
                                 const IcnValues *values, GError **error);

/* Fills @features with those that @config uses, and a NULL after them. Returns the optimisations
 * that they all allow. */
IcnOptimisations icn_features_list_used (const IcnSimConfig *config, const IcnFeature **features);

/* Calls @hook of each of the @features that has one, with the remaining arguments. */
#define ICN_FEATURES_CALL(features, hook, ...)                                                     \
  for (const IcnFeature *const *feature = (features); *feature != NULL; feature++)                 \
    if ((*feature)->hook != NULL)                                                                  \
  (*feature)->hook (__VA_ARGS__)
