#include "lesson/icn-shortcuts.h"

#include <math.h>
#include <string.h>

typedef struct
{
  const IcnTaskRules *rules;
  IcnShortcuts accepted;
  const IcnSetup *start, *own;
  const IcnMeasureQuery *start_query, *own_query;
} Check;

static gboolean
is_unchanged (const Check *self, IcnGroup group)
{
  return icn_setup_groups_equal (self->start->values, self->own->values, group, group);
}

static gboolean
has_same_wiring (const Check *self)
{
  return is_unchanged (self, ICN_GROUP_NETWORK) && is_unchanged (self, ICN_GROUP_FAULTS);
}

static gboolean
is_connected (const IcnMeasureQuery *query)
{
  const IcnMetrics *metrics = icn_query_get (query, &icn_result_metrics);

  return metrics != NULL && metrics->connected;
}

/* Marks in @used the routers on the shortest paths from all terminals to the router @target. */
static void
mark_paths_to (const IcnNetwork *network, guint32 target, guint8 *used)
{
  g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) network->n_routers);
  g_autofree guint8 *seen = g_new0 (guint8, network->n_routers);
  guint32 *stack = hops + network->n_routers;
  guint depth = 0;

  icn_network_measure_hops_to (network, NULL, target, hops, stack);
  for (guint32 t = 0; t < network->n_terminals; t++)
    if (!seen[network->terminals[t].entry_router])
      seen[stack[depth++] = network->terminals[t].entry_router] = TRUE;
  while (depth > 0)
    {
      const guint32 router = stack[--depth];

      used[router] = TRUE;
      for (guint port = 0; port < network->routers[router].n_outputs; port++)
        {
          const guint32 next = network->channels[icn_network_get_output (network, router, port)].to;

          if (next != ICN_NONE && hops[next] < hops[router] && !seen[next])
            seen[stack[depth++] = next] = TRUE;
        }
    }
}

/* Whether some router is on no shortest path between terminals. */
static gboolean
has_idle_router (const IcnNetwork *network)
{
  g_autofree guint8 *used = g_new0 (guint8, network->n_routers);
  g_autofree guint8 *done = g_new0 (guint8, network->n_routers);

  for (guint32 t = 0; t < network->n_terminals && memchr (used, 0, network->n_routers) != NULL; t++)
    {
      const guint32 target = network->terminals[t].exit_router;

      if (!done[target])
        mark_paths_to (network, target, used);
      done[target] = TRUE;
    }
  return memchr (used, 0, network->n_routers) != NULL;
}

/* Counts the terminals that have not failed, or the routers that have such a terminal. */
static guint
count_terminals (const IcnSetup *setup, gboolean by_router)
{
  const IcnNetwork *network = setup->network;
  g_autofree guint8 *seen = g_new0 (guint8, network->n_routers);
  guint count = 0;

  for (const IcnTerminal *terminal = network->terminals;
       terminal < network->terminals + network->n_terminals; terminal++)
    if (!icn_routing_has_failed (icn_setup_get_last_routing (setup), terminal->injection))
      {
        count += !by_router || !seen[terminal->entry_router];
        seen[terminal->entry_router] = TRUE;
      }
  return count;
}

/* If the task allows the size of the step's own topology to change, a smaller network is valid. */
static gboolean
may_resize (const Check *self)
{
  const IcnSetup *start = self->start;

  if (self->own->topology != start->topology || start->network->names != NULL
      || !is_unchanged (self, ICN_GROUP_FAULTS))
    return FALSE;
  for (const IcnParam *const *param = start->topology->params; *param != NULL; param++)
    if (icn_task_rules_allow (self->rules, icn_keys_get (*param)))
      return TRUE;
  return FALSE;
}

/* A drawing could reach a goal's number of routers with unused ones, and crowd all its terminals
 * into a corner. In that case, all the terminals of one router count as one. */
