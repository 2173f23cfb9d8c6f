/* Everything that a view of a run is drawn from, computed without a window. The Charts view does
 * not use it. */
#pragma once

#include "figure/page/icn-figure.h"
#include "figure/run/icn-clock.h"

/* What the view does not need is NULL. */
typedef struct
{
  IcnViewState view_state; /* with its cycle filled in */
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

/* Returns the data at cycle 0. May take seconds. */
IcnFigureData *icn_figure_data_new (const IcnSetup *setup, const IcnViewState *view_state,
                                    GCancellable *cancellable, GError **error);
void icn_figure_data_free (IcnFigureData *self);

/* As icn_clock_seek(). */
gboolean icn_figure_data_seek (IcnFigureData *self, guint32 cycle, gint64 deadline_us);

/* The request is valid until the next seek. */
IcnFigureRequest icn_figure_data_make_request (const IcnFigureData *self,
                                               const IcnPageOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnFigureData, icn_figure_data_free)
