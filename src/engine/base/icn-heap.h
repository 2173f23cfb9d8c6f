/* A binary heap of numbers, kept in an IcnList. Each operation costs O(log length). */

#pragma once

#include "engine/base/icn-list.h"

void icn_heap_push (IcnList *heap, guint64 number);

/* Removes and returns the smallest number. The heap must not be empty. */
guint64 icn_heap_pop (IcnList *heap);
