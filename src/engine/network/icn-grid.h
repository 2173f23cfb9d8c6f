/* Routers at integer coordinates: lines, rings, meshes, tori and hypercubes. If the sizes are X, Y,
 * …, then router x + X·y + … is at (x, y, …). East is +x and north is +y. */
#pragma once

#include "engine/network/icn-network.h"

typedef enum
{
  ICN_GRID_OPEN,
  ICN_GRID_WRAPPED, /* a dimension of size 2 still has a single link */
  ICN_GRID_ONE_WAY, /* wrapped, with links only in the positive direction */
} IcnGridEnds;

struct IcnGrid
{
  guint n_dimensions;
  guint sizes[ICN_MAX_DIMENSIONS];
  gboolean wraps[ICN_MAX_DIMENSIONS]; /* a link joins the two ends of this dimension */
  IcnGridEnds ends;
  guint32 *coordinates; /* n_dimensions per router */
  guint32 *channels;    /* by heading, 2 × n_dimensions per router; ICN_NONE at an edge */
};

/* Returns a finished network with a grid, and @concentration terminals at each router. */
IcnNetwork *icn_grid_build_network (const guint *sizes, guint n_dimensions, guint concentration,
                                    IcnGridEnds ends, GError **error);
void icn_grid_free (IcnGrid *self);

static inline const guint32 *
icn_grid_get_coordinates (const IcnGrid *self, guint32 router)
{
  return &self->coordinates[(gsize) router * self->n_dimensions];
}

static inline guint32
icn_grid_get_channel (const IcnGrid *self, guint32 router, guint heading)
{
  return self->channels[(gsize) router * 2 * self->n_dimensions + heading];
}

guint32 icn_grid_find_router (const IcnGrid *self, const guint32 *coordinates);

/* Whether every dimension has size 2. */
gboolean icn_grid_is_hypercube (const IcnGrid *self);

/* Whether any dimension is a ring. */
gboolean icn_grid_has_rings (const IcnGrid *self);

/* The compass letters of the first six headings. U and D are up and down in the third dimension. */
#define ICN_HEADING_LETTERS "EWNSUD"

typedef enum
{
  ICN_EAST,
  ICN_WEST,
  ICN_NORTH,
  ICN_SOUTH,
} IcnHeading;

/* Returns the most links on a shortest path. */
guint icn_grid_measure_diameter (const IcnGrid *self);

/* Fills @channels with the outputs of @router that lead closer from coordinate @here to a different
 * coordinate @there in @dimension. Returns their number, which is 2 if both directions around a
 * ring are equally long. */
static inline guint
icn_grid_find_ways (const IcnGrid *self, guint32 router, guint dimension, guint32 here,
                    guint32 there, guint32 channels[2])
{
  guint n_ways = 0;

  if (!self->wraps[dimension])
    {
      channels[0] = icn_grid_get_channel (self, router, 2 * dimension + (there < here));
      return 1;
    }

  const guint size = self->sizes[dimension];
  const guint steps_up = there > here ? there - here : there + size - here;
  if (self->ends == ICN_GRID_ONE_WAY || 2 * steps_up <= size)
    channels[n_ways++] = icn_grid_get_channel (self, router, 2 * dimension);
  if (self->ends != ICN_GRID_ONE_WAY && 2 * steps_up >= size)
    channels[n_ways++] = icn_grid_get_channel (self, router, 2 * dimension + 1);
  return n_ways;
}
