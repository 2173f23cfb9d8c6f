/* What holds in every cycle of every variant. The flits are followed by their events alone, in real
 * queues, and the simulator's counts must agree. */
#include "engine/sim/icn-events.h"
#include "engine/sim/icn-journey.h"
#include "engine/sim/icn-places.h"
#include "engine/sim/icn-sim-private.h"
#include "icn-test-variants.h"

#define MAX_FLITS 5
#define N_CYCLES 120

typedef struct
{
  guint32 destination, n_flits;
  guint64 states; /* a bit for each that its header may be in */
  guint n_ejected;
  gboolean recovers; /* it has used the recovery lane */
} Packet;

typedef struct
{
  const IcnSetup *setup;
  IcnSim *sim;
  GArray *packets; /* Packet, by serial number */
  GArray *
      *queues; /* by lane: the IcnEvent that sent each flit that is on its link or in its buffer */
  IcnEvent *last; /* by lane: the latest flit to be sent into it */
  guint64 n_injected, n_ejected, n_delivered;
  guint n_recovering; /* packets that have used the recovery lane and not left the network */
} Ledger;

static void
note_packet (Ledger *ledger, const IcnEvent *event)
{
  const IcnPacket *packet =
      icn_sim_get_packet (ledger->sim, icn_sim_find_packet (ledger->sim, event->serial));

  g_assert_cmpuint (event->target / ledger->sim->n_vcs, ==,
                    ledger->setup->network->terminals[packet->source].injection);
  g_array_set_size (ledger->packets, MAX (ledger->packets->len, (guint) event->serial + 1));
  g_assert_cmpuint (g_array_index (ledger->packets, Packet, event->serial).n_flits, ==, 0);
  g_array_index (ledger->packets, Packet, event->serial) =
      (Packet){ .destination = packet->destination, .n_flits = packet->n_flits, .states = 1 };
}

static void
check_hop (const IcnRouting *routing, Packet *packet, const IcnEvent *event)
{
  g_autofree IcnCandidate *candidates = icn_routing_new_candidates (routing);
  guint64 states = 0;

  for (guint64 left = packet->states; left != 0; left &= left - 1)
    {
      const IcnRouteQuery query = { event->lane / routing->n_vcs, event->lane % routing->n_vcs,
                                    packet->destination, icn_lowest_bit (left) };

      for (guint i = icn_routing_route (routing, &query, candidates); i-- > 0;)
        if (candidates[i].channel == event->target / routing->n_vcs
            && (candidates[i].vcs >> event->target % routing->n_vcs & 1))
          states |= (guint64) 1 << candidates[i].state;
    }
  g_assert_cmpuint (states, !=, 0);
  g_assert_cmpuint (routing->network->channels[event->target / routing->n_vcs].from, ==,
                    routing->network->channels[event->lane / routing->n_vcs].to);
  packet->states = states;
}

/* One packet at a time uses the recovery lane, and it keeps to that until it leaves the network.
 * Returns whether the head of @event is that packet's. */
static gboolean
check_recovery (Ledger *ledger, Packet *packet, const IcnEvent *event)
{
  const IcnNetwork *network = ledger->setup->network;
  const guint n_vcs = ledger->sim->n_vcs;
  const IcnChannel *next = &network->channels[icn_lane_get_channel (n_vcs, event->target)];
  const gboolean in_lane = icn_router_model_recovers (&ledger->setup->config.router)
                           && next->link != ICN_NONE && icn_lane_get_vc (n_vcs, event->target) == 0;
  const IcnToken *token = icn_sim_get_token (ledger->sim);
  const gboolean holds_token =
      token != NULL && token->holder != ICN_NONE && token->serial == event->serial;

  g_assert_cmpuint (next->from, ==,
                    network->channels[icn_lane_get_channel (n_vcs, event->lane)].to);
  g_assert_true (in_lane == holds_token || (holds_token && next->link == ICN_NONE));
  ledger->n_recovering += in_lane && !packet->recovers;
  packet->recovers |= in_lane;
  g_assert_cmpuint (ledger->n_recovering, <=, 1);
  return holds_token;
}

