#include "engine/routing/icn-routing.h"

#include "engine/network/icn-grid.h"
#include "engine/routing/icn-dead-ends.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/routing/icn-vc-policy.h"

extern const IcnRoutingKind icn_routing_dor, icn_routing_minimal_adaptive, icn_routing_dest_tag,
    icn_routing_nca, icn_routing_up_down, icn_routing_shortest, icn_routing_west_first,
    icn_routing_north_last, icn_routing_negative_first, icn_routing_odd_even, icn_routing_turns,
    icn_routing_duato, icn_routing_bbfam, icn_routing_o1turn, icn_routing_romm, icn_routing_valiant,
    icn_routing_minimal, icn_routing_ugal, icn_routing_ugal_g, icn_routing_ugal_booksim,
    icn_routing_par, icn_routing_greenred, icn_routing_nin, icn_routing_least_latency,
    icn_routing_minimal_booksim;
extern const IcnRoutingKind icn_routing_strides, icn_routing_shift, icn_routing_random_shortest;

static const IcnRoutingKind *const kinds[] = {
  &icn_routing_dor,
  &icn_routing_dest_tag,
  &icn_routing_nca,
  &icn_routing_strides,
  &icn_routing_shift,
  &icn_routing_up_down,
  &icn_routing_shortest,
  &icn_routing_least_latency,
  &icn_routing_minimal_adaptive,
  &icn_routing_west_first,
  &icn_routing_north_last,
  &icn_routing_negative_first,
  &icn_routing_odd_even,
  &icn_routing_duato,
  &icn_routing_bbfam,
  &icn_routing_o1turn,
  &icn_routing_romm,
  &icn_routing_minimal,
  &icn_routing_valiant,
  &icn_routing_ugal,
  &icn_routing_ugal_g,
  &icn_routing_minimal_booksim,
  &icn_routing_ugal_booksim,
  &icn_routing_par,
  &icn_routing_greenred,
  &icn_routing_nin,
  &icn_routing_turns,
  &icn_routing_table,
  &icn_routing_script,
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
  .label = N_ ("Routing"),
  .help = N_ ("Which paths a packet may take. The automatic choice cannot deadlock"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_choice,
  .fallback = "auto",
};

const IcnParam icn_param_selection = {
  .key = "selection",
  .label = N_ ("Choose by"),
  .help = N_ ("How an adaptive routing chooses among the outputs that are free"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "first", N_ ("First free") },
                                  { "random", N_ ("Random") },
                                  { "credits", N_ ("Most credits") },
                                  { NULL, NULL } },
  .fallback = "credits",
};

static const IcnRoutingKind *
find_fitting (const IcnRoutingKind *kind, const IcnNetwork *network)
{
  while (kind != NULL && kind->fits != NULL && !kind->fits (network))
    kind = kind->elsewhere;
  return kind;
}

gboolean
icn_routing_kind_fits (const IcnRoutingKind *kind, const IcnNetwork *network)
{
  return find_fitting (kind, network) != NULL;
}

/* If the usual routing does not fit, shortest paths with a higher VC at each hop are safe. A user's
 * one-way network gets all shortest paths, because a single path would depend on the order of
 * links. */
static gboolean
choose_kind (IcnRouting *self, const IcnValues *values, const char *usual_id, GError **error)
{
  const guint choice = icn_values_get_choice (values, &icn_param_routing);

  const IcnRoutingKind *asked =
      kinds[(choice > 0 ? choice : icn_param_find_choice (&icn_param_routing, usual_id)) - 1];

  self->kind = find_fitting (asked, self->network);
  if (self->kind != NULL)
    return TRUE;
  if (choice > 0)
    return icn_values_refuse (
        values, icn_param_routing.key, error,
        _ ("“%s” does not fit this network. %s Choose “auto” for one that fits."), asked->id,
        _ (asked->needs));
  self->kind = self->network->has_one_way_links && icn_routing_random_shortest.fits (self->network)
                   ? &icn_routing_random_shortest
                   : &icn_routing_shortest;
  self->own_vc_policy = ICN_VC_POLICY_HOPS;
  return TRUE;
}

