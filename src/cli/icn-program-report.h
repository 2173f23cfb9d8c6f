/* What icn run says of a workload. */
#pragma once

#include "cli/icn-report.h"
#include "engine/scenario/icn-setup.h"

void icn_program_report_add (const IcnSetup *setup, const IcnSim *sim, IcnReport *report);