static void
follow_flit (Ledger *ledger, const IcnEvent *event)
{
  const IcnChannel *channel = &ledger->setup->network->channels[event->target / ledger->sim->n_vcs];
  Packet *packet = &g_array_index (ledger->packets, Packet, event->serial);
  IcnEvent *last = &ledger->last[event->target];

  if (event->kind == ICN_EVENT_INJECT)
    ledger->n_injected++;
  else
    {
      GArray *queue = ledger->queues[event->lane];

      g_assert_cmpuint (queue->len, >, 0);
      g_assert_cmpuint (g_array_index (queue, IcnEvent, 0).serial, ==, event->serial);
      g_assert_cmpuint (g_array_index (queue, IcnEvent, 0).flit, ==, event->flit);
      g_array_remove_index (queue, 0);
      if (event->flit == 0 && !check_recovery (ledger, packet, event))
        check_hop (ledger->setup->routing, packet, event);
    }

  /* Packets do not mingle in a VC. */
  if (event->flit > 0)
    g_assert_true (last->serial == event->serial && last->flit + 1 == event->flit);
  else if (last->serial != ICN_NO_PACKET)
    g_assert_cmpuint (last->flit + 1, ==,
                      g_array_index (ledger->packets, Packet, last->serial).n_flits);
  *last = *event;

  if (channel->to != ICN_NONE)
    {
      g_array_append_val (ledger->queues[event->target], *event);
      return;
    }
  g_assert_cmpuint (channel->terminal, ==, packet->destination);
  g_assert_cmpuint (event->flit, ==, packet->n_ejected);
  ledger->n_ejected++;
  ledger->n_delivered += ++packet->n_ejected == packet->n_flits;
  ledger->n_recovering -= packet->recovers && packet->n_ejected == packet->n_flits;
}

static void
step (Ledger *ledger)
{
  const IcnNetwork *network = ledger->setup->network;
  const guint n_vcs = ledger->sim->n_vcs;
  g_autoptr (GArray) events = icn_sim_foresee_events (ledger->sim);
  g_autofree guint64 *expected = g_new0 (guint64, network->n_channels);
  g_autofree guint *entered = g_new0 (guint, network->n_channels);
  g_autofree guint *left = g_new0 (guint, network->n_channels);
  guint n_switched = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const IcnEvent *event = &g_array_index (events, IcnEvent, i);

      if (event->kind == ICN_EVENT_INJECT && event->flit == 0)
        note_packet (ledger, event);
      if (event->kind == ICN_EVENT_SWITCH)
        {
          n_switched++;
          left[event->lane / n_vcs]++;
        }
      if (event->kind == ICN_EVENT_INJECT || event->kind == ICN_EVENT_SWITCH)
        {
          follow_flit (ledger, event);
          entered[event->target / n_vcs]++;
        }
    }
  for (guint32 c = 0; c < network->n_channels; c++)
    expected[c] = icn_sim_get_channel_flits (ledger->sim, c) + entered[c];
  icn_sim_step (ledger->sim);
  for (guint32 c = 0; c < network->n_channels; c++)
    {
      g_assert_true (entered[c] <= 1 && left[c] <= ledger->setup->config.router.input_speedup);
      g_assert_cmpuint (icn_sim_get_channel_flits (ledger->sim, c), ==, expected[c]);
    }
  g_assert_true (!network->shared_medium || n_switched <= 1);
}

