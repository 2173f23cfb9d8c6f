#include "engine/traffic/icn-traffic.h"

#include "engine/traffic/icn-script.h"

#define MAX_PACKETS 1000000

extern const IcnPattern icn_pattern_transpose, icn_pattern_bit_complement, icn_pattern_bit_reverse,
    icn_pattern_shuffle, icn_pattern_tornado, icn_pattern_tornado_x, icn_pattern_neighbor,
    icn_pattern_neighbor_x, icn_pattern_hotspot, icn_pattern_random_permutation,
    icn_pattern_next_group, icn_pattern_diagonal, icn_pattern_asymmetric, icn_pattern_taper,
    icn_pattern_row_to_column, icn_pattern_listed;

static const IcnPattern *const patterns[] = {
  &icn_pattern_uniform,
  &icn_pattern_transpose,
  &icn_pattern_bit_complement,
  &icn_pattern_bit_reverse,
  &icn_pattern_shuffle,
  &icn_pattern_tornado,
  &icn_pattern_tornado_x,
  &icn_pattern_neighbor,
  &icn_pattern_neighbor_x,
  &icn_pattern_hotspot,
  &icn_pattern_random_permutation,
  &icn_pattern_next_group,
  &icn_pattern_diagonal,
  &icn_pattern_asymmetric,
  &icn_pattern_taper,
  &icn_pattern_row_to_column,
  &icn_pattern_listed,
};

const IcnPattern *
icn_traffic_get_pattern (guint index)
{
  return index < G_N_ELEMENTS (patterns) ? patterns[index] : NULL;
}

static IcnChoice
get_choice (guint index)
{
  if (index == 0)
    return (IcnChoice){ "none", N_ ("Packets I send") };

  const IcnPattern *pattern = icn_traffic_get_pattern (index - 1);
  return pattern != NULL ? (IcnChoice){ pattern->id, pattern->title } : (IcnChoice){ NULL, NULL };
}

