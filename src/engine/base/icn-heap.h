/* A binary heap of numbers, kept in an IcnList. Each operation costs O(log length). */

#pragma once

#include "engine/base/icn-list.h"

void icn_heap_push (IcnList *heap, guint64 number);

/* Takes the least number out of a heap that is not empty. */
guint64 icn_heap_pop (IcnList *heap);
