#include "engine/verdict/icn-witness.h"

#include "engine/base/icn-random.h"
#include "engine/network/icn-notation.h"
#include "engine/traffic/icn-script.h"
#include "engine/verdict/icn-deadlocked-set.h"
#include "engine/verdict/icn-proof.h"
#include "engine/verdict/icn-trial.h"

#define N_SET_ATTEMPTS 24
#define N_JOINING_ATTEMPTS 3
#define MAX_CAUSES_WORK 4e7 /* the channels of the network, times those of the cycle */

/* In the units of a trial's work. */
#define REPEATING_WORK 1.5e5
#define TRIMMING_WORK 1e5
#define OVERLOAD_WORK 1.2e6

typedef enum
{
  PIN_ROUTERS,
  PIN_CLASSES, /* also the VC, if a class has only one */
  PIN_PLACES,  /* the worm starts in its lanes */
} Pinning;

typedef struct
{
  IcnTrial *trial;
  const IcnRouting *routing;
  const IcnRouterModel *router;
} Search;

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

static char *
spell_worm (const Search *search, const IcnWorm *worm, Pinning pinning, guint32 cycle,
            guint n_flits)
{
  const IcnRouting *routing = search->routing;
  const GArray *resources = worm->route->resources;
  const IcnScriptedPacket packet = { .source = worm->route->source,
                                     .destination = worm->route->destination,
                                     .cycle = cycle,
                                     .n_flits = CLAMP (n_flits, 1, search->trial->longest_flits),
                                     .n_placed_hops = pinning == PIN_PLACES ? worm->head : 0 };
  g_autoptr (GArray) waypoints = g_array_new (FALSE, FALSE, sizeof (IcnWaypoint));

  for (guint i = 0; i < resources->len; i++)
    {
      const guint32 resource = g_array_index (resources, guint32, i);
      const IcnChannel *channel = icn_resource_get_channel (routing, resource);
      const guint64 vcs = icn_resource_get_vcs (routing, resource);
      const gboolean fills = i < worm->head && i + worm->n_lanes >= worm->head;
      IcnWaypoint waypoint = { channel->to, ICN_NONE,
                               icn_notation_number_cable (routing->network, channel->link) };

      if (routing->n_vcs > 1
          && (pinning == PIN_PLACES
                  ? i < worm->head
                  : pinning == PIN_CLASSES && i <= worm->head && (vcs & (vcs - 1)) == 0))
        waypoint.vc = fills ? g_array_index (worm->vcs, guint32, i + worm->n_lanes - worm->head)
                            : (guint32) __builtin_ctzll (vcs);
      g_array_append_val (waypoints, waypoint);
    }
  return icn_script_spell_pinned (routing->network, &packet, waypoints);
}

/* Returns the cycles that a head takes to come to its place. Links may differ in latency. */
static guint
time_approach (const Search *search, const IcnWorm *worm)
{
  const IcnRouterModel *router = search->router;
  const guint stage_cycles =
      router->route_cycles + router->allocation_cycles
      + (router->switching == ICN_SWITCHING_STORE_AND_FORWARD ? search->trial->longest_flits - 1
                                                              : 0);
  guint cycles = 0;

  for (guint i = 0; i < worm->head; i++)
    cycles += stage_cycles
              + icn_router_model_get_flit_delay (router, search->routing->network,
                                                 g_array_index (worm->route->resources, guint32, i)
                                                     / search->routing->n_classes);
  return cycles;
}

/* The worms are timed so that all their heads come to their places at once. */
static IcnWitness *
send_together (const Search *search, const GPtrArray *worms, Pinning pinning, guint n_extra_flits)
{
  const IcnRouterModel *router = search->router;

  g_autoptr (GPtrArray) packets = new_list ();
  guint furthest = 0;

  for (guint i = 0; i < worms->len; i++)
    {
      const guint cycles = time_approach (search, worms->pdata[i]);

      furthest = MAX (furthest, cycles);
    }
  for (guint i = 0; i < worms->len; i++)
    {
      const IcnWorm *worm = worms->pdata[i];

      g_ptr_array_add (
          packets, spell_worm (search, worm, pinning,
                               pinning == PIN_PLACES ? 0 : furthest - time_approach (search, worm),
                               worm->n_lanes * router->buffer_flits + n_extra_flits));
    }
  return icn_trial_send (
      search->trial, pinning == PIN_PLACES ? ICN_WITNESS_PREPARED : ICN_WITNESS_PACKETS, packets);
}

/* A worm that is longer than its buffers visibly holds its channels, so that is tried first. */
static IcnWitness *
send_plainly (const Search *search, const GPtrArray *worms)
{
  IcnWitness *witness = NULL;

  for (Pinning pinning = PIN_ROUTERS;
       pinning <= (search->routing->n_classes > 1 ? PIN_CLASSES : PIN_ROUTERS) && worms != NULL;
       pinning++)
    for (guint i = 0; witness == NULL && i < 2; i++)
      witness = send_together (search, worms, pinning, i == 0 ? 2 : 0);
  return witness;
}

