/* The editing of a network by hand: the tool, what is picked, and a drawing that runs ahead of the
 * document, to which every finished change is sent.
 *
 * Signals:
 *   changed ()   anything that it shows has changed */
#pragma once

#include "figure/drawing/icn-drawing-view.h"
#include "session/icn-document.h"

#define ICN_MAX_DESIGNED_PARTS 20000 /* routers, terminals and links together */

typedef enum
{
  ICN_TOOL_SELECT,
  ICN_TOOL_NODE,
  ICN_TOOL_SWITCH,
  ICN_TOOL_TERMINAL,
  ICN_TOOL_LINK,
  ICN_TOOL_ONE_WAY_LINK,
  ICN_N_TOOLS,
} IcnTool;

#define ICN_TYPE_DESIGNER (icn_designer_get_type ())
G_DECLARE_FINAL_TYPE (IcnDesigner, icn_designer, ICN, DESIGNER, GObject)

IcnDesigner *icn_designer_new (IcnDocument *document);
gboolean icn_designer_can_edit (const IcnNetwork *network);

/* It needs an open document, and lasts until "changed". */
const IcnDrawing *icn_designer_get_drawing (IcnDesigner *self);
IcnDrawingMarks icn_designer_get_marks (const IcnDesigner *self);

IcnTool icn_designer_get_tool (const IcnDesigner *self);
void icn_designer_set_tool (IcnDesigner *self, IcnTool tool);
void icn_designer_set_snapping (IcnDesigner *self, gboolean snapping);

/* Gives up a link that is begun, or else the selection, or else the tool. Returns FALSE if there is
 * nothing to give up. */
gboolean icn_designer_back_out (IcnDesigner *self);

/* The pointer, at @site and over @target. A node that is dragged moves, or with a link's tool has a
 * link drawn from it. */
void icn_designer_point (IcnDesigner *self, IcnSite site);
void icn_designer_click (IcnDesigner *self, IcnTarget target, IcnSite site);
void icn_designer_drag (IcnDesigner *self, guint32 node, IcnSite site);
void icn_designer_drop (IcnDesigner *self, IcnTarget target);

/* These change the selected part, if it is one that they apply to. */
void icn_designer_remove (IcnDesigner *self);
gboolean icn_designer_rename (IcnDesigner *self, const char *name, GError **error);
void icn_designer_set_latency (IcnDesigner *self, guint cycles);
void icn_designer_set_ways (IcnDesigner *self, IcnWays ways);
void icn_designer_reverse (IcnDesigner *self);

/* Both return NULL unless such a part is selected. */
IcnDrawnLink *icn_designer_get_link (IcnDesigner *self);
IcnDrawnTerminal *icn_designer_get_terminal (IcnDesigner *self);
