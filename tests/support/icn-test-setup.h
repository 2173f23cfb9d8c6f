/* Scenarios from "key=value ..." text, quoted as in a shell. A relative path is taken from
 * tests/support/networks. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* These fail the test on a wrong key, and the setups on a wrong value too. */
IcnValues *icn_test_values_new (const char *keys);
IcnSetup *icn_test_setup_new (const char *keys);
IcnSetup *icn_test_setup_new_printf (const char *format, ...) G_GNUC_PRINTF (1, 2);

IcnRun *icn_test_run_new (const IcnSetup *setup);

/* Returns the ideal throughput before any fault that comes later, or NAN if it is not known. */
double icn_test_find_bound (const IcnSetup *setup);

/* Returns the latency of the scripted packet @index, which must have arrived. */
guint icn_test_get_latency (const IcnSim *sim, guint index);

/* Returns @numbers (guint32) as "1 2 3". */
char *icn_test_join (const GArray *numbers);
