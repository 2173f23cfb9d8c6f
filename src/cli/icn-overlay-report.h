/* What the keys "distances-from" and "embed" add to a report. */
#pragma once

#include "cli/icn-report.h"
#include "engine/scenario/icn-setup.h"

void icn_report_add_overlays (IcnReport *report, const IcnSetup *setup);
