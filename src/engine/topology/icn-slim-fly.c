/* The graph of McKay, Miller and Širáň. Router q²·s + q·x + y is (s, x, y), with s 0 or 1, and x
 * and y from the field of q elements. (0, x, y) links to (1, m, c) if y = m·x + c. Inside a group
 * (s, x), routers link if their difference is in a set of generators. */

#include "engine/base/icn-finite-field.h"
#include "engine/topology/icn-topology.h"

static const IcnParam order = {
  .key = "q",
  .label = N_ ("Prime power q"),
  .help = N_ ("There are 2q groups of q routers"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = ICN_MAX_FIELD_ORDER,
  .fallback = "5",
  .sets_size = TRUE,
};

static guint
count_generators (guint q)
{
  return q % 4 == 3 ? (q + 1) / 2 : q / 2;
}

/* The generators are every second power of the primitive element, starting at power @side. If −1 is
 * an odd power, the second half is shifted by one, so that the set is closed under negation. */
static guint
get_generator (const IcnFiniteField *field, guint side, guint index)
{
  const guint q = field->order;

  return field->powers[(2 * index + side - (q % 4 == 3 && index >= (q + 1) / 4)) % (q - 1)];
}

static void
link_groups (IcnNetwork *network, const IcnFiniteField *field)
{
  const guint q = field->order;

  for (guint32 router = 0; router < network->n_routers; router++)
    for (guint i = 0; i < count_generators (q); i++)
      {
        const guint32 peer =
            router - router % q
            + icn_finite_field_add (field, router % q, get_generator (field, router / (q * q), i));

        if (peer > router)
          icn_network_add_link (network, router, peer, ICN_TWO_WAY);
      }
  for (guint x = 0; x < q; x++)
    for (guint m = 0; m < q; m++)
      for (guint c = 0; c < q; c++)
        icn_network_add_link (
            network,
            x * q + icn_finite_field_add (field, icn_finite_field_multiply (field, m, x), c),
            (q + m) * q + c, ICN_TWO_WAY);
}

static IcnNetwork *
build_slim_fly (const IcnValues *values, GError **error)
{
  const guint q = icn_values_get_integer (values, &order);
  const guint c = icn_values_get_integer (values, &icn_param_concentration);
  IcnFiniteField field;

  if (!icn_finite_field_init (&field, q))
    {
      guint below = q, above = q;

      while (!icn_finite_field_init (&field, below))
        below--;
      while (!icn_finite_field_init (&field, above))
        above++;
      icn_values_refuse (values, order.key, error,
                         _ ("%u is not a power of a prime. The nearest are %u and %u."), q, below,
                         above);
      return NULL;
    }

  IcnNetwork *network = icn_network_begin (2.0 * q * q, 2.0 * q * q * c,
                                           (double) q * q * (q + count_generators (q)), error);
  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_SLIM_FLY;
  network->routers_per_group = q;
  network->terminals_per_group = q * c;
  link_groups (network, &field);
  icn_network_attach_evenly (network);
  return icn_network_finish (network);
}

/* Any two routers that are not neighbours are two hops apart. */
static void
describe_slim_fly (const IcnNetwork *network, IcnFacts *facts)
{
  const guint q = network->routers_per_group;
  const guint degree = q + count_generators (q);
  const double c = network->concentration;
  const double n = network->n_terminals;

  icn_facts_define (facts, 'q', q);
  icn_facts_define (facts, 'd', degree);
  icn_facts_define (facts, 'c', network->concentration);
  icn_facts_state (facts, ICN_METRIC_LINKS, (double) q * q * degree, "dq²");
  icn_facts_state (facts, ICN_METRIC_DEGREE, degree,
                   q % 2 == 0   ? "3q/2"
                   : q % 4 == 1 ? "(3q − 1)/2"
                                : "(3q + 1)/2");
  icn_facts_state (facts, ICN_METRIC_DIAMETER, 2, NULL);
  icn_facts_state (facts, ICN_METRIC_MEAN_DISTANCE, (2 * n - c * (degree + 2)) / (n - 1),
                   "(2N − c(d + 2))/(N − 1)");
  icn_facts_halve_runs (facts, network, q * q);
}

const IcnTopologyKind icn_topology_slim_fly = {
  .id = "slim-fly",
  .title = N_ ("Slim Fly"),
  .summary = N_ ("A network of diameter two, with nearly the most routers that its degree allows"),
  .params = (const IcnParam *const[]){ &order, &icn_param_concentration, NULL },
  .usual_routing = "minimal",
  .build = build_slim_fly,
  .describe = describe_slim_fly,
};