/* Leaves out each packet that the deadlock can do without. */
static IcnWitness *
trim (const Search *search, GPtrArray *packets, IcnWitness *witness)
{
  const double max_work = search->trial->work + TRIMMING_WORK;

  for (guint i = packets->len; i-- > 0 && search->trial->work < max_work;)
    {
      char *item = g_ptr_array_steal_index (packets, i);
      IcnWitness *shorter =
          packets->len > 0 ? icn_trial_send (search->trial, ICN_WITNESS_PACKETS, packets) : NULL;

      if (shorter == NULL)
        {
          g_ptr_array_insert (packets, (gint) i, item);
          continue;
        }
      g_free (item);
      icn_witness_free (witness);
      witness = shorter;
    }
  return witness;
}

/* Sends each worm's route many times, at random cycles, so that the VCs fill up by themselves. */
static IcnWitness *
send_repeatedly (const Search *search, const GPtrArray *worms)
{
  const double max_work = search->trial->work + REPEATING_WORK;
  const guint buffer_flits = search->router->buffer_flits;
  const gboolean one_length = icn_router_model_keeps_packets_whole (search->router);

  for (guint round = 0; worms != NULL && search->trial->work < max_work; round++)
    {
      g_autoptr (GPtrArray) packets = new_list ();
      const guint n_copies = search->routing->n_vcs > 1 ? 2 + round % 4 : 1 + round % 2;
      guint64 n_draws = 0;

      for (guint i = 0; i < n_copies * worms->len; i++)
        {
          const IcnWorm *worm = worms->pdata[i % worms->len];
          const guint32 cycle =
              round % 3 == 0
                  ? 0
                  : icn_random_below (icn_random_bits (round, n_draws++), 2 * buffer_flits);
          const guint n_flits = one_length || round % 2 == 0
                                    ? worm->n_lanes * buffer_flits
                                    : 1
                                          + icn_random_below (icn_random_bits (round, n_draws++),
                                                              (worm->head + 1) * buffer_flits);

          g_ptr_array_add (
              packets,
              spell_worm (search, worm, round % 5 < 3 ? PIN_ROUTERS : PIN_CLASSES, cycle, n_flits));
        }

      IcnWitness *witness = icn_trial_send (search->trial, ICN_WITNESS_PACKETS, packets);

      if (witness != NULL)
        return trim (search, packets, witness);
    }
  return NULL;
}

/* Sends one long packet along the cycle from each of its routers. At each hop the packets take one
 * more VC of each channel, until none is left. */
static IcnWitness *
send_round (const Search *search, const GArray *cycle, guint n_hops)
{
  g_autoptr (GPtrArray) packets = new_list ();

  for (guint i = 0; i < cycle->len; i++)
    {
      g_autoptr (IcnRoute) route = icn_route_new_along_cycle (search->routing, cycle, i, n_hops);

      if (route == NULL)
        return NULL;
      g_ptr_array_add (packets, spell_worm (search, &(IcnWorm){ .route = route }, PIN_ROUTERS, 0,
                                            (n_hops - 1) * search->router->buffer_flits + 2));
    }
  return icn_trial_send (search->trial, ICN_WITNESS_PACKETS, packets);
}

static GPtrArray *
find_causes (const IcnDependencies *dependencies)
{
  return (double) dependencies->cycle->len * dependencies->routing->network->n_channels
                 <= MAX_CAUSES_WORK
             ? icn_deadlocked_set_from_cycle (dependencies->routing, dependencies->cycle)
             : NULL;
}

IcnWitness *
icn_witness_find_at_cycle (const IcnSetup *setup, const IcnDependencies *dependencies)
{
  g_autoptr (IcnTrial) trial = icn_trial_new (setup, dependencies->routing);
  const Search search = { trial, dependencies->routing, &setup->config.router };
  g_autoptr (GPtrArray) worms = find_causes (dependencies);
  IcnWitness *witness = send_plainly (&search, worms);

  for (guint first = 0;
       witness == NULL && worms != NULL && first < MIN (worms->len, N_JOINING_ATTEMPTS)
       && !icn_router_model_keeps_packets_whole (search.router);
       first++)
    {
      g_autoptr (GPtrArray) joined =
          icn_deadlocked_set_from_stretches (search.routing, dependencies->cycle, first);

      witness = send_plainly (&search, joined);
    }
  if (witness == NULL && search.routing->n_vcs > 1)
    witness = send_round (&search, dependencies->cycle, search.routing->n_vcs + 1);
  /* If there may be escape channels, a proof is attempted before a longer search. */
  if (witness == NULL && !setup->routing->may_have_escapes)
    witness = send_repeatedly (&search, worms);
  return witness;
}

