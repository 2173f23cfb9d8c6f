/* A network as a user draws it: named parts with positions, which can be changed one at a time. It
 * may be unfinished, with no terminals or no routers yet. Its nodes are numbered as described at
 * icn_network_count_nodes(). */
#pragma once

#include "engine/network/icn-network-builder.h"

#define ICN_MAX_COORDINATE 1e6

/* A position, in link lengths, with y pointing north. x is NAN if the node has no position. */
typedef struct
{
  double x, y;
} IcnSite;

typedef struct
{
  char *name;
  IcnSite site;
} IcnDrawnRouter;

typedef struct
{
  char *name;
  guint32 entry_router, exit_router;
  guint latency_cycles;
  IcnSite sites[2]; /* where it sends, and where it receives if the ends are separate */
} IcnDrawnTerminal;

typedef struct
{
  guint32 from, to;
  IcnWays ways;
  guint latencies[2]; /* in cycles, forward and backward */
} IcnDrawnLink;

typedef struct
{
  gboolean direct;       /* each router is a terminal too, and none is listed */
  gboolean real_cluster; /* as in IcnNetwork */
  GArray *routers, *terminals, *links;
} IcnDrawing;

/* Returns an empty, direct drawing. */
IcnDrawing *icn_drawing_new (void);

/* Copies @network, with its coordinates if it has any. A bus becomes a switch. */
IcnDrawing *icn_drawing_new_from_network (const IcnNetwork *network);
void icn_drawing_free (IcnDrawing *self);

/* Whether it has the two terminals that a network needs. */
gboolean icn_drawing_is_finished (const IcnDrawing *self);

/* Returns the network of a finished drawing. It has coordinates if every node has a site. */
IcnNetwork *icn_drawing_build (const IcnDrawing *self, GError **error);

gboolean icn_drawing_has_separate_ends (const IcnDrawing *self);
guint icn_drawing_count_nodes (const IcnDrawing *self);
IcnSite *icn_drawing_get_site (const IcnDrawing *self, guint32 node);
const char *icn_drawing_get_name (const IcnDrawing *self, guint32 node);

/* Returns NULL if @node is a router. */
IcnDrawnTerminal *icn_drawing_find_terminal (const IcnDrawing *self, guint32 node);

static inline IcnDrawnRouter *
icn_drawing_get_router (const IcnDrawing *self, guint32 router)
{
  return &g_array_index (self->routers, IcnDrawnRouter, router);
}

static inline IcnDrawnTerminal *
icn_drawing_get_terminal (const IcnDrawing *self, guint32 terminal)
{
  return &g_array_index (self->terminals, IcnDrawnTerminal, terminal);
}

static inline IcnDrawnLink *
icn_drawing_get_link (const IcnDrawing *self, guint32 link)
{
  return &g_array_index (self->links, IcnDrawnLink, link);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDrawing, icn_drawing_free)
