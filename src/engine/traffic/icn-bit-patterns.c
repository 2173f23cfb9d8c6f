/* The patterns that rearrange the bits of the source's address. */

#include "engine/base/icn-bits.h"
#include "engine/traffic/icn-traffic.h"

#define NEEDS_BITS N_ ("It needs the number of terminals to be a power of two.")

static gboolean
has_whole_bits (const IcnNetwork *network)
{
  return network->n_terminals == 1U << icn_bits_count (network->n_terminals);
}

static gboolean
is_square (const IcnNetwork *network)
{
  return network->lattice.n_dimensions == 2
         && network->lattice.sizes[0] == network->lattice.sizes[1];
}

static gboolean
can_transpose (const IcnNetwork *network)
{
  return is_square (network)
         || (has_whole_bits (network) && icn_bits_count (network->n_terminals) % 2 == 0);
}

static guint32
transpose (const IcnTraffic *self, guint32 source)
{
  const IcnNetwork *network = self->network;
  const guint side = is_square (network) ? network->lattice.sizes[0]
                                         : 1U << icn_bits_count (network->n_terminals) / 2;
  const guint c = is_square (network) ? network->concentration : 1;

  return (source / c % side * side + source / c / side) * c + source % c;
}

static guint32
complement (const IcnTraffic *self, guint32 source)
{
  return self->network->n_terminals - 1 - source;
}

static guint32
reverse (const IcnTraffic *self, guint32 source)
{
  return icn_bits_reverse (source, icn_bits_count (self->network->n_terminals));
}

static guint32
shuffle (const IcnTraffic *self, guint32 source)
{
  return 2 * source % self->network->n_terminals + 2 * source / self->network->n_terminals;
}

const IcnPattern icn_pattern_transpose = {
  .id = "transpose",
  .title = N_ ("Transpose"),
  .summary = N_ ("The two halves of the address change places: (x, y) sends to (y, x)"),
  .needs = N_ ("It needs a square grid, or a number of terminals that is a power of four."),
  .fits = can_transpose,
  .map = transpose,
};

const IcnPattern icn_pattern_bit_complement = {
  .id = "bit-complement",
  .title = N_ ("Bit complement"),
  .summary = N_ ("Every bit of the address is inverted"),
  .needs = NEEDS_BITS,
  .fits = has_whole_bits,
  .map = complement,
};

const IcnPattern icn_pattern_bit_reverse = {
  .id = "bit-reverse",
  .title = N_ ("Bit reverse"),
  .summary = N_ ("The address is read backwards"),
  .needs = NEEDS_BITS,
  .fits = has_whole_bits,
  .map = reverse,
};

const IcnPattern icn_pattern_shuffle = {
  .id = "shuffle",
  .title = N_ ("Shuffle"),
  .summary = N_ ("The address is rotated left by one bit"),
  .needs = NEEDS_BITS,
  .fits = has_whole_bits,
  .map = shuffle,
};
