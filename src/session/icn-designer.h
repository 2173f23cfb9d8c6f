/* Edits a network by hand. It holds the tool, the selection and a working drawing, and sends each
 * finished change to the document.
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

/* A document must be open. The drawing is valid until "changed". */
const IcnDrawing *icn_designer_get_drawing (IcnDesigner *self);
IcnDrawingMarks icn_designer_get_marks (const IcnDesigner *self);

IcnTool icn_designer_get_tool (const IcnDesigner *self);
void icn_designer_set_tool (IcnDesigner *self, IcnTool tool);
void icn_designer_set_snapping (IcnDesigner *self, gboolean snapping);

/* Cancels an unfinished link, or else the selection, or else the tool. Returns FALSE if there is
 * nothing to cancel. */
gboolean icn_designer_back_out (IcnDesigner *self);

/* These handle the pointer, which is at @site and over @target. Dragging a node moves it, or with a
 * link tool draws a link from it. */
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
