/* Shared buffers, and recovery by a token. */

#include "engine/sim/icn-events.h"
#include "engine/verdict/icn-verdict.h"

#include "icn-test-setup.h"
#include "icn-test-variants.h"

#define TRIANGLE "topology=dragonfly group-size=1 global-links=2 concentration=1 routing=greenred "

static void
test_prepared_cycle (void)
{
  g_autoptr (IcnSetup) off =
      icn_test_setup_new (TRIANGLE "vcs=2 packets=0-1-2,1-2-0,2-0-1 recovery=false");
  g_autoptr (IcnSetup) on =
      icn_test_setup_new (TRIANGLE "vcs=2 packets=0-1-2,1-2-0,2-0-1 recovery-timeout=10");
  g_autoptr (IcnRun) stuck = icn_run_new (&off->config, off->drain, NULL, NULL);
  g_autoptr (IcnRun) drained = icn_run_new (&on->config, on->drain, NULL, NULL);

  g_assert_cmpint (stuck->status, ==, ICN_RUN_DEADLOCKED);
  g_assert_cmpuint (stuck->deadlock->members->len, ==, 3);
  g_assert_cmpint (drained->status, ==, ICN_RUN_FINISHED);
  g_assert_cmpuint (icn_sim_get_total (drained->sim)->delivered, ==, 3);

  /* The heads are blocked from cycle 1, so in cycle 11 the token, at router 11 mod 3, goes to
   * packet 1. Its tail follows 4 cycles after its head has left. */
  g_assert_true (icn_sim_get_packet (drained->sim, 1)->recovers);
  g_assert_cmpuint (icn_sim_get_packet (drained->sim, 1)->delivered_cycle, ==, 11 + 4);
}

/* A VC can hold more than its own buffer, and never more than the pool. */
static void
test_sharing (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (
      "topology=dragonfly routing=greenred load=1 packet-flits=3 injection-limit=100 recovery=false");
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  guint most = 0;

  for (guint cycle = 0; cycle < 200; cycle++)
    {
      icn_sim_step (sim);
      for (guint32 lane = 0; lane < setup->network->n_inputs * 3; lane++)
        most = MAX (most, icn_sim_get_lane (sim, lane)->n_flits);
    }
  g_assert_cmpuint (setup->config.router.buffer_flits, ==, 4);
  g_assert_cmpuint (most, >, 4);
  g_assert_cmpuint (most, <=, 8);
}

/* With no congestion, a stream of packets is not held back, though 40 of its flits and credits are
 * on the link and 15% of the pool is 19 flits. Each of its 20 packets follows the one before. */
static void
test_long_link (void)
{
  g_autoptr (GString) packets = g_string_new ("0-1");

  for (guint i = 1; i < 20; i++)
    g_string_append (packets, ",0-1");

  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
      TRIANGLE "groups=2 links-per-pair=1 link-latency=20 buffer=64 packets=%s", packets->str);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_assert_cmpuint (icn_test_get_latency (run->sim, 19), ==, 20 + 20 * 4 - 1);
}

static void
check_buffers (const IcnSetup *setup, const IcnSim *sim)
{
  const guint n_vcs = setup->routing->n_vcs;
  const IcnToken *token = icn_sim_get_token (sim);

  for (guint32 c = 0; c < setup->network->n_inputs; c++)
    {
      const IcnLane *recovery = icn_sim_get_lane (sim, c * n_vcs);
      guint n_slots = 0;

      if (setup->network->channels[c].link == ICN_NONE)
        continue;
      for (guint vc = 1; vc < n_vcs; vc++)
        n_slots += (guint) icn_sim_get_lane (sim, c * n_vcs + vc)->n_flits
                   + icn_sim_get_credits (sim, c * n_vcs + vc);
      g_assert_cmpuint (n_slots, <=, (gsize) (n_vcs - 1) * setup->config.router.buffer_flits);
      g_assert_true (recovery->n_flits == 0 || (token != NULL && recovery->front == token->holder));
    }
}

