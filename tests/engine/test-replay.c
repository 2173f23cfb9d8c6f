/* However a cycle is reached, the state is the same. */
#include "engine/sim/icn-events.h"
#include "engine/sim/icn-history.h"
#include "engine/sim/icn-journey.h"
#include "engine/sim/icn-places.h"
#include "engine/sim/icn-sim-private.h"
#include "icn-test-variants.h"

static void
add_numbers (GArray *state, const guint64 *numbers, guint n_numbers)
{
  g_array_append_vals (state, numbers, n_numbers);
}

#define ADD(state, ...)                                                                            \
  add_numbers ((state), (const guint64[]){ __VA_ARGS__ },                                          \
               sizeof ((const guint64[]){ __VA_ARGS__ }) / sizeof (guint64))

static GArray *
describe (const IcnSim *sim)
{
  const IcnSimConfig *config = icn_sim_get_config (sim);
  const IcnTally *tallies[] = { icn_sim_get_total (sim), icn_sim_get_measured (sim) };
  g_autoptr (GArray) places = icn_sim_list_places (sim);
  GArray *state = g_array_new (FALSE, FALSE, sizeof (guint64));

  ADD (state, icn_sim_get_cycle (sim), icn_sim_count_flit_hops (sim));
  for (guint i = 0; i < G_N_ELEMENTS (tallies); i++)
    ADD (state, tallies[i]->created, tallies[i]->delivered, tallies[i]->unroutable,
         tallies[i]->flits, tallies[i]->latency_cycles, tallies[i]->zero_load_cycles,
         tallies[i]->hops, tallies[i]->pending_birth_cycles);
  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);

      ADD (state, place->serial, place->destination, place->lane, place->flit, place->rank,
           place->kind);
    }
  for (guint32 i = 0; i < config->network->n_channels * config->routing->n_vcs; i++)
    {
      const IcnLane *lane = icn_sim_get_lane (sim, i);

      ADD (state, lane->target, icn_sim_get_owner (sim, i), icn_sim_get_credits (sim, i));
    }
  for (guint32 slot = 0; slot < icn_sim_count_packet_slots (sim); slot++)
    {
      g_autoptr (IcnJourney) journey = icn_journey_new (sim, slot);

      ADD (state, journey->packet.status, journey->age_cycles, journey->contention_cycles,
           journey->steps->len);
    }
  return state;
}

static void
assert_same (const IcnSim *a, const IcnSim *b)
{
  g_autoptr (GArray) first = describe (a);
  g_autoptr (GArray) second = describe (b);

  g_assert_cmpmem (first->data, (int) (first->len * sizeof (guint64)), second->data,
                   (int) (second->len * sizeof (guint64)));
}

static void
check_replay (const IcnSimConfig *config, gsize n_checkpoints)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  g_autoptr (IcnSim) run = icn_sim_new (config);
  g_autoptr (IcnSim) observed = icn_sim_new (config);

  icn_sim_advance (run, 40);

  g_autoptr (IcnSim) copy = icn_sim_copy (run);
  icn_sim_advance (run, 100);
  for (guint cycle = 40; cycle < 100; cycle++)
    icn_sim_step (copy);
  for (guint cycle = 0; cycle < 100; cycle++)
    icn_sim_step_observed (observed, events);
  assert_same (run, copy);
  assert_same (run, observed);

  const gsize budget_bytes = n_checkpoints * icn_sim_measure_bytes (run);
  g_autoptr (IcnHistory) history = icn_history_new (config, budget_bytes);
  g_assert_true (icn_history_seek (history, 150, G_MAXINT64));

  g_autoptr (IcnSim) earlier = icn_history_copy_sim_at (history, 100);
  assert_same (run, earlier);
  g_assert_true (icn_history_seek (history, 100, G_MAXINT64));
  assert_same (run, icn_history_get_sim (history));

  /* A deadline that has passed still lets each call go some of the way. */
  g_assert_true (icn_history_seek (history, 3, G_MAXINT64));
  for (guint n_calls = 0; !icn_history_seek (history, 100, 0); n_calls++)
    g_assert_cmpuint (n_calls, <, 100);
  assert_same (run, icn_history_get_sim (history));
  g_assert_cmpuint (icn_history_get_furthest_cycle (history), ==, 150);
  g_assert_cmpuint (icn_history_measure_bytes (history), <=, budget_bytes);
}

