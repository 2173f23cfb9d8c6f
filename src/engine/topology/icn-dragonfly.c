#include "engine/network/icn-dragonfly.h"

#include "engine/topology/icn-topology.h"

static const IcnParam concentration = { ICN_CONCENTRATION_PARAM ("2") };

static const IcnParam group_size = {
  .key = "group-size",
  .label = N_ ("Group size"),
  .help = N_ ("The number of routers in each group (a). They are all linked to each other"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 1024,
  .fallback = "4",
  .sets_size = TRUE,
};

static const IcnParam global_links = {
  .key = "global-links",
  .label = N_ ("Global links"),
  .help = N_ ("The number of links from each router to other groups (h)"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 1024,
  .fallback = "2",
};

static const IcnParam groups = {
  .key = "groups",
  .label = N_ ("Groups"),
  .help = N_ (
      "The number of groups. The default is the maximum, a·h + 1, where a is the group size and h is the global links per router"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = ICN_MAX_TERMINALS,
};

static const IcnParam links_per_pair = {
  .key = "links-per-pair",
  .label = N_ ("Links per pair"),
  .help = N_ (
      "The number of global links between each pair of groups. The default is the most that the ports allow, ⌊a·h / (groups − 1)⌋"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_LINKS,
};

static const IcnParam global_latency = {
  .key = "global-latency",
  .label = N_ ("Global latency"),
  .help = N_ (
      "The time that a flit spends on a link between two groups. The default is the latency of the other links"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_DELAY_CYCLES,
  .advanced = TRUE,
};

static double
count_links (double a, double g, double per_pair)
{
  return g * (a * (a - 1) + per_pair * (g - 1)) / 2;
}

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

  const guint most_per_pair = a * h / (g - 1);
  const guint asked_per_pair = icn_values_get_integer (values, &links_per_pair);
  const guint per_pair = asked_per_pair != 0 ? asked_per_pair : most_per_pair;
  g_autoptr (IcnNetwork) network = icn_network_begin (
      (double) g * a, (double) g * a * p, count_links (a, g, MIN (per_pair, most_per_pair)), error);

  if (network == NULL)
    return NULL;
  if (per_pair > most_per_pair)
    {
      icn_values_refuse (
          values, links_per_pair.key, error,
          _ ("A group has %u global links for %u other groups, so there can be at most %u per pair."),
          a * h, g - 1, most_per_pair);
      return NULL;
    }

  network->form = ICN_FORM_DRAGONFLY;
  network->routers_per_group = a;
  network->terminals_per_group = a * p;
  network->global_links = h;
  network->links_per_pair = per_pair;
  for (guint32 router = 0; router < network->n_routers; router++)
    for (guint32 peer = router + 1; peer % a != 0; peer++)
      icn_network_add_link (network, router, peer, ICN_TWO_WAY);
  for (guint copy = 0; copy < per_pair; copy++)
    for (guint32 one = 0; one < g; one++)
      for (guint32 another = one + 1; another < g; another++)
        icn_network_add_link (network, icn_dragonfly_get_gateway (network, one, another, copy),
                              icn_dragonfly_get_gateway (network, another, one, copy), ICN_TWO_WAY);
  icn_network_attach_evenly (network);
  return icn_network_finish (g_steal_pointer (&network));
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
  const guint m = network->links_per_pair;

  icn_facts_define (facts, 'a', a);
  icn_facts_define (facts, 'g', g);
  icn_facts_define (facts, 'h', network->global_links);
  if (m > 1)
    icn_facts_define (facts, 'm', m);
  icn_facts_state (facts, ICN_METRIC_LINKS, count_links (a, g, m),
                   m > 1 ? "ga(a − 1)/2 + mg(g − 1)/2" : "ga(a − 1)/2 + g(g − 1)/2");
  icn_facts_state (facts, ICN_METRIC_DEGREE, a - 1 + MIN (network->global_links, m * (g - 1)),
                   m * (g - 1) >= network->global_links ? "a − 1 + h" : NULL);
  icn_facts_halve_runs (facts, network, network->n_routers);
}

static char *
resolve (const IcnNetwork *network, const IcnParam *param)
{
  if (param == &groups)
    return g_strdup_printf ("%u", network->n_routers / network->routers_per_group);
  return param == &links_per_pair ? g_strdup_printf ("%u", network->links_per_pair) : NULL;
}

const IcnTopologyKind icn_topology_dragonfly = {
  .id = "dragonfly",
  .title = N_ ("Dragonfly"),
  .summary = N_ ("Fully connected groups of routers, with links between every pair of groups"),
  .params = (const IcnParam *const[]){ &group_size, &global_links, &concentration, &groups,
                                       &links_per_pair, NULL },
  .usual_routing = "minimal",
  .build = build_dragonfly,
  .describe = describe_dragonfly,
  .resolve = resolve,
  .latency_param = &global_latency,
  .vary_latencies = set_global_latency,
};
