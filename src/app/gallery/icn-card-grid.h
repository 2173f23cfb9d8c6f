/* Cards with a title, a description and a thumbnail. Thumbnails are drawn while the grid is
 * visible. */
#pragma once

#include <adwaita.h>

#include "engine/base/icn-values.h"

#define ICN_TYPE_CARD_GRID (icn_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (IcnCardGrid, icn_card_grid, ICN, CARD_GRID, AdwBin)

typedef struct
{
  const char *action, *id; /* the id is the action's target */
  const char *title, *description;
  const IcnValues *scenario, *view_keys; /* see icn_thumbnail_draw_async() */
} IcnGalleryCard;

/* Returns a borrowed label at the bottom of the card. The label starts hidden. */
GtkLabel *icn_card_grid_add (IcnCardGrid *self, const IcnGalleryCard *card);

/* Shows only the cards that have all the words of @query. Returns how many there are. */
guint icn_card_grid_search (IcnCardGrid *self, const char *query);
