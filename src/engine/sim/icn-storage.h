/* The memory of a run. Each part of the simulator describes its arrays and lists once, in a
 * function that calls the macros below. That function serves to measure, create, copy and free
 * them.
 *
 * Everything else that a part keeps must be plain values, which link by index and not by
 * pointer. */
#pragma once

#include "engine/base/icn-list.h"

#define ICN_CACHE_LINE_BYTES 64

typedef enum
{
  ICN_STORAGE_MEASURE, /* changes nothing */
  ICN_STORAGE_ATTACH,  /* gives a new state, or one that was copied bit by bit, its own memory */
  ICN_STORAGE_RELEASE,
} IcnStoragePass;

typedef struct
{
  IcnStoragePass pass;
  guint8 *block;                 /* borrowed; it holds all the arrays, and only attaching uses it */
  gsize block_bytes, list_bytes; /* that have been described so far */
} IcnStorage;

/* An array of a fixed size. It is zeroed in a new run, and is NULL if it has no items. */
#define ICN_STORAGE_ARRAY(storage, pointer, n_items)                                               \
  icn_storage_add_array ((storage), (gpointer) & (pointer), (gsize) (n_items) * sizeof *(pointer))

/* An array whose contents mean nothing between phases, so that it is neither zeroed nor copied. */
#define ICN_STORAGE_SCRATCH(storage, pointer, n_items)                                             \
  icn_storage_add_scratch ((storage), (gpointer) & (pointer), (gsize) (n_items) * sizeof *(pointer))

/* A list that grows. It is empty in a new run. */
#define ICN_STORAGE_LIST(storage, list, ItemType)                                                  \
  icn_storage_add_list ((storage), &(list), sizeof (ItemType))

/* A list whose contents mean nothing between cycles. It is empty in a copy too. */
#define ICN_STORAGE_SCRATCH_LIST(storage, list) icn_storage_add_list ((storage), &(list), 0)

/* @place is the address of the array's pointer. */
void icn_storage_add_array (IcnStorage *self, gpointer place, gsize n_bytes);
void icn_storage_add_scratch (IcnStorage *self, gpointer place, gsize n_bytes);
void icn_storage_add_list (IcnStorage *self, IcnList *list, gsize item_size);
