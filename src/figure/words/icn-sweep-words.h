/* A sweep's curves and readings in words. */
#pragma once

#include "engine/sweep/icn-curve.h"

/* Untranslated. In the order of IcnRead. */
extern const struct IcnLatencyPart
{
  const char *title, *meaning;
} icn_latency_parts[ICN_N_LATENCY_PARTS];
extern const char *const icn_percentile_titles[ICN_N_PERCENTILES];

/* "12.50 ± 0.31", or with no half width "12.50", or a dash. */
char *icn_sweep_words_interval (double value, double half_width, int decimals);

/* "routing=dor, at a load of 0.3: saturated" */
char *icn_sweep_words_run (const IcnCurve *curve, const IcnReading *reading);

/* "Mean latency 12.50 ± 0.31 cycles, with 3 of 400 packets undelivered" */
char *icn_sweep_words_latency (const IcnReading *reading);

/* Sentences. */
char *icn_sweep_words_undelivered (guint64 n_packets);
char *icn_sweep_words_saturation (const IcnCurve *curve);

/* The same, followed by the most that the curve carried. */
char *icn_sweep_words_summary (const IcnCurve *curve);

/* Returns the label of @curve, with the share of its packets that were lost if any were. */
char *icn_sweep_words_legend (const IcnCurve *curve);

/* How @curves (IcnCurve) were measured, and how many packets their carried loads left undelivered.
 */
char *icn_sweep_words_method (const GPtrArray *curves);

/* Names the channels that set the bound, in a sentence. Returns NULL where it is not known. */
char *icn_sweep_words_bottleneck (const IcnSetup *setup, const IcnChannelLoad *loads);

/* Labels each of @curves by the keys in which they differ. */
void icn_sweep_words_relabel (const GPtrArray *curves);
