#include "engine/sim/icn-storage.h"

#include <string.h>

static void
set_pointer (gpointer place, gpointer pointer)
{
  memcpy (place, (gconstpointer) &pointer, sizeof pointer);
}

void
icn_storage_add_array (IcnStorage *self, gpointer place, gsize n_bytes)
{
  if (self->pass == ICN_STORAGE_ATTACH)
    set_pointer (place, n_bytes > 0 ? self->block + self->block_bytes : NULL);
  self->block_bytes +=
      (n_bytes + ICN_CACHE_LINE_BYTES - 1) / ICN_CACHE_LINE_BYTES * ICN_CACHE_LINE_BYTES;
}

void
icn_storage_add_scratch (IcnStorage *self, gpointer place, gsize n_bytes)
{
  gpointer array = NULL;

  if (self->pass == ICN_STORAGE_ATTACH)
    set_pointer (place, g_malloc (n_bytes));
  if (self->pass != ICN_STORAGE_RELEASE)
    return;
  memcpy ((gpointer) &array, place, sizeof array);
  g_free (array);
}

void
icn_storage_add_list (IcnStorage *self, IcnList *list, gsize item_size)
{
  const guint32 length = item_size > 0 ? list->length : 0;

  self->list_bytes += list->capacity * item_size;
  if (self->pass == ICN_STORAGE_ATTACH)
    *list = (IcnList){ g_memdup2 (list->items, length * item_size), length, length };
  if (self->pass == ICN_STORAGE_RELEASE)
    g_free (list->items);
}