const IcnParam icn_param_traffic = {
  .key = "traffic",
  .label = N_ ("Pattern"),
  .help = N_ ("Where random packets go. The default is uniform, or none if packets are listed"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_choice,
};

const IcnParam icn_param_load = {
  .key = "load",
  .label = N_ ("Load"),
  .help = N_ ("The mean number of flits that each terminal offers per cycle"),
  .type = ICN_PARAM_REAL,
  .min = 0,
  .max = 1,
  .fallback = "0.1",
};

const IcnParam icn_param_packet_flits = {
  .key = "packet-flits",
  .label = N_ ("Packet length"),
  .help = N_ (
      "The number of flits in a packet, including the head and the tail. The default is 4, or 1 if the network drops packets"),
  .unit = N_ ("flits"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_FLITS,
  .fallback = "4",
};

const IcnParam icn_param_packets = {
  .key = "packets",
  .label = N_ ("Packets"),
  .help = N_ (
      "A list of SRC-DST[@CYCLE][/FLITS], as in 0-5, 3-12@4/2. SRC-VIA-…-DST fixes the routers on the path"),
  .type = ICN_PARAM_TEXT,
  .max_items = MAX_PACKETS,
  .fallback = "",
  .syntax = ICN_SYNTAX_PACKETS,
  /* Translators: an example of a list of packets. */
  .placeholder = N_ ("such as 0-3, 2-1@4"),
};

const IcnParam icn_param_seed = {
  .key = "seed",
  .label = N_ ("Seed"),
  .help = N_ ("The same seed gives the same run"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = G_MAXUINT32,
  .fallback = "1",
  .advanced = TRUE,
};

gboolean
icn_pattern_fits (const IcnPattern *pattern, const IcnNetwork *network)
{
  return pattern->fits == NULL || pattern->fits (network);
}

static gboolean
prepare_pattern (IcnTraffic *self, IcnValues *values, GError **error)
{
  const IcnPattern *pattern = self->pattern;

  if (!icn_pattern_fits (pattern, self->network))
    return icn_values_refuse (values, icn_param_traffic.key, error,
                              _ ("“%s” does not fit this network of %u terminals. %s"), pattern->id,
                              self->network->n_terminals, _ (pattern->needs));
  for (const IcnParam *const *param = pattern->params; param != NULL && *param != NULL; param++)
    if (!icn_values_check (values, *param, error))
      return FALSE;
  if (pattern->prepare != NULL && !pattern->prepare (self, values, error))
    return FALSE;
  if (pattern->map != NULL)
    {
      self->destinations = g_new (guint32, self->network->n_terminals);
      for (guint32 source = 0; source < self->network->n_terminals; source++)
        self->destinations[source] = pattern->map (self, source);
    }
  return TRUE;
}

static gboolean
read_lengths (IcnTraffic *self, const IcnValues *values, GError **error)
{
  const char *text = icn_values_get_text (values, &icn_param_packet_mix);

  if (text[0] != '\0')
    {
      self->mix = icn_packet_mix_parse (text, error);
      if (self->mix == NULL)
        return icn_values_blame (values, icn_param_packet_mix.key, error);
      self->mean_packet_flits = self->mix->mean_flits;
    }
  self->max_packet_flits =
      MAX (self->max_packet_flits, self->mix != NULL ? self->mix->max_flits : self->packet_flits);
  return TRUE;
}

IcnTraffic *
icn_traffic_new (const IcnRouting *routing, IcnValues *values, double clock_ghz, GError **error)
{
  const IcnParam *const params[] = { &icn_param_traffic,      &icn_param_load,
                                     &icn_param_packet_flits, &icn_param_packet_mix,
                                     &icn_param_packets,      &icn_param_seed,
                                     &icn_param_workload };

  for (guint i = 0; i < G_N_ELEMENTS (params); i++)
    if (!icn_values_check (values, params[i], error))
      return NULL;

  g_autoptr (IcnTraffic) self = g_new0 (IcnTraffic, 1);
  self->network = routing->network;
  self->load = icn_values_get_real (values, &icn_param_load);
  self->packet_flits =
      routing->router.unbuffered && icn_values_lookup (values, icn_param_packet_flits.key) == NULL
          ? 1
          : icn_values_get_integer (values, &icn_param_packet_flits);
  self->mean_packet_flits = self->packet_flits;
  self->seed = icn_values_get_integer (values, &icn_param_seed);
  self->script = g_array_new (FALSE, FALSE, sizeof (IcnScriptedPacket));
  self->pins = g_array_new (FALSE, FALSE, sizeof (IcnPin));
  self->pinned_ways = g_array_new (FALSE, FALSE, sizeof (IcnCandidate));
  if (!icn_script_parse (self, routing, icn_values_get_text (values, &icn_param_packets), error))
    {
      icn_values_blame (values, icn_param_packets.key, error);
      return NULL;
    }

  if (icn_workload_find_kind (values) != NULL)
    {
      self->max_packet_flits = MAX (self->max_packet_flits, self->packet_flits);
      self->workload = icn_workload_new (icn_workload_find_kind (values), self->network, values,
                                         clock_ghz, self->seed, error);
      return self->workload != NULL ? g_steal_pointer (&self) : NULL;
    }

  const guint choice = icn_values_get_choice (values, &icn_param_traffic);
  if (choice == ICN_NONE ? self->script->len == 0 : choice > 0)
    {
      self->pattern = choice == ICN_NONE ? &icn_pattern_uniform : patterns[choice - 1];
      if (!read_lengths (self, values, error) || !icn_bursts_read (&self->bursts, values, error)
          || !prepare_pattern (self, values, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
icn_traffic_free (IcnTraffic *self)
{
  g_clear_pointer (&self->workload, icn_workload_free);
  g_free (self->destinations);
  g_free (self->data);
  g_free (self->mix);
  g_array_unref (self->script);
  g_array_unref (self->pins);
  g_array_unref (self->pinned_ways);
  g_free (self);
}

double
icn_traffic_get_share (const IcnTraffic *self, guint32 source, guint32 destination)
{
  if (self->destinations != NULL)
    return self->destinations[source] == destination;
  return self->pattern->share (self, source, destination);
}
