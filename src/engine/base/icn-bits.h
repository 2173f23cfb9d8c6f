/* Permutations of the lowest @n_bits bits of an address. @n_bits is at least 1. */

#pragma once

#include <glib.h>

/* Returns the number of bits needed to address @count items. @count is at least 2. */
static inline guint
icn_bits_count (guint count)
{
  return g_bit_storage (count - 1);
}

/* The perfect shuffle: a rotation to the left by one place. */
static inline guint32
icn_bits_shuffle (guint32 address, guint n_bits)
{
  const guint32 mask = (1U << n_bits) - 1;

  return (address & ~mask) | (address << 1 & mask) | (address & mask) >> (n_bits - 1);
}

static inline guint32
icn_bits_unshuffle (guint32 address, guint n_bits)
{
  const guint32 mask = (1U << n_bits) - 1;

  return (address & ~mask) | (address & mask) >> 1 | (address & 1) << (n_bits - 1);
}

/* The butterfly permutation, which swaps the highest and the lowest bit. */
static inline guint32
icn_bits_swap_ends (guint32 address, guint n_bits)
{
  const guint32 differ = (address ^ address >> (n_bits - 1)) & 1;

  return address ^ differ ^ differ << (n_bits - 1);
}

static inline guint32
icn_bits_reverse (guint32 address, guint n_bits)
{
  guint32 reversed = 0;

  for (guint bit = 0; bit < n_bits; bit++)
    reversed = reversed << 1 | (address >> bit & 1);
  return reversed;
}
