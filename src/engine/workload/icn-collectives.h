/* Collective operations, and the algorithms that carry them out. */
#pragma once

#include "engine/workload/icn-schedule.h"

typedef enum
{
  ICN_BROADCAST,
  ICN_REDUCE,
  ICN_ALL_REDUCE,
  ICN_SCATTER,
  ICN_GATHER,
  ICN_ALL_GATHER,
  ICN_ALL_TO_ALL,
  ICN_BARRIER,
  ICN_N_COLLECTIVES,
} IcnCollectiveKind;

typedef enum
{
  ICN_ALGORITHM_AUTO,
  ICN_ALGORITHM_LINEAR,
  ICN_ALGORITHM_BINOMIAL,
  ICN_ALGORITHM_RECURSIVE_DOUBLING,
  ICN_ALGORITHM_RING,
  ICN_ALGORITHM_PAIRWISE,
  ICN_ALGORITHM_ROW_COLUMN,
} IcnAlgorithm;

typedef struct
{
  IcnCollectiveKind kind;
  IcnAlgorithm algorithm;
  guint n_members;
  guint32 root;
  double bytes; /* the vector's size in a broadcast or reduction; otherwise a block's size */
  const IcnNetwork *nin; /* if the members are the terminals of a NIN, in order; else NULL */
} IcnCollective;

extern const IcnWorkloadKind icn_workload_collectives[ICN_N_COLLECTIVES];
extern const IcnParam icn_param_algorithm;

gboolean icn_collective_has_root (IcnCollectiveKind kind);

/* Returns a new schedule. Returns NULL if the algorithm does not suit the collective, or if there
 * would be too many messages. */
IcnSchedule *icn_collective_schedule (const IcnCollective *self, GError **error);

/* Whether the collective of @workload can use @algorithm. */
gboolean icn_collective_offers (const IcnWorkload *workload, IcnAlgorithm algorithm);

/* The first function schedules the algorithms that send along a tree. The second schedules those in
 * which all members exchange data. */
void icn_trees_schedule (const IcnCollective *collective, IcnSchedule *schedule);
void icn_exchanges_schedule (const IcnCollective *collective, IcnSchedule *schedule);
