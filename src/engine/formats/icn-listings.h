/* The links as a file lists them. A two-way link may be listed twice, once from each end. */
#pragma once

#include "engine/formats/icn-draft.h"

typedef struct
{
  IcnDrawnLink link;
  gboolean whole; /* a complete link, which is never merged with a listing from the other end */
} IcnListing;

/* Merges duplicates in @listings, an array of IcnListing. If all or nearly all two-way links are
 * listed from both ends, keeps the first listing of each, and uses the second for the latency of
 * the reverse direction. Otherwise the two listings are parallel cables. A note in @draft says
 * which was assumed. Costs O(n log n) for n listings. */
void icn_listings_merge (GArray *listings, IcnDraft *draft);

/* Whether any two-way link is listed from both ends. */
gboolean icn_listings_have_pairs (const GArray *listings);

/* Adds the links. Two opposite one-way listings become one two-way link. */
void icn_listings_add_to_draft (const GArray *listings, IcnDraft *draft);
