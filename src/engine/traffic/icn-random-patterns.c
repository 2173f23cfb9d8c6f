/* The patterns whose destinations are random. */
#include "engine/base/icn-random.h"
#include "engine/traffic/icn-script.h"

static guint32
draw_uniform (const IcnTraffic *self, guint32 source, guint64 bits)
{
  return icn_random_below (bits, self->network->n_terminals);
}

static double
share_uniform (const IcnTraffic *self, guint32 source, guint32 destination)
{
  return 1.0 / self->network->n_terminals;
}

const IcnPattern icn_pattern_uniform = {
  .id = "uniform",
  .title = N_ ("Uniform"),
  .summary = N_ ("A packet goes to any terminal with equal probability, including the source"),
  .draw = draw_uniform,
  .share = share_uniform,
};

typedef struct
{
  double share;
  guint n_terminals;
  guint32 terminals[];
} Hotspots;

const IcnParam icn_param_hotspots = {
  .key = "hotspots",
  .label = N_ ("Hot spots"),
  .help = N_ (
      "The terminals that receive extra traffic, as in 5,10. The default is the first terminal"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_TERMINALS,
  .fallback = "",
  .syntax = ICN_SYNTAX_NODE_SET,
};

static const IcnParam hotspot_share = {
  .key = "hotspot-share",
  .label = N_ ("Hot share"),
  .help = N_ ("The fraction of all packets that is sent to the hot spots. The rest is uniform"),
  .type = ICN_PARAM_REAL,
  .min = 0,
  .max = 1,
  .fallback = "0.2",
};

static gboolean
prepare_hotspot (IcnTraffic *self, const IcnValues *values, GError **error)
{
  g_autoptr (GArray) terminals = icn_script_parse_terminals (
      self->network, icn_values_get_text (values, &icn_param_hotspots), error);

  if (terminals == NULL)
    return icn_values_blame (values, icn_param_hotspots.key, error);

  Hotspots *hot = self->data =
      g_malloc0 (sizeof (Hotspots) + (terminals->len + 1) * sizeof (guint32));
  hot->share = icn_values_get_real (values, &hotspot_share);
  hot->n_terminals = MAX (terminals->len, 1);
  for (guint i = 0; i < terminals->len; i++)
    hot->terminals[i] = g_array_index (terminals, guint32, i);
  return TRUE;
}

static guint32
draw_hotspot (const IcnTraffic *self, guint32 source, guint64 bits)
{
  const Hotspots *hot = self->data;

  if (icn_random_fraction (icn_random_bits (bits, 0)) < hot->share)
    return hot->terminals[icn_random_below (bits, hot->n_terminals)];
  return draw_uniform (self, source, bits);
}

static double
share_hotspot (const IcnTraffic *self, guint32 source, guint32 destination)
{
  const Hotspots *hot = self->data;
  double share = (1 - hot->share) / self->network->n_terminals;

  for (guint i = 0; i < hot->n_terminals; i++)
    if (hot->terminals[i] == destination)
      share += hot->share / hot->n_terminals;
  return share;
}

const IcnPattern icn_pattern_hotspot = {
  .id = "hotspot",
  .title = N_ ("Hot spot"),
  .summary = N_ ("Some of the packets go to chosen terminals, and the rest go anywhere"),
  .params = (const IcnParam *const[]){ &icn_param_hotspots, &hotspot_share, NULL },
  .prepare = prepare_hotspot,
  .draw = draw_hotspot,
  .share = share_hotspot,
};

/* The shuffle of Fisher and Yates, from the inside out. */
static gboolean
prepare_permutation (IcnTraffic *self, const IcnValues *values, GError **error)
{
  guint32 *images = self->data = g_new0 (guint32, self->network->n_terminals);
  const guint64 key = icn_random_bits (~self->seed, 0);

  for (guint32 i = 0; i < self->network->n_terminals; i++)
    {
      const guint32 other = icn_random_below (icn_random_bits (key, i), i + 1);

      images[i] = images[other];
      images[other] = i;
    }
  return TRUE;
}

static guint32
map_permutation (const IcnTraffic *self, guint32 source)
{
  return ((const guint32 *) self->data)[source];
}

const IcnPattern icn_pattern_random_permutation = {
  .id = "random-permutation",
  .title = N_ ("Random permutation"),
  .summary = N_ ("One fixed permutation, drawn from the seed"),
  .prepare = prepare_permutation,
  .map = map_permutation,
};

static gboolean
has_groups (const IcnNetwork *network)
{
  return network->terminals_per_group > 0;
}

static guint32
find_next_group (const IcnNetwork *network, guint32 source)
{
  return (source - source % network->terminals_per_group + network->terminals_per_group)
         % network->n_terminals;
}

static guint32
draw_next_group (const IcnTraffic *self, guint32 source, guint64 bits)
{
  return find_next_group (self->network, source)
         + icn_random_below (bits, self->network->terminals_per_group);
}

static double
share_next_group (const IcnTraffic *self, guint32 source, guint32 destination)
{
  const guint size = self->network->terminals_per_group;

  return destination - find_next_group (self->network, source) < size ? 1.0 / size : 0;
}

const IcnPattern icn_pattern_next_group = {
  .id = "next-group",
  .title = N_ ("Next group"),
  .summary = N_ (
      "A packet goes to any terminal of the next group, such as a row of a grid or a leaf of a fat tree"),
  .needs = N_ ("It needs groups: the rows of a grid, or the leaves of a fat tree."),
  .fits = has_groups,
  .draw = draw_next_group,
  .share = share_next_group,
};
