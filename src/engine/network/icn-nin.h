/* The parts of a NIN: a switch on each vertex of a mesh, a processor on each edge, and a crossbar
 * for the processors of each row and of each column.
 *
 * Axis 0 runs along the rows, and axis 1 along the columns. The processors come first, by axis,
 * line and place, and processor t has terminal t. Then come the switches, row by row, and the
 * crossbars, by axis and line. */

#pragma once

#include "engine/network/icn-network.h"

/* The level of each router. */
typedef enum
{
  ICN_NIN_PROCESSOR,
  ICN_NIN_SWITCH,
  ICN_NIN_CROSSBAR,
} IcnNinPart;

/* A vertex, or the edge from it to the next along its line. */
typedef struct
{
  guint axis, line, place;
} IcnNinSpot;

static inline guint32
icn_nin_get_processor (const IcnNetwork *network, IcnNinSpot spot)
{
  const guint *sizes = network->nin_sizes;

  return spot.axis * sizes[1] * (sizes[0] - 1) + spot.line * (sizes[spot.axis] - 1) + spot.place;
}

static inline IcnNinSpot
icn_nin_locate_processor (const IcnNetwork *network, guint32 router)
{
  const guint32 first_upright = icn_nin_get_processor (network, (IcnNinSpot){ .axis = 1 });
  const guint axis = router >= first_upright;
  const guint number = router - axis * first_upright;

  return (IcnNinSpot){ axis, number / (network->nin_sizes[axis] - 1),
                       number % (network->nin_sizes[axis] - 1) };
}

static inline guint32
icn_nin_get_switch (const IcnNetwork *network, IcnNinSpot spot)
{
  return network->n_terminals
         + (spot.axis == 0 ? spot.line * network->nin_sizes[0] + spot.place
                           : spot.place * network->nin_sizes[0] + spot.line);
}

static inline guint32
icn_nin_get_crossbar (const IcnNetwork *network, IcnNinSpot spot)
{
  return network->n_terminals + (network->nin_sizes[0] + spot.axis) * network->nin_sizes[1]
         + spot.line;
}
