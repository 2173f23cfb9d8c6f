/* What a question can ask about a scenario, and how the engine finds it. */
#pragma once

#include "engine/scenario/keys/icn-keys.h"
#include "figure/views/icn-view-state.h"

typedef enum
{
  ICN_MEASURE_WHOLE,
  ICN_MEASURE_REAL,
  ICN_MEASURE_WORD,    /* one of its words, by its index */
  ICN_MEASURE_ROUTERS, /* of which a student clicks any */
  ICN_MEASURE_LINKS,   /* likewise; each by one of its channels */
} IcnMeasureKind;

/* Works a scenario's figures out as they are asked for, and keeps them. */
typedef struct IcnMeter IcnMeter;

typedef struct
{
  const char *id;
  const char *title; /* untranslated, with its unit */
  IcnMeasureKind kind;
  int detail;
  double (*find) (IcnMeter *meter, int detail);   /* NAN where it is not defined */
  void (*list) (IcnMeter *meter, GArray *places); /* in place of that, for routers and links */
  const IcnChoice *words;                         /* ends with a NULL id */
} IcnMeasure;

/* Returns NULL after the last. */
const IcnMeasure *icn_measure_get (guint index);

/* Returns the parts of a scenario that the measure depends on. */
IcnAspects icn_measure_get_aspects (const IcnMeasure *self);

/* Returns the value by which a goal is judged. It differs from that of find() for the mean latency
 * of a saturated run, where it counts the packets that have not arrived too. */
double icn_measure_find_for_goal (const IcnMeasure *self, IcnMeter *meter);

/* Fails if @setup refuses the result that the measure is read from. */
gboolean icn_measure_check (const IcnMeasure *self, const IcnSetup *setup, GError **error);

/* Whether the measure is a time that leaves out packets which did not arrive. */
gboolean icn_measure_gains_by_losses (const IcnMeasure *self, IcnMeter *meter);

/* Returns a sentence on what the measure's value leaves out, such as lost packets; or NULL. */
char *icn_measure_make_caveat (const IcnMeasure *self, IcnMeter *meter);

/* Returns a value of a number or a word, for people. */
char *icn_measure_spell (const IcnMeasure *self, double value);

/* @view_state gives the pair, the router, the packet and the cycle that some measures are about. */
IcnMeter *icn_meter_new (const IcnSetup *setup, const IcnViewState *view_state,
                         GCancellable *cancellable);
void icn_meter_free (IcnMeter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnMeter, icn_meter_free)
