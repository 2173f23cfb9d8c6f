/* The edits that a user can make to a drawing in which every node has a position. Changing the
 * terminals may renumber the nodes that follow the routers. */
#pragma once

#include "engine/drawing/icn-drawing.h"

typedef enum
{
  ICN_PART_NODE,     /* a router with a terminal */
  ICN_PART_SWITCH,   /* a router without a terminal */
  ICN_PART_TERMINAL, /* attached to the nearest router */
} IcnPart;

/* Adds a part with an unused name, and returns its node. Returns ICN_NONE for a terminal if there
 * is no router to attach it to. Adding a switch or a terminal to a direct drawing turns the
 * routers' terminals into separate nodes. */
guint32 icn_drawing_add (IcnDrawing *self, IcnPart part, IcnSite site);

/* Returns the new link. */
guint32 icn_drawing_add_link (IcnDrawing *self, guint32 from, guint32 to, IcnWays ways);

/* Moves the cable of the terminal at @node to @router. */
void icn_drawing_attach (IcnDrawing *self, guint32 node, guint32 router);

/* Removing a router also removes its links and terminals. */
void icn_drawing_remove_node (IcnDrawing *self, guint32 node);

gboolean icn_drawing_rename (IcnDrawing *self, guint32 node, const char *name, GError **error);
