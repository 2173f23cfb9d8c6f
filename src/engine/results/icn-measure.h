/* The table of measures. A measure is one figure of a scenario, such as its diameter or its mean
 * latency. Its entry gives it one name and one definition in the window, in text, JSON and CSV, in
 * tables and comparisons, and in the questions of lessons. */
#pragma once

#include "engine/results/icn-result-types.h"

/* The parts of the network and the run that some measures are about. Any but the packet and the
 * cycle may be ICN_NONE. */
typedef struct
{
  guint32 source, destination; /* terminals */
  guint32 router;
  guint64 packet; /* a serial number */
  guint32 cycle;
} IcnFocus;

#define ICN_NO_FOCUS ((IcnFocus){ ICN_NONE, ICN_NONE, ICN_NONE, 0, 0 })

/* What a measure is read from. Everything in it is borrowed. */
typedef struct
{
  IcnResults *results;
  IcnFocus focus;
  GCancellable *cancellable; /* or NULL */

  /* If this is not NULL, the measures of a run are read from it as it stands, and nothing is
   * simulated. They then count all its packets, or only those of the measured cycles. */
  const IcnSim *sim;
  gboolean counts_all_packets;
} IcnMeasureQuery;

typedef enum
{
  ICN_MEASURE_WHOLE,
  ICN_MEASURE_REAL,
  ICN_MEASURE_WORD,    /* one of its words, by index */
  ICN_MEASURE_ROUTERS, /* a set of routers, of which a student clicks any */
  ICN_MEASURE_LINKS,   /* likewise; each link is given by one of its channels */
} IcnMeasureKind;

/* When the panel and the command of a measure's topic show it. */
typedef enum
{
  ICN_LISTED_ALWAYS,
  ICN_LISTED_IF_POSITIVE, /* JSON has it in any case */
  ICN_LISTED_NEVER,       /* only tables and lessons ask for it */
} IcnListing;

/* What packets that never arrive do to a measure. */
typedef enum
{
  ICN_LOSSES_LEFT_OUT,
  ICN_LOSSES_FLATTER, /* it is a time, and leaving them out makes it look better */
  ICN_LOSSES_COUNTED,
} IcnLossEffect;

/* What a group of measures rests on. */
typedef struct
{
  const IcnResultType *result; /* the slow work that they need, or NULL */
  IcnResultKinds kinds;        /* they are undefined while the setup refuses any of these */
  IcnAspects aspects;          /* no other part of a scenario can change them */

  /* Optional: returns the share of the packets that never arrive, from 0 to 1. */
  double (*find_lost_share) (const IcnMeasureQuery *query);
} IcnMeasureBasis;

/* Words for people are untranslated here. Only the members up to get are needed. */
typedef struct
{
  const char *id;
  const char *title;
  const char *meaning;
  IcnMeasureKind kind;
  const IcnMeasureBasis *basis;
  double (*get) (const IcnMeasureQuery *query, int detail); /* NAN where it is undefined */

  int detail;   /* tells apart the measures that share their functions */
  int decimals; /* of a real number */
  const char *unit;
  const IcnChoice *words; /* end with a NULL id */
  const char *field;      /* its name in the JSON of a command, if that is not made from its id */
  IcnListing listing;
  IcnLossEffect losses;

  /* Adds the routers or channels (guint32) to @places, in place of get. */
  void (*list) (const IcnMeasureQuery *query, GArray *places);

  /* Returns the formula, or how else the value is known, or why it is not; or NULL. */
  char *(*explain) (const IcnMeasureQuery *query, int detail);

  /* Whether the value is only an upper bound. */
  gboolean (*is_bound) (const IcnMeasureQuery *query, int detail);

  /* Returns a sentence without which the value would mislead, or NULL. */
  char *(*qualify) (const IcnMeasureQuery *query);

  /* Returns the value by which a lesson's goal is judged, if that is not the one that get gives. */
  double (*get_for_goal) (const IcnMeasureQuery *query);
} IcnMeasure;