static IcnRouting *
prepare_period (IcnNetwork *network, IcnValues *values, const IcnRoutingContext *context,
                guint32 first_cycle, GError **error)
{
  g_autoptr (IcnRouting) self = g_atomic_rc_box_new0 (IcnRouting);

  self->network = icn_network_ref (network);
  self->selection = icn_values_get_choice (values, &icn_param_selection);
  self->router = context->router;
  self->first_cycle = first_cycle;
  self->failed = icn_faults_mark_channels (network, context->faults, first_cycle);
  self->failed_routers = self->failed != NULL ? self->failed + network->n_channels : NULL;
  self->own_vc_policy = ICN_VC_POLICY_ANY;
  self->n_states = 1;
  self->free_data = g_free;
  if (!choose_kind (self, values, context->usual_id, error))
    return NULL;
  self->adaptive = self->kind->adaptive;
  for (const IcnParam *const *param = self->kind->params; param != NULL && *param != NULL; param++)
    if (!icn_values_check (values, *param, error))
      return NULL;
  return self->kind->prepare (self, values, error) ? g_steal_pointer (&self) : NULL;
}

/* A run keeps the same VCs from start to end, so every period gets the most that any period
 * needs. */
static gboolean
finish_periods (IcnRouting *first, const IcnValues *values, GError **error)
{
  for (const IcnRouting *self = first; self != NULL; self = self->next)
    {
      first->max_hops = MAX (first->max_hops, self->max_hops);
      first->n_own_classes = MAX (first->n_own_classes, self->n_own_classes);
      first->own_vc_policy = MAX (first->own_vc_policy, self->own_vc_policy);
    }
  for (IcnRouting *self = first; self != NULL; self = self->next)
    {
      self->max_hops = first->max_hops;
      self->n_own_classes = first->n_own_classes;
      self->own_vc_policy = first->own_vc_policy;
      if (!icn_vc_policy_prepare (self, values, error))
        return FALSE;
      if (self->failed != NULL && !self->kind->recomputes)
        icn_dead_ends_strike_out (self);
      self->may_not_reach |= self->failed != NULL;
    }
  return TRUE;
}

static gboolean
blame_faults (const IcnValues *values, GError **error)
{
  return icn_values_blame (values,
                           icn_values_lookup (values, icn_param_failed_links.key) != NULL
                               ? icn_param_failed_links.key
                               : icn_param_failed_routers.key,
                           error);
}

IcnRouting *
icn_routing_new (IcnNetwork *network, IcnValues *values, const IcnRoutingContext *context,
                 GError **error)
{
  if (!icn_values_check (values, &icn_param_routing, error)
      || !icn_values_check (values, &icn_param_selection, error)
      || !icn_values_check (values, &icn_param_vc_policy, error)
      || !icn_values_check (values, &icn_param_vcs, error)
      || (!icn_dead_ends_check_work (network, context->faults, error)
          && !blame_faults (values, error)))
    return NULL;

  g_autoptr (IcnRouting) self = prepare_period (network, values, context, 0, error);
  IcnRouting *last = self;

  for (guint i = 0; i < context->faults->len && last != NULL; i++)
    {
      const guint32 cycle = g_array_index (context->faults, IcnFault, i).cycle;

      if (cycle > last->first_cycle)
        last = last->next = prepare_period (network, values, context, cycle, error);
    }
  return last != NULL && finish_periods (self, values, error) ? g_steal_pointer (&self) : NULL;
}

