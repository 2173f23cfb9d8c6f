/* All that one window shows: the document, its run, and what the user has picked out in it. Views
 * and panels watch this, and never each other.
 *
 * Signals:
 *   changed (IcnChange)   the document has changed, and the rest has followed it
 * picked ()             the user has picked something out, or a run has stopped at it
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

/* Keeps the workspace for as long as @owner lives, and returns it. */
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

/* What it points to lasts until "updated". */
IcnHighlights icn_workspace_get_highlights (const IcnWorkspace *self);

/* Selects @target, and forgets any pair of terminals. */
void icn_workspace_select (IcnWorkspace *self, IcnTarget target);

/* The same, but that a first terminal becomes the source and a second the destination; or that it
 * answers a lesson's question. */
void icn_workspace_click (IcnWorkspace *self, IcnTarget target);

/* Returns the terminal that waits for a destination, or ICN_NONE. */
guint32 icn_workspace_get_source (const IcnWorkspace *self);

void icn_workspace_choose_pair (IcnWorkspace *self, guint32 source, guint32 destination);

/* With ICN_NONE, the path is left to the routing. */
void icn_workspace_choose_path (IcnWorkspace *self, guint index);

/* Adds a packet of the chosen pair and path to the scenario, in the present cycle. */
void icn_workspace_send_packet (IcnWorkspace *self);

/* While this is on, a click fails a link or a router in the present cycle, or mends it. */
void icn_workspace_set_failing (IcnWorkspace *self, gboolean failing);
gboolean icn_workspace_is_failing (const IcnWorkspace *self);

/* Returns whether @target is a link or a router, and then sets @fault to its failing now. */
gboolean icn_workspace_find_part (const IcnWorkspace *self, IcnTarget target, IcnFault *fault);
void icn_workspace_toggle_fault (IcnWorkspace *self, IcnTarget target);

/* Makes the selected dependency's turn absorb packets, or no longer. */
void icn_workspace_toggle_absorbing (IcnWorkspace *self);

/* Both change the scenario, and play it from the start. */
void icn_workspace_load_witness (IcnWorkspace *self);
void icn_workspace_apply_remedy (IcnWorkspace *self, guint index);

/* Goes to the scenario @values, which it takes, and plays it; or runs it to its deadlock, if that
 * is how it @ends. */
void icn_workspace_watch (IcnWorkspace *self, IcnValues *values, IcnRunStatus ends);

void icn_workspace_show_bottleneck (IcnWorkspace *self, gboolean shown);

/* Marks the links with the most routes, in the bottleneck's place. */
void icn_workspace_show_busiest (IcnWorkspace *self, gboolean shown);
void icn_workspace_show_bnr (IcnWorkspace *self, gboolean shown);
void icn_workspace_show_cut (IcnWorkspace *self, gboolean shown);
void icn_workspace_show_load (IcnWorkspace *self, gboolean shown);

/* Marks all that @view_state does, and nothing else. */
void icn_workspace_show (IcnWorkspace *self, const IcnViewState *view_state);

/* Whether the views are drawn large, for a projector. */
void icn_workspace_set_magnified (IcnWorkspace *self, gboolean magnified);
gboolean icn_workspace_is_magnified (const IcnWorkspace *self);
