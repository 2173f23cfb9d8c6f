/* Unbuffered networks, which drop a packet when another has its output. */

#include <math.h>

#include "engine/analysis/icn-patel.h"
#include "engine/sim/icn-events.h"
#include "engine/verdict/icn-verdict.h"
#include "icn-test-variants.h"

static void
assert_throughput (const char *keys, double expected)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new_printf ("flow-control=drop warmup=20 cycles=8000 %s", keys);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_test_message ("%s", keys);
  g_assert_cmpint (run->status, ==, ICN_RUN_FINISHED);
  g_assert_cmpfloat_with_epsilon (icn_run_get_measured_means (run->sim).accepted, expected, 0.007);
  g_assert_cmpfloat_with_epsilon (
      icn_patel_find_throughput (setup->routing, setup->traffic, setup->traffic->load), expected,
      0.0005);
}

static void
test_patel (void)
{
  assert_throughput ("topology=butterfly arity=2 stages=1 load=1", 0.750);
  assert_throughput ("topology=butterfly arity=2 stages=2 load=1", 0.609);
  assert_throughput ("topology=butterfly arity=2 stages=3 load=1", 0.517);
  assert_throughput ("topology=butterfly arity=2 stages=4 load=1", 0.450);
  assert_throughput ("topology=omega nodes=16 link-latency=3 load=1", 0.450);
  assert_throughput ("topology=crossbar nodes=8 load=1", 1 - pow (7.0 / 8, 8));
  assert_throughput ("topology=butterfly arity=4 stages=3 load=0.125", 0.1092);
}

static void
test_formula_is_withheld (void)
{
  const char *const cases[] = { "topology=mesh",    "packet-flits=2",
                                "traffic=shuffle",  "injection=bursty",
                                "failed-routers=1", "flow-control=credit packet-flits=1" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("topology=omega flow-control=drop %s", cases[i]);

      g_assert_true (isnan (icn_patel_find_throughput (setup->routing, setup->traffic, 1)));
    }
}

/* A holds output 2 in cycles 1 to 3. B comes in the last of them, and C just after. */
static void
test_conflict (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (
      "topology=crossbar nodes=4 flow-control=drop packets=0-2/3,1-2@2/2,3-2@3");
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  guint n_drops = 0;

  while (!icn_sim_is_finished (sim))
    icn_sim_step_observed (sim, events);
  for (guint i = 0; i < events->len; i++)
    if (g_array_index (events, IcnEvent, i).kind == ICN_EVENT_DROPPED)
      {
        n_drops++;
        g_assert_cmpuint (g_array_index (events, IcnEvent, i).serial, ==, 1);
        g_assert_cmpuint (g_array_index (events, IcnEvent, i).blocker, ==, 0);
        g_assert_cmpuint (g_array_index (events, IcnEvent, i).cycle, ==, 3);
      }
  g_assert_cmpuint (n_drops, ==, 1);
  g_assert_cmpint (icn_sim_get_packet (sim, 1)->loss, ==, ICN_LOST_DROPPED);
  g_assert_cmpuint (icn_test_get_latency (sim, 0), ==, 4);
  g_assert_cmpuint (icn_test_get_latency (sim, 2), ==, 2);
}

static void
assert_nothing_waits (const IcnSetup *setup)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  g_autoptr (IcnSim) unobserved = icn_sim_new (&setup->config);
  g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);
  guint n_drops = 0;

  for (guint cycle = 0; cycle < 200; cycle++)
    icn_sim_step_observed (sim, events);
  icn_sim_advance (unobserved, 200);
  for (guint i = 0; i < events->len; i++)
    {
      const IcnEvent *event = &g_array_index (events, IcnEvent, i);

      n_drops += event->kind == ICN_EVENT_DROPPED;
      if (event->kind == ICN_EVENT_DROPPED)
        g_assert_cmpuint (event->blocker, !=, ICN_NO_PACKET);
      else
        g_assert_true (event->kind == ICN_EVENT_INJECT || event->kind == ICN_EVENT_SWITCH);
    }
  g_assert_cmpuint (n_drops, >, 0);
  g_assert_cmpuint (icn_sim_get_total (sim)->lost, ==, n_drops);
  g_assert_cmpuint (icn_sim_get_total (unobserved)->lost, ==, n_drops);
  g_assert_cmpuint (icn_sim_get_total (sim)->delivered, >, 0);
  g_assert_cmpint (verdict->kind, ==, ICN_VERDICT_FREE);
}

static void
test_nothing_waits (void)
{
  const char *const cases[] = { "topology=torus size=5x5",
                                "routing=minimal-adaptive",
                                "routing=duato",
                                "routing=valiant",
                                "topology=ring one-way=true link-latency=4",
                                "topology=fat-tree",
                                "topology=omega",
                                "topology=dragonfly routing=ugal",
                                "topology=dragonfly routing=par",
                                "topology=nin" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "flow-control=drop load=0.8 packet-flits=%d %s", i % 2 ? 5 : 1, cases[i / 2]);

      g_test_message ("%s", cases[i / 2]);
      assert_nothing_waits (setup);
    }
}

static void
test_refusals (void)
{
  const char *const cases[][2] = { { "vcs=2", "vcs: " },
                                   { "router=pipelined", "router: " },
                                   { "switching=circuit", "switching: " },
                                   { "switching=hybrid", "switching: " },
                                   { "topology=bus", "flow-control: " },
                                   { "topology=dragonfly routing=greenred", "flow-control: " } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *keys = g_strconcat ("flow-control=drop ", cases[i][0], NULL);
      g_autoptr (IcnValues) values = icn_test_values_new (keys);
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, &error);

      g_assert_null (setup);
      g_assert_true (g_str_has_prefix (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dropping/patel", test_patel);
  g_test_add_func ("/dropping/formula-is-withheld", test_formula_is_withheld);
  g_test_add_func ("/dropping/conflict", test_conflict);
  g_test_add_func ("/dropping/nothing-waits", test_nothing_waits);
  g_test_add_func ("/dropping/refusals", test_refusals);
  return g_test_run ();
}
