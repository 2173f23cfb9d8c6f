/* Everything that one window shows: the document, its run, and the user's selection. Views and
 * panels watch the workspace, and never each other.
 *
 * Signals:
 *   changed (IcnChange)   the document has changed, and the other parts have been updated
 *   picked ()             the user has selected something, or a run has stopped at it
 *   updated ()            anything has changed: the document, the moment, a result or the marks */
#pragma once

#include "session/icn-bench-editor.h"
#include "session/icn-designer.h"
#include "session/icn-player.h"
#include "session/icn-sweeper.h"
#include "session/icn-tutor.h"

#define ICN_TYPE_WORKSPACE (icn_workspace_get_type ())
G_DECLARE_FINAL_TYPE (IcnWorkspace, icn_workspace, ICN, WORKSPACE, GObject)

IcnWorkspace *icn_workspace_new (void);

/* Keeps the workspace alive for as long as @owner lives, and returns a borrowed pointer to it. */
IcnWorkspace *icn_workspace_lend (IcnWorkspace *self, gpointer owner);

IcnDocument *icn_workspace_get_document (const IcnWorkspace *self);
IcnDesigner *icn_workspace_get_designer (const IcnWorkspace *self);
IcnAnalyzer *icn_workspace_get_analyzer (const IcnWorkspace *self);
IcnSweeper *icn_workspace_get_sweeper (const IcnWorkspace *self);
IcnBenchEditor *icn_workspace_get_bench_editor (const IcnWorkspace *self);
IcnPlayer *icn_workspace_get_player (const IcnWorkspace *self);
IcnTutor *icn_workspace_get_tutor (const IcnWorkspace *self);

/* NULL until a document is open. */
const IcnSetup *icn_workspace_get_setup (const IcnWorkspace *self);
IcnMoment *icn_workspace_get_moment (const IcnWorkspace *self);

/* The pointers in the result are valid until "updated". */
IcnHighlights icn_workspace_get_highlights (const IcnWorkspace *self);

/* Selects @target, and forgets any pair of terminals. */
void icn_workspace_select (IcnWorkspace *self, IcnTarget target);

/* The same, except that the first terminal clicked becomes the source and the second the
 * destination. A click may also answer a lesson's question. */
void icn_workspace_click (IcnWorkspace *self, IcnTarget target);

/* Returns the terminal that waits for a destination, or ICN_NONE. */
guint32 icn_workspace_get_source (const IcnWorkspace *self);

void icn_workspace_choose_pair (IcnWorkspace *self, guint32 source, guint32 destination);

/* With ICN_NONE, the path is left to the routing. */
void icn_workspace_choose_path (IcnWorkspace *self, guint index);

/* Adds a packet of the chosen pair and path to the scenario, in the present cycle. */
void icn_workspace_send_packet (IcnWorkspace *self);

/* While this is on, a click makes a link or a router fail in the present cycle, or repairs it. */
void icn_workspace_set_failing (IcnWorkspace *self, gboolean failing);
gboolean icn_workspace_is_failing (const IcnWorkspace *self);

/* Returns whether @target is a link or a router. If so, @fault is its failure in the present
 * cycle. */
gboolean icn_workspace_find_part (const IcnWorkspace *self, IcnTarget target, IcnFault *fault);
void icn_workspace_toggle_fault (IcnWorkspace *self, IcnTarget target);

/* Switches the absorbing of packets on or off at the selected dependency's turn. */
void icn_workspace_toggle_absorbing (IcnWorkspace *self);

/* Both change the scenario, and play it from the start. */
void icn_workspace_load_witness (IcnWorkspace *self);
void icn_workspace_apply_remedy (IcnWorkspace *self, guint index);

/* Replaces the scenario with @values, takes ownership of them, and plays the run. If the run @ends
 * in deadlock, this goes straight to the deadlock. */
void icn_workspace_watch (IcnWorkspace *self, IcnValues *values, IcnRunStatus ends);

/* Turns one kind of mark on or off. The bottleneck and the busiest links replace each other. */
void icn_workspace_set_shown (IcnWorkspace *self, IcnShow mark, gboolean shown);

/* Sets exactly the selection and the marks of @view_state. */
void icn_workspace_show (IcnWorkspace *self, const IcnViewState *view_state);

/* Whether the views are drawn large, for a projector. */
void icn_workspace_set_magnified (IcnWorkspace *self, gboolean magnified);
gboolean icn_workspace_is_magnified (const IcnWorkspace *self);
