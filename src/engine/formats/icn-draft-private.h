/* A draft, between its filling and the building of its network. */
#pragma once

#include "engine/formats/icn-draft.h"

struct IcnDraft
{
  char *path;
  GStringChunk *names;
  GArray *nodes;                    /* IcnFlatNode */
  GHashTable *repeats[ICN_N_ROLES]; /* each name, and how often it has been asked for again */
  GArray *links;                    /* IcnDrawnLink, between nodes */
  GHashTable *unpaired; /* by their two ends, queues of the one-way edges with no opposite yet */
  GPtrArray *notes;
  gboolean keeps_order;
  gboolean lacks_latencies; /* the file has some, and they could not be read as cycles */
  guint n_renamed, n_loops, n_joined;
  guint32 first_loop;
};

static inline const IcnFlatNode *
icn_draft_get_node (const IcnDraft *self, guint32 node)
{
  return &g_array_index (self->nodes, IcnFlatNode, node);
}

/* Gives a site to each node that has none, and returns how many those are. It does nothing unless
 * the file gives two different sites. */
guint icn_draft_complete_sites (IcnDraft *self);

/* Sorts the nodes into routers and terminals, and the links into cables and attachments. */
IcnDrawing *icn_draft_draw (const IcnDraft *self, GError **error);