static char *
find_missing_terminals (const Check *self)
{
  const IcnSetup *start = self->start;
  const IcnSetup *own = self->own;
  const gboolean counts_routers = (self->accepted & ICN_SHORTCUT_FEWER_ROUTERS) != 0;
  const gboolean by_router = counts_routers && own->network->names != NULL
                             && own->topology != start->topology && has_idle_router (own->network);
  const double scale =
      counts_routers ? fmin ((double) own->network->n_routers / start->network->n_routers, 1) : 1;
  const guint needed = (guint) floor (scale * count_terminals (start, by_router));
  const guint count = count_terminals (own, by_router);

  if (count >= needed || may_resize (self))
    return NULL;
  if (by_router)
    return g_strdup_printf (_ ("Routers that have a terminal: %u. The task needs at least %u."),
                            count, needed);
  return g_strdup_printf (_ ("Working terminals: %u. The task needs at least %u."), count, needed);
}

/* A list in "rank-map" also sets the number of ranks, where no other key does. */
static char *
find_missing_ranks (const Check *self)
{
  const IcnWorkload *start = self->start->traffic->workload;
  const IcnWorkload *own = self->own->traffic->workload;

  if (start == NULL || own == NULL || own->n_places >= own->network->n_terminals
      || own->n_places >= start->n_ranks
      || icn_task_rules_allow (self->rules, icn_keys_get (&icn_param_ranks)))
    return NULL;
  return g_strdup_printf (_ ("The program has %u ranks. The task needs all %u."), own->n_ranks,
                          start->n_ranks);
}

static char *
find_disconnection (const Check *self)
{
  if (has_same_wiring (self) || is_connected (self->own_query) || !is_connected (self->start_query))
    return NULL;
  return g_strdup (_ ("The network is no longer connected."));
}

static char *
find_dropping (const Check *self)
{
  if (!icn_router_model_drops (&self->own->config.router)
      || icn_router_model_drops (&self->start->config.router))
    return NULL;
  return g_strdup (_ ("The routers drop packets. The task must be done without losing any."));
}

typedef struct
{
  guint64 n_without_route, n_straying; /* pairs of terminals */
} Stranding;

static Stranding
count_stranded_pairs (const IcnMeasureQuery *query)
{
  const IcnRouting *routing = icn_setup_get_last_routing (icn_query_get_setup (query));
  g_autoptr (IcnDependencies) routes =
      routing->may_not_reach || routing->strays
          ? icn_dependencies_new (routing, INFINITY, query->cancellable)
          : NULL;

  return routes != NULL ? (Stranding){ routes->n_unreachable_pairs,
                                       routes->n_dead_end_pairs + routes->n_looping_pairs }
                        : (Stranding){ 0, 0 };
}

/* The step's own faults may leave pairs with no route. */
static char *
find_stranded_pairs (const Check *self)
{
  if (has_same_wiring (self) && is_unchanged (self, ICN_GROUP_ROUTING))
    return NULL;

  const Stranding own = count_stranded_pairs (self->own_query);
  if (own.n_straying > 0)
    return g_strdup (_ ("The routing leads some packets into a dead end or a loop."));
  if (own.n_without_route == 0
      || own.n_without_route <= count_stranded_pairs (self->start_query).n_without_route)
    return NULL;
  return g_strdup_printf (_ ("Pairs of terminals that the routing leaves with no route: %lu."),
                          (gulong) own.n_without_route);
}

static guint64
count_lost_packets (const IcnMeasureQuery *query, gboolean on_the_way_too)
{
  const IcnRun *run = icn_query_get_run (query);
  const IcnTally *tally = run != NULL ? icn_sim_get_total (run->sim) : &(IcnTally){ 0 };

  return tally->unroutable + (on_the_way_too ? tally->lost : 0);
}

/* Whether the step loses packets whatever the student does. */
static gboolean
has_own_losses (const Check *self)
{
  const IcnSetup *start = self->start;

  if (!has_same_wiring (self))
    return FALSE;
  if (!icn_task_rules_allow (self->rules, icn_keys_get (&icn_param_routing))
      && is_unchanged (self, ICN_GROUP_ROUTING))
    return TRUE;
  return !is_connected (self->start_query)
         || count_terminals (start, FALSE) < start->network->n_terminals;
}

/* Some packets in flight are lost anyway if the step itself drops them or has faults mid-run. */
static char *
find_lost_packets (const Check *self)
{
  const IcnRouting *routing = self->start->routing;
  const gboolean takes_some = routing->router.unbuffered
                              || (routing->next != NULL && is_unchanged (self, ICN_GROUP_FAULTS));
  const guint64 n_lost = count_lost_packets (self->own_query, !takes_some);

  if (n_lost == 0 || has_own_losses (self))
    return NULL;
  return g_strdup_printf (_ ("Packets that are lost or have no route: %lu. All must arrive."),
                          (gulong) n_lost);
}

