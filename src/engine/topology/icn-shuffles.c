/* The networks whose links shift an address one bit to the left. A link that would lead from a node
 * to itself is left out. */
#include "engine/topology/icn-topology.h"

static const IcnParam nodes = { ICN_NODES_PARAM (4, 65536, "8"), .power_of_two = TRUE };

static const IcnParam one_way = {
  .key = "one-way",
  .label = N_ ("One-way"),
  .help = N_ ("Links shift an address only to the left"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
};

/* Two addresses of alternating bits shift into each other, so they share one two-way link. */
static void
add_shift (IcnNetwork *network, guint32 from, guint32 to, IcnWays ways)
{
  const gboolean mutual =
      2 * to % network->n_routers / 2 == from / 2 && from > to
      && (network->form == ICN_FORM_DE_BRUIJN || from % 2 == 2 * to / network->n_routers);

  if (from != to && (ways == ICN_ONE_WAY || !mutual))
    icn_network_add_link (network, from, to, ways);
}

static IcnNetwork *
build (const IcnValues *values, IcnForm form, GError **error)
{
  const guint n = icn_values_get_integer (values, &nodes);
  const IcnWays ways = icn_values_get_boolean (values, &one_way) ? ICN_ONE_WAY : ICN_TWO_WAY;
  IcnNetwork *network = icn_network_begin (n, n, 2.0 * n, error);

  if (network == NULL)
    return NULL;
  network->form = form;
  for (guint32 node = 0; node < n && form == ICN_FORM_SHUFFLE_EXCHANGE; node += 2)
    icn_network_add_link (network, node, node + 1, ICN_TWO_WAY);
  for (guint32 node = 0; node < n; node++)
    for (guint bit = 0; bit < 2; bit++)
      if (form == ICN_FORM_DE_BRUIJN || bit == 2 * node / n)
        add_shift (network, node, 2 * node % n + bit, ways);
  icn_network_attach_directly (network);
  return icn_network_finish (network);
}

static IcnNetwork *
build_shuffle_exchange (const IcnValues *values, GError **error)
{
  return build (values, ICN_FORM_SHUFFLE_EXCHANGE, error);
}

static void
describe_shuffle_exchange (const IcnNetwork *network, IcnFacts *facts)
{
  const guint n = g_bit_storage (network->n_routers - 1);
  const gboolean merged = !network->has_one_way_links && n % 2 == 0;

  icn_facts_define (facts, 'n', n);
  icn_facts_state (facts, ICN_METRIC_LINKS, 1.5 * network->n_routers - 2 - merged,
                   merged ? "3N/2 − 3" : "3N/2 − 2");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, 2 * n - 1, "2n − 1");
  icn_facts_state_connectivity (facts, 1, NULL);
}

const IcnTopologyKind icn_topology_shuffle_exchange = {
  .id = "shuffle-exchange",
  .title = N_ ("Shuffle-exchange"),
  .summary = N_ ("A shuffle rotates an address to the left, and an exchange flips its lowest bit"),
  .params = (const IcnParam *const[]){ &nodes, &one_way, NULL },
  .usual_routing = "shift",
  .build = build_shuffle_exchange,
  .describe = describe_shuffle_exchange,
};

static IcnNetwork *
build_de_bruijn (const IcnValues *values, GError **error)
{
  return build (values, ICN_FORM_DE_BRUIJN, error);
}

static void
describe_de_bruijn (const IcnNetwork *network, IcnFacts *facts)
{
  const guint n = g_bit_storage (network->n_routers - 1);
  const gboolean merged = !network->has_one_way_links;

  icn_facts_define (facts, 'n', n);
  icn_facts_state (facts, ICN_METRIC_LINKS, 2.0 * network->n_routers - 2 - merged,
                   merged ? "2N − 3" : "2N − 2");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, n, "n");
  icn_facts_state_connectivity (facts, 1 + merged, NULL);
}

const IcnTopologyKind icn_topology_de_bruijn = {
  .id = "de-bruijn",
  .title = N_ ("De Bruijn"),
  .summary = N_ ("Each link shifts an address to the left, and brings in a 0 or a 1"),
  .params = (const IcnParam *const[]){ &nodes, &one_way, NULL },
  .usual_routing = "shift",
  .build = build_de_bruijn,
  .describe = describe_de_bruijn,
};
