/* Items in numbered spots, at most one in each: routers in slots, or cabinets in places. */

#pragma once

#include "engine/base/icn-base.h"

typedef struct
{
  guint n_items, n_spots;
  guint32 *spots; /* of each item */
  guint32 *items; /* in each spot, or ICN_NONE */
} IcnSeating;

/* Returns a seating with item i in spot i. Free it with icn_seating_clear(). */
IcnSeating icn_seating_make (guint n_items, guint n_spots);
IcnSeating icn_seating_copy (const IcnSeating *self);
void icn_seating_clear (IcnSeating *self);

/* Any item that was in @spot moves to the spot that @item leaves. */
static inline void
icn_seating_move (IcnSeating *self, guint32 item, guint32 spot)
{
  const guint32 other = self->items[spot];
  const guint32 left = self->spots[item];

  self->items[left] = other;
  if (other != ICN_NONE)
    self->spots[other] = left;
  self->items[spot] = item;
  self->spots[item] = spot;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnSeating, icn_seating_clear)
