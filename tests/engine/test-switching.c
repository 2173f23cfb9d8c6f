/* Circuits, stores, on/off and bubbles, and faults in a run. */

#include "engine/sim/icn-history.h"
#include "engine/sim/icn-journey.h"
#include "engine/sim/icn-lone-packet.h"
#include "icn-test-variants.h"

static guint
send_one (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_autoptr (IcnJourney) journey = icn_journey_new (run->sim, 0);

  g_assert_cmpuint (journey->contention_cycles, ==, 0);
  return icn_test_get_latency (run->sim, 0);
}

static void
test_circuit_formula (void)
{
  for (guint h = 0; h < 6; h++)
    for (guint p = 1; p < 9; p += 3)
      {
        g_autofree char *keys =
            g_strdup_printf ("topology=line nodes=6 switching=circuit packets=0-%u/%u", h, p);

        g_assert_cmpuint (send_one (keys), ==, 3 * h + p - 1);
      }
}

/* A store takes the whole packet, as store-and-forward does. */
static void
test_store (void)
{
  static const char keys[] =
      "size=3x3 routing=minimal-adaptive switching=hybrid packets=2-5-4-7-6/5";
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_autoptr (IcnJourney) journey = icn_journey_new (run->sim, 0);
  g_autoptr (GArray) stores = icn_journey_list_stores (journey, &setup->config);
  g_autofree char *where = icn_test_join (stores);

  g_assert_cmpuint (send_one (keys), ==, 4 + 4 + 2 * 5);
  g_assert_cmpstr (where, ==, "5 7");
  g_assert_cmpuint (icn_sim_get_store_tally (run->sim)->peak_flits, ==, 5);
  g_assert_cmpuint (icn_sim_get_total (run->sim)->hops, ==, 4);
  g_assert_cmpuint (
      send_one ("size=3x3 routing=minimal-adaptive switching=hybrid packets=2-1-0-3-6/5"), ==,
      4 + 4);
}

/* A flit is in the next buffer for one cycle. With two slots that says "off", and "on" a cycle
 * later. */
static void
test_on_off_rate (void)
{
  g_assert_cmpuint (send_one ("topology=line nodes=2 flow-control=on-off buffer=3 packets=0-1/8"),
                    ==, 8);
  g_assert_cmpuint (send_one ("topology=line nodes=2 flow-control=on-off buffer=2 packets=0-1/8"),
                    ==, 8 + 3 * 2);
}

/* Whatever the simulator makes a lone packet take, the prediction must agree with. */
static void
test_lone_packets (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint i = 0; i < 600; i++)
    {
      const guint n_flits = icn_test_draw (random, 1, 12);
      g_autofree char *packet = icn_test_draw_packets (random, 16, 1, 1, n_flits);
      g_autoptr (GString) keys =
          g_string_new (g_rand_boolean (random) ? "topology=torus size=4x4 routing=minimal-adaptive"
                                                : "topology=fat-tree arity=4 levels=2");

      g_string_append_printf (keys, " switching=%s",
                              icn_test_draw_choice (random, &icn_param_switching));
      g_string_append_printf (keys, " flow-control=%s",
                              icn_test_draw_choice (random, &icn_param_flow_control));
      g_string_append_printf (keys, " router=%s", icn_test_draw_choice (random, &icn_param_router));
      g_string_append_printf (keys, " link-latency=%u", icn_test_draw (random, 1, 3));
      g_string_append_printf (keys, " buffer=%u packets=%s", icn_test_draw (random, 1, 14), packet);

      g_autoptr (IcnValues) values = icn_test_values_new (keys->str);
      g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, NULL);

      if (setup == NULL)
        continue;

      g_autoptr (IcnRun) run = icn_test_run_new (setup);
      g_autoptr (IcnJourney) journey = icn_journey_new (run->sim, 0);
      g_autoptr (GArray) channels = g_array_new (FALSE, FALSE, sizeof (guint32));

      for (guint k = 0; k < journey->steps->len; k++)
        g_array_append_vals (channels,
                             &(guint32){ g_array_index (journey->steps, IcnJourneyStep, k).lane
                                         / setup->routing->n_vcs },
                             1);
      g_assert_cmpuint (
          icn_lone_packet_predict_latency (&setup->config, &g_array_index (channels, guint32, 0),
                                           channels->len, setup->traffic->max_packet_flits),
          ==, icn_test_get_latency (run->sim, 0));
    }
}

/* However hard it is loaded, a ring of five buffers of four flits never holds twenty. */
static void
test_bubble_stays (gconstpointer switching)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
      "topology=ring nodes=5 one-way=true flow-control=bubble buffer=4 packet-flits=2 load=1 switching=%s",
      (const char *) switching);
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  guint most = 0;

  for (; icn_sim_get_cycle (sim) < 2000; icn_sim_step (sim))
    {
      guint n_flits = 0;

      for (guint l = 0; l < 5; l++)
        n_flits += icn_sim_get_lane (sim, setup->network->links[l].forward)->n_flits;
      most = MAX (most, n_flits);
    }
  g_assert_cmpuint (most, >, 10);
  g_assert_cmpuint (most, <, 20);
  g_assert_cmpuint (icn_sim_get_total (sim)->delivered, >, 500);
}

