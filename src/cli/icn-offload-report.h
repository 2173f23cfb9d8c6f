/* What `icn run` says of optical nodes and their clients. */
#pragma once

#include "cli/icn-report.h"
#include "engine/sim/icn-sim.h"

void icn_offload_report_add (const IcnSim *sim, IcnReport *report);
