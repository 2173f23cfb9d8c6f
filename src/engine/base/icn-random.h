/* Random numbers as pure functions of a key and a counter (SplitMix64). A draw depends on nothing
 * that was drawn before it, so a run is the same however it is stepped, copied or replayed. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns draw number @counter of the stream @key. The result can be the key of another stream. */
static inline guint64
icn_random_bits (guint64 key, guint64 counter)
{
  guint64 bits = key + (counter + 1) * 0x9e3779b97f4a7c15U;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/* Turns @bits into a whole number from 0 to @bound − 1. */
static inline guint32
icn_random_below (guint64 bits, guint32 bound)
{
  return (guint32) (((bits >> 32) * bound) >> 32);
}

/* Turns @bits into a number that is at least 0 and less than 1. */
static inline double
icn_random_fraction (guint64 bits)
{
  return (double) (gint64) (bits >> 11) * 0x1p-53;
}