static void
check_variants (GRand *random, GStrv variants)
{
  const gsize n_checkpoints[] = { 0, 1, 2, 3, 100 };

  for (guint i = 0; variants[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "%s traffic=uniform load=0.4 warmup=20 cycles=70 packets=#0-#1@50/2", variants[i]);
      IcnSimConfig config = setup->config;

      config.keep_all_paths = g_rand_boolean (random);
      check_replay (&config, n_checkpoints[i % G_N_ELEMENTS (n_checkpoints)]);
    }
}

static void
test_variants (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_auto (GStrv) variants = icn_test_list_variants (random, 4);

  check_variants (random, variants);
}

static void
test_options (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_auto (GStrv) variants = icn_test_list_option_variants (random, 4);

  check_variants (random, variants);
}

/* The fast path is for the plain router, and for the features that allow it. */
static void
test_choice_of_path (void)
{
  const struct
  {
    const char *keys;
    gboolean fast;
  } cases[] = { { "size=4x4", TRUE },
                { "router=pipelined switch-allocator=output-first", TRUE },
                { "buffer-sharing=shared", TRUE },
                { "topology=ring flow-control=bubble", TRUE },
                { "failed-links=0-1@10", TRUE },
                { "recovery=true", FALSE },
                { "flow-control=on-off", FALSE },
                { "topology=bus", FALSE },
                { "topology=dragonfly routing=ugal", FALSE },
                { "router=pipelined speculative=true", FALSE },
                { "router=pipelined input-speedup=2", FALSE },
                { "router=pipelined allocation-delay=2", FALSE },
                { "router=pipelined switch-allocator=input-first", FALSE } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i].keys);
      g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

      g_assert_cmpint (sim->fast_path.is_taken, ==, cases[i].fast);
    }
}

/* Observed steps never take the fast path. These are the benchmarks' workloads, scaled down, and
 * runs that are saturated or short of credits. */
static void
test_fast_path (void)
{
  const char *const workloads[] = {
    "size=8x8 router=pipelined vcs=4 buffer=8 load=0.3",
    "size=8x8 router=pipelined vcs=4 buffer=8 load=0.02",
    "size=6x6 router=pipelined vcs=4 buffer=2 load=0.9 packet-mix=1,7 vc-allocator=input-first",
    "topology=torus size=4x4x4 router=pipelined vcs=4 vc-policy=halves link-latency=2 load=0.2",
    "topology=dragonfly concentration=2 group-size=4 global-links=2 router=pipelined link-latency=10 buffer=64 load=0.4",
    "topology=fat-tree router=pipelined vcs=3 route-delay=0 credit-delay=2 vc-reuse=empty load=0.6",
    "size=5x5 routing=duato vcs=3 load=0.6 injection=bursty failed-links=6-7@200",
    "topology=torus size=4x4 buffer-sharing=shared injection-limit=100 packet-mix=1,4 load=0.7",
    "topology=torus size=4x4 routing=minimal-adaptive recovery=true load=0.3 failed-links=6-7@200",
  };

  for (guint i = 0; i < G_N_ELEMENTS (workloads); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("warmup=100 %s", workloads[i]);
      g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
      IcnSimConfig config = setup->config;

      config.keep_all_paths = TRUE;

      g_autoptr (IcnSim) fast = icn_sim_new (&config);
      g_autoptr (IcnSim) bare = icn_sim_new (&setup->config);
      g_autoptr (IcnSim) observed = icn_sim_new (&config);

      for (guint32 cycle = 1; cycle <= 1000; cycle++)
        {
          g_array_set_size (events, 0);
          icn_sim_step_observed (observed, events);
          icn_sim_step (fast);
          icn_sim_step (bare);
          g_assert_cmpmem (icn_sim_get_total (bare), sizeof (IcnTally),
                           icn_sim_get_total (observed), sizeof (IcnTally));
        }
      g_assert_cmpuint (icn_sim_get_total (bare)->delivered, >, 100);
      assert_same (fast, observed);
    }
}

