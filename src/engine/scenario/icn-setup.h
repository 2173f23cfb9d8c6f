/* A scenario that has been checked and built. It never changes, so threads can share it. */
#pragma once

#include "engine/analysis/icn-channel-load.h"
#include "engine/analysis/icn-program-time.h"
#include "engine/metrics/icn-embedding.h"
#include "engine/metrics/icn-hop-map.h"
#include "engine/metrics/icn-metrics.h"
#include "engine/network/icn-labels.h"
#include "engine/permutation/icn-bench.h"
#include "engine/placement/icn-placement-figures.h"
#include "engine/scenario/icn-experiment.h"
#include "engine/scenario/keys/icn-keys.h"
#include "engine/sim/icn-run.h"
#include "engine/topology/icn-topology.h"

struct IcnSetup
{
  IcnValues *values; /* the scenario, in its standard spelling */
  const IcnTopologyKind *topology;
  IcnNetwork *network;
  GArray *faults;      /* IcnFault, by cycle */
  IcnRouting *routing; /* of cycle 0 */
  IcnTraffic *traffic;
  IcnSimConfig config;
  IcnProgramTime program_time; /* if the traffic has a workload */
  IcnDrain drain;
  const IcnExperimentKind *experiment;
  IcnLabels labels;
  IcnHopMap *distances; /* these two are NULL unless asked for */
  IcnEmbedding *embedding;
  IcnBench *bench; /* after all faults have occurred */
  IcnFloorPlan *floor_plan;
  IcnResultKinds refused; /* the results that would be wrong */
  GPtrArray *unmodelled;  /* IcnUnmodelled, for which results are refused; NULL if there are none */
  GPtrArray *simplified;  /* the ones that the user has accepted; see icn-refusal.h */
  IcnPlacement *placement; /* private: see icn_setup_get_placement() */
};

/* Reuses the network and routing of @earlier, which may be NULL, if @scenario has the same ones. */
IcnSetup *icn_setup_new (const IcnValues *scenario, const IcnSetup *earlier, GError **error);

/* Builds only the network, its floor plan and its faults. The result has no routing and no traffic,
 * so it is useful only for writing the network to a file. */
IcnSetup *icn_setup_new_bare (const IcnValues *scenario, GError **error);
IcnSetup *icn_setup_ref (const IcnSetup *self);
void icn_setup_unref (IcnSetup *self);

/* Returns the keys (IcnKey) that apply to this scenario, in the order of the form. */
GArray *icn_setup_list_keys (const IcnSetup *self);

/* Returns the names of the idle keys, which are set but do not apply to this scenario. */
GStrv icn_setup_list_idle_keys (const IcnSetup *self);

/* Returns the key whose value is the reason why @idle_key does not apply. */
const IcnParam *icn_setup_find_deciding_key (const IcnSetup *self, const char *idle_key);

/* Whether choice @index of @param fits the network. */
gboolean icn_setup_offers_choice (const IcnSetup *self, const IcnParam *param, guint index);

/* Returns the effective value of a key, with "auto" and defaults resolved; or NULL if it has
 * none. */
char *icn_setup_resolve (const IcnSetup *self, const IcnParam *param);

/* Whether two scenarios agree in every key of the groups from @first to @last. */
gboolean icn_setup_groups_equal (const IcnValues *a, const IcnValues *b, IcnGroup first,
                                 IcnGroup last);

/* Returns the routing that is in use after all faults have occurred. */
static inline const IcnRouting *
icn_setup_get_last_routing (const IcnSetup *self)
{
  return icn_routing_get_at (self->routing, ICN_NONE);
}

/* Measures the network after all faults have occurred. Returns NULL only if cancelled. */
IcnMetrics *icn_setup_measure (const IcnSetup *self, GCancellable *cancellable);

/* Returns the load that the pattern puts on each channel after all faults. Returns NULL if the
 * routing is adaptive, there is no pattern, the network is too large, or the work is cancelled. */
IcnChannelLoad *icn_setup_find_channel_loads (const IcnSetup *self, GCancellable *cancellable);

/* Returns a borrowed pointer to the placement, which is computed on first use, on any thread. */
const IcnPlacement *icn_setup_get_placement (const IcnSetup *self);

/* Returns the placement's cable length, cost, power and latency. The member .floor has the figures
 * for the scenario's own floor shape. */
IcnPlacementFigures icn_setup_measure_placement (const IcnSetup *self);

/* Whether the cables set the latencies, and a buffer is too small for the longest round trip. */
gboolean icn_setup_has_starved_cables (const IcnSetup *self);

/* Returns the scenario's title, or else a few words on its network. */
char *icn_setup_make_title (const IcnSetup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSetup, icn_setup_unref)
