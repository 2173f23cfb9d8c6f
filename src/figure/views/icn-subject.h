/* All that a view of a run is drawn from, worked out afresh with no window. The Charts view is not
 * one of those. */
#pragma once

#include "figure/views/icn-clock.h"
#include "figure/views/icn-figure.h"

/* What the view does not need is NULL. */
typedef struct
{
  IcnShot shot; /* its cycle is settled */
  IcnSetup *setup, *twin;
  IcnClock *clock;
  IcnMoment *moment;
  IcnLayout *layouts[ICN_N_SIDES];
  IcnPaths *paths;
  IcnMetrics *metrics;
  IcnChannelLoad *loads;
  IcnVerdict *verdict;
  IcnChart *chart;
} IcnSubject;

/* Returns the cycle of @shot, or where it has none the one that suits its view. */
guint32 icn_subject_choose_cycle (const IcnShot *shot, const IcnSetup *setup, const IcnSetup *twin,
                                  GCancellable *cancellable);

/* It is at cycle 0, and may have taken seconds. */
IcnSubject *icn_subject_new (const IcnSetup *setup, const IcnShot *shot, GCancellable *cancellable,
                             GError **error);
void icn_subject_free (IcnSubject *self);

/* As icn_clock_seek(). */
gboolean icn_subject_seek (IcnSubject *self, guint32 cycle, gint64 deadline_us);

/* It lasts until the next move. */
IcnFigureRequest icn_subject_make_request (const IcnSubject *self, const IcnPrint *print);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSubject, icn_subject_free)
