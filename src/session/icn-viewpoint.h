/* Converts between what a workspace shows and the view state of a figure or a lesson's step. */
#pragma once

#include "figure/page/icn-figure.h"
#include "session/icn-workspace.h"

IcnViewState icn_viewpoint_take (const IcnWorkspace *workspace, const IcnViewKind *view);

/* Restores the cycle and the marks of @view_state, which must have been read for the document. For
 * a chart, it starts the sweep. The window itself switches to the view. */
void icn_viewpoint_restore (IcnWorkspace *workspace, const IcnViewState *view_state);

/* Plays the range of cycles that the document asked for as it opened, if there is one. */
void icn_viewpoint_play_range (IcnWorkspace *workspace);

/* Selects the router or the link that answers the lesson's question, if only one does. */
void icn_viewpoint_mark_answer (IcnWorkspace *workspace);

/* Returns the scenario that reproduces @view, or NULL if its curves come from several sweeps. */
const IcnSetup *icn_viewpoint_find_setup (const IcnWorkspace *workspace, const IcnViewKind *view);

/* Returns the data that @view is drawn from, and starts work on any missing result. The data are
 * valid until the workspace is updated. */
IcnFigureRequest icn_viewpoint_make_request (const IcnWorkspace *workspace,
                                             const IcnViewKind *view);

/* Draws @view from the workspace. Returns NULL if a result that it needs is not ready. */
IcnPicture *icn_viewpoint_draw (const IcnWorkspace *workspace, const IcnViewKind *view,
                                const IcnViewport *viewport, const IcnPageOptions *options);
