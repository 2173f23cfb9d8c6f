#include "engine/routing/icn-routing.h"

#include "engine/routing/icn-vc-policy.h"

extern const IcnRoutingKind icn_routing_dor, icn_routing_minimal_adaptive, icn_routing_dest_tag,
    icn_routing_nca, icn_routing_up_down, icn_routing_shortest;

static const IcnRoutingKind *const kinds[] = {
  &icn_routing_dor,     &icn_routing_dest_tag, &icn_routing_nca,
  &icn_routing_up_down, &icn_routing_shortest, &icn_routing_minimal_adaptive,
};

const IcnRoutingKind *
icn_routing_get_kind (guint index)
{
  return index < G_N_ELEMENTS (kinds) ? kinds[index] : NULL;
}

static IcnChoice
get_choice (guint index)
{
  if (index == 0)
    return (IcnChoice){ "auto", N_ ("Automatic") };

  const IcnRoutingKind *kind = icn_routing_get_kind (index - 1);
  return kind != NULL ? (IcnChoice){ kind->id, kind->title } : (IcnChoice){ NULL, NULL };
}

const IcnParam icn_param_routing = {
  .key = "routing",
  .label = N_ ("Algorithm"),
  .help = N_ ("Which ways a packet may take. The automatic choice cannot deadlock"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_choice,
  .fallback = "auto",
};

const IcnParam icn_param_selection = {
  .key = "selection",
  .label = N_ ("Choose by"),
  .help = N_ ("How an adaptive routing picks among the ways that are free"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "first", N_ ("First free") },
                                  { "random", N_ ("Chance") },
                                  { "credits", N_ ("Most credits") },
                                  { NULL, NULL } },
  .fallback = "credits",
};

gboolean
icn_routing_kind_fits (const IcnRoutingKind *kind, const IcnNetwork *network)
{
  return kind->fits == NULL || kind->fits (network);
}

/* Where the usual routing does not fit, shortest paths with a higher VC at each hop are safe. */
static gboolean
choose_kind (IcnRouting *self, const IcnValues *values, const char *usual_id, GError **error)
{
  const guint choice = icn_values_get_choice (values, &icn_param_routing);

  self->kind =
      kinds[(choice > 0 ? choice : icn_param_find_choice (&icn_param_routing, usual_id)) - 1];
  if (icn_routing_kind_fits (self->kind, self->network))
    return TRUE;
  if (choice > 0)
    return icn_values_refuse (
        values, icn_param_routing.key, error,
        _ ("“%s” does not fit this network. %s Choose “auto” for one that fits."), self->kind->id,
        _ (self->kind->needs));
  self->kind = &icn_routing_shortest;
  self->own_vc_policy = ICN_VC_POLICY_HOPS;
  return TRUE;
}

IcnRouting *
icn_routing_new (IcnNetwork *network, IcnValues *values, const char *usual_id, GError **error)
{
  g_autoptr (IcnRouting) self = g_atomic_rc_box_new0 (IcnRouting);

  self->network = icn_network_ref (network);
  self->own_vc_policy = ICN_VC_POLICY_ANY;
  self->n_states = 1;
  if (!icn_values_check (values, &icn_param_routing, error)
      || !icn_values_check (values, &icn_param_selection, error)
      || !icn_values_check (values, &icn_param_vc_policy, error)
      || !icn_values_check (values, &icn_param_vcs, error)
      || !choose_kind (self, values, usual_id, error))
    return NULL;
  self->selection = icn_values_get_choice (values, &icn_param_selection);

  for (const IcnParam *const *param = self->kind->params; param != NULL && *param != NULL; param++)
    if (!icn_values_check (values, *param, error))
      return NULL;
  if (!self->kind->prepare (self, values, error) || !icn_vc_policy_prepare (self, values, error))
    return NULL;
  return g_steal_pointer (&self);
}

static void
clear_routing (gpointer data)
{
  IcnRouting *self = data;

  icn_network_unref (self->network);
  g_free (self->data);
}

IcnRouting *
icn_routing_ref (IcnRouting *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
icn_routing_unref (IcnRouting *self)
{
  g_atomic_rc_box_release_full (self, clear_routing);
}

IcnCandidate *
icn_routing_new_candidates (const IcnRouting *self)
{
  return g_new0 (IcnCandidate, self->network->max_outputs);
}

guint
icn_routing_route (const IcnRouting *self, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const guint32 router = self->network->channels[query->arrival].to;
  const IcnTerminal *destination = &self->network->terminals[query->destination];

  if (router == destination->exit_router)
    {
      candidates[0] = (IcnCandidate){ .channel = destination->ejection, .vcs = self->all_vcs };
      return 1;
    }

  const guint n_candidates = self->kind->route (self, router, query, candidates);
  for (guint i = 0; i < n_candidates; i++)
    candidates[i].vcs = self->n_classes == 1
                            ? self->all_vcs
                            : icn_vc_policy_get_vcs (self, query, candidates[i].channel);
  return n_candidates;
}

gboolean
icn_routing_reaches (const IcnRouting *self, guint32 source, guint32 destination,
                     IcnCandidate *scratch)
{
  const IcnRouteQuery query = { .arrival = self->network->terminals[source].injection,
                                .destination = destination };

  return !self->may_not_reach || icn_routing_route (self, &query, scratch) > 0;
}

guint
icn_routing_keep_towards (const IcnRouting *self, guint32 next, IcnCandidate *candidates,
                          guint n_candidates)
{
  guint n_kept = 0;

  for (guint i = 0; i < n_candidates; i++)
    if (self->network->channels[candidates[i].channel].to == next)
      candidates[n_kept++] = candidates[i];
  return n_kept;
}
