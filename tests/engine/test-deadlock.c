/* The deadlock detector, against running on to see what happens. */
#include <math.h>

#include "engine/analysis/icn-dependencies.h"
#include "engine/sim/icn-events.h"
#include "engine/sim/icn-history.h"
#include "icn-test-variants.h"

#define QUIET_CYCLES 40 /* longer than any delay in these scenarios */
#define LAST_CREATION 25

static void
test_four_worms (void)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new ("size=3x3 routing=minimal-adaptive vcs=1 buffer=3 packet-flits=6 "
                          "packets=0-1-4,1-4-3,4-3-0,3-0-1,0-2@9,8-6@500");
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_autofree char *members = icn_test_join (run->deadlock->members);
  g_autofree char *behind = icn_test_join (run->deadlock->behind);

  g_assert_cmpint (run->status, ==, ICN_RUN_DEADLOCKED);
  g_assert_cmpuint (run->deadlock_cycle, ==, 3);
  g_assert_cmpstr (members, ==, "0 1 2 3");
  g_assert_cmpstr (behind, ==, "4");
  g_assert_cmpuint (icn_test_get_latency (run->sim, 5), ==, 7);
  g_assert_cmpuint (run->deadlock->circle->len, ==, 4);
  for (guint i = 0; i < 4; i++)
    {
      const IcnWait *wait = &g_array_index (run->deadlock->circle, IcnWait, i);

      g_assert_cmpuint (wait->serial, ==, i);
      g_assert_cmpuint (wait->blocker, ==, (i + 1) % 4);
      g_assert_cmpuint (wait->wants, ==,
                        g_array_index (run->deadlock->circle, IcnWait, (i + 1) % 4).holds);
    }
}

static IcnSetup *
draw_unsafe_setup (GRand *random, const char *traffic)
{
  const char *const networks[] = {
    "topology=ring nodes=3 one-way=true",
    "topology=ring nodes=6 one-way=true",
    "topology=ring nodes=8",
    "topology=torus size=5x2",
    "topology=torus size=5x2 routing=minimal-adaptive",
    "size=2x2 routing=minimal-adaptive",
    "size=3x3 routing=minimal-adaptive",
    "file=one-way.graphml routing=minimal-adaptive",
    "file=parallel.edges routing=minimal-adaptive",
    "file=disconnected.edges routing=shortest",
  };
  const char *network = networks[icn_test_draw (random, 0, G_N_ELEMENTS (networks) - 1)];
  const char *switching = icn_test_draw_choice (random, &icn_param_switching);
  const guint n_flits =
      g_rand_boolean (random) ? icn_test_draw (random, 1, 9) : icn_test_draw (random, 1, 2);
  g_autoptr (IcnSetup) bare = icn_test_setup_new (network);
  g_autofree char *packets = icn_test_draw_packets (
      random, bare->network->n_terminals, 10 * bare->network->n_terminals, LAST_CREATION, n_flits);
  g_autoptr (GString) keys = g_string_new (network);

  g_string_append_printf (keys, " vcs=%u", icn_test_draw (random, 0, 5) == 0 ? 2 : 1);
  g_string_append_printf (keys, " buffer=%u",
                          (g_str_equal (switching, "wormhole") ? 1 : n_flits)
                              + icn_test_draw (random, 0, 2));
  g_string_append_printf (keys, " link-latency=%u", icn_test_draw (random, 1, 3));
  g_string_append_printf (keys, " router=%s", icn_test_draw_choice (random, &icn_param_router));
  g_string_append_printf (keys, " vc-reuse=%s", icn_test_draw_choice (random, &icn_param_vc_reuse));
  g_string_append_printf (keys, " selection=%s",
                          icn_test_draw_choice (random, &icn_param_selection));
  return icn_test_setup_new_printf (
      "%s vc-policy=any switching=%s seed=%u packet-flits=%u %s packets=%s", keys->str, switching,
      g_rand_int (random), n_flits, traffic, packets);
}

