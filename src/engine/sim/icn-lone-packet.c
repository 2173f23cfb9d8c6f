#include "engine/sim/icn-lone-packet.h"

/* A path from a source or a store to the next store or the destination. */
typedef struct
{
  const IcnSimConfig *config;
  const guint32 *channels;
  guint n_channels;
} Leg;

static guint
get_delay (const Leg *leg, guint i)
{
  return icn_router_model_get_flit_delay (&leg->config->router, leg->config->network,
                                          leg->channels[i]);
}

/* Where a buffer holds the whole packet, its flits never wait for credits. */
static guint32
time_whole_packet (const Leg *leg, guint n_flits)
{
  const IcnRouterModel *router = &leg->config->router;
  guint32 cycles = get_delay (leg, 0) + n_flits - 1;

  for (guint i = 1; i < leg->n_channels; i++)
    {
      const guint tail_cycles =
          icn_router_model_waits_for_tail (router, leg->config->network, leg->channels[i - 1],
                                           leg->channels[i])
              ? n_flits - 1
              : 0;

      cycles +=
          MAX (router->route_cycles, tail_cycles) + router->allocation_cycles + get_delay (leg, i);
    }
  return cycles;
}

/* @sent and @left hold when the latest @n_kept flits entered channel @i and left its buffer.
 * Returns the first cycle from @cycle on in which flow control lets @flit follow them. */
static guint32
await_room (const Leg *leg, guint i, const guint32 *sent, const guint32 *left, guint n_kept,
            guint flit, guint32 cycle)
{
  const IcnRouterModel *router = &leg->config->router;
  const guint way_back =
      icn_router_model_get_credit_delay (router, leg->config->network, leg->channels[i]);

  if (flit >= router->buffer_flits)
    cycle = MAX (cycle, left[flit % n_kept] + way_back);
  if (router->flow_control != ICN_FLOW_ON_OFF
      || leg->config->network->channels[leg->channels[i]].link == ICN_NONE)
    return cycle;
  for (;; cycle++)
    {
      guint n_heard_of = 0;

      for (guint k = 0; k < MIN (flit, n_kept); k++)
        n_heard_of +=
            sent[k] + get_delay (leg, i) + way_back <= cycle && left[k] + way_back >= cycle;
      if (n_heard_of < router->stop_flits)
        return cycle;
    }
}

/* The first flit spends @stage_cycles in each router. */
static guint32
time_worm (const Leg *leg, guint n_flits, guint stage_cycles)
{
  const guint n_kept = MIN (leg->config->router.buffer_flits, n_flits);
  /* A row for each channel, and one more for when the terminal takes each flit. */
  g_autofree guint32 *sent = g_new0 (guint32, ((gsize) leg->n_channels + 1) * n_kept);
  guint32 cycle = 0;

  for (guint flit = 0; flit < n_flits; flit++)
    {
      cycle = 0;
      for (guint i = 0; i < leg->n_channels; i++)
        {
          guint32 *row = &sent[(gsize) i * n_kept];

          cycle = flit > 0 ? MAX (cycle, row[(flit - 1) % n_kept] + 1)
                           : cycle + (i > 0 ? stage_cycles : 0);
          cycle = row[flit % n_kept] = await_room (leg, i, row, row + n_kept, n_kept, flit, cycle);
          cycle += get_delay (leg, i);
        }
      sent[(gsize) leg->n_channels * n_kept + flit % n_kept] = cycle;
    }
  return cycle;
}

static guint32
time_leg (const Leg *leg, guint n_flits)
{
  const IcnRouterModel *router = &leg->config->router;
  const IcnNetwork *network = leg->config->network;
  const guint stage_cycles = router->route_cycles + router->allocation_cycles;

  if (icn_router_model_keeps_packets_whole (router))
    return time_whole_packet (leg, n_flits);
  if (!icn_router_model_sends_probe (
          router, network, network->channels[leg->channels[0]].terminal,
          network->channels[leg->channels[leg->n_channels - 1]].terminal))
    return time_worm (leg, n_flits, stage_cycles);
  return time_worm (leg, 1, stage_cycles) + time_worm (leg, 1, 0) + time_worm (leg, n_flits, 0);
}

guint32
icn_lone_packet_predict_latency (const IcnSimConfig *config, const guint32 *channels,
                                 guint n_channels, guint n_flits)
{
  const IcnNetwork *network = config->network;
  const IcnDigraph *absorbing = config->routing->absorbing;
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 cycles = 0;

  for (guint i = 0; i < n_channels; i++)
    {
      if (i > 0 && absorbing != NULL
          && icn_digraph_has_arc (absorbing, (IcnArc){ channels[i - 1], channels[i] }))
        {
          const IcnTerminal *store =
              &network->terminals[network->routers[network->channels[channels[i]].from].terminal];

          g_array_append_vals (path, (const guint32[]){ store->ejection, store->injection }, 2);
        }
      g_array_append_val (path, channels[i]);
    }
  for (guint first = 0, last = 0; last < path->len; last++)
    {
      const Leg leg = { config, &g_array_index (path, guint32, first), last + 1 - first };

      if (leg.channels[leg.n_channels - 1] < network->n_inputs)
        continue;
      /* A flit that reaches a store in zero cycles leaves it in the next cycle. */
      cycles += time_leg (&leg, n_flits) + (first > 0 && get_delay (&leg, 0) == 0);
      first = last + 1;
    }
  return cycles;
}

double
icn_lone_packet_predict_mean_latency (const IcnSimConfig *config, const guint32 *channels,
                                      guint n_channels)
{
  const IcnPacketMix *mix = config->traffic->mix;
  double cycles = 0;

  if (mix == NULL)
    return icn_lone_packet_predict_latency (config, channels, n_channels,
                                            config->traffic->packet_flits);
  for (guint i = 0; i < mix->n_lengths; i++)
    cycles += mix->shares[i]
              * icn_lone_packet_predict_latency (config, channels, n_channels, mix->flits[i]);
  return cycles;
}

double
icn_lone_packet_count_timed_flits (const IcnTraffic *traffic)
{
  return traffic->mix != NULL ? (double) traffic->mix->max_flits * traffic->mix->n_lengths
                              : traffic->packet_flits;
}
