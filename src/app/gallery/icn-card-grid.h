/* Cards with a title, a description and a thumbnail, which is drawn while the grid is on show. */
#pragma once

#include <adwaita.h>

#include "engine/base/icn-values.h"

#define ICN_TYPE_CARD_GRID (icn_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (IcnCardGrid, icn_card_grid, ICN, CARD_GRID, AdwBin)

typedef struct
{
  const char *action, *id; /* which is the action's target */
  const char *title, *description;
  const IcnValues *scenario, *view_keys; /* as for a thumbnail */
} IcnGalleryCard;

/* Returns a label at the card's foot, which is hidden. */
GtkLabel *icn_card_grid_add (IcnCardGrid *self, const IcnGalleryCard *card);
