/* Between what a workspace shows and what a figure or a lesson's step says of it. */
#pragma once

#include "app/model/icn-workspace.h"
#include "figure/views/icn-figure.h"

IcnShot icn_viewpoint_take (const IcnWorkspace *workspace, IcnView view);

/* Goes to the cycle and the marks of @shot, which was read for the document. It starts a chart's
 * sweep. The view itself is the window's to show. */
void icn_viewpoint_restore (IcnWorkspace *workspace, const IcnShot *shot);

/* Draws @view as the workspace has it now. Returns NULL if it has yet to work something out. */
IcnPicture *icn_viewpoint_draw (const IcnWorkspace *workspace, IcnView view,
                                const IcnViewport *viewport, const IcnPrint *print);
