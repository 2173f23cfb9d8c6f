/* A window's sweeps: the one that runs in the background, the curves kept from earlier sweeps, and
 * the chart settings. Only the curves with the x axis of the document's experiment are shown.
 *
 * Signals:
 *   changed ()         anything has changed
 *   failed (message)   a sweep was refused
 */
#pragma once

#include "figure/charts/icn-charts.h"
#include "session/icn-document.h"

#define ICN_TYPE_SWEEPER (icn_sweeper_get_type ())
G_DECLARE_FINAL_TYPE (IcnSweeper, icn_sweeper, ICN, SWEEPER, GObject)

IcnSweeper *icn_sweeper_new (IcnDocument *document);

/* Sweeps the document, once its changes have taken effect. A curve that is already kept is
 * completed, not started again. */
void icn_sweeper_start (IcnSweeper *self);

/* The same, for a sweep that an example, a figure or a lesson starts as it opens. */
void icn_sweeper_start_preview (IcnSweeper *self);

/* Curves from the user's own sweeps are unsaved work, unless they were made in a lesson's step.
 * Only these curves stay when another scenario is opened. The first function looks for them in
 * every experiment, and the second among the curves that are shown. */
gboolean icn_sweeper_has_unsaved (const IcnSweeper *self);
gboolean icn_sweeper_shows_unsaved (const IcnSweeper *self);

/* The first records that the shown curves are saved. The second records that the user does not want
 * to save any curves. */
void icn_sweeper_mark_saved (IcnSweeper *self);
void icn_sweeper_give_up (IcnSweeper *self);

/* Stops the sweep, and keeps the points so far. */
void icn_sweeper_cancel (IcnSweeper *self);

/* Returns the share that is done, or NAN if no sweep is under way. */
double icn_sweeper_get_progress (const IcnSweeper *self);

/* Cancels the sweep and removes a curve, or all curves if @index is ICN_NONE. */
void icn_sweeper_remove (IcnSweeper *self, guint index);

/* The curves are valid until "changed". If there are any, one of them is chosen. */
IcnCharts icn_sweeper_get_charts (const IcnSweeper *self);

/* Returns the scenario whose sweep gives exactly the shown curves, or NULL if there is none. */
const IcnSetup *icn_sweeper_get_sole_setup (const IcnSweeper *self);

/* Returns the document's experiment. */
const IcnExperimentKind *icn_sweeper_get_experiment (const IcnSweeper *self);

/* Returns the chosen curve, or NULL. */
const IcnCurve *icn_sweeper_get_curve (const IcnSweeper *self);

/* Copies every member of @charts except the curves. */
void icn_sweeper_set_charts (IcnSweeper *self, const IcnCharts *charts);

/* Whether the Charts view is visible. Inspect then lists the curves. */
gboolean icn_sweeper_is_shown (const IcnSweeper *self);
void icn_sweeper_set_shown (IcnSweeper *self, gboolean shown);
