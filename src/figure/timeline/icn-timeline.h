/* What the flits of some packets did in each recent cycle, up to and including the current one. */
#pragma once

#include "figure/timeline/icn-gantt.h"

typedef enum
{
  ICN_CELL_EMPTY,  /* the flit is not created yet, or is gone */
  ICN_CELL_QUEUED, /* at its source, or behind other flits in a buffer */
  ICN_CELL_EVENT,
  ICN_CELL_TRAVERSE, /* the stage ST */
  ICN_CELL_LINK,     /* the stage LT */
  ICN_CELL_ARRIVED,
  ICN_CELL_LOST,
} IcnCellKind;

typedef struct
{
  IcnCellKind kind;
  IcnEvent event; /* its own, or the one that sent the flit on its way */
} IcnCell;

typedef struct
{
  IcnPacket packet; /* as it is at present */
  guint32 flit;
  gboolean begins_packet;
  IcnCell *cells; /* one per cycle */
} IcnTimelineRow;

typedef struct
{
  const IcnSetup *setup; /* borrowed */
  guint32 first_cycle;
  guint n_cycles;
  GArray *rows;        /* IcnTimelineRow */
  guint selection_end; /* the row after the last of the selected packet, or 0 */
  guint64 n_left_out;  /* packets on their way that have no rows */
  double cell_width;
  guint least_columns; /* the caller may set it, to add empty columns at the end */
  guint band_columns;  /* see icn_timeline_wrap(); 0 for one band */
  IcnGantt *gantt;     /* replaces the rows, for a workload with no selected flit */
  IcnSim *replay;      /* from which the cells are yet to be filled in; NULL once they are */
} IcnTimeline;

/* The rows are the packet of @selection, if it is a flit, then scripted packets, then the oldest
 * others that are on their way. Costs a replay of at most some hundred cycles. */
IcnTimeline *icn_timeline_new (const IcnMoment *moment, const IcnTarget *selection);
void icn_timeline_free (IcnTimeline *self);

/* The two halves of icn_timeline_new(). The first is quick. The second runs the replay, which needs
 * the setups but not the moment, and so may be on another thread. It returns FALSE if cancelled. */
IcnTimeline *icn_timeline_begin (const IcnMoment *moment, const IcnTarget *selection);
gboolean icn_timeline_complete (IcnTimeline *self, GCancellable *cancellable);

/* Whether the replay of @setup is too slow to wait for between two frames. */
gboolean icn_timeline_is_slow (const IcnSetup *setup);

/* Breaks a timeline that is wider than @width into stacked bands, if they fit in @height. */
void icn_timeline_wrap (IcnTimeline *self, double width, double height);

/* Returns the size of the drawing at a scale of 1. Its top left corner is at (0, 0). */
IcnPoint icn_timeline_measure (const IcnTimeline *self);

/* Returns the viewport that shows all of it, or if that would be too small its latest cycles and
 * the selected packet. */
IcnViewport icn_timeline_fit (const IcnTimeline *self, double width, double height);

/* The names of rows and cycles stay on the page when the rest is moved off it. */
void icn_timeline_draw (const IcnTimeline *self, const IcnViewport *viewport,
                        const IcnTarget *selection, IcnScene *scene);

/* Returns a sentence on the cell at @point of the page, or NULL. */
char *icn_timeline_explain (const IcnTimeline *self, const IcnViewport *viewport, IcnPoint point);

/* Returns the width that a cell needs for the labels of this network. */
double icn_timeline_measure_cell (const IcnSetup *setup);

/* One cell of the Timeline view: what one flit did in one cycle. */
#define ICN_TIMELINE_FONT_SIZE 12 /* in pixels at a scale of 1 */

void icn_timeline_cell_draw (const IcnTimeline *self, const IcnTimelineRow *row,
                             const IcnCell *cell, IcnBox box, double scale, IcnScene *scene);

/* Returns a sentence, or NULL for an empty cell. */
char *icn_timeline_cell_explain (const IcnSetup *setup, const IcnCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnTimeline, icn_timeline_free)
