/* The patterns that depend only on the terminals' numbers, whatever the shape of the network. */

#include <math.h>

#include "engine/base/icn-random.h"
#include "engine/traffic/icn-script.h"

static guint32
draw_diagonal (const IcnTraffic *self, guint32 source, guint64 bits)
{
  return (source + (icn_random_below (bits, 3) == 0)) % self->network->n_terminals;
}

static double
share_diagonal (const IcnTraffic *self, guint32 source, guint32 destination)
{
  return (2 * (destination == source) + (destination == (source + 1) % self->network->n_terminals))
         / 3.0;
}

const IcnPattern icn_pattern_diagonal = {
  .id = "diagonal",
  .title = N_ ("Diagonal"),
  .summary =
      N_ ("A third of the packets go to the next terminal, and the rest to the source itself"),
  .draw = draw_diagonal,
  .share = share_diagonal,
};

static guint32
draw_asymmetric (const IcnTraffic *self, guint32 source, guint64 bits)
{
  const guint half = self->network->n_terminals / 2;

  return source % half + icn_random_below (bits, 2) * half;
}

static double
share_asymmetric (const IcnTraffic *self, guint32 source, guint32 destination)
{
  const guint half = self->network->n_terminals / 2;

  return destination == source % half || destination == source % half + half ? 0.5 : 0;
}

const IcnPattern icn_pattern_asymmetric = {
  .id = "asymmetric",
  .title = N_ ("Asymmetric"),
  .summary = N_ ("A packet goes to the source’s own position in either half of the terminals"),
  .draw = draw_asymmetric,
  .share = share_asymmetric,
};

/* Returns the length of a row, with the terminals set out in a square. */
static guint
get_side (const IcnNetwork *network)
{
  return (guint) lround (sqrt (network->n_terminals));
}

static gboolean
is_square (const IcnNetwork *network)
{
  return get_side (network) * get_side (network) == network->n_terminals;
}

#define NEEDS_SQUARE .needs = N_ ("It needs a square number of terminals."), .fits = is_square
#define N_NEAR 9

/* Returns terminal @index of the 3 × 3 block around @source. The end of a row continues in the
 * next. */
static guint32
get_near (const IcnNetwork *network, guint32 source, guint index)
{
  const guint side = get_side (network);

  return (source + network->n_terminals - side - 1 + index / 3 * side + index % 3)
         % network->n_terminals;
}

static guint32
draw_taper (const IcnTraffic *self, guint32 source, guint64 bits)
{
  const guint index = icn_random_below (icn_random_bits (bits, 0), 2 * N_NEAR);

  return index < N_NEAR ? get_near (self->network, source, index)
                        : icn_random_below (bits, self->network->n_terminals);
}

static double
share_taper (const IcnTraffic *self, guint32 source, guint32 destination)
{
  double share = 0.5 / self->network->n_terminals;

  for (guint i = 0; i < N_NEAR; i++)
    share += get_near (self->network, source, i) == destination ? 0.5 / N_NEAR : 0;
  return share;
}

const IcnPattern icn_pattern_taper = {
  .id = "taper",
  .title = N_ ("Taper"),
  .summary = N_ (
      "Half of the packets go to the nine nearest terminals in a square, and the rest go anywhere"),
  NEEDS_SQUARE,
  .draw = draw_taper,
  .share = share_taper,
};

static guint32
draw_row_to_column (const IcnTraffic *self, guint32 source, guint64 bits)
{
  const guint side = get_side (self->network);

  return icn_random_below (bits, side) * side + source / side;
}

static double
share_row_to_column (const IcnTraffic *self, guint32 source, guint32 destination)
{
  const guint side = get_side (self->network);

  return destination % side == source / side ? 1.0 / side : 0;
}

const IcnPattern icn_pattern_row_to_column = {
  .id = "row-to-column",
  .title = N_ ("Row to column"),
  .summary = N_ ("Row r of a square sends to any terminal of column r"),
  NEEDS_SQUARE,
  .draw = draw_row_to_column,
  .share = share_row_to_column,
};

static const IcnParam destinations = {
  .key = "destinations",
  .label = N_ ("Destinations"),
  .help = N_ (
      "The destinations of terminals 0, 1, 2 and so on, as in 3,0,1,2. Terminals that are left out send to themselves"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_TERMINALS,
  .fallback = "",
  .syntax = ICN_SYNTAX_NODE_LIST,
};

static gboolean
prepare_listed (IcnTraffic *self, const IcnValues *values, GError **error)
{
  g_autoptr (GArray) listed = icn_script_parse_terminals (
      self->network, icn_values_get_text (values, &destinations), error);
  const guint n_terminals = self->network->n_terminals;

  if (listed == NULL)
    return icn_values_blame (values, destinations.key, error);
  if (listed->len > n_terminals)
    return icn_values_refuse (values, destinations.key, error,
                              _ ("There are %u destinations for %u terminals."), listed->len,
                              n_terminals);
  for (guint32 t = listed->len; t < n_terminals; t++)
    g_array_append_val (listed, t);
  self->data = g_array_steal (listed, NULL);
  return TRUE;
}

static guint32
map_listed (const IcnTraffic *self, guint32 source)
{
  return ((const guint32 *) self->data)[source];
}

const IcnPattern icn_pattern_listed = {
  .id = "listed",
  .title = N_ ("Listed destinations"),
  .summary = N_ ("Each terminal sends to the destination that a list gives for it"),
  .params = (const IcnParam *const[]){ &destinations, NULL },
  .prepare = prepare_listed,
  .map = map_listed,
};
