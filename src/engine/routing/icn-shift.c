/* Shortest paths in the one-way shuffle networks, worked out from the two addresses. */
#include "engine/routing/icn-routing.h"

static gboolean
fits (const IcnNetwork *network)
{
  return network->has_one_way_links
         && (network->form == ICN_FORM_SHUFFLE_EXCHANGE || network->form == ICN_FORM_DE_BRUIJN);
}

static guint
count_bits (const IcnNetwork *network)
{
  return g_bit_storage (network->n_routers - 1);
}

/* Each shift brings in a new lowest bit. In a de Bruijn network that may be any bit. Otherwise it
 * is the highest bit, which an exchange can then flip. */
static guint
count_hops (const IcnNetwork *network, guint32 from, guint32 to)
{
  const guint n_bits = count_bits (network);
  guint fewest = G_MAXUINT;

  for (guint n_shifts = 0; n_shifts < fewest; n_shifts++)
    {
      const guint32 wrong = from ^ to;

      if (network->form == ICN_FORM_DE_BRUIJN && wrong >> n_shifts == 0)
        return n_shifts;
      if (network->form == ICN_FORM_SHUFFLE_EXCHANGE && wrong >> MIN (n_shifts + 1, n_bits) == 0)
        fewest = MIN (fewest, n_shifts + (guint) __builtin_popcount (wrong));
      from = (from << 1 | from >> (n_bits - 1)) & (network->n_routers - 1);
    }
  return fewest;
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = count_hops (self->network, 0, self->network->n_routers - 1);
  self->own_vc_policy = ICN_VC_POLICY_HOPS;
  return TRUE;
}

/* Every node has two outgoing links, except the two nodes that shift into themselves. */
static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const guint32 first = icn_network_get_output (network, router, 0);
  const gboolean closer = count_hops (network, network->channels[first].to, query->destination)
                          < count_hops (network, router, query->destination);

  candidates[0] =
      (IcnCandidate){ .channel = closer ? first : icn_network_get_output (network, router, 1) };
  return 1;
}

const IcnRoutingKind icn_routing_shift = {
  .id = "shift",
  .title = N_ ("Shift in the address"),
  .summary = N_ (
      "The destination’s bits are shifted into the address, except those that are already there"),
  .needs = N_ ("It needs a one-way shuffle-exchange or de Bruijn network."),
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
