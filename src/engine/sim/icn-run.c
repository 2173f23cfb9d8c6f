#include "engine/sim/icn-run.h"

#include <math.h>

#define DEADLOCK_CHECK_CYCLES 512
#define DRAIN_ZERO_LOAD_TRIPS 20
#define HOPELESS_FACTOR 10   /* draining stops at this multiple of the zero-load latency */
#define MEASURED_FILLS 4     /* the shortest default measurement, in times to fill the network */
#define LEAST_SHORTFALL 0.05 /* the share of offered flits that shows a growing backlog */
#define SHORTFALL_DEVIATIONS 3
#define SLICE_CHANNEL_CYCLES 262144 /* between checks for cancellation */

static IcnMeans
average (const IcnSim *sim, const IcnTally *tally, guint32 n_cycles)
{
  const double delivered = tally->delivered > 0 ? (double) tally->delivered : NAN;

  return (IcnMeans){
    .accepted = n_cycles > 0 ? (double) tally->flits / n_cycles
                                   / icn_sim_get_config (sim)->network->n_terminals
                             : NAN,
    .latency_cycles = (double) tally->latency_cycles / delivered,
    .zero_load_cycles = (double) tally->zero_load_cycles / delivered,
    .hops = (double) tally->hops / delivered,
  };
}

IcnMeans
icn_run_get_measured_means (const IcnSim *sim)
{
  const IcnSimConfig *config = icn_sim_get_config (sim);
  const guint32 end = CLAMP (icn_sim_get_cycle (sim), config->measure_from, config->measure_until);

  return average (sim, icn_sim_get_measured (sim), end - config->measure_from);
}

IcnMeans
icn_run_get_total_means (const IcnSim *sim)
{
  return average (sim, icn_sim_get_total (sim), icn_sim_get_cycle (sim));
}

/* Returns more cycles than any packet takes when it is alone. */
static double
bound_lone_journey (const IcnSimConfig *config)
{
  const IcnRouterModel *router = &config->router;
  const guint hops = config->routing->max_hops;

  return (hops + 2.0) * (router->switching == ICN_SWITCHING_CIRCUIT ? 3 : 1)
             * (router->round_trip_cycles + router->route_cycles + router->allocation_cycles)
         + icn_router_model_estimate_serialisation (router, config->network, hops,
                                                    config->traffic->max_packet_flits)
               * (config->routing->absorbing != NULL ? hops + 1.0 : 1);
}

/* Returns about the cycles of the longest journey, after which an empty network has filled. */
static double
estimate_fill_cycles (const IcnSimConfig *config)
{
  return floor (bound_lone_journey (config) / 2);
}

IcnRunLength
icn_run_extend_length (const IcnSimConfig *config, IcnRunLength usual)
{
  const double fill =
      fmin (estimate_fill_cycles (config), (double) ICN_MAX_CYCLES / MEASURED_FILLS);

  return (IcnRunLength){ MAX (usual.warmup_cycles, (guint32) fill),
                         MAX (usual.measured_cycles, MEASURED_FILLS * (guint32) fill) };
}

double
icn_run_find_least_latency (const IcnSim *sim, const IcnTally *tally)
{
  const guint64 pending = icn_tally_count_pending (tally);
  const guint64 ages = pending * icn_sim_get_cycle (sim) - tally->pending_birth_cycles;

  return pending + tally->delivered > 0
             ? (double) (tally->latency_cycles + ages) / (double) (tally->delivered + pending)
             : NAN;
}

static gboolean
is_slower (const IcnSim *sim, const IcnTally *tally, double factor)
{
  const guint64 pending = icn_tally_count_pending (tally);
  const double unloaded = icn_sim_get_config (sim)->unloaded_cycles;
  const double zero_load = unloaded > 0 ? unloaded : icn_run_get_total_means (sim).zero_load_cycles;

  /* Until the longest journey can have ended, only packets with near destinations have arrived, and
   * their zero-load latency is not typical. */
  if (pending > 0 && icn_sim_get_cycle (sim) < bound_lone_journey (icn_sim_get_config (sim)))
    return FALSE;
  return icn_sim_get_config (sim)->traffic->pattern != NULL && zero_load > 0
         && icn_run_find_least_latency (sim, tally) >= factor * zero_load;
}

/* If journeys are long, queues can grow for a whole run without tripling the latency. The measured
 * cycles then deliver fewer flits than they create, by more than chance explains, and the packets
 * wait for at least as long as that backlog takes to clear. */