static void
check_circle (const IcnSim *sim, const IcnDeadlock *deadlock)
{
  g_assert_cmpuint (deadlock->circle->len, >=, 2);
  for (guint i = 0; i < deadlock->circle->len; i++)
    {
      const IcnWait *wait = &g_array_index (deadlock->circle, IcnWait, i);
      const IcnWait *next =
          &g_array_index (deadlock->circle, IcnWait, (i + 1) % deadlock->circle->len);
      gboolean is_member = FALSE;

      for (guint k = 0; k < deadlock->members->len; k++)
        is_member |= g_array_index (deadlock->members, guint32, k) == wait->packet;
      g_assert_true (is_member);
      g_assert_cmpuint (wait->blocker, ==, next->serial);
      g_assert_true (wait->wants == ICN_NONE || next->holds == wait->wants
                     || icn_sim_get_owner (sim, wait->wants) == next->packet
                     || icn_sim_get_lane (sim, wait->wants)->front == next->packet);
    }
}

/* Returns the serial numbers of the stuck packets, which include all that were in @earlier. */
static GHashTable *
find_stuck (const IcnSim *sim, GHashTable *earlier)
{
  g_autoptr (IcnDeadlock) deadlock = icn_deadlock_find (sim);
  GHashTable *stuck = g_hash_table_new (NULL, NULL);
  guint n_kept = 0;

  g_assert_cmpint (icn_deadlock_exists (sim), ==, deadlock != NULL);
  if (deadlock != NULL)
    {
      check_circle (sim, deadlock);
      g_array_append_vals (deadlock->members, deadlock->behind->data, deadlock->behind->len);
    }
  for (guint i = 0; deadlock != NULL && i < deadlock->members->len; i++)
    {
      const gsize serial =
          icn_sim_get_packet (sim, g_array_index (deadlock->members, guint32, i))->serial;

      g_assert_true (g_hash_table_add (stuck, GSIZE_TO_POINTER (serial)));
      n_kept += g_hash_table_contains (earlier, GSIZE_TO_POINTER (serial));
    }
  g_assert_cmpuint (n_kept, ==, g_hash_table_size (earlier));
  g_hash_table_unref (earlier);
  return stuck;
}

/* Returns whether any flit moved. None of @stuck may cross a link. */
static gboolean
step (IcnSim *sim, GHashTable *stuck)
{
  const IcnSimConfig *config = icn_sim_get_config (sim);
  const gboolean one_node = config->network->direct && config->router.timing == ICN_TIMING_IDEAL;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  gboolean moved = FALSE;

  icn_sim_step_observed (sim, events);
  for (guint i = 0; i < events->len; i++)
    {
      const IcnEvent *event = &g_array_index (events, IcnEvent, i);

      moved |= event->kind == ICN_EVENT_SWITCH || event->kind == ICN_EVENT_INJECT;
      if (event->kind == ICN_EVENT_SWITCH || (event->kind == ICN_EVENT_INJECT && !one_node))
        g_assert_false (g_hash_table_contains (stuck, GSIZE_TO_POINTER (event->serial)));
    }
  return moved;
}

/* The run and the history must name the same cycle as looking in every one does. */
static void
check_reports (const IcnSetup *setup, const IcnSim *sim, guint32 first_cycle)
{
  g_autoptr (IcnHistory) history = icn_history_new (&setup->config, ICN_MB / 16);

  g_assert_true (icn_history_seek (history, icn_sim_get_cycle (sim), G_MAXINT64));
  g_assert_cmpuint (icn_history_get_deadlock_cycle (history), ==, first_cycle);
  if (setup->traffic->pattern != NULL && first_cycle == ICN_NONE)
    return;

  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_assert_cmpuint (run->deadlock_cycle, ==, first_cycle);
  g_assert_cmpint (run->status == ICN_RUN_DEADLOCKED, ==, first_cycle != ICN_NONE);
  if (setup->traffic->pattern == NULL)
    g_assert_cmpuint (icn_sim_get_total (run->sim)->delivered, ==,
                      icn_sim_get_total (sim)->delivered);
}

