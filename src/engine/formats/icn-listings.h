/* The links of a file as it lists them, which may be once from each end. */
#pragma once

#include "engine/formats/icn-draft.h"

typedef struct
{
  IcnDrawnLink link;
  gboolean whole; /* it is a link on its own, and is never joined to one from the other end */
} IcnListing;

/* If @listings (IcnListing) gives all or nearly all of its two-way links from both ends, this keeps
 * the first listing of each, with the second one's latency for the way back. Otherwise those are
 * parallel cables. A note in @draft says which it was. Costs O(n log n). */
void icn_listings_merge (GArray *listings, IcnDraft *draft);

/* Whether any two-way link is listed from both ends. */
gboolean icn_listings_have_pairs (const GArray *listings);

/* Adds the links. Two opposite one-way listings become one two-way link. */
void icn_listings_add_to_draft (const GArray *listings, IcnDraft *draft);