/* Long enough for checkpoints to be thinned out, and for the slots of packets to be used again. */
static void
test_long_history (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("size=3x3 load=0.3");
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  IcnSimConfig config = setup->config;

  config.keep_all_paths = TRUE;

  g_autoptr (IcnHistory) history = icn_history_new (&config, ICN_HISTORY_BUDGET_MB * ICN_MB);
  for (guint i = 0; i < 10; i++)
    {
      const guint32 cycle = i == 0 ? 12000 : icn_test_draw (random, 0, 12000);
      g_autoptr (IcnSim) sim = icn_sim_new (&config);

      icn_sim_advance (sim, cycle);
      g_assert_true (icn_history_seek (history, cycle, G_MAXINT64));
      assert_same (sim, icn_history_get_sim (history));
    }
}

static void
test_idle_cycles (void)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new ("router=pipelined link-latency=7 packets=0-5@3,0-5@200,5-0@201,1-2@900");

  for (guint32 cycle = 0; cycle < 1000; cycle += 7)
    {
      g_autoptr (IcnSim) skipping = icn_sim_new (&setup->config);
      g_autoptr (IcnSim) stepping = icn_sim_new (&setup->config);

      icn_sim_advance (skipping, cycle);
      while (icn_sim_get_cycle (stepping) < cycle && !icn_sim_is_finished (stepping))
        icn_sim_step (stepping);
      assert_same (skipping, stepping);
    }
}

/* A call whose deadline has passed takes one stride, so the calls count the strides. */
static void
test_long_wait (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("packets=0-5,0-5@999999000");
  g_autoptr (IcnHistory) history = icn_history_new (&setup->config, ICN_HISTORY_BUDGET_MB * ICN_MB);
  const guint32 cycles[] = { 999999002, 500000000, 2, 999999003 };

  for (guint i = 0; i < G_N_ELEMENTS (cycles); i++)
    {
      g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

      for (guint n_calls = 0; !icn_history_seek (history, cycles[i], 0); n_calls++)
        g_assert_cmpuint (n_calls, <, 10);
      icn_sim_advance (sim, cycles[i]);
      assert_same (sim, icn_history_get_sim (history));
    }
}

static void
test_seed (void)
{
  g_autoptr (IcnSetup) first = icn_test_setup_new ("seed=7 cycles=500");
  g_autoptr (IcnSetup) again = icn_test_setup_new ("seed=7 cycles=500");
  g_autoptr (IcnSetup) other = icn_test_setup_new ("seed=8 cycles=500");
  g_autoptr (IcnRun) first_run = icn_test_run_new (first);
  g_autoptr (IcnRun) again_run = icn_test_run_new (again);
  g_autoptr (IcnRun) other_run = icn_test_run_new (other);

  assert_same (first_run->sim, again_run->sim);
  g_assert_cmpuint (icn_sim_get_total (first_run->sim)->latency_cycles, !=,
                    icn_sim_get_total (other_run->sim)->latency_cycles);
}

static gpointer
run_setup (gpointer setup)
{
  return icn_test_run_new (setup);
}

static void
test_threads (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (
      "topology=torus routing=minimal-adaptive vc-policy=hops selection=random load=0.4");
  g_autoptr (IcnRun) alone = icn_test_run_new (setup);
  GThread *thread = g_thread_new ("run", run_setup, setup);
  g_autoptr (IcnRun) here = icn_test_run_new (setup);
  g_autoptr (IcnRun) there = g_thread_join (thread);

  assert_same (alone->sim, here->sim);
  assert_same (alone->sim, there->sim);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/variants", test_variants);
  g_test_add_func ("/replay/options", test_options);
  g_test_add_func ("/replay/choice-of-path", test_choice_of_path);
  g_test_add_func ("/replay/fast-path", test_fast_path);
  g_test_add_func ("/replay/long-history", test_long_history);
  g_test_add_func ("/replay/idle-cycles", test_idle_cycles);
  g_test_add_func ("/replay/long-wait", test_long_wait);
  g_test_add_func ("/replay/seed", test_seed);
  g_test_add_func ("/replay/threads", test_threads);
  return g_test_run ();
}