static void
test_brute_force (gconstpointer traffic)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (traffic));
  const guint n_trials = g_test_slow () ? 20000 : 400;
  guint n_deadlocks = 0;
  guint n_found_early = 0;

  for (guint trial = 0; trial < n_trials; trial++)
    {
      g_autoptr (IcnSetup) setup = draw_unsafe_setup (random, traffic);
      g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
      g_autoptr (GHashTable) stuck = g_hash_table_new (NULL, NULL);
      const gboolean endless = setup->traffic->pattern != NULL;
      guint32 first_cycle = ICN_NONE;
      guint64 delivered_by_then = 0;

      for (guint quiet = 0; endless ? icn_sim_get_cycle (sim) < 300 : quiet < QUIET_CYCLES; quiet++)
        {
          if (step (sim, stuck))
            quiet = 0;
          stuck = find_stuck (sim, stuck);
          if (first_cycle == ICN_NONE && g_hash_table_size (stuck) > 0)
            {
              first_cycle = icn_sim_get_cycle (sim);
              delivered_by_then = icn_sim_get_total (sim)->delivered;
            }
        }
      if (!endless)
        g_assert_cmpuint (g_hash_table_size (stuck), ==,
                          icn_tally_count_pending (icn_sim_get_total (sim)));
      check_reports (setup, sim, first_cycle);
      n_deadlocks += first_cycle != ICN_NONE;
      n_found_early +=
          first_cycle != ICN_NONE && icn_sim_get_total (sim)->delivered > delivered_by_then;
    }
  g_test_message ("%u deadlocks, %u of them while others still arrived", n_deadlocks,
                  n_found_early);
  g_assert_cmpuint (n_deadlocks, >, n_trials / 8);
  g_assert_cmpuint (n_found_early, >, n_trials / 20);
}

static void
check_never_stuck (const IcnSetup *setup, guint n_cycles)
{
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

  while (icn_sim_get_cycle (sim) < n_cycles)
    {
      icn_sim_advance (sim, icn_sim_get_cycle (sim) + 7);
      g_assert_false (icn_deadlock_exists (sim));
    }

  const guint64 delivered = icn_sim_get_total (sim)->delivered;
  icn_sim_advance (sim, n_cycles + 200);
  g_assert_cmpuint (icn_sim_get_total (sim)->delivered, >, delivered);
}

static void
test_defaults_are_safe (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint i = 0; networks[i] != NULL; i++)
    for (const IcnChoice *mode = icn_param_switching.choices; mode->id != NULL; mode++)
      for (const IcnChoice *timing = icn_param_router.choices; timing->id != NULL; timing++)
        {
          g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
              "%s switching=%s router=%s load=1 packet-flits=6 warmup=0 cycles=600", networks[i],
              mode->id, timing->id);
          g_autoptr (IcnDependencies) graph = icn_dependencies_new (setup->routing, INFINITY, NULL);
          g_autoptr (IcnRun) run = icn_test_run_new (setup);

          g_assert_null (graph->cycle);
          g_assert_cmpint (run->status, !=, ICN_RUN_DEADLOCKED);
        }
}

/* The theorem of Dally and Seitz. */
static void
test_no_cycle_no_deadlock (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_auto (GStrv) variants = icn_test_list_variants (random, 4);

  for (guint i = 0; variants[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("%s load=1", variants[i]);
      g_autoptr (IcnDependencies) graph = icn_dependencies_new (setup->routing, INFINITY, NULL);

      if (setup->routing->vc_policy == ICN_VC_POLICY_HOPS)
        g_assert_null (graph->cycle);
      if (graph->cycle == NULL)
        check_never_stuck (setup, 300);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deadlock/four-worms", test_four_worms);
  g_test_add_data_func ("/deadlock/scripted", "traffic=none", test_brute_force);
  g_test_add_data_func ("/deadlock/random", "traffic=uniform load=0.6", test_brute_force);
  g_test_add_func ("/deadlock/defaults-are-safe", test_defaults_are_safe);
  g_test_add_func ("/deadlock/no-cycle-no-deadlock", test_no_cycle_no_deadlock);
  return g_test_run ();
}
