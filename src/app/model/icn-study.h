/* What is worked out about a document in the background. It emits "changed" when a result comes or
 * goes. */
#pragma once

#include "app/model/icn-document.h"
#include "engine/verdict/icn-remedies.h"
#include "figure/dependencies/icn-dependency-view.h"

typedef enum
{
  ICN_TOPIC_METRICS,
  ICN_TOPIC_VERDICT,
  ICN_TOPIC_REMEDIES, /* these two follow from the verdict */
  ICN_TOPIC_CHART,
  ICN_TOPIC_THROUGHPUT,
  ICN_TOPIC_ROUTE_COUNTS,
  ICN_TOPIC_END,
  ICN_N_TOPICS,
} IcnTopic;

#define ICN_TYPE_STUDY (icn_study_get_type ())
G_DECLARE_FINAL_TYPE (IcnStudy, icn_study, ICN, STUDY, GObject)

IcnStudy *icn_study_new (IcnDocument *document);

void icn_study_cancel (IcnStudy *self);
gboolean icn_study_is_working (const IcnStudy *self, IcnTopic topic);

/* These give NULL, NAN or ICN_NONE while the work goes on, and where there is no answer. */
const IcnMetrics *icn_study_get_metrics (const IcnStudy *self);
const IcnVerdict *icn_study_get_verdict (const IcnStudy *self);
const GPtrArray *icn_study_get_remedies (const IcnStudy *self);
const IcnChart *icn_study_get_chart (const IcnStudy *self);
const IcnChannelLoad *icn_study_get_channel_load (const IcnStudy *self);
const IcnChannelLoad *icn_study_get_route_counts (const IcnStudy *self);

/* Returns the cycle by which each of a list of packets has arrived or is stuck for good. */
guint32 icn_study_get_end_cycle (const IcnStudy *self);
