/* Between what a workspace shows and what a figure or a lesson's step says of it. */
#pragma once

#include "figure/page/icn-figure.h"
#include "session/icn-workspace.h"

IcnViewState icn_viewpoint_take (const IcnWorkspace *workspace, const IcnViewKind *view);

/* Goes to the cycle and the marks of @view_state, which was read for the document. It starts a
 * chart's sweep. The view itself is the window's to show. */
void icn_viewpoint_restore (IcnWorkspace *workspace, const IcnViewState *view_state);

/* Plays the range of cycles that the document asked for as it opened, if there is one. */
void icn_viewpoint_play_range (IcnWorkspace *workspace);

/* Selects the router or the link that answers the lesson's question, if only one does. */
void icn_viewpoint_mark_answer (IcnWorkspace *workspace);

/* Returns the scenario that draws @view again; or NULL for curves that no one sweep gives. */
const IcnSetup *icn_viewpoint_find_setup (const IcnWorkspace *workspace, const IcnViewKind *view);

/* Returns what @view is drawn from at present, and starts work on any result that it lacks. It
 * lasts until the workspace is updated. */
IcnFigureRequest icn_viewpoint_make_request (const IcnWorkspace *workspace,
                                             const IcnViewKind *view);

/* Draws @view as the workspace has it now. Returns NULL if it has yet to work something out. */
IcnPicture *icn_viewpoint_draw (const IcnWorkspace *workspace, const IcnViewKind *view,
                                const IcnViewport *viewport, const IcnPageOptions *options);