static char *
draw_scenario (GRand *random, gboolean recovers)
{
  g_autofree char *packets = icn_test_draw_packets (random, 20, 300, 12, 4);
  const guint n_vcs = icn_test_draw (random, 2, 4), buffer = icn_test_draw (random, 4, 6),
              limit = icn_test_draw (random, 0, 1) ? 100 : 60;
  const guint latency = icn_test_draw (random, 1, 3), timeout = icn_test_draw (random, 1, 20),
              mode = icn_test_draw (random, 0, 7);

  return g_strdup_printf (
      "topology=dragonfly group-size=2 routing=greenred ugal-threshold=0 vcs=%u buffer=%u injection-limit=%u link-latency=%u recovery-timeout=%u router=%s switching=%s recovery=%s packets=%s%s",
      n_vcs, buffer, limit, latency, timeout, mode & 1 ? "ideal" : "pipelined",
      mode & 2 ? "cut-through" : "store-and-forward", recovers ? "true" : "false", packets,
      recovers && (mode & 4) ? " failed-links=S0-S2@40" : "");
}

static void
test_always_drains (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint64 n_taken = 0;

  for (guint i = 0; i < 40; i++)
    {
      g_autofree char *keys = draw_scenario (random, TRUE);
      g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
      g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
      g_autoptr (IcnSim) watched = icn_sim_copy (sim);
      g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));

      while (!icn_sim_is_finished (sim))
        {
          icn_sim_step (sim);
          icn_sim_step_observed (watched, g_array_set_size (events, 0));
          check_buffers (setup, sim);
          g_assert_cmpuint (icn_sim_get_cycle (sim), <, 20000);
        }
      g_assert_cmpuint (icn_tally_count_pending (icn_sim_get_total (sim)), ==, 0);
      g_assert_cmpuint (icn_sim_get_total (watched)->latency_cycles, ==,
                        icn_sim_get_total (sim)->latency_cycles);
      n_taken += icn_sim_get_token (sim)->n_taken;
    }
  g_assert_cmpuint (n_taken, >, 100);
}

/* Without recovery, a deadlock is reported if and only if packets are left for good. */
static void
test_detection (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint counts[2] = { 0, 0 };

  for (guint i = 0; i < 60; i++)
    {
      g_autofree char *keys = draw_scenario (random, FALSE);
      g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
      g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
      g_autoptr (IcnDeadlock) first = NULL;

      while (!icn_sim_is_finished (sim) && icn_sim_get_cycle (sim) < 2500)
        {
          icn_sim_advance (sim, icn_sim_get_cycle (sim) + 7);
          first = first != NULL ? first : icn_deadlock_find (sim);
        }
      g_assert_cmpint (first == NULL, ==, icn_sim_is_finished (sim));
      for (guint k = 0; first != NULL && k < first->members->len; k++)
        g_assert_cmpint (
            icn_sim_get_packet (sim, g_array_index (first->members, guint32, k))->status, ==,
            ICN_PACKET_TRAVELLING);
      counts[first != NULL]++;
    }
  g_assert_cmpuint (counts[0], >, 3);
  g_assert_cmpuint (counts[1], >, 3);
}

/* Greenred is UGAL in routers that have both options. */
static void
test_greenred_is_ugal (void)
{
  const char *const cases[] = {
    "load=0.6", "load=1 injection-limit=100 recovery-timeout=4 vcs=4",
    "load=0.8 router=pipelined injection-limit=70 failed-links=S0-S1@90"
  };
  guint64 n_taken = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) named =
          icn_test_setup_new_printf ("topology=dragonfly routing=greenred %s", cases[i]);
      g_autoptr (IcnSetup) spelt = icn_test_setup_new_printf (
          "topology=dragonfly routing=ugal buffer-sharing=shared recovery=true %s", cases[i]);
      g_autoptr (IcnSim) first = icn_sim_new (&named->config);
      g_autoptr (IcnSim) second = icn_sim_new (&spelt->config);

      for (guint cycle = 0; cycle < 400; cycle++)
        {
          icn_sim_step (first);
          icn_sim_step (second);
          g_assert_cmpmem (icn_sim_get_total (first), sizeof (IcnTally), icn_sim_get_total (second),
                           sizeof (IcnTally));
          g_assert_cmpmem (icn_sim_get_token (first), sizeof (IcnToken), icn_sim_get_token (second),
                           sizeof (IcnToken));
        }
      n_taken += icn_sim_get_token (first)->n_taken;
    }
  g_assert_cmpuint (n_taken, >, 10);
}

static IcnVerdictKind
judge (const IcnSetup *setup)
{
  g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);

  return verdict->kind;
}

/* The same packets lock a network whose routes have one VC, and all arrive once it has a recovery
 * lane beside that VC. */
