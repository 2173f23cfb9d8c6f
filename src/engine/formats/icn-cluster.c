#include "engine/formats/icn-cluster.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"
#include "engine/network/icn-arcs.h"
#include "engine/network/icn-labels.h"

#define LEAF_SHARE 4 /* a leaf has at least 1/4 as many hosts as the fullest switch */

/* What is computed for each device. */
typedef struct
{
  guint n_host_cables; /* this device's cables that join a switch to a host */
  guint rank;          /* 0 leaf, 1 other switch with hosts, 2 switch without hosts, 3 host */
  guint32 number;      /* the position among all devices; for a switch, its router number */
} DeviceInfo;

typedef struct
{
  IcnCluster *cluster;
  DeviceInfo *infos;
  GHashTable *names; /* maps each name in use to the number of times it was repeated */
  guint n_switches, n_terminals, n_renamed;
} Builder;

static void
clear_device (gpointer device)
{
  g_free (((IcnDevice *) device)->name);
}

IcnCluster *
icn_cluster_new (const char *path)
{
  IcnCluster *self = g_new0 (IcnCluster, 1);

  self->path = path;
  self->devices = g_array_new (FALSE, FALSE, sizeof (IcnDevice));
  g_array_set_clear_func (self->devices, clear_device);
  self->cables = g_array_new (FALSE, FALSE, sizeof (IcnCable));
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
icn_cluster_free (IcnCluster *self)
{
  g_array_unref (self->devices);
  g_array_unref (self->cables);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

guint32
icn_cluster_add_device (IcnCluster *self, IcnDeviceKind kind, const char *name)
{
  char *clean = icn_labels_clean_name (name, NULL);

  g_array_append_vals (self->devices,
                       &(IcnDevice){ clean != NULL ? clean : g_strdup ("?"), kind, 0 }, 1);
  return self->devices->len - 1;
}

void
icn_cluster_note (IcnCluster *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static gboolean
is_switch (const IcnCluster *self, guint32 device)
{
  return icn_cluster_get_device (self, device)->kind == ICN_DEVICE_SWITCH;
}

static gboolean
is_aggregator (const IcnCluster *self, guint32 device)
{
  return icn_cluster_get_device (self, device)->kind == ICN_DEVICE_AGGREGATOR;
}

static gboolean
joins_switches (const IcnCluster *self, const IcnCable *cable)
{
  return is_switch (self, cable->ends[0].device) && is_switch (self, cable->ends[1].device);
}

static void
drop_useless_cables (IcnCluster *self)
{
  guint n_kept = 0;
  guint n_loops = 0;
  guint n_switchless = 0;
  guint n_aggregators = 0;

  for (guint i = 0; i < self->cables->len; i++)
    {
      const IcnCable cable = g_array_index (self->cables, IcnCable, i);

      if (is_aggregator (self, cable.ends[0].device) || is_aggregator (self, cable.ends[1].device))
        n_aggregators++;
      else if (!is_switch (self, cable.ends[0].device) && !is_switch (self, cable.ends[1].device))
        n_switchless++;
      else if (cable.ends[0].device == cable.ends[1].device)
        n_loops++;
      else
        g_array_index (self->cables, IcnCable, n_kept++) = cable;
    }
  g_array_set_size (self->cables, n_kept);
  if (n_aggregators > 0)
    icn_cluster_note (
        self,
        ngettext ("%u aggregation node is part of its switch, and does not count as a host.",
                  "%u aggregation nodes are part of their switches, and do not count as hosts.",
                  n_aggregators),
        n_aggregators);
  if (n_loops > 0)
    icn_cluster_note (
        self, ngettext ("%u self-loop was dropped.", "%u self-loops were dropped.", n_loops),
        n_loops);
  if (n_switchless > 0)
    icn_cluster_note (self,
                      ngettext ("%u cable between two hosts was left out.",
                                "%u cables between two hosts were left out.", n_switchless),
                      n_switchless);
}

/* A single host has no other host to send to. */
static void
drop_lone_host (IcnCluster *self)
{
  guint found = ICN_NONE;

  for (guint i = 0; i < self->cables->len; i++)
    {
      if (joins_switches (self, &g_array_index (self->cables, IcnCable, i)))
        continue;
      if (found != ICN_NONE)
        return;
      found = i;
    }
  if (found != ICN_NONE)
    g_array_remove_index (self->cables, found);
}

static int
compare_devices (gconstpointer a, gconstpointer b, gpointer data)
{
  const Builder *builder = data;
  const guint32 indices[] = { *(const guint32 *) a, *(const guint32 *) b };
  const IcnDevice *first = icn_cluster_get_device (builder->cluster, indices[0]);
  const IcnDevice *second = icn_cluster_get_device (builder->cluster, indices[1]);
  int order = (int) builder->infos[indices[0]].rank - (int) builder->infos[indices[1]].rank;

  if (order == 0)
    order = icn_text_compare_naturally (first->name, second->name);
  return order != 0 ? order : (first->guid > second->guid) - (first->guid < second->guid);
}

/* Up-down routing uses router 0 as its root. It keeps all the shortest paths of a fat tree only if
 * the root is a leaf. */
static void
number_devices (Builder *builder)
{
  const IcnCluster *self = builder->cluster;
  g_autofree guint32 *order = g_new (guint32, self->devices->len + 1);
  guint most = 0;

  for (guint i = 0; i < self->cables->len; i++)
    {
      const IcnCable *cable = &g_array_index (self->cables, IcnCable, i);

      if (joins_switches (self, cable))
        continue;
      builder->n_terminals++;
      for (guint end = 0; end < 2; end++)
        {
          const guint count = ++builder->infos[cable->ends[end].device].n_host_cables;

          most = MAX (most, count);
        }
    }
  for (guint32 d = 0; d < self->devices->len; d++)
    {
      const guint count = builder->infos[d].n_host_cables;

      order[d] = d;
      builder->n_switches += is_switch (self, d);
      builder->infos[d].rank = is_switch (self, d) ? (count == 0) + (count * LEAF_SHARE < most) : 3;
    }
  g_qsort_with_data (order, (gint) self->devices->len, sizeof *order, compare_devices, builder);
  for (guint32 i = 0; i < self->devices->len; i++)
    builder->infos[order[i]].number = i;
}

static guint64
get_plug_order (const Builder *builder, const IcnPlug *plug)
{
  return (guint64) builder->infos[plug->device].number << 32 | plug->port;
}

static int
compare_cables (gconstpointer a, gconstpointer b, gpointer builder)
{
  const guint64 first = get_plug_order (builder, &((const IcnCable *) a)->ends[1]);
  const guint64 second = get_plug_order (builder, &((const IcnCable *) b)->ends[1]);

  return (first > second) - (first < second);
}

/* Puts the links between switches first and the terminals' cables last, with the host at end 1. */
static void
sort_cables (Builder *builder)
{
  GArray *cables = builder->cluster->cables;

  for (guint i = 0; i < cables->len; i++)
    {
      IcnCable *cable = &g_array_index (cables, IcnCable, i);

      if (get_plug_order (builder, &cable->ends[0]) > get_plug_order (builder, &cable->ends[1]))
        *cable = (IcnCable){ { cable->ends[1], cable->ends[0] }, cable->gbps };
    }
  g_array_sort_with_data (cables, compare_cables, builder);
}

static char *
claim_name (Builder *builder, const char *wanted)
{
  char *name = icn_find_free_name (builder->names, wanted);

  builder->n_renamed += !g_str_equal (name, wanted);
  g_hash_table_insert (builder->names, name, g_new0 (guint, 1));
  return name;
}

static void
name_nodes (Builder *builder, IcnNetwork *network)
{
  const IcnCluster *self = builder->cluster;
  g_autofree guint32 *devices = g_new0 (guint32, network->n_routers);

  network->names = g_new0 (char *, network->n_routers + 1);
  for (guint32 d = 0; d < self->devices->len; d++)
    if (is_switch (self, d))
      devices[builder->infos[d].number] = d;
  for (guint32 r = 0; r < network->n_routers; r++)
    network->names[r] = claim_name (builder, icn_cluster_get_device (self, devices[r])->name);
  if (network->direct)
    return;
  network->terminal_names = g_new0 (char *, network->n_terminals + 1);
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const IcnPlug *plug = &g_array_index (self->cables, IcnCable, network->n_links + t).ends[1];
      const char *host = icn_cluster_get_device (self, plug->device)->name;
      g_autofree char *port = g_strdup_printf ("%s:%u", host, plug->port);

      network->terminal_names[t] =
          claim_name (builder, builder->infos[plug->device].n_host_cables > 1 ? port : host);
    }
}

static void
keep_addresses (const Builder *builder, IcnNetwork *network)
{
  const IcnCluster *self = builder->cluster;

  network->ports = g_new0 (guint8, network->n_channels);
  network->guids = g_new0 (guint64, network->n_routers + network->n_terminals);
  network->lids = g_new0 (guint16, network->n_terminals);
  for (guint32 d = 0; d < self->devices->len; d++)
    if (is_switch (self, d))
      network->guids[builder->infos[d].number] = icn_cluster_get_device (self, d)->guid;
  /* Forwarding tables send the packets addressed to a switch to its port 0. */
  for (guint32 r = 0; network->direct && r < network->n_routers; r++)
    network->guids[network->n_routers + r] = network->guids[r];
  for (guint i = 0; i < self->cables->len; i++)
    {
      const IcnPlug *ends = g_array_index (self->cables, IcnCable, i).ends;
      const gboolean is_link = i < network->n_links;
      const guint32 t = i - network->n_links;

      network->ports[is_link ? network->links[i].forward : network->terminals[t].ejection] =
          (guint8) ends[0].port;
      network->ports[is_link ? network->links[i].backward : network->terminals[t].injection] =
          (guint8) ends[1].port;
      if (is_link)
        continue;
      network->guids[network->n_routers + t] = ends[1].guid;
      network->lids[t] = ends[1].lid;
      network->lmc = MAX (network->lmc, ends[1].lmc);
    }
}

static void
note_hosts (const Builder *builder, IcnNetwork *network)
{
  IcnCluster *self = builder->cluster;
  guint n_uncabled = 0;
  guint n_several = 0;

  for (guint32 d = 0; d < self->devices->len; d++)
    {
      const guint count = builder->infos[d].n_host_cables;

      network->n_hosts += icn_cluster_get_device (self, d)->kind == ICN_DEVICE_HOST && count > 0;
      n_uncabled += !is_switch (self, d) && !is_aggregator (self, d) && count == 0;
      n_several += !is_switch (self, d) && count > 1;
    }
  network->n_hosts = MAX (network->n_hosts, 1);
  if (n_several > 0)
    icn_cluster_note (
        self,
        ngettext ("%u host has several cabled ports. Each is a terminal, named HOST:PORT.",
                  "%u hosts have several cabled ports. Each port is a terminal, named HOST:PORT.",
                  n_several),
        n_several);
  if (n_uncabled > 0)
    icn_cluster_note (self,
                      ngettext ("%u host with no cable to a switch was left out.",
                                "%u hosts with no cable to a switch were left out.", n_uncabled),
                      n_uncabled);
}

static void
check_rates (const IcnCluster *self, IcnNetwork *network)
{
  double slowest = G_MAXDOUBLE;
  double fastest = 0;

  for (guint i = 0; i < self->cables->len; i++)
    {
      const double gbps = g_array_index (self->cables, IcnCable, i).gbps;

      if (gbps > 0)
        slowest = MIN (slowest, gbps);
      fastest = MAX (fastest, gbps);
    }
  if (slowest >= fastest)
    return;

  g_autofree char *reason = g_strdup_printf (
      _ ("The cables differ in speed, from %g to %g Gb/s, but every link of the model carries one flit per cycle."),
      slowest, fastest);

  icn_unmodelled_add (&network->unmodelled, ICN_SIMPLIFY_EQUAL_LINKS, ICN_RESULTS_OF_CAPACITY,
                      reason, NULL);
}

static void
add_cables (const Builder *builder, IcnNetwork *network)
{
  IcnCluster *self = builder->cluster;

  for (guint i = 0; i < self->cables->len; i++)
    {
      const IcnPlug *ends = g_array_index (self->cables, IcnCable, i).ends;
      const IcnArc arc = { builder->infos[ends[0].device].number,
                           builder->infos[ends[1].device].number };

      if (arc.to >= network->n_routers)
        icn_network_attach (network, i - network->n_links, arc.from, arc.from);
      else
        icn_network_add_link (network, arc.from, arc.to, ICN_TWO_WAY);
    }
  if (builder->n_terminals == 0)
    icn_network_attach_directly (network);
  network->real_cluster = TRUE;
  icn_note_if_disconnected (icn_network_finish (network), self->notes);
}

IcnNetwork *
icn_cluster_finish (IcnCluster *self, GError **error)
{
  g_autofree DeviceInfo *infos = g_new0 (DeviceInfo, self->devices->len + 1);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Builder builder = { .cluster = self, .infos = infos, .names = names };

  drop_useless_cables (self);
  drop_lone_host (self);
  number_devices (&builder);

  const guint n_terminals = builder.n_terminals > 0 ? builder.n_terminals : builder.n_switches;

  if (n_terminals < 2)
    {
      icn_refuse_line (
          error, ICN_ERROR_INVALID, self->path, 0,
          _ ("A network needs at least two switches, or two hosts that are cabled to a switch."));
      return NULL;
    }

  IcnNetwork *network = icn_network_begin (builder.n_switches, n_terminals,
                                           self->cables->len - builder.n_terminals, error);
  if (network == NULL)
    {
      g_prefix_error (error, "%s: ", self->path);
      return NULL;
    }
  sort_cables (&builder);
  add_cables (&builder, network);
  name_nodes (&builder, network);
  check_rates (self, network);
  if (self->addressed)
    keep_addresses (&builder, network);
  if (network->direct)
    icn_cluster_note (
        self, "%s",
        _ ("The file has fewer than two hosts, so the network is made of its switches alone."));
  else
    note_hosts (&builder, network);
  if (builder.n_renamed > 0)
    icn_cluster_note (
        self,
        ngettext ("%u node had the same name as another, so a number was added to its name.",
                  "%u nodes had the same names as others, so numbers were added to their names.",
                  builder.n_renamed),
        builder.n_renamed);
  g_ptr_array_add (self->notes, NULL);
  network->notes = (GStrv) g_ptr_array_steal (self->notes, NULL);
  return network;
}
