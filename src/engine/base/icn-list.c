#include "engine/base/icn-list.h"

void
icn_list_grow (IcnList *list, gsize item_size)
{
  list->capacity = MAX (16, 2 * list->capacity);
  list->items = g_realloc_n (list->items, list->capacity, item_size);
}
