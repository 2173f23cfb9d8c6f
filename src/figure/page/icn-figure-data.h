/* All that a view of a run is drawn from, worked out afresh with no window. The Charts view is not
 * one of those. */
#pragma once

#include "figure/page/icn-figure.h"
#include "figure/run/icn-clock.h"

/* What the view does not need is NULL. */
typedef struct
{
  IcnViewState view_state; /* its cycle is settled */
  IcnSetup *setup, *twin;
  IcnClock *clock;
  IcnMoment *moment;
  IcnLayout *layouts[ICN_N_SIDES];
  IcnPaths *paths;
  IcnResults *results;
  IcnHighlights highlights;
} IcnFigureData;

/* Returns the cycle of @view_state, or where it has none the one that suits its view. */
guint32 icn_figure_data_choose_cycle (const IcnViewState *view_state, const IcnSetup *setup,
                                      const IcnSetup *twin, GCancellable *cancellable);

/* It is at cycle 0, and may have taken seconds. */
IcnFigureData *icn_figure_data_new (const IcnSetup *setup, const IcnViewState *view_state,
                                    GCancellable *cancellable, GError **error);
void icn_figure_data_free (IcnFigureData *self);

/* As icn_clock_seek(). */
gboolean icn_figure_data_seek (IcnFigureData *self, guint32 cycle, gint64 deadline_us);

/* It lasts until the next move. */
IcnFigureRequest icn_figure_data_make_request (const IcnFigureData *self,
                                               const IcnPageOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnFigureData, icn_figure_data_free)
