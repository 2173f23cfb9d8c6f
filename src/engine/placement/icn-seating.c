#include "engine/placement/icn-seating.h"

IcnSeating
icn_seating_make (guint n_items, guint n_spots)
{
  const IcnSeating self = { n_items, n_spots, g_new (guint32, n_items), g_new (guint32, n_spots) };

  for (guint32 item = 0; item < n_items; item++)
    self.spots[item] = item;
  for (guint32 spot = 0; spot < n_spots; spot++)
    self.items[spot] = spot < n_items ? spot : ICN_NONE;
  return self;
}

IcnSeating
icn_seating_copy (const IcnSeating *self)
{
  return (IcnSeating){ self->n_items, self->n_spots,
                       g_memdup2 (self->spots, self->n_items * sizeof (guint32)),
                       g_memdup2 (self->items, self->n_spots * sizeof (guint32)) };
}

void
icn_seating_clear (IcnSeating *self)
{
  g_clear_pointer (&self->spots, g_free);
  g_clear_pointer (&self->items, g_free);
}
