/* The patterns that add to the source's coordinates. If there is no grid, the terminals are treated
 * as one ring. A terminal keeps its position among the terminals of its router. */

#include "engine/traffic/icn-traffic.h"

#define NEEDS_DIMENSIONS N_ ("It needs a grid of two or more dimensions.")

typedef guint (*GetStride) (guint size);

static guint
almost_half (guint size)
{
  return (size + 1) / 2 - 1;
}

static guint
one (guint size)
{
  return 1;
}

static guint32
shift (const IcnNetwork *network, guint32 source, GetStride get_stride, guint max_dimensions)
{
  const IcnLattice *lattice = &network->lattice;
  guint32 destination = source;
  guint weight = network->concentration;

  if (lattice->n_dimensions == 0)
    return (source + get_stride (network->n_terminals)) % network->n_terminals;
  for (guint d = 0; d < MIN (lattice->n_dimensions, max_dimensions); weight *= lattice->sizes[d++])
    {
      const guint here = source / weight % lattice->sizes[d];

      destination += ((here + get_stride (lattice->sizes[d])) % lattice->sizes[d] - here) * weight;
    }
  return destination;
}

static gboolean
has_dimensions (const IcnNetwork *network)
{
  return network->lattice.n_dimensions > 1;
}

static guint32
tornado (const IcnTraffic *self, guint32 source)
{
  return shift (self->network, source, almost_half, ICN_MAX_DIMENSIONS);
}

static guint32
tornado_x (const IcnTraffic *self, guint32 source)
{
  return shift (self->network, source, almost_half, 1);
}

static guint32
neighbor (const IcnTraffic *self, guint32 source)
{
  return shift (self->network, source, one, ICN_MAX_DIMENSIONS);
}

static guint32
neighbor_x (const IcnTraffic *self, guint32 source)
{
  return shift (self->network, source, one, 1);
}

const IcnPattern icn_pattern_tornado = {
  .id = "tornado",
  .title = N_ ("Tornado"),
  .summary =
      N_ ("Almost half way around every dimension: ⌈k/2⌉ − 1 steps in a dimension of size k"),
  .map = tornado,
};

const IcnPattern icn_pattern_tornado_x = {
  .id = "tornado-x",
  .title = N_ ("Tornado in x"),
  .summary = N_ ("Tornado in the first dimension only, as in Garnet"),
  .needs = NEEDS_DIMENSIONS,
  .fits = has_dimensions,
  .map = tornado_x,
};

const IcnPattern icn_pattern_neighbor = {
  .id = "neighbor",
  .title = N_ ("Neighbor"),
  .summary = N_ ("One step up in every dimension"),
  .map = neighbor,
};

const IcnPattern icn_pattern_neighbor_x = {
  .id = "neighbor-x",
  .title = N_ ("Neighbor in x"),
  .summary = N_ ("One step up in the first dimension only, as in Garnet"),
  .needs = NEEDS_DIMENSIONS,
  .fits = has_dimensions,
  .map = neighbor_x,
};