static void
test_other_networks (void)
{
  const char *const networks[] = {
    "topology=ring nodes=36", "topology=ring nodes=36 one-way=true",
    "topology=torus size=6x6 routing=minimal-adaptive",
    "topology=torus size=6x6 routing=minimal-adaptive failed-links=7-8"
  };
  const char *const switchings[] = { "wormhole", "cut-through", "store-and-forward", "circuit" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autofree char *packets = icn_test_draw_packets (random, 36, 1500, 10, 4);

  for (guint n = 0; n < G_N_ELEMENTS (networks); n++)
    for (guint s = 0; s < G_N_ELEMENTS (switchings); s++)
      {
        g_autofree char *keys =
            g_strdup_printf ("%s switching=%s packets=%s", networks[n], switchings[s], packets);
        g_autoptr (IcnSetup) off = icn_test_setup_new_printf ("%s vcs=1", keys);
        g_autoptr (IcnSetup) on = icn_test_setup_new_printf ("%s recovery=true", keys);
        g_autoptr (IcnRun) stuck = icn_test_run_new (off);
        g_autoptr (IcnRun) drained = icn_test_run_new (on);
        const IcnTally *total = icn_sim_get_total (drained->sim);

        g_assert_cmpint (stuck->status, ==, ICN_RUN_DEADLOCKED);
        g_assert_cmpuint (on->routing->n_vcs, ==, 2);
        g_assert_cmpint (judge (on), ==, ICN_VERDICT_RECOVERS);
        g_assert_cmpuint (total->delivered + total->unroutable, ==, 1500);
        g_assert_cmpuint (total->unroutable, ==, icn_sim_get_total (stuck->sim)->unroutable);
        g_assert_cmpuint (icn_sim_get_token (drained->sim)->n_taken, >, 0);
      }
}

/* An order of VCs still holds beside the recovery lane, and in pools. One pool for all does not. */
static void
test_verdicts (void)
{
  const struct
  {
    const char *keys;
    guint n_vcs;
    IcnVerdictKind kind;
  } cases[] = {
    { "size=4x4 recovery=true", 2, ICN_VERDICT_FREE },
    { "topology=ring nodes=8 recovery=true vc-policy=dateline", 3, ICN_VERDICT_FREE },
    { "size=4x4 routing=duato recovery=true vc-policy=own", 3, ICN_VERDICT_FREE },
    { "size=4x4 routing=duato recovery=true", 2, ICN_VERDICT_RECOVERS },
    { "topology=ring nodes=8 buffer-sharing=shared", 4, ICN_VERDICT_FREE },
    { "size=4x4 routing=duato buffer-sharing=shared", 3, ICN_VERDICT_FREE },
    { "topology=ring nodes=8 buffer-sharing=shared vc-policy=any", 2, ICN_VERDICT_DEADLOCKS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i].keys);

      g_assert_cmpuint (setup->routing->n_vcs, ==, cases[i].n_vcs);
      g_assert_cmpint (judge (setup), ==, cases[i].kind);
    }
}

static void
test_refusals (void)
{
  const char *const cases[][2] = {
    { "recovery=true vcs=1", "vcs: *recovery lane*" },
    { "recovery=true vc-reuse=tail", "vc-reuse: *token*" },
    { "recovery=true flow-control=drop", "recovery: *drop*" },
    { "recovery=true topology=ring flow-control=bubble", "recovery: *bubbles*" },
    { "recovery=true size=3x1 script-text='function route(here, dest) return {{to = dest.x > here.x and [[E]] or [[W]], vcs = {1}}} end'",
      "recovery: *own VCs*" },
    { "buffer-sharing=shared switching=wormhole", "switching: buffer-sharing=shared *" },
    { "buffer-sharing=shared flow-control=on-off", "flow-control: buffer-sharing=shared *" },
    { "buffer-sharing=shared vc-reuse=empty", "vc-reuse: *buffer-sharing=shared *" },
    { "buffer-sharing=shared vcs=32 buffer=4096", "buffer: *65535*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnValues) values = icn_test_values_new (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (icn_setup_new (values, NULL, &error));
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recovery/prepared-cycle", test_prepared_cycle);
  g_test_add_func ("/recovery/sharing", test_sharing);
  g_test_add_func ("/recovery/long-link", test_long_link);
  g_test_add_func ("/recovery/always-drains", test_always_drains);
  g_test_add_func ("/recovery/detection", test_detection);
  g_test_add_func ("/recovery/greenred-is-ugal", test_greenred_is_ugal);
  g_test_add_func ("/recovery/other-networks", test_other_networks);
  g_test_add_func ("/recovery/verdicts", test_verdicts);
  g_test_add_func ("/recovery/refusals", test_refusals);
  return g_test_run ();
}
