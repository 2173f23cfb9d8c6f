/* The changes that a user makes to a drawing whose nodes all have sites. A change of its terminals
 * may give the nodes after the routers other numbers. */
#pragma once

#include "engine/drawing/icn-drawing.h"

typedef enum
{
  ICN_PART_NODE,     /* a router with a terminal */
  ICN_PART_SWITCH,   /* a router with none */
  ICN_PART_TERMINAL, /* on the nearest router */
} IcnPart;

/* Adds a part with a name that is free, and returns its node; or ICN_NONE for a terminal with no
 * router to go on. In a direct drawing, anything but a node makes the routers' terminals parts of
 * their own. */
guint32 icn_drawing_add (IcnDrawing *self, IcnPart part, IcnSite site);

/* Returns the new link. */
guint32 icn_drawing_add_link (IcnDrawing *self, guint32 from, guint32 to, IcnWays ways);

/* Moves the cable of the terminal at @node to @router. */
void icn_drawing_attach (IcnDrawing *self, guint32 node, guint32 router);

/* A router takes its links and terminals with it. */
void icn_drawing_remove_node (IcnDrawing *self, guint32 node);

gboolean icn_drawing_rename (IcnDrawing *self, guint32 node, const char *name, GError **error);
