#include "engine/network/icn-dragonfly.h"

#include "engine/topology/icn-topology.h"

static const IcnParam concentration = { ICN_CONCENTRATION_PARAM ("2") };

static const IcnParam group_size = {
  .key = "group-size",
  .label = N_ ("Group size"),
  .help = N_ ("The routers of each group, which all link to each other (a)"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 1024,
  .fallback = "4",
};

static const IcnParam global_links = {
  .key = "global-links",
  .label = N_ ("Global links"),
  .help = N_ ("The links from each router to other groups (h)"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 1024,
  .fallback = "2",
};

static const IcnParam groups = {
  .key = "groups",
  .label = N_ ("Groups"),
  .help = N_ (
      "By default as many as the global links can join, a·h + 1. With fewer, the last of those links are left out"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = ICN_MAX_TERMINALS,
};

static const IcnParam global_latency = {
  .key = "global-latency",
  .label = N_ ("Global latency"),
  .help = N_ (
      "The time that a flit spends on a link between two groups. By default that of the other links"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_DELAY_CYCLES,
  .advanced = TRUE,
};

static IcnNetwork *
build_dragonfly (const IcnValues *values, GError **error)
{
  const guint a = icn_values_get_integer (values, &group_size);
  const guint h = icn_values_get_integer (values, &global_links);
  const guint p = icn_values_get_integer (values, &concentration);
  const guint asked = icn_values_get_integer (values, &groups);
  const guint g = asked != 0 ? asked : a * h + 1;

  if (g > a * h + 1)
    {
      icn_values_refuse (values, groups.key, error,
                         _ ("A group has %u global links, so there can be at most %u groups."),
                         a * h, a * h + 1);
      return NULL;
    }

  IcnNetwork *network = icn_network_begin ((double) g * a, (double) g * a * p,
                                           g * (a * (a - 1.0) + g - 1) / 2, error);
  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_DRAGONFLY;
  network->routers_per_group = a;
  network->terminals_per_group = a * p;
  network->global_links = h;
  for (guint32 router = 0; router < network->n_routers; router++)
    for (guint32 peer = router + 1; peer % a != 0; peer++)
      icn_network_add_link (network, router, peer, ICN_TWO_WAY);
  for (guint32 one = 0; one < g; one++)
    for (guint32 another = one + 1; another < g; another++)
      icn_network_add_link (network, icn_dragonfly_get_gateway (network, one, another),
                            icn_dragonfly_get_gateway (network, another, one), ICN_TWO_WAY);
  icn_network_attach_evenly (network);
  return icn_network_finish (network);
}

static gboolean
set_global_latency (IcnNetwork *network, const IcnValues *values, GError **error)
{
  const guint cycles = icn_values_get_integer (values, &global_latency);

  for (guint32 c = 0; cycles > 0 && c < network->n_channels; c++)
    if (network->channels[c].link != ICN_NONE && icn_dragonfly_is_global (network, c))
      network->channels[c].latency_cycles = (guint16) cycles;
  return TRUE;
}

static void
describe_dragonfly (const IcnNetwork *network, IcnFacts *facts)
{
  const guint a = network->routers_per_group;
  const guint g = icn_dragonfly_count_groups (network);

  icn_facts_define (facts, 'a', a);
  icn_facts_define (facts, 'g', g);
  icn_facts_define (facts, 'h', network->global_links);
  icn_facts_state (facts, ICN_METRIC_LINKS, g * (a * (a - 1.0) + g - 1) / 2,
                   "ga(a − 1)/2 + g(g − 1)/2");
  icn_facts_state (facts, ICN_METRIC_DEGREE, a - 1 + MIN (network->global_links, g - 1),
                   g > network->global_links ? "a − 1 + h" : NULL);
  icn_facts_halve_runs (facts, network, network->n_routers);
}

const IcnTopologyKind icn_topology_dragonfly = {
  .id = "dragonfly",
  .title = N_ ("Dragonfly"),
  .summary =
      N_ ("Groups of routers that are completely linked, with one link between every two groups"),
  .params = (const IcnParam *const[]){ &group_size, &global_links, &concentration, &groups, NULL },
  .usual_routing = "minimal",
  .build = build_dragonfly,
  .describe = describe_dragonfly,
  .latency_param = &global_latency,
  .vary_latencies = set_global_latency,
};
