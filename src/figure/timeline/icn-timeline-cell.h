/* One cell of the Timeline view: what one flit did in one cycle. */
#pragma once

#include "figure/timeline/icn-timeline.h"

#define ICN_TIMELINE_FONT_SIZE 12 /* in pixels at a scale of 1 */

void icn_timeline_cell_draw (const IcnTimeline *self, const IcnTimelineRow *row,
                             const IcnCell *cell, IcnBox box, double scale, IcnScene *scene);

/* Returns a sentence, or NULL for an empty cell. */
char *icn_timeline_cell_explain (const IcnSetup *setup, const IcnCell *cell);
