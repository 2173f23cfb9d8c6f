/* A network as graph programs see it: only nodes and edges, with attributes for the rest. */
#pragma once

#include "engine/drawing/icn-drawing.h"

/* The attributes that this program defines. */
#define ICN_ATTRIBUTE_ROLE "icn_role"
#define ICN_ATTRIBUTE_LATENCY "latency_cycles"
#define ICN_ATTRIBUTE_LATENCY_BACK "latency_back_cycles"
#define ICN_ATTRIBUTE_ONE_WAY "icn_one_way"

typedef enum
{
  ICN_ROLE_NODE, /* a router that is a terminal too */
  ICN_ROLE_ROUTER,
  ICN_ROLE_TERMINAL,
  ICN_ROLE_RECEIVER, /* the receiving end of the terminal with the same name */
  ICN_N_ROLES
} IcnRole;

/* The values of ICN_ATTRIBUTE_ROLE. */
extern const char *const icn_role_ids[ICN_N_ROLES];

typedef struct
{
  const char *name;
  IcnRole role;
  IcnSite site;
} IcnFlatNode;

typedef struct
{
  guint32 from, to;
  guint latency_cycles;
  gboolean one_way; /* it is not half of a two-way link */
} IcnFlatEdge;

/* In a directed graph, a two-way link is stored as two opposite edges. */
typedef struct
{
  gboolean directed;
  gboolean timed; /* some latency is not 1 */
  GArray *nodes;  /* in the drawing's order */
  GArray *edges;  /* the terminals' edges come last */
} IcnFlatGraph;

/* The result borrows the names of @drawing, which must outlive it. */
IcnFlatGraph *icn_flat_graph_new (const IcnDrawing *drawing);
void icn_flat_graph_free (IcnFlatGraph *self);

/* Returns a new list with an id for each node. The id is the node's name, if the name is unique and
 * needs no escapes other than for quotes. */
GStrv icn_flat_graph_make_ids (const IcnFlatGraph *self);

/* Returns @link, reversed if it is two-way and starts at its higher-numbered end. */
IcnDrawnLink icn_link_face_forward (IcnDrawnLink link);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnFlatGraph, icn_flat_graph_free)