/* A group of measures that are shown together. Each topic is one file. */
typedef struct
{
  const char *id;
  const char *title;
  const IcnMeasure *measures;
  guint n_measures;
} IcnTopic;

extern const IcnTopic icn_topic_network, icn_topic_routing, icn_topic_run, icn_topic_usage,
    icn_topic_program, icn_topic_sweep, icn_topic_placement, icn_topic_permutation, icn_topic_focus;

/* Both return NULL after the last. Measures are numbered topic by topic. */
const IcnTopic *icn_topic_get (guint index);
const IcnMeasure *icn_measure_get (guint index);

/* Returns NULL if no measure has exactly this id. */
const IcnMeasure *icn_measure_find (const char *id);

/* Gives the measures as the choices of a key. */
IcnChoice icn_measure_get_choice (guint index);

static inline gboolean
icn_measure_is_number (const IcnMeasure *self)
{
  return self->kind == ICN_MEASURE_WHOLE || self->kind == ICN_MEASURE_REAL;
}

/* Whether the measure is one of the IcnMetrics. Its detail is then its IcnMetricId. */
gboolean icn_measure_is_metric (const IcnMeasure *self);

/* Says what the ideal throughput is for, or why there is none. @loads is NULL if they are unknown.
 */
char *icn_ideal_throughput_explain (const IcnSetup *setup, const IcnChannelLoad *loads);

/* Fails, and gives the cause, if @setup refuses the result that the measure is read from. */
gboolean icn_measure_check (const IcnMeasure *self, const IcnSetup *setup, GError **error);

/* One value of a measure. */
typedef struct
{
  double number; /* or the index of a word; NAN if it is undefined or refused */
  gboolean is_upper_bound;
  double lost_share; /* of the packets: those that never arrive, and that the number leaves out */
  char *explanation; /* see IcnMeasure.explain; may be NULL */
  char *caveat;      /* sentences on what the number leaves out; may be NULL */
} IcnMeasurement;

/* This may take seconds, unless the result of the measure's basis is known. */
IcnMeasurement icn_measure_read (const IcnMeasure *self, const IcnMeasureQuery *query);
void icn_measurement_clear (IcnMeasurement *self);

/* Returns the value in the user's language, as in "4", "2.667" or "≤ 16"; a dash if undefined. */
char *icn_measure_format (const IcnMeasure *self, const IcnMeasurement *measurement);

/* Returns the translated title with its unit, as in "Diameter (hops)". */
char *icn_measure_make_heading (const IcnMeasure *self);

/* The same for any untranslated @title and @unit. The unit may be NULL. */
char *icn_heading_with_unit (const char *title, const char *unit);

/* Returns the translated meaning with its unit. */
char *icn_measure_make_definition (const IcnMeasure *self);

/* Returns the measure's name in the JSON of a command, as in "mean_distance". */
char *icn_measure_make_field (const IcnMeasure *self);

/* Short forms for the functions of a measure. */
static inline const IcnSetup *
icn_query_get_setup (const IcnMeasureQuery *query)
{
  return icn_results_get_setup (query->results);
}

static inline gconstpointer
icn_query_get (const IcnMeasureQuery *query, const IcnResultType *type)
{
  return icn_results_get (query->results, type, query->cancellable);
}

/* Appends @place to the list of a measure of routers or links, unless it is there already. */
void icn_measure_add_place (GArray *places, guint32 place);

/* The words "false" and "true", for a measure that is answered by no or yes. */
extern const IcnChoice icn_measure_booleans[];

/* Returns the finished run. It is NULL if runs are refused, or if the query is cancelled. */
const IcnRun *icn_query_get_run (const IcnMeasureQuery *query);

/* Returns the query's own simulator, or else that of the finished run; or NULL as above. */
const IcnSim *icn_query_get_sim (const IcnMeasureQuery *query);

/* Returns the share of all the run's packets that were lost or had no route. */
double icn_query_find_lost_share (const IcnMeasureQuery *query);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnMeasurement, icn_measurement_clear)
