/* An array for inner loops, where GArray's function call per item is too slow. It never shrinks, so
 * steady use allocates nothing. A zeroed list is empty. To free a list, call g_free() on its
 * items. */
#pragma once

#include <glib.h>

typedef struct
{
  gpointer items;
  guint32 length, capacity;
} IcnList;

void icn_list_grow (IcnList *list, gsize item_size);

static inline gpointer
icn_list_add (IcnList *list, gsize item_size)
{
  if (G_UNLIKELY (list->length == list->capacity))
    icn_list_grow (list, item_size);
  return (char *) list->items + list->length++ * item_size;
}

/* Makes room for @n_items in all, and returns the items, which are never NULL. */
static inline gpointer
icn_list_reserve (IcnList *list, gsize n_items, gsize item_size)
{
  while (G_UNLIKELY (list->capacity <= n_items))
    icn_list_grow (list, item_size);
  return list->items;
}

static inline void
icn_list_add_index (IcnList *list, guint32 index)
{
  *(guint32 *) icn_list_add (list, sizeof index) = index;
}

static inline guint32
icn_list_get_index (const IcnList *list, guint position)
{
  return ((const guint32 *) list->items)[position];
}
