#include "engine/metrics/icn-embedding.h"

#include <math.h>

#include "engine/metrics/icn-hop-map.h"
#include "engine/network/icn-grid.h"
#include "engine/network/icn-labels.h"
#include "engine/topology/icn-topology.h"

#define MAX_WORK 1e8 /* ports looked at */
#define HOP_WORK 25

const IcnParam icn_param_embed = {
  .key = "embed",
  .label = N_ ("Embed"),
  .help = N_ ("Another network to embed in this one, to show its dilation and congestion"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "none", N_ ("Nothing") },
                                  { "ring", N_ ("A ring") },
                                  { "mesh", N_ ("A mesh") },
                                  { "torus", N_ ("A torus") },
                                  { NULL, NULL } },
  .fallback = "none",
};

const IcnParam icn_param_embed_size = {
  .key = "embed-size",
  .label = N_ ("Embedded size"),
  .help = N_ ("The size of the embedded network, such as 12 or 4x4. By default it uses every node"),
  .type = ICN_PARAM_SIZE,
  .min = 1,
  .max = ICN_MAX_TERMINALS,
};

const IcnParam icn_param_embed_order = {
  .key = "embed-order",
  .label = N_ ("Embedding order"),
  .help = N_ ("How the embedded nodes are mapped to the nodes of this network"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "gray", N_ ("Gray code") },
                                  { "plain", N_ ("Plain") },
                                  { "folded", N_ ("Folded") },
                                  { NULL, NULL } },
  .fallback = "gray",
};

/* Returns the radices of the host's addresses: its coordinates, or else its bits, or else one
 * digit. */
static IcnLattice
find_digits (const IcnNetwork *network)
{
  const guint n = network->n_routers;
  IcnLattice bits = { 0 };

  if (network->lattice.n_dimensions > 0)
    return network->lattice;
  if ((n & (n - 1)) != 0)
    return (IcnLattice){ 1, { n } };
  while (1U << bits.n_dimensions < n)
    bits.sizes[bits.n_dimensions++] = 2;
  return bits;
}

/* Gives each dimension of the guest as many of the host's @digits as it needs, if there are enough.
 * Sets a bit of *@mirrored for each dimension whose last digit is binary. */
static IcnLattice
share_digits (const IcnLattice *guest, const IcnLattice *digits, guint32 *mirrored)
{
  IcnLattice rooms = *guest;
  guint32 binary = 0;

  for (guint d = 0, next = 0; d < guest->n_dimensions; d++)
    {
      for (rooms.sizes[d] = 1; rooms.sizes[d] < guest->sizes[d]; next++)
        {
          if (next == digits->n_dimensions)
            return *guest;
          rooms.sizes[d] *= digits->sizes[next];
        }
      binary |= (guint32) (next > 0 && digits->sizes[next - 1] == 2) << d;
    }
  *mirrored = binary;
  return rooms;
}

/* The guest and the host are both traversed in reflected Gray code, and matched step by step. The
 * second half of such a code mirrors the first, so a short ring uses both ends of the code. */
static guint32
place_by_gray_code (const IcnEmbedding *self, const IcnLattice *digits, guint32 node)
{
  guint32 mirrored = 0, rank = 0, host = 0;
  const IcnLattice rooms = share_digits (&self->lattice, digits, &mirrored);

  for (guint d = rooms.n_dimensions; d-- > 0;)
    {
      guint at = icn_lattice_get_coordinate (&self->lattice, node, d);

      if (self->guest != ICN_GUEST_MESH && (mirrored >> d & 1) && 2 * at >= self->lattice.sizes[d])
        at += rooms.sizes[d] - self->lattice.sizes[d];
      rank = rank * rooms.sizes[d] + (rank % 2 == 1 ? rooms.sizes[d] - 1 - at : at);
    }
  for (guint d = 0, stride = 1; d < digits->n_dimensions; stride *= digits->sizes[d++])
    {
      const guint at = rank % digits->sizes[d];

      rank /= digits->sizes[d];
      host += stride * (rank % 2 == 1 ? digits->sizes[d] - 1 - at : at);
    }
  return host;
}

/* Each dimension runs 0, k − 1, 1, k − 2 and so on. */
static guint32
place_folded (const IcnLattice *lattice, guint32 node)
{
  guint32 host = 0;

  for (guint d = lattice->n_dimensions; d-- > 0;)
    {
      const guint size = lattice->sizes[d];
      const guint at = icn_lattice_get_coordinate (lattice, node, d);

      host = host * size + (2 * at < size ? 2 * at : 2 * (size - at) - 1);
    }
  return host;
}

/* By default, a mesh has the shape of a two-dimensional host, or else is as square as possible. */
static gboolean
read_size (IcnEmbedding *self, const IcnNetwork *network, const IcnValues *values, GError **error)
{
  const char *key = icn_param_embed_size.key;
  const guint n = network->n_routers;
  guint rows = (guint) sqrt (n);

  while (n % rows != 0)
    rows--;
  if (icn_values_lookup (values, key) != NULL)
    self->lattice = icn_topology_get_lattice (values, &icn_param_embed_size);
  else if (self->guest == ICN_GUEST_RING)
    self->lattice = (IcnLattice){ 1, { n } };
  else
    self->lattice = network->lattice.n_dimensions == 2 ? network->lattice
                                                       : (IcnLattice){ 2, { n / rows, rows } };

  const double n_guests = icn_lattice_count_points (&self->lattice);

  if (self->guest == ICN_GUEST_RING && self->lattice.n_dimensions > 1)
    return icn_values_refuse (values, key, error, _ ("The size of a ring is one number."));
  if (n_guests > n)
    return icn_values_refuse (values, key, error,
                              _ ("That is %.0f nodes, but the network has only %u."), n_guests, n);
  return n_guests >= 2
         || icn_values_refuse (values, key, error,
                               _ ("The embedded network needs at least two nodes."));
}

