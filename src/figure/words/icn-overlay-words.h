/* Distances from a node, and embeddings, in words. */
#pragma once

#include "engine/scenario/icn-setup.h"

typedef void (*IcnOverlayRowFunc) (gpointer data, const char *title, const char *value,
                                   const char *detail);

/* "Hops from node 0" */
char *icn_overlay_words_distances (const IcnSetup *setup);

/* Calls @add with the nodes at each distance, for the first @max_rows distances. */
void icn_overlay_words_list_distances (const IcnSetup *setup, guint max_rows, IcnOverlayRowFunc add,
                                       gpointer data);

/* "Ring of 16, Gray code" */
char *icn_overlay_words_embedding (const IcnEmbedding *embedding);

/* Calls @add with each figure of the embedding. */
void icn_overlay_words_list_embedding (const IcnSetup *setup, IcnOverlayRowFunc add, gpointer data);
