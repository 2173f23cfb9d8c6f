/* The static metrics by which networks are compared, and how each was obtained. */
#pragma once

#include "engine/base/icn-base.h"

typedef enum
{
  ICN_METHOD_UNKNOWN, /* undefined, or too large to compute */
  ICN_METHOD_FORMULA,
  ICN_METHOD_SEARCH, /* exact, computed on the graph */
  ICN_METHOD_BOUND,  /* an upper bound */
} IcnMethod;

typedef struct
{
  double value;
  IcnMethod method;
  /* The family's formula in plain Unicode, then its symbols' values, as in
   * "n(k − 1), k = 4, n = 2". NULL if there is none. */
  char *formula;
} IcnMetric;

/* A link is a cable between two routers, one-way or two-way. Parallel links each count. */
typedef enum
{
  ICN_METRIC_LINKS,
  /* The most links at one router. */
  ICN_METRIC_DEGREE,
  /* The maximum and the mean number of links on a shortest path from one terminal's entry router to
   * another's exit router, over ordered pairs of different terminals. Unknown unless the network is
   * connected. */
  ICN_METRIC_DIAMETER,
  ICN_METRIC_MEAN_DISTANCE,
  /* The fewest cables to cut so that the terminals are halved, as nearly as their number allows.
   * Unless the network is direct, terminals' own cables may be cut too. Where terminals enter and
   * leave at different routers, the inputs and the outputs are separate ends, each with its own
   * cable, and both are halved. A bus has 1. */
  ICN_METRIC_BISECTION,
  /* The fewest links, and the fewest other routers, whose loss leaves no path from some terminal's
   * entry router to another's exit router. If those two routers are neighbours, the direct
   * connection counts as one router, which gives a complete graph its usual N − 1. Both values are
   * 1 if all terminals share one switch, and 0 if the network is not connected. */
  ICN_METRIC_LINK_CONNECTIVITY,
  ICN_METRIC_NODE_CONNECTIVITY,
  ICN_N_METRICS,
} IcnMetricId;