static IcnWitness *
overload (const Search *search, GCancellable *cancellable)
{
  const guint buffer_flits = search->router->buffer_flits;
  const guint lengths[] = { buffer_flits, 4 * buffer_flits, 1 };
  const double max_work = search->trial->work + OVERLOAD_WORK;
  IcnWitness *witness = NULL;

  for (guint i = 0; witness == NULL && i < 4 * G_N_ELEMENTS (lengths)
                    && search->trial->work < max_work && !g_cancellable_is_cancelled (cancellable);
       i++)
    witness = icn_trial_overload (
        search->trial, MIN (lengths[i % G_N_ELEMENTS (lengths)], search->trial->longest_flits),
        i + 1, OVERLOAD_WORK);
  return witness;
}

/* Returns the deadlocked sets (GPtrArray) that are found, with the smallest first. Under
 * cut-through, if any deadlocked set exists, there is one in which each worm lies in one buffer. */
static GPtrArray *
find_deadlocked_sets (const IcnDependencies *dependencies, const IcnStateSpace *space, IcnHold hold,
                      GCancellable *cancellable)
{
  GPtrArray *sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (IcnHold tried = ICN_HOLD_BUFFER; space != NULL && tried <= hold && sets->len == 0; tried++)
    {
      g_autoptr (IcnClearance) clearance = icn_state_space_clear (space, tried, G_MAXUINT64);
      guint n_worms = 0;

      for (guint attempt = 0; attempt < N_SET_ATTEMPTS && n_worms < N_SET_ATTEMPTS * 8
                              && !g_cancellable_is_cancelled (cancellable);
           attempt++)
        {
          GPtrArray *worms = icn_deadlocked_set_find (
              space, clearance, tried, g_array_index (dependencies->cycle, guint32, 0), attempt);

          if (worms == NULL)
            continue;
          n_worms += worms->len;
          g_ptr_array_insert (
              sets, sets->len > 0 && worms->len >= ((GPtrArray *) sets->pdata[0])->len ? -1 : 0,
              worms);
        }
    }
  return sets;
}

IcnWitness *
icn_witness_search (const IcnSetup *setup, const IcnDependencies *dependencies,
                    const IcnStateSpace *space, GCancellable *cancellable)
{
  g_autoptr (IcnTrial) trial = icn_trial_new (setup, dependencies->routing);
  const Search search = { trial, dependencies->routing, &setup->config.router };
  g_autoptr (GPtrArray) sets =
      find_deadlocked_sets (dependencies, space, icn_proof_get_hold (search.router), cancellable);
  g_autoptr (GPtrArray) causes = find_causes (dependencies);
  IcnWitness *witness = NULL;

  for (guint i = 0; witness == NULL && i < sets->len; i++)
    witness = send_plainly (&search, sets->pdata[i]);
  if (witness == NULL && sets->len > 0)
    witness = send_repeatedly (&search, sets->pdata[0]);
  if (witness == NULL && setup->routing->may_have_escapes)
    witness = send_repeatedly (&search, causes);
  if (witness == NULL)
    witness = overload (&search, cancellable);
  for (guint i = 0; witness == NULL && i < sets->len; i++)
    witness = send_together (&search, sets->pdata[i], PIN_PLACES, 0);
  if (witness == NULL && causes != NULL)
    witness = send_together (&search, causes, PIN_PLACES, 0);
  return witness;
}

void
icn_witness_free (IcnWitness *self)
{
  icn_values_free (self->keys);
  g_clear_pointer (&self->cycle, g_array_unref);
  g_free (self);
}

IcnValues *
icn_witness_apply (const IcnWitness *self, const IcnValues *scenario)
{
  IcnValues *values = icn_values_copy (scenario);
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (scenario, i)) != NULL; i++)
    {
      const IcnGroup group = icn_keys_find (key).group;

      if (group == ICN_GROUP_TRAFFIC || group == ICN_GROUP_RUN
          || g_str_equal (key, icn_param_description.key))
        icn_values_set (values, key, NULL);
    }
  for (guint i = 0; (key = icn_values_get_key (self->keys, i)) != NULL; i++)
    {
      const char *text = icn_values_lookup (self->keys, key);

      icn_values_set (values, key, text[0] != '\0' ? text : NULL);
    }
  return values;
}

static gboolean
is_set_to (const IcnValues *scenario, const IcnParam *param, const char *text)
{
  return g_strcmp0 (icn_values_lookup (scenario, param->key), text) == 0;
}

/* The forms are those of icn_trial_send() and icn_trial_overload(). */
gboolean
icn_witness_has_set_key (const IcnValues *scenario, const IcnKey *key)
{
  const gboolean lists_packets = is_set_to (scenario, &icn_param_traffic, "none")
                                 && !is_set_to (scenario, &icn_param_packets, NULL);
  const gboolean overloads = is_set_to (scenario, &icn_param_load, "1")
                             && is_set_to (scenario, &icn_param_warmup, "0")
                             && is_set_to (scenario, &icn_param_drain, "false");

  return (lists_packets || overloads) && !is_set_to (scenario, &icn_param_buffer, NULL)
         && (key->group == ICN_GROUP_TRAFFIC || key->group == ICN_GROUP_RUN
             || key->group == ICN_GROUP_FAULTS || key->param == &icn_param_buffer
             || key->param == &icn_param_vcs);
}
