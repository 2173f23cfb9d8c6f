/* The results that measures are read from. Each is worked out once, and is NULL if cancelled. */
#pragma once

#include "engine/analysis/icn-paths.h"
#include "engine/sweep/icn-sweep.h"
#include "engine/verdict/icn-verdict.h"
#include "figure/run/icn-clock.h"
#include "lesson/icn-measure.h"

struct IcnMeter
{
  const IcnSetup *setup; /* borrowed */
  IcnViewState view_state;
  GCancellable *cancellable;

  /* Private. */
  IcnMetrics *metrics;
  IcnVerdict *verdict;
  IcnRun *run;
  IcnSweep *sweep;
  IcnPaths *paths;
  IcnChannelLoad *loads;
  IcnClock *clock;
  IcnMoment *moment;
};

const IcnMetrics *icn_meter_get_metrics (IcnMeter *self);
const IcnVerdict *icn_meter_get_verdict (IcnMeter *self);
const IcnRun *icn_meter_get_run (IcnMeter *self);

/* Returns the share of the run's packets that were lost or had no route. */
double icn_meter_find_lost_share (IcnMeter *self);

/* These are NULL too where there is none: no pair, an adaptive routing, nothing to sweep. */
const IcnPaths *icn_meter_get_paths (IcnMeter *self);
const IcnChannelLoad *icn_meter_get_loads (IcnMeter *self);
const IcnCurve *icn_meter_get_curve (IcnMeter *self);

/* Of the view state's last cycle. */
IcnMoment *icn_meter_get_moment (IcnMeter *self);