static gboolean
falls_behind (const IcnSim *sim)
{
  const IcnSimConfig *config = icn_sim_get_config (sim);
  const IcnTraffic *traffic = config->traffic;
  const IcnTally *measured = icn_sim_get_measured (sim);
  const double n_packets = (double) (measured->created - icn_tally_count_lost (measured));

  if (traffic->pattern == NULL || traffic->script->len > 0 || n_packets == 0
      || icn_sim_get_cycle (sim) < config->measure_until
      || config->measure_from < estimate_fill_cycles (config))
    return FALSE;

  const double shortfall = 1 - (double) measured->flits / (n_packets * traffic->mean_packet_flits);
  const double by_chance = SHORTFALL_DEVIATIONS
                           * sqrt (fmax (traffic->bursts.on_cycles, 1) / n_packets)
                           * traffic->max_packet_flits / traffic->mean_packet_flits;
  const double wait_cycles =
      icn_run_find_least_latency (sim, measured) - icn_run_get_total_means (sim).zero_load_cycles;

  return shortfall > fmax (LEAST_SHORTFALL, by_chance)
         && wait_cycles >= shortfall * (config->measure_until - config->measure_from) / 2;
}

gboolean
icn_run_is_saturated (const IcnSim *sim, const IcnTally *tally)
{
  return is_slower (sim, tally, ICN_SATURATION_FACTOR) || falls_behind (sim);
}

/* Whether more draining could only confirm that the run is saturated. Scripted packets are always
 * waited for. */
static gboolean
is_hopeless (const IcnSim *sim, guint n_settled)
{
  const IcnSimConfig *config = icn_sim_get_config (sim);

  return icn_sim_get_cycle (sim) >= config->measure_until
         && n_settled == config->traffic->script->len
         && is_slower (sim, icn_sim_get_measured (sim), HOPELESS_FACTOR);
}

static void
advance (IcnSim *sim, guint32 cycle, GCancellable *cancellable)
{
  const guint32 slice =
      MAX (SLICE_CHANNEL_CYCLES / icn_sim_get_config (sim)->network->n_channels, 1);

  while (icn_sim_get_cycle (sim) < cycle && !icn_sim_is_finished (sim)
         && !g_cancellable_is_cancelled (cancellable))
    icn_sim_advance (sim,
                     cancellable != NULL ? MIN (cycle, icn_sim_get_cycle (sim) + slice) : cycle);
}

/* Draining may last as long as the run so far, or many times the longest lone journey. */
static guint32
find_drain_limit (const IcnSimConfig *config)
{
  const double journey = bound_lone_journey (config);
  guint32 last = config->measure_until;

  for (guint i = 0; i < config->traffic->script->len; i++)
    last = MAX (last, g_array_index (config->traffic->script, IcnScriptedPacket, i).cycle);
  return (guint32) fmin (last + fmax (config->measure_until, DRAIN_ZERO_LOAD_TRIPS * journey),
                         ICN_NONE - 2 * ICN_MAX_DELAY_CYCLES);
}

gboolean
icn_run_is_draining (const IcnSim *sim)
{
  const IcnTally *measured = icn_sim_get_measured (sim);

  return icn_tally_count_pending (measured) > 0 && !is_slower (sim, measured, HOPELESS_FACTOR)
         && icn_sim_get_cycle (sim) < find_drain_limit (icn_sim_get_config (sim));
}

/* Whether the measured packets and the scripted ones have all arrived. *@n_settled counts the first
 * scripted packets that are known to be done. */
static gboolean
is_drained (const IcnSim *sim, guint *n_settled)
{
  const guint n_scripted = icn_sim_get_config (sim)->traffic->script->len;

  while (*n_settled < n_scripted
         && icn_sim_get_packet (sim, *n_settled)->status >= ICN_PACKET_DELIVERED)
    ++*n_settled;
  return *n_settled == n_scripted && icn_tally_count_pending (icn_sim_get_measured (sim)) == 0;
}

