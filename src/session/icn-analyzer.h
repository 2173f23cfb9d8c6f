/* What is worked out about a document in the background. It emits "changed" when a result comes or
 * goes. */
#pragma once

#include "engine/verdict/icn-remedies.h"
#include "figure/dependencies/icn-dependency-view.h"
#include "session/icn-document.h"

typedef enum
{
  ICN_TOPIC_METRICS,
  ICN_TOPIC_VERDICT,
  ICN_TOPIC_REMEDIES, /* these two follow from the verdict */
  ICN_TOPIC_DEPENDENCY_LAYOUT,
  ICN_TOPIC_THROUGHPUT,
  ICN_TOPIC_ROUTE_COUNTS,
  ICN_TOPIC_END,
  ICN_N_TOPICS,
} IcnTopic;

#define ICN_TYPE_ANALYZER (icn_analyzer_get_type ())
G_DECLARE_FINAL_TYPE (IcnAnalyzer, icn_analyzer, ICN, ANALYZER, GObject)

IcnAnalyzer *icn_analyzer_new (IcnDocument *document);

void icn_analyzer_cancel (IcnAnalyzer *self);
gboolean icn_analyzer_is_working (const IcnAnalyzer *self, IcnTopic topic);

/* These give NULL, NAN or ICN_NONE while the work goes on, and where there is no answer. */
const IcnMetrics *icn_analyzer_get_metrics (const IcnAnalyzer *self);
const IcnVerdict *icn_analyzer_get_verdict (const IcnAnalyzer *self);
const GPtrArray *icn_analyzer_get_remedies (const IcnAnalyzer *self);
const IcnDependencyLayout *icn_analyzer_get_dependency_layout (const IcnAnalyzer *self);
const IcnChannelLoad *icn_analyzer_get_channel_load (const IcnAnalyzer *self);
const IcnChannelLoad *icn_analyzer_get_route_counts (const IcnAnalyzer *self);

/* Returns the cycle by which each of a list of packets has arrived or is stuck for good. */
guint32 icn_analyzer_get_end_cycle (const IcnAnalyzer *self);
