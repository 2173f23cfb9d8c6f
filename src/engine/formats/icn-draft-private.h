/* The fields of a draft, which are shared by the files that build its network. */
#pragma once

#include "engine/formats/icn-draft.h"

struct IcnDraft
{
  char *path;
  GStringChunk *names;
  GArray *nodes;                    /* IcnFlatNode */
  GHashTable *repeats[ICN_N_ROLES]; /* maps each name to the number of times it was repeated */
  GArray *links;                    /* IcnDrawnLink, between nodes */
  GHashTable *unpaired; /* maps a pair of ends to a queue of its unpaired one-way edges */
  GPtrArray *notes;
  gboolean keeps_order;
  gboolean lacks_latencies; /* the file has latencies that could not be read as cycles */
  guint n_renamed, n_loops, n_joined;
  guint32 first_loop;
};

static inline const IcnFlatNode *
icn_draft_get_node (const IcnDraft *self, guint32 node)
{
  return &g_array_index (self->nodes, IcnFlatNode, node);
}

/* Gives a position to each node that has none, and returns the number of such nodes. Does nothing
 * unless the file gives at least two different positions. */
guint icn_draft_complete_sites (IcnDraft *self);

/* Returns a new drawing, or NULL on error. Divides the nodes into routers and terminals, and the
 * links into those between routers and those that attach terminals. */
IcnDrawing *icn_draft_draw (const IcnDraft *self, GError **error);