/* Where the step's own routers drop packets, dropping more of them leaves only the fast ones. */
static char *
find_more_drops (const Check *self)
{
  if (!icn_router_model_drops (&self->start->config.router))
    return NULL;

  const double before = icn_query_find_lost_share (self->start_query);
  const double after = icn_query_find_lost_share (self->own_query);

  if (after <= before)
    return NULL;
  return g_strdup_printf (
      _ ("The routers drop %.1f%% of the packets. The task allows no more than the %.1f%% that they dropped at the start."),
      100 * after, 100 * before);
}

static char *
find_deadlock (const Check *self)
{
  const IcnRun *run = icn_query_get_run (self->own_query);

  if (run == NULL || run->status != ICN_RUN_DEADLOCKED)
    return NULL;
  return g_strdup (_ ("The run ends in a deadlock, so some packets never arrive."));
}

static char *
find_early_end (const Check *self)
{
  const IcnRun *run = icn_query_get_run (self->own_query);

  if (run == NULL || self->own->drain == ICN_DRAIN_YES || self->start->drain == ICN_DRAIN_NO
      || icn_sim_is_finished (run->sim))
    return NULL;
  return g_strdup (_ ("The run is stopped before all its packets have arrived."));
}

/* On the step's own network, packets that are sent to their own sources do not count. */
static gboolean
carries_traffic (const Check *self, const IcnMeasureQuery *query)
{
  const IcnRun *run = icn_query_get_run (query);
  const IcnTally *total = run != NULL ? icn_sim_get_total (run->sim) : &(IcnTally){ 0 };
  const gboolean needs_hops =
      has_same_wiring (self) && icn_query_get_setup (query)->network->n_links > 0;

  return total->created > 0 && (!needs_hops || total->delivered == 0 || total->hops > 0);
}

static char *
find_no_traffic (const Check *self)
{
  if (is_unchanged (self, ICN_GROUP_TRAFFIC) || carries_traffic (self, self->own_query)
      || !carries_traffic (self, self->start_query))
    return NULL;
  return g_strdup (_ ("No packet crosses the network any more."));
}

char *
icn_shortcuts_find (const IcnTaskRules *rules, IcnShortcuts accepted, const IcnMeasureQuery *query)
{
  static const struct
  {
    char *(*find) (const Check *self);
    IcnAspects aspect; /* the shortcut helps only if the goal depends on this aspect */
    IcnShortcuts kind;
  } shortcuts[] = {
    { find_missing_terminals, ICN_ASPECT_WIRING, ICN_SHORTCUT_FEWER_TERMINALS },
    { find_missing_ranks, ICN_ASPECT_PACKETS, ICN_SHORTCUT_NONE },
    { find_disconnection, ICN_ASPECT_WIRING, ICN_SHORTCUT_LOSSES },
    { find_dropping, ICN_ASPECT_WAITING, ICN_SHORTCUT_LOSSES },
    { find_stranded_pairs, ICN_ASPECT_ROUTES, ICN_SHORTCUT_LOSSES },
    { find_lost_packets, ICN_ASPECT_PATTERN, ICN_SHORTCUT_LOSSES },
    { find_more_drops, ICN_ASPECT_LOAD, ICN_SHORTCUT_MORE_DROPS },
    { find_deadlock, ICN_ASPECT_LOAD, ICN_SHORTCUT_DEADLOCK },
    { find_early_end, ICN_ASPECT_LOAD, ICN_SHORTCUT_EARLY_END },
    { find_no_traffic, ICN_ASPECT_LOAD, ICN_SHORTCUT_NONE },
  };
  g_autoptr (IcnResults) results = icn_results_new (rules->start, NULL);
  const IcnMeasureQuery start = { results, query->focus, .cancellable = query->cancellable };
  const Check check = { rules, accepted, rules->start, icn_query_get_setup (query), &start, query };
  char *sentence = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts) && sentence == NULL; i++)
    if ((rules->aspects & shortcuts[i].aspect) != 0 && (accepted & shortcuts[i].kind) == 0)
      sentence = shortcuts[i].find (&check);
  return sentence;
}
