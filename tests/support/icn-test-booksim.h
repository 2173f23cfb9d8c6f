/* A folder of BookSim configurations, with what BookSim measured for them. summary.csv has the
 * columns case, zero_load_latency and saturation, and curves.csv has case, load and mean_latency. A
 * case is the name of its file, less any ".cfg". */

#pragma once

#include "engine/scenario/icn-setup.h"

/* How both simulators measure. */
#define ICN_TEST_PERIOD_CYCLES 2000
#define ICN_TEST_MEASURED_PERIODS 3 /* after one of warm-up */
#define ICN_TEST_LOAD_STEP                                                                         \
  0.005 /* the load that counts as none, and how closely saturation is found */
#define ICN_TEST_COMPARED_SHARE 0.85 /* of saturation, up to which latencies are compared */
#define ICN_TEST_PRECISION 0.003     /* the standard error of a mean latency, as a share of it */

typedef struct
{
  double load, latency_cycles;
} IcnTestPoint;

typedef struct
{
  char *name, *path;
  double zero_load_cycles, saturation; /* 0 where there are no figures */
  GArray *points;                      /* IcnTestPoint, by load */
} IcnTestCase;

/* Returns the IcnTestCase of each configuration in @folder, by name. */
GPtrArray *icn_test_cases_load (const char *folder);
void icn_test_cases_save (const GPtrArray *cases, const char *folder);

IcnSetup *icn_test_case_set_up (const IcnTestCase *self, double load, guint seed);

/* Returns our mean latency over seeds 1 to @n_seeds; infinity if a run saturates or deadlocks. */
double icn_test_case_measure_latency (const IcnTestCase *self, double load, guint n_seeds);

/* The same over as many seeds as it takes to know the mean to ICN_TEST_PRECISION. One seed's mean
 * can be several per cent off at a very low load, and near saturation. */
double icn_test_case_estimate_latency (const IcnTestCase *self, double load);

/* Returns how many of the first points are at loads that are compared. */
guint icn_test_case_count_compared (const IcnTestCase *self);

/* These give by how much we may differ: in latency as a share of BookSim's, and in saturation as a
 * load. */
double icn_test_case_get_latency_tolerance (const IcnTestCase *self);
double icn_test_case_get_saturation_tolerance (const IcnTestCase *self);
