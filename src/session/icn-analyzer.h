/* Fills the document's cache of results in the background, so that the main thread never waits for
 * one. It emits "changed" when a result is ready. */
#pragma once

#include "engine/results/icn-measure.h"
#include "figure/dependencies/icn-dependency-view.h"
#include "session/icn-document.h"

#define ICN_TYPE_ANALYZER (icn_analyzer_get_type ())
G_DECLARE_FINAL_TYPE (IcnAnalyzer, icn_analyzer, ICN, ANALYZER, GObject)

IcnAnalyzer *icn_analyzer_new (IcnDocument *document);

/* Returns the document's results, or NULL until a document is open. They are valid until the
 * document changes. On the main thread, read only the results that are ready. */
IcnResults *icn_analyzer_get_results (const IcnAnalyzer *self);

/* Whether a result has been worked out. If not, the work is started. @type may be NULL, for a
 * measure that needs no result. */
gboolean icn_analyzer_is_ready (IcnAnalyzer *self, const IcnResultType *type);

/* The same for all the results that the listed measures of @topic need. */
gboolean icn_analyzer_is_topic_ready (IcnAnalyzer *self, const IcnTopic *topic);

/* Returns a result if it is ready, and otherwise NULL. It is also NULL if the setup has no such
 * result. */
gconstpointer icn_analyzer_get (IcnAnalyzer *self, const IcnResultType *type);

/* The same for the results that are used most, each with its type. */
static inline const IcnVerdict *
icn_analyzer_get_verdict (IcnAnalyzer *self)
{
  return icn_analyzer_get (self, &icn_result_verdict);
}

static inline const GPtrArray *
icn_analyzer_get_remedies (IcnAnalyzer *self)
{
  return icn_analyzer_get (self, &icn_result_remedies);
}

static inline const IcnMetrics *
icn_analyzer_get_metrics (IcnAnalyzer *self)
{
  return icn_analyzer_get (self, &icn_result_metrics);
}

static inline const IcnChannelLoad *
icn_analyzer_get_channel_load (IcnAnalyzer *self)
{
  return icn_analyzer_get (self, &icn_result_channel_loads);
}

static inline const IcnChannelLoad *
icn_analyzer_get_route_counts (IcnAnalyzer *self)
{
  return icn_analyzer_get (self, &icn_result_route_counts);
}

/* Returns the cycle by which every listed packet has arrived or is stuck for ever, in the twin too.
 * Returns ICN_NONE with a traffic pattern, or until the cycle is known. */
guint32 icn_analyzer_get_end_cycle (IcnAnalyzer *self);

gboolean icn_analyzer_is_working (const IcnAnalyzer *self);
void icn_analyzer_cancel (IcnAnalyzer *self);
