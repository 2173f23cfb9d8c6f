#include "engine/base/icn-heap.h"

void
icn_heap_push (IcnList *heap, guint64 number)
{
  guint place = heap->length;

  icn_list_add (heap, sizeof number);

  guint64 *items = heap->items;

  for (; place > 0 && items[(place - 1) / 2] > number; place = (place - 1) / 2)
    items[place] = items[(place - 1) / 2];
  items[place] = number;
}

guint64
icn_heap_pop (IcnList *heap)
{
  guint64 *items = heap->items;
  const guint64 least = items[0];
  const guint64 last = items[--heap->length];
  guint place = 0;

  for (guint child = 1; child < heap->length; place = child, child = 2 * child + 1)
    {
      child += child + 1 < heap->length && items[child + 1] < items[child];
      if (items[child] >= last)
        break;
      items[place] = items[child];
    }
  items[place] = last;
  return least;
}
