/* A slow, plain model of the routers, to compare the simulator with. It shares only the network,
 * the routing and the scenario's numbers with it. */
#pragma once

#include "engine/sim/icn-sim.h"

/* Runs the scripted packets for @n_cycles, and returns the cycle in which each arrived, or
 * ICN_NONE. An oblivious routing must give one candidate, and an adaptive one may not select by
 * chance. */
guint32 *icn_test_run_reference (const IcnSimConfig *config, guint n_cycles);