static void
add_hop (IcnEmbedding *self, const IcnNetwork *network, guint32 channel)
{
  const guint load = ++self->loads[network->channels[channel].link];

  g_array_append_val (self->channels, channel);
  self->congestion = MAX (self->congestion, load);
}

/* Dimension order needs no search. Returns the work, as add_path() does. */
static double
add_grid_path (IcnEmbedding *self, const IcnNetwork *network, guint32 from, guint32 to)
{
  const guint32 *there = icn_grid_get_coordinates (network->grid, to);
  guint32 channels[2];
  double work = 0;

  for (guint d = 0; d < network->grid->n_dimensions; d++)
    for (guint32 at; (at = icn_grid_get_coordinates (network->grid, from)[d]) != there[d];)
      {
        work += HOP_WORK;
        icn_grid_find_ways (network->grid, from, d, at, there[d], channels);
        add_hop (self, network, channels[0]);
        from = network->channels[channels[0]].to;
      }
  return work;
}

static double
add_path (IcnEmbedding *self, const IcnNetwork *network, const guint8 *failed, IcnHopMap *map,
          guint32 from, guint32 to)
{
  if (network->grid != NULL && failed == NULL)
    return add_grid_path (self, network, from, to);
  icn_hop_map_search (map, network, failed, from, to);
  for (; map->hops[to] != ICN_NONE && to != from; to = network->channels[map->arrivals[to]].from)
    add_hop (self, network, map->arrivals[to]);
  return (double) map->n_reached * network->max_outputs;
}

static gboolean
refuse_pair (const IcnNetwork *network, guint32 from, guint32 to, GError **error)
{
  g_autofree char *first = icn_labels_spell (network, ICN_NODE_TERMINAL, from);
  g_autofree char *second = icn_labels_spell (network, ICN_NODE_TERMINAL, to);

  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("The embedding needs a path from %s to %s, but there is none."), first,
                     second);
}

static gboolean
add_paths (IcnEmbedding *self, const IcnNetwork *network, const guint8 *failed, GError **error)
{
  g_autoptr (IcnHopMap) map = icn_hop_map_new (network);
  double work = 0;

  for (guint d = 0, stride = 1; d < self->lattice.n_dimensions; stride *= self->lattice.sizes[d++])
    for (guint32 node = 0; node < self->hosts->len && work <= MAX_WORK; node++)
      {
        const guint at = icn_lattice_get_coordinate (&self->lattice, node, d);
        const gboolean last = at + 1 == self->lattice.sizes[d];
        const guint32 from = g_array_index (self->hosts, guint32, node);
        const guint32 to =
            g_array_index (self->hosts, guint32, last ? node - at * stride : node + stride);
        const guint n_earlier = self->channels->len;

        if (last && (self->guest == ICN_GUEST_MESH || at < 2))
          continue;
        work += add_path (self, network, failed, map, from, to);

        const guint32 length = self->channels->len - n_earlier;

        if (length == 0)
          return refuse_pair (network, from, to, error);
        g_array_append_val (self->lengths, length);
        self->dilation = MAX (self->dilation, length);
      }
  return work <= MAX_WORK
         || icn_refuse (
             error, ICN_ERROR_LIMIT,
             _ ("The embedding has too many long paths to compute. Give a smaller embed-size."));
}

gboolean
icn_embedding_read (const IcnNetwork *network, const guint8 *failed, IcnValues *values,
                    IcnEmbedding **embedding, GError **error)
{
  if (!icn_values_check (values, &icn_param_embed, error)
      || !icn_values_check (values, &icn_param_embed_size, error)
      || !icn_values_check (values, &icn_param_embed_order, error))
    return FALSE;
  if (icn_values_get_choice (values, &icn_param_embed) == ICN_GUEST_NONE)
    return TRUE;
  if (!network->direct)
    return icn_values_refuse (
        values, icn_param_embed.key, error,
        _ ("This needs a direct network, with one terminal at every router."));

  g_autoptr (IcnEmbedding) self = g_new0 (IcnEmbedding, 1);
  const IcnLattice digits = find_digits (network);

  self->guest = icn_values_get_choice (values, &icn_param_embed);
  self->order = icn_values_get_choice (values, &icn_param_embed_order);
  self->hosts = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->lengths = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->channels = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->loads = g_new0 (guint32, network->n_links + 1);
  if (!read_size (self, network, values, error))
    return FALSE;
  for (guint32 node = 0; node < icn_lattice_count_points (&self->lattice); node++)
    {
      const guint32 host = self->order == ICN_EMBED_GRAY ? place_by_gray_code (self, &digits, node)
                           : self->order == ICN_EMBED_FOLDED ? place_folded (&self->lattice, node)
                                                             : node;

      g_array_append_val (self->hosts, host);
    }
  if (!add_paths (self, network, failed, error))
    return icn_values_blame (values, icn_param_embed.key, error);
  *embedding = g_steal_pointer (&self);
  return TRUE;
}

void
icn_embedding_free (IcnEmbedding *self)
{
  g_array_unref (self->hosts);
  g_array_unref (self->lengths);
  g_array_unref (self->channels);
  g_free (self->loads);
  g_free (self);
}

char *
icn_embedding_spell_size (const IcnEmbedding *self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint d = 0; d < self->lattice.n_dimensions; d++)
    g_string_append_printf (text, "%s%u", d > 0 ? separator : "", self->lattice.sizes[d]);
  return g_string_free (text, FALSE);
}
