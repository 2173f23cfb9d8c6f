#include "engine/placement/icn-placement-latency.h"

#include <math.h>

#include "engine/analysis/icn-lone-walk.h"
#include "engine/base/icn-random.h"
#include "engine/sim/icn-lone-packet.h"

#define MAX_EXACT_PAIRS 70000
#define SAMPLED_ROUTES 30000
#define MIN_SAMPLED_ROUTES 100
#define MAX_WORK 2e7 /* flits timed over a channel, and ports looked at */

typedef struct
{
  const IcnPlacement *placement;
  IcnSimConfig config; /* with buffers that no packet fills */
  IcnLoneWalk *walk;
  double hop_work;
  guint n_routes, n_lost; /* packets that arrive, and that do not */
  double cycles[ICN_N_FLOOR_SHAPES], length_m[ICN_N_FLOOR_SHAPES]; /* sums over the routes */
} Survey;

/* A packet that never waits is delayed by exactly the extra latency of its links. Circuit switching
 * crosses each link three times. */
static void
time_pair (Survey *self, guint32 source, guint32 destination)
{
  const IcnPlacement *placement = self->placement;
  const IcnNetwork *network = self->config.network;

  if (!icn_lone_walk_go (self->walk, source, destination))
    {
      self->n_lost++;
      return;
    }

  const guint n_crossings =
      icn_router_model_sends_probe (&self->config.router, network, source, destination) ? 3 : 1;
  const double cycles = icn_lone_packet_predict_mean_latency (
      &self->config, &g_array_index (self->walk->path, guint32, 0), self->walk->path->len);

  self->n_routes++;
  for (IcnFloorShape shape = 0; shape < ICN_N_FLOOR_SHAPES; shape++)
    {
      self->cycles[shape] += cycles;
      for (guint i = 1; i + 1 < self->walk->path->len; i++)
        {
          const IcnChannel *channel =
              &network->channels[g_array_index (self->walk->path, guint32, i)];
          const double length_m =
              icn_placement_measure_span (placement, placement->row_lengths[shape],
                                          icn_placement_get_cabinet (placement, channel->from),
                                          icn_placement_get_cabinet (placement, channel->to));

          self->length_m[shape] += length_m;
          self->cycles[shape] +=
              n_crossings
              * (icn_floor_plan_count_cycles (placement->plan, length_m) - channel->latency_cycles);
        }
    }
}

/* If routes are chosen at random, all pairs are repeated until the sample is large enough. */
static void
time_all_pairs (Survey *self)
{
  const guint n_terminals = self->config.network->n_terminals;

  do
    for (guint32 source = 0; source < n_terminals; source++)
      for (guint32 destination = 0; destination < n_terminals; destination++)
        if (source != destination)
          time_pair (self, source, destination);
  while (self->walk->has_chosen && self->n_routes < SAMPLED_ROUTES
         && self->walk->n_asked * self->hop_work < MAX_WORK);
}

static void
time_some_pairs (Survey *self)
{
  const guint n_terminals = self->config.network->n_terminals;

  for (guint i = 0; i < SAMPLED_ROUTES
                    && (i < MIN_SAMPLED_ROUTES || self->walk->n_asked * self->hop_work < MAX_WORK);
       i++)
    {
      const guint32 source = icn_random_below (icn_lone_walk_draw (self->walk), n_terminals);

      time_pair (self, source,
                 (source + 1 + icn_random_below (icn_lone_walk_draw (self->walk), n_terminals - 1))
                     % n_terminals);
    }
}

void
icn_placement_measure_latency (const IcnPlacement *placement, const IcnSimConfig *config,
                               IcnPlacementFigures *figures)
{
  const IcnRouting *routing = config->routing;
  g_auto (IcnLoneWalk) walk = icn_lone_walk_begin (routing);
  Survey survey = { .placement = placement,
                    .config = *config,
                    .walk = &walk,
                    .hop_work =
                        icn_lone_packet_count_timed_flits (config->traffic)
                        + (routing->kind->tries_every_port ? config->network->max_outputs : 1) };
  const double n_pairs = config->network->n_terminals * (config->network->n_terminals - 1.0);
  const gboolean all =
      n_pairs <= MAX_EXACT_PAIRS && n_pairs * routing->max_hops * survey.hop_work <= 2 * MAX_WORK;

  IcnNetwork with_switches = *config->network;

  with_switches.entry_cycles = (guint) icn_floor_plan_count_entry_cycles (placement->plan);
  survey.config.network = &with_switches;
  survey.config.router.flow_control = ICN_FLOW_CREDIT;
  survey.config.router.buffer_flits = ICN_MAX_FLITS;
  if (all)
    time_all_pairs (&survey);
  else
    time_some_pairs (&survey);
  figures->n_timed_routes = survey.n_routes;
  figures->lost_share = (double) survey.n_lost / MAX (survey.n_lost + survey.n_routes, 1);
  figures->latency_exact = all && !walk.has_chosen;
  for (IcnFloorShape shape = 0; shape < ICN_N_FLOOR_SHAPES; shape++)
    {
      IcnFloorFigures *floor = &figures->shapes[shape];
      const double n_routes = survey.n_routes > 0 ? (double) survey.n_routes : NAN;

      floor->zero_load_cycles = survey.cycles[shape] / n_routes;
      floor->zero_load_ns = floor->zero_load_cycles / placement->plan->clock_ghz;
      floor->flight_ns = survey.length_m[shape] * placement->plan->cable_ns_per_m / n_routes;
    }
}
