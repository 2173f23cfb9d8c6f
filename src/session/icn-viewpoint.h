/* Between what a workspace shows and what a figure or a lesson's step says of it. */
#pragma once

#include "figure/views/icn-figure.h"
#include "session/icn-workspace.h"

IcnViewState icn_viewpoint_take (const IcnWorkspace *workspace, IcnView view);

/* Goes to the cycle and the marks of @view_state, which was read for the document. It starts a
 * chart's sweep. The view itself is the window's to show. */
void icn_viewpoint_restore (IcnWorkspace *workspace, const IcnViewState *view_state);

/* Returns the scenario that draws @view again; or NULL for curves that no one sweep gives. */
const IcnSetup *icn_viewpoint_find_setup (const IcnWorkspace *workspace, IcnView view);

/* Draws @view as the workspace has it now. Returns NULL if it has yet to work something out. */
IcnPicture *icn_viewpoint_draw (const IcnWorkspace *workspace, IcnView view,
                                const IcnViewport *viewport, const IcnPrint *print);
