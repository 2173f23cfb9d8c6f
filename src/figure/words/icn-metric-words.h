/* A network's metrics in words. */
#pragma once

#include "engine/base/icn-number-words.h"
#include "engine/metrics/icn-metrics.h"
#include "engine/scenario/icn-setup.h"

typedef struct
{
  const char *title;
  const char *meaning; /* its unit and convention */
  char *value;         /* "4", "2.667", "≤ 16" or a dash */
  char *source;        /* the formula, or how else it is known or why it is not; may be empty */
} IcnMetricWords;

IcnMetricWords icn_metric_words_describe (const IcnMetrics *metrics, IcnMetricId id);
/* The same for the ideal throughput, where @loads is NULL if it is not known. */
IcnMetricWords icn_metric_words_describe_bound (const IcnSetup *setup, const IcnChannelLoad *loads);
void icn_metric_words_clear (IcnMetricWords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnMetricWords, icn_metric_words_clear)
