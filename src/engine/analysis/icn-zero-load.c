#include "engine/analysis/icn-zero-load.h"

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
  IcnSimConfig config;
  IcnLoneWalk *walk;
  double hop_work;
  guint n_walks;
  double cycles, share; /* sums over the packets that arrive */
} Survey;

static void
time_pair (Survey *self, guint32 source, guint32 destination, double share)
{
  const GArray *path = self->walk->path;

  self->n_walks += share > 0;
  if (share == 0 || !icn_lone_walk_go (self->walk, source, destination))
    return;
  self->share += share;
  self->cycles += share
                  * icn_lone_packet_predict_mean_latency (
                      &self->config, &g_array_index (path, guint32, 0), path->len);
}

static gboolean
wants_more (const Survey *self)
{
  return self->n_walks < MIN_SAMPLED_ROUTES
         || (self->n_walks < SAMPLED_ROUTES && self->walk->n_asked * self->hop_work < MAX_WORK);
}

static void
time_all_pairs (Survey *self)
{
  const IcnTraffic *traffic = self->config.traffic;

  for (guint32 source = 0; source < traffic->network->n_terminals; source++)
    if (traffic->destinations != NULL)
      time_pair (self, source, traffic->destinations[source], 1);
    else
      for (guint32 destination = 0; destination < traffic->network->n_terminals; destination++)
        time_pair (self, source, destination, icn_traffic_get_share (traffic, source, destination));
}

double
icn_zero_load_find_latency (const IcnSimConfig *config)
{
  const IcnRouting *routing = icn_routing_get_at (config->routing, ICN_NONE);
  const IcnTraffic *traffic = config->traffic;
  const guint n_terminals = config->network->n_terminals;
  const double n_pairs = (double) n_terminals * (traffic->destinations != NULL ? 1 : n_terminals);
  g_auto (IcnLoneWalk) walk = icn_lone_walk_begin (routing);
  Survey survey = { .config = *config,
                    .walk = &walk,
                    .hop_work =
                        icn_lone_packet_count_timed_flits (traffic)
                        + (routing->kind->tries_every_port ? config->network->max_outputs : 1) };

  survey.config.routing = routing;
  if (n_pairs <= MAX_EXACT_PAIRS && n_pairs * routing->max_hops * survey.hop_work <= 2 * MAX_WORK)
    do
      time_all_pairs (&survey);
    while (walk.has_chosen && wants_more (&survey));
  else
    while (wants_more (&survey))
      {
        const guint32 source = icn_random_below (icn_lone_walk_draw (&walk), n_terminals);

        time_pair (&survey, source,
                   icn_traffic_draw_destination (traffic, source, icn_lone_walk_draw (&walk)), 1);
      }
  return survey.share > 0 ? survey.cycles / survey.share : NAN;
}

gboolean
icn_zero_load_is_hidden (const IcnSimConfig *config)
{
  const IcnNetwork *network = config->network;
  const IcnRouting *routing = config->routing;
  const gboolean starved = config->router.buffer_flits < MIN (config->traffic->max_packet_flits,
                                                              config->router.round_trip_cycles);

  for (guint i = 0; starved && i < network->n_channels; i++)
    if (network->channels[i].link != ICN_NONE
        && network->channels[i].latency_cycles
               != network->channels[network->links[0].forward].latency_cycles)
      return TRUE;
  return routing->kind->choose != NULL || (routing->adaptive && routing->strays);
}
