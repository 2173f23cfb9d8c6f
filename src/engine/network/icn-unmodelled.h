/* Something that a user's file describes and the program does not model, with the results that
 * would therefore be wrong. A setup gathers these from its parts, and refuses those results. */
#pragma once

#include "engine/base/icn-base.h"

typedef enum
{
  ICN_RESULT_NONE = 0,
  ICN_RESULT_STRUCTURE = 1 << 0,  /* the picture, counts, distances, cables and cost */
  ICN_RESULT_PATHS = 1 << 1,      /* the paths that the routing allows */
  ICN_RESULT_VERDICT = 1 << 2,    /* the verdict on deadlock, and the dependency graph */
  ICN_RESULT_BOUND = 1 << 3,      /* the ideal throughput and its bottleneck */
  ICN_RESULT_ZERO_LOAD = 1 << 4,  /* the calculated zero-load latency */
  ICN_RESULT_RUN = 1 << 5,        /* everything that is simulated: runs, sweeps and their figures */
  ICN_RESULT_CUTS = 1 << 6,       /* only the bisection width and the connectivities */
  ICN_RESULT_LOADED_RUN = 1 << 7, /* the runs that have a traffic pattern or a workload */

  /* The results that are wrong if the link speeds, timing, routing or network are not modelled. */
  ICN_RESULTS_OF_CAPACITY = ICN_RESULT_BOUND | ICN_RESULT_LOADED_RUN,
  ICN_RESULTS_OF_TIMING = ICN_RESULT_ZERO_LOAD | ICN_RESULT_RUN | ICN_RESULT_LOADED_RUN,
  ICN_RESULTS_OF_ROUTING =
      ICN_RESULT_PATHS | ICN_RESULT_VERDICT | ICN_RESULT_BOUND | ICN_RESULTS_OF_TIMING,
  ICN_RESULTS_ALL = ICN_RESULT_STRUCTURE | ICN_RESULT_CUTS | ICN_RESULTS_OF_ROUTING,
} IcnResultKinds;

/* The id for a file's latencies that were left out. The key link-latency replaces them all. */
#define ICN_UNMODELLED_LATENCIES "one-cycle-links"

typedef struct
{
  char *id;             /* the word by which the key "simplify" accepts the simpler model */
  IcnResultKinds wrong; /* the results that it makes wrong */
  char *reason;         /* whole sentences: what is not modelled, and what is used in its place */
  char *step; /* a "key=value" that asks for the simpler model, or NULL for "simplify=ID" */
} IcnUnmodelled;

/* Appends an IcnUnmodelled to *@list, which is created if it is NULL. The texts are copied. */
void icn_unmodelled_add (GPtrArray **list, const char *id, IcnResultKinds wrong, const char *reason,
                         const char *step);
