#include "engine/topology/icn-strided.h"

#include "engine/network/icn-network-builder.h"

IcnNetwork *
icn_strided_build (guint n, const guint *strides, guint n_strides, GError **error)
{
  /* Strides s and n − s give the same links, and stride n / 2 gives only half as many. */
  g_autofree guint *links_by_stride = g_new0 (guint, n / 2 + 1);
  double n_links = 0;

  for (guint i = 0; i < n_strides; i++)
    links_by_stride[MIN (strides[i], n - strides[i])] = 2 * strides[i] == n ? n / 2 : n;
  for (guint stride = 1; stride <= n / 2; stride++)
    n_links += links_by_stride[stride];

  IcnNetwork *network = icn_network_begin (n, n, n_links, error);
  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_CIRCLE;
  for (guint stride = 1; stride <= n / 2; stride++)
    for (guint32 node = 0; node < links_by_stride[stride]; node++)
      icn_network_add_link (network, node, (node + stride) % n, ICN_TWO_WAY);
  icn_network_attach_evenly (network);
  return icn_network_finish (network);
}

/* Returns the neighbour of node 0 at @port, which is also the stride of that link. */
static guint32
get_stride (const IcnNetwork *network, guint port)
{
  return network->channels[icn_network_get_output (network, 0, port)].to;
}

/* In a ring that looks the same from every node, the smallest piece that a minimum node cut
 * separates consists of the multiples of some divisor m of N. Its neighbours are whole classes
 * modulo m, and at least one other class must remain. m = N gives the degree, which is not always
 * the minimum. */
static guint
find_node_connectivity (const IcnNetwork *network, guint degree)
{
  const guint n = network->n_routers;
  guint fewest = degree;

  for (guint m = 2; m < n; m++)
    if (n % m == 0)
      {
        g_autofree guint8 *touched = g_new0 (guint8, m);
        guint n_classes = 0;

        touched[0] = TRUE;
        for (guint port = 0; port < degree; port++)
          {
            n_classes += !touched[get_stride (network, port) % m];
            touched[get_stride (network, port) % m] = TRUE;
          }
        if (n_classes + 1 < m)
          fewest = MIN (fewest, n_classes * (n / m));
      }
  return fewest;
}

/* Whether f · i modulo N, where f is @factor, is in the upper half of its range for half the nodes
 * i. */
static gboolean
spreads_evenly (guint factor, guint n)
{
  guint divisor = n;

  for (guint rest = factor; rest > 0;)
    {
      const guint next = divisor % rest;

      divisor = rest;
      rest = next;
    }
  return divisor == 1 || n / divisor % 2 == 0;
}

/* Moves node i to place f · i of the circle, with the factor f that makes the links shortest, and
 * cuts the circle in two. */
static guint8 *
choose_sides (const IcnNetwork *network, guint degree)
{
  const guint n = network->n_routers;
  guint8 *sides = g_new (guint8, n);
  guint64 best_factor = 1, least_length = G_MAXUINT64;

  for (guint factor = 1; factor <= n / 2; factor++)
    {
      guint64 length = 0;

      for (guint port = 0; port < degree; port++)
        {
          const guint64 stride = (guint64) factor * get_stride (network, port) % n;

          length += MIN (stride, n - stride);
        }
      if (length < least_length && spreads_evenly (factor, n))
        {
          least_length = length;
          best_factor = factor;
        }
    }
  for (guint32 node = 0; node < n; node++)
    sides[node] = best_factor * node % n >= n / 2;
  return sides;
}

/* A connected graph that looks the same from every node has its degree as its link connectivity. */
void
icn_strided_describe (const IcnNetwork *network, IcnFacts *facts)
{
  const guint degree = network->routers[0].n_outputs - 1;

  icn_facts_define (facts, 'd', degree);
  icn_facts_state (facts, ICN_METRIC_LINKS, network->n_routers * degree / 2.0, "dN/2");
  icn_facts_state (facts, ICN_METRIC_DEGREE, degree, NULL);
  icn_facts_state (facts, ICN_METRIC_LINK_CONNECTIVITY, degree, "d");
  icn_facts_state (facts, ICN_METRIC_NODE_CONNECTIVITY, find_node_connectivity (network, degree),
                   NULL);
  facts->symmetric = TRUE;
  facts->sides = choose_sides (network, degree);
}