static void
check_counts (const Ledger *ledger)
{
  const IcnSim *sim = ledger->sim;
  g_autoptr (GArray) places = icn_sim_list_places (sim);
  g_autofree guint *flits = g_new0 (guint, sim->n_lanes);
  g_autofree guint *slots = g_new0 (guint, sim->n_lanes);
  guint64 n_flits = 0;
  guint64 n_packets = 0;

  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);

      if (place->kind == ICN_PLACE_SOURCE)
        continue;
      flits[place->lane]++;
      n_flits++;
      n_packets += place->flit + 1 == place->n_flits;
      if (place->kind == ICN_PLACE_BUFFER)
        {
          const IcnEvent *sent =
              &g_array_index (ledger->queues[place->lane], IcnEvent, place->rank);

          g_assert_true (sent->serial == place->serial && sent->flit == place->flit);
        }
    }
  for (guint i = 0; i <= sim->wheel_mask; i++)
    for (guint k = 0; k < sim->wheel[i].credits.length; k++)
      slots[((const guint32 *) sim->wheel[i].credits.items)[k]]++;
  for (guint32 lane = 0; lane < sim->n_lanes; lane++)
    {
      slots[lane] += sim->credits[lane] + flits[lane];
      g_assert_true (lane >= sim->n_input_lanes || flits[lane] == ledger->queues[lane]->len);
    }
  icn_test_check_slots (&sim->config, slots);
  g_assert_cmpuint (ledger->n_injected, ==, n_flits + icn_sim_get_total (sim)->flits);

  /* A packet is pending for as long as its tail is somewhere. */
  for (guint32 t = 0; t < sim->config.network->n_terminals; t++)
    n_packets += sim->sources[t].n_queued + (sim->sources[t].packet != ICN_NONE);
  g_assert_cmpuint (icn_tally_count_pending (icn_sim_get_total (sim)), ==, n_packets);
}

static void
check_run (const IcnSetup *setup)
{
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  g_autoptr (GArray) packets = g_array_new (FALSE, TRUE, sizeof (Packet));
  g_autoptr (GPtrArray) queues = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree IcnEvent *last = g_new0 (IcnEvent, sim->n_lanes);

  for (guint32 lane = 0; lane < sim->n_lanes; lane++)
    {
      g_ptr_array_add (queues, g_array_new (FALSE, FALSE, sizeof (IcnEvent)));
      last[lane].serial = ICN_NO_PACKET;
    }

  Ledger ledger = { .setup = setup,
                    .sim = sim,
                    .packets = packets,
                    .queues = (GArray **) queues->pdata,
                    .last = last };
  while (
      !icn_sim_is_finished (sim)
      && (sim->cycle < N_CYCLES || (setup->traffic->pattern == NULL && !icn_deadlock_exists (sim))))
    {
      g_assert_cmpuint (sim->cycle, <, 10000);
      step (&ledger);
      check_counts (&ledger);
    }
  if (!icn_sim_is_finished (sim))
    return;
  g_assert_cmpuint (ledger.n_ejected, ==, ledger.n_injected);
  g_assert_cmpuint (ledger.n_delivered, ==, sim->total.delivered);
  g_assert_cmpuint (ledger.n_delivered + sim->total.unroutable, ==, setup->traffic->script->len);
  for (guint32 slot = 0; slot < setup->traffic->script->len; slot++)
    {
      g_autoptr (IcnJourney) journey = icn_journey_new (sim, slot);

      /* Summed in 64 bits, so that a part that has wrapped round below 0 shows. */
      g_assert_cmpuint ((guint64) journey->queueing_cycles + journey->hop_cycles
                            + journey->serialisation_cycles + journey->contention_cycles,
                        ==, journey->age_cycles);
    }
}

static void
check_variants (GRand *random, GStrv variants, const char *traffic)
{
  for (guint i = 0; variants[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) bare = icn_test_setup_new (variants[i]);
      const guint n_terminals = bare->network->n_terminals;
      g_autofree char *packets =
          icn_test_draw_packets (random, n_terminals, 3 * n_terminals, 15, MAX_FLITS);
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("%s %s packet-flits=%u packets=%s", variants[i], traffic,
                                     icn_test_draw (random, 1, MAX_FLITS), packets);

      check_run (setup);
    }
}

static void
test_variants (gconstpointer traffic)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (traffic));
  g_auto (GStrv) variants = icn_test_list_variants (random, MAX_FLITS);

  check_variants (random, variants, traffic);
}

static void
test_options (gconstpointer traffic)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (traffic));
  g_auto (GStrv) variants = icn_test_list_option_variants (random, MAX_FLITS);

  check_variants (random, variants, traffic);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/conservation/scripted", "traffic=none", test_variants);
  g_test_add_data_func ("/conservation/mixed", "traffic=uniform load=0.5", test_variants);
  g_test_add_data_func ("/conservation/options/scripted", "traffic=none", test_options);
  g_test_add_data_func ("/conservation/options/mixed", "traffic=uniform load=0.5", test_options);
  return g_test_run ();
}
