/* Distances from a node, and embeddings, in words. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* "Hops from node 0" */
char *icn_overlay_words_distances (const IcnSetup *setup);

/* "Ring of 16 (Gray code)" */
char *icn_overlay_words_embedding (const IcnEmbedding *embedding);