static char *
describe_fate (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_autoptr (IcnJourney) journey = icn_journey_new (run->sim, 0);
  g_autoptr (GArray) routers = icn_journey_list_routers (journey, &setup->config);
  g_autofree char *path = icn_test_join (routers);

  g_assert_cmpint (run->status, ==, ICN_RUN_FINISHED);
  return g_strconcat (path,
                      journey->packet.status == ICN_PACKET_LOST         ? " lost"
                      : journey->packet.status == ICN_PACKET_UNROUTABLE ? "no route"
                                                                        : "",
                      NULL);
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "failed-links=1-2 packets=0-5", "no route" },
    { "failed-links=1-2 routing=west-first selection=first packets=0-5", "0 1 4 5" },
    { "failed-links=1-2@1 packets=0-5/1", "0 1 lost" }, /* it has no other way */
    { "failed-links=1-2@1 routing=west-first packets=0-1-2-5", "0 1 4 5" },
    { "failed-links=0-1@2 packets=0-2/4", "0 1 2 lost" }, /* it is cut in two */
    { "failed-links=0-1@4 packets=0-2/4", "0 1 2" },
    { "failed-routers=1@1 packets=0-2/1", "0 1 lost" },
    { "failed-links=1-2@1 routing=up-down packets=0-2", "0 1 4 5 2" },
    { "routing=minimal-adaptive buffer=3 packet-flits=6 packets=0-1-4,1-4-3,4-3-0,3-0-1 failed-links=4-3@20",
      "0 1 4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *keys = g_strconcat ("size=3x3 ", cases[i][0], NULL);
      g_autofree char *fate = describe_fate (keys);

      g_assert_cmpstr (fate, ==, cases[i][1]);
    }
}

static void
test_going_back_undoes_faults (void)
{
  g_autoptr (IcnSetup) whole = icn_test_setup_new ("routing=up-down load=0.5");
  g_autoptr (IcnSetup) broken =
      icn_test_setup_new ("routing=up-down load=0.5 failed-routers=5@100 failed-links=0-1@150");
  g_autoptr (IcnHistory) history = icn_history_new (&broken->config, ICN_MB);
  g_autoptr (IcnSim) expected = icn_sim_new (&whole->config);

  icn_history_seek (history, 400, G_MAXINT64);

  const IcnTally later = *icn_sim_get_total (icn_history_get_sim (history));

  g_assert_true (later.lost > 0 && later.unroutable > 0);
  icn_history_seek (history, 99, G_MAXINT64);
  icn_sim_advance (expected, 99);
  g_assert_null (icn_sim_get_routing (icn_history_get_sim (history))->failed);
  g_assert_cmpmem (icn_sim_get_total (icn_history_get_sim (history)), sizeof later,
                   icn_sim_get_total (expected), sizeof later);
  icn_history_seek (history, 400, G_MAXINT64);
  g_assert_cmpmem (icn_sim_get_total (icn_history_get_sim (history)), sizeof later, &later,
                   sizeof later);
}

/* Random packets are only counted while they queue, so their accounts are kept apart from listed
 * ones'. */
static void
test_random_packets_are_accounted_for (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (
      "size=4x4 load=0.9 failed-routers=5@200,10@300 failed-links=0-1@250 warmup=0 cycles=400");
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

  for (; icn_sim_get_cycle (sim) < 600; icn_sim_step (sim))
    {
      guint64 n_found = 0;

      for (guint32 slot = 0; slot < icn_sim_count_packet_slots (sim); slot++)
        n_found += icn_sim_get_packet (sim, slot)->status == ICN_PACKET_TRAVELLING;
      for (guint32 t = 0; t < 16; t++)
        n_found += icn_sim_count_queued (sim, t);
      g_assert_cmpuint (n_found, ==, icn_tally_count_pending (icn_sim_get_total (sim)));
    }
  g_assert_cmpuint (icn_sim_count_queued (sim, 5), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/switching/circuit-formula", test_circuit_formula);
  g_test_add_func ("/switching/store", test_store);
  g_test_add_func ("/switching/on-off-rate", test_on_off_rate);
  g_test_add_func ("/switching/lone-packets", test_lone_packets);
  g_test_add_data_func ("/switching/bubble-stays/wormhole", "wormhole", test_bubble_stays);
  g_test_add_data_func ("/switching/bubble-stays/cut-through", "cut-through", test_bubble_stays);
  g_test_add_func ("/switching/faults", test_faults);
  g_test_add_func ("/switching/going-back-undoes-faults", test_going_back_undoes_faults);
  g_test_add_func ("/switching/random-packets-are-accounted-for",
                   test_random_packets_are_accounted_for);
  return g_test_run ();
}
