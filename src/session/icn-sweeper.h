/* A window's sweeps: the one under way in the background, the curves that are kept from all so far,
 * and how they are charted. Only the curves with the x axis of the document's experiment are on
 * show.
 *
 * Signals:
 *   changed ()         anything has
 *   failed (message)   a sweep was refused
 */
#pragma once

#include "figure/charts/icn-charts.h"
#include "session/icn-document.h"

#define ICN_TYPE_SWEEPER (icn_sweeper_get_type ())
G_DECLARE_FINAL_TYPE (IcnSweeper, icn_sweeper, ICN, SWEEPER, GObject)

IcnSweeper *icn_sweeper_new (IcnDocument *document);

/* Sweeps the document, once its changes have taken effect. A curve that is kept already is
 * finished, and not made again. */
void icn_sweeper_start (IcnSweeper *self);

/* The same, for a sweep that an example, a figure or a lesson starts as it opens. */
void icn_sweeper_start_preview (IcnSweeper *self);

/* The curves of the user's own sweeps are unsaved work, unless they were made in a lesson's step.
 * They stay when another scenario is opened, and all other curves go. These two tell whether there
 * are any: of any experiment, or among those on show. */
gboolean icn_sweeper_has_unsaved (const IcnSweeper *self);
gboolean icn_sweeper_shows_unsaved (const IcnSweeper *self);

/* These note that the curves on show have been saved, and that the user has given all curves up. */
void icn_sweeper_mark_saved (IcnSweeper *self);
void icn_sweeper_give_up (IcnSweeper *self);

/* Keeps the points so far. */
void icn_sweeper_cancel (IcnSweeper *self);

/* Returns the share that is done, or NAN if no sweep is under way. */
double icn_sweeper_get_progress (const IcnSweeper *self);

/* Removes a curve, or with ICN_NONE all. Either cancels the sweep. */
void icn_sweeper_remove (IcnSweeper *self, guint index);

/* Its curves last until "changed". One of them, if there are any, is chosen. */
IcnCharts icn_sweeper_get_charts (const IcnSweeper *self);

/* Returns the scenario whose sweep gives just the curves on show, or NULL if none does. */
const IcnSetup *icn_sweeper_get_sole_setup (const IcnSweeper *self);

/* Returns the document's. */
const IcnExperimentKind *icn_sweeper_get_experiment (const IcnSweeper *self);

/* Returns the chosen curve, or NULL. */
const IcnCurve *icn_sweeper_get_curve (const IcnSweeper *self);

/* Takes all from @charts but the curves. */
void icn_sweeper_set_charts (IcnSweeper *self, const IcnCharts *charts);

/* Whether the Charts view is on show, and so has the Inspect page too. */
gboolean icn_sweeper_is_shown (const IcnSweeper *self);
void icn_sweeper_set_shown (IcnSweeper *self, gboolean shown);
