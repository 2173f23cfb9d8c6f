/* The Timeline of a workload: a row for each rank, with what it has been doing, and a line for each
 * message. */
#pragma once

#include "figure/run/icn-moment.h"
#include "figure/scene/icn-scene.h"

typedef enum
{
  ICN_SPAN_COMPUTING,
  ICN_SPAN_SENDING,
  ICN_SPAN_WAITING,
  ICN_SPAN_RECEIVING,
  ICN_SPAN_MESSAGE, /* from its sender's row to its receiver's */
  ICN_SPAN_QUEUED,  /* a client, at its optical node; as is the next */
  ICN_SPAN_SERVED,
  ICN_N_SPAN_KINDS,
} IcnSpanKind;

typedef struct
{
  IcnSpanKind kind;
  guint32 rank;
  guint32 from_cycle, until_cycle; /* the second is ICN_NONE if it is not over yet */
  guint32 message;                 /* or ICN_NONE */
} IcnSpan;

typedef struct
{
  const IcnSetup *setup; /* borrowed */
  guint n_rows;          /* the first ranks */
  guint32 first_cycle, present_cycle, last_cycle;
  GArray *spans; /* IcnSpan */
} IcnGantt;

/* For a long program, the chart holds only the latest part. */
IcnGantt *icn_gantt_new (const IcnMoment *moment);
void icn_gantt_free (IcnGantt *self);

/* As for IcnTimeline. */
IcnPoint icn_gantt_measure (const IcnGantt *self);
IcnViewport icn_gantt_fit (const IcnGantt *self, double width, double height);
void icn_gantt_draw (const IcnGantt *self, const IcnViewport *viewport, IcnScene *scene);
char *icn_gantt_explain (const IcnGantt *self, const IcnViewport *viewport, IcnPoint point);