static void
clear_routing (gpointer data)
{
  IcnRouting *self = data;

  icn_network_unref (self->network);
  g_clear_pointer (&self->absorbing, icn_digraph_free);
  g_clear_pointer (&self->next, icn_routing_unref);
  g_free (self->failed);
  g_free (self->arrives);
  g_strfreev (self->notes);
  g_free (self->warning);
  g_clear_pointer (&self->data, self->free_data);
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

gboolean
icn_routing_check_table_memory (guint64 bytes, GError **error)
{
  return icn_check_memory (
      bytes,
      _ ("This routing keeps a table for every router and destination: use a smaller network."),
      error);
}

gsize
icn_routing_bound_candidates (const IcnRouting *self)
{
  return (gsize) MAX (self->n_lids, 2) * self->network->max_outputs + 2;
}

IcnCandidate *
icn_routing_new_candidates (const IcnRouting *self)
{
  return g_new0 (IcnCandidate, icn_routing_bound_candidates (self));
}

const IcnRouting *
icn_routing_get_at (const IcnRouting *self, guint32 cycle)
{
  while (self->next != NULL && self->next->first_cycle <= cycle)
    self = self->next;
  return self;
}

/* Removes the hops that faults have made useless, and marks the hops that are absorbed. */
static guint
amend (const IcnRouting *self, const IcnRouteQuery *query, IcnCandidate *candidates,
       guint n_candidates)
{
  guint n_kept = 0;

  for (guint i = 0; i < n_candidates; i++)
    {
      IcnCandidate candidate = candidates[i];

      if (self->arrives != NULL && !self->strays)
        candidate.vcs = icn_dead_ends_keep_vcs (self, query->destination, &candidate);
      if (self->absorbing != NULL
          && icn_digraph_has_arc (self->absorbing, (IcnArc){ query->arrival, candidate.channel }))
        candidate.kind = ICN_HOP_ABSORBED;
      if (candidate.vcs != 0)
        candidates[n_kept++] = candidate;
    }
  return n_kept;
}

G_NO_INLINE static guint
route_and_amend (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                 IcnCandidate *candidates)
{
  const guint n_candidates = self->kind->route (self, router, query, candidates);

  for (guint i = 0; i < n_candidates; i++)
    candidates[i].vcs =
        self->n_classes == 1 ? self->all_vcs : icn_vc_policy_get_vcs (self, query, &candidates[i]);
  return G_LIKELY (self->arrives == NULL && self->absorbing == NULL)
             ? n_candidates
             : amend (self, query, candidates, n_candidates);
}

guint
icn_routing_route (const IcnRouting *self, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const guint32 router = self->network->channels[query->arrival].to;
  const IcnTerminal *destination = &self->network->terminals[query->destination];

  if (router == destination->exit_router && !self->detours)
    {
      candidates[0] =
          (IcnCandidate){ .channel = destination->ejection, .vcs = self->all_vcs, .chance = 1 };
      return !icn_routing_has_failed (self, destination->ejection);
    }
  if (self->n_classes > 1 || self->arrives != NULL || self->absorbing != NULL)
    return route_and_amend (self, router, query, candidates);

  const guint n_candidates = self->kind->route (self, router, query, candidates);

  for (guint i = 0; i < n_candidates; i++)
    candidates[i].vcs = self->all_vcs;
  return n_candidates;
}

void
icn_routing_prefetch (const IcnRouting *self, guint32 arrival, guint32 destination)
{
  const IcnNetwork *network = self->network;
  const guint32 router = network->channels[arrival].to;
  const guint32 target = network->terminals[destination].exit_router;

  if (network->grid == NULL || router == ICN_NONE)
    return;

  /* Most packets go straight on. */
  const guint32 next =
      icn_grid_get_channel (network->grid, router, network->channels[arrival].heading);

  icn_prefetch (icn_grid_get_coordinates (network->grid, router));
  icn_prefetch (icn_grid_get_coordinates (network->grid, target));
  icn_prefetch (&network->channels[next != ICN_NONE ? next : arrival].heading);
}

gboolean
icn_routing_reaches (const IcnRouting *self, guint32 source, guint32 destination,
                     IcnCandidate *scratch)
{
  const IcnRouteQuery query = { .arrival = self->network->terminals[source].injection,
                                .destination = destination };

  if (self->strays)
    return icn_dead_ends_pair_arrives (self, source, destination);
  return !self->may_not_reach || icn_routing_route (self, &query, scratch) > 0;
}