/* Goes back to find the cycle in which the deadlock formed, after @clear_cycle. */
static void
locate_deadlock (IcnRun *self, const IcnSimConfig *config, guint32 clear_cycle,
                 GCancellable *cancellable)
{
  icn_sim_free (self->sim);
  self->sim = icn_sim_new (config);
  advance (self->sim, clear_cycle, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return;
  icn_deadlock_step_to_first (self->sim);
  self->status = ICN_RUN_DEADLOCKED;
  self->deadlock_cycle = icn_sim_get_cycle (self->sim);
  self->deadlock = icn_deadlock_find (self->sim);
}

/* Continues a run of scripted packets after a deadlock, until all that can arrive have arrived.
 * Returns FALSE if a fault ends the deadlock. */
static gboolean
settle (IcnRun *self, guint32 limit)
{
  const GArray *script = icn_sim_get_config (self->sim)->traffic->script;

  while (icn_sim_get_cycle (self->sim) < limit && self->deadlock != NULL)
    {
      const IcnTally *total = icn_sim_get_total (self->sim);
      const gboolean still = icn_tally_count_pending (total)
                             == self->deadlock->members->len + self->deadlock->n_behind;
      guint32 next =
          still ? icn_sim_find_next_fault (self->sim) : icn_sim_get_cycle (self->sim) + 1;

      for (guint32 slot = 0; still && slot < script->len; slot++)
        if (icn_sim_get_packet (self->sim, slot)->status == ICN_PACKET_UNUSED)
          next = MIN (next, icn_sim_get_packet (self->sim, slot)->created_cycle);
      if (next == ICN_NONE)
        break;
      icn_sim_advance (self->sim, MIN (next, limit));
      icn_deadlock_free (self->deadlock);
      self->deadlock = icn_deadlock_find (self->sim);
    }
  if (self->deadlock != NULL)
    return TRUE;
  self->status = ICN_RUN_FINISHED;
  self->deadlock_cycle = ICN_NONE;
  return FALSE;
}

static IcnRun *
run (const IcnSimConfig *config, IcnDrain drain, IcnRunProgress progress, gpointer data,
     GCancellable *cancellable)
{
  const gboolean random = config->traffic->pattern != NULL;
  const guint32 drain_limit =
      random ? find_drain_limit (config) : ICN_NONE - 2 * ICN_MAX_DELAY_CYCLES;
  const guint32 limit =
      drain == ICN_DRAIN_YES ? drain_limit : MIN (config->measure_until, drain_limit);
  IcnRun *self = g_new0 (IcnRun, 1);
  gboolean over = FALSE;
  guint n_settled = 0;
  guint32 clear_cycle = 0;   /* the latest that is known to have no deadlock */
  guint64 packet_cycles = 0; /* since then */

  self->sim = icn_sim_new (config);
  self->deadlock_cycle = ICN_NONE;
  while (!over)
    {
      const guint32 start = icn_sim_get_cycle (self->sim);
      const guint32 by_fault = icn_deadlock_find_next_look (self->sim);
      const guint32 stop = start + MIN (DEADLOCK_CHECK_CYCLES, MIN (limit, by_fault) - start);

      advance (self->sim, random ? MIN (stop, config->measure_until) : stop, cancellable);
      while (icn_sim_get_cycle (self->sim) < stop && !icn_sim_is_finished (self->sim)
             && !is_drained (self->sim, &n_settled) && !g_cancellable_is_cancelled (cancellable))
        icn_sim_step (self->sim);
      if (g_cancellable_is_cancelled (cancellable))
        return self;
      over = icn_sim_get_cycle (self->sim) < stop || stop == limit
             || is_hopeless (self->sim, n_settled);

      /* A search visits every channel, so it is postponed if a large network has few packets. */
      const guint64 pending = icn_tally_count_pending (icn_sim_get_total (self->sim));
      packet_cycles += pending * DEADLOCK_CHECK_CYCLES;
      if (over || stop == by_fault || pending == 0 || packet_cycles >= config->network->n_channels)
        {
          if (pending > 0 && icn_deadlock_exists (self->sim))
            {
              locate_deadlock (self, config, clear_cycle, cancellable);
              if (random || settle (self, limit))
                return self;
              over = FALSE;
            }
          clear_cycle = icn_sim_get_cycle (self->sim);
          packet_cycles = 0;
        }
      if (progress != NULL)
        progress (icn_sim_get_cycle (self->sim), data);
    }
  if (icn_run_is_saturated (self->sim, icn_sim_get_measured (self->sim))
      || (drain == ICN_DRAIN_YES && !is_drained (self->sim, &n_settled)))
    self->status = ICN_RUN_SATURATED;
  return self;
}

IcnRun *
icn_run_new (const IcnSimConfig *config, IcnDrain drain, IcnRunProgress progress, gpointer data)
{
  return run (config, drain, progress, data, NULL);
}

IcnRun *
icn_run_new_cancellable (const IcnSimConfig *config, IcnDrain drain, GCancellable *cancellable)
{
  g_autoptr (IcnRun) self = run (config, drain, NULL, NULL, cancellable);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
icn_run_free (IcnRun *self)
{
  icn_sim_free (self->sim);
  g_clear_pointer (&self->deadlock, icn_deadlock_free);
  g_free (self);
}
