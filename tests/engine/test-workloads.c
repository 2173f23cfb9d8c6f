/* The timing of workloads, against the latency-bandwidth model. */

#include <math.h>

#include "engine/sim/icn-events.h"
#include "engine/sim/icn-history.h"
#include "engine/sim/icn-ranks.h"
#include "icn-test-variants.h"

static guint32
complete (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  return icn_sim_get_ranks_tally (run->sim)->completion_cycle;
}

/* With the ideal router, F flits over H hops can be used after H + F cycles. */
static void
test_textbook_times (void)
{
  g_assert_cmpfloat (
      complete ("topology=line nodes=4 workload=broadcast rank-map=0,3 message-bytes=1000"), ==,
      3 + 63);
  g_assert_cmpfloat (
      complete ("topology=hypercube dimensions=4 workload=all-reduce message-bytes=160"), ==,
      4 * (1 + 10));
  g_assert_cmpfloat (
      complete ("topology=hypercube dimensions=4 workload=all-gather message-bytes=16"), ==,
      4 + 15);
  g_assert_cmpfloat (
      complete ("topology=ring nodes=8 workload=all-gather algorithm=ring message-bytes=32"), ==,
      7 * (1 + 2));
  g_assert_cmpfloat (
      complete ("topology=ring nodes=8 workload=all-reduce algorithm=ring message-bytes=256"), ==,
      14 * (1 + 2));
  g_assert_cmpfloat (complete ("topology=complete nodes=8 workload=barrier"), ==, 3 * (1 + 1));
  g_assert_cmpfloat (
      complete (
          "topology=torus size=4x4 workload=stencil stencil-wraps=true iterations=5 compute-cycles=100000000"),
      ==, 5 * (100000000 + 4 * (1 + 4)));
}

/* Send overhead + receive overhead + network + n / min (host bus, link), at 2 GHz and 16 bytes a
 * flit. */
static void
test_host_interfaces (void)
{
  const struct
  {
    const char *keys;
    double overhead_ns, bytes_a_ns;
  } cases[] = { { "host-interface=dimm", 105 + 90, 0.984 },
                { "host-interface=pci", 4000, 0.133 },
                { "host-interface=pci-express send-overhead=50", 450, 7.877 },
                { "host-interface=dimm host-bandwidth=64000", 195, 32 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint bytes = 16; bytes <= 65536; bytes *= 8)
      {
        g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
            "topology=line nodes=4 clock=2 workload=broadcast rank-map='0 3' message-bytes=%u %s",
            bytes, cases[i].keys);
        g_autoptr (IcnRun) run = icn_test_run_new (setup);
        const IcnMessageParts parts = icn_sim_split_message (run->sim, 0);
        const guint32 cycles = icn_sim_get_ranks_tally (run->sim)->completion_cycle;

        g_assert_cmpfloat_with_epsilon (
            cycles, 2 * (cases[i].overhead_ns + bytes / cases[i].bytes_a_ns) + 3, 2);
        g_assert_cmpuint (parts.software_cycles + parts.bus_cycles + parts.network_cycles, ==,
                          cycles);
        g_assert_cmpuint (parts.software_cycles, ==, (guint) (2 * cases[i].overhead_ns));
        g_assert_cmpuint (parts.network_cycles, ==, 3 + bytes / 16);
      }
}

/* On a complete network a head takes one cycle, and 4096 bytes take 256. */
static void
test_formula_terms (void)
{
  const struct
  {
    const char *keys;
    guint n_steps;
    double cycles, tolerance;
  } cases[] = {
    { "workload=broadcast", 4, 4 * (1 + 256), 0 },
    { "workload=all-reduce algorithm=ring", 30, 30 * (1 + 16), 0 },
    { "workload=all-to-all", 15, 15 * (1 + 256), 0 },
    { "workload=all-reduce iterations=3 compute-cycles=50", 12, 3 * (50 + 4 * (1 + 256)), 0 },
    /* The root's messages follow each other without waiting for any to arrive. */
    { "workload=broadcast algorithm=linear", 1, 1 + 15 * 256, 0 },
    { "workload=scatter algorithm=linear send-overhead=1000", 1, 15 * 1000 + 1 + 256, 0 },
    { "workload=gather algorithm=linear", 1, 1 + 15 * 256, 0 },
    /* 15 ranks share the link of rank 0, then 14 that of rank 1, and so on. */
    { "workload=all-to-all algorithm=linear", 1, 15 * 16 / 2.0 * 256, 0.03 },
    /* Ranks 5, 6 and 7 are early, so their messages share links with those of the round before. */
    { "workload=all-reduce ranks=13", 0, 7 * 256, 0.03 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "topology=complete nodes=16 message-bytes=4096 %s", cases[i].keys);

      g_test_message ("%s", cases[i].keys);
      g_assert_cmpfloat_with_epsilon (setup->program_time.cycles, cases[i].cycles,
                                      cases[i].tolerance * cases[i].cycles + 1e-6);
      if (cases[i].n_steps > 0)
        g_assert_cmpuint (setup->program_time.n_steps, ==, cases[i].n_steps);
    }
}

static void
check_formula (const char *keys)
{
  g_autoptr (IcnValues) values = icn_test_values_new (keys);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, &error);

  if (setup == NULL)
    {
      g_assert_true (g_pattern_match_simple ("algorithm: *", error->message));
      return;
    }

  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  const double cycles = icn_sim_get_ranks_tally (run->sim)->completion_cycle;
  const IcnProgramTime *time = &setup->program_time;
  const IcnHost *host = &setup->traffic->workload->host;

  g_assert_cmpfloat_with_epsilon (
      time->n_steps * time->alpha_cycles + time->bytes * time->beta_cycles + time->compute_cycles
          + time->padding_cycles + time->n_more_sends * host->send_cycles
          + time->n_more_receives * host->receive_cycles,
      time->cycles, 1e-6 * time->cycles);
  if (fabs (time->cycles - cycles) > 0.02 * cycles)
    g_error ("%s: the formula gives %.1f, and the run %.0f", keys, time->cycles, cycles);
}

/* A crossbar has no contention inside it, so the flit simulator must agree with the formula. */
static void
test_formula_against_runs (void)
{
  static const char *const workloads[] = { "broadcast",  "reduce",  "all-reduce",
                                           "scatter",    "gather",  "all-gather",
                                           "all-to-all", "barrier", "stencil" };
  static const char *const algorithms[] = { "linear", "binomial", "recursive-doubling", "ring",
                                            "pairwise" };
  static const char *const hosts[] = { "ideal", "pci", "pci-express", "dimm" };
  static const guint rank_counts[] = { 2, 3, 5, 6, 8, 13, 16, 23 };
  static const guint sizes[] = { 1, 64, 200, 2048 };

  for (guint w = 0; w < G_N_ELEMENTS (workloads); w++)
    for (guint a = 0; a < (g_str_equal (workloads[w], "stencil") ? 1 : G_N_ELEMENTS (algorithms));
         a++)
      for (guint r = 0; r < G_N_ELEMENTS (rank_counts); r++)
        for (guint i = 0; i < G_N_ELEMENTS (hosts) * G_N_ELEMENTS (sizes); i++)
          {
            g_autofree char *keys = g_strdup_printf (
                "topology=crossbar nodes=%u workload=%s algorithm=%s host-interface=%s message-bytes=%u",
                rank_counts[r], workloads[w], algorithms[a], hosts[i % G_N_ELEMENTS (hosts)],
                sizes[i / G_N_ELEMENTS (hosts)]);

            check_formula (keys);
          }
}

/* These rounds share no channel. On a NIN the routes differ in length, which long messages hide. */
static void
test_formula_on_other_networks (void)
{
  static const char *const networks[] = {
    "topology=hypercube dimensions=4 switching=store-and-forward buffer=16",
    "topology=hypercube dimensions=4 switching=store-and-forward buffer=16 message-bytes=1000",
    "topology=hypercube dimensions=3 router=pipelined buffer=32 packet-flits=32",
    "topology=nin algorithm=row-column message-bytes=8192",
    "topology=nin algorithm=row-column host-interface=pci",
  };
  static const char *const workloads[] = { "broadcast", "gather", "all-reduce", "all-gather" };

  for (guint n = 0; n < G_N_ELEMENTS (networks); n++)
    for (guint w = 0; w < G_N_ELEMENTS (workloads); w++)
      {
        g_autofree char *keys = g_strdup_printf ("%s workload=%s", networks[n], workloads[w]);

        check_formula (keys);
      }
}

static void
test_stencil_counts (void)
{
  const struct
  {
    const char *keys;
    guint n_messages;
  } cases[] = { { "size=4x3", 2 * 17 },
                { "size=4x3 stencil-wraps=true iterations=2", 2 * 4 * 12 },
                { "topology=fat-tree arity=2 levels=3", 2 * 10 },
                { "stencil-size=2x2x3", 2 * 20 },
                { "ranks=7", 2 * 6 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("workload=stencil message-bytes=100 %s", cases[i].keys);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      g_assert_cmpuint (icn_sim_get_ranks_tally (run->sim)->n_delivered, ==, cases[i].n_messages);
      g_assert_cmpuint (icn_sim_get_ranks_tally (run->sim)->n_bytes, ==,
                        (guint64) 100 * cases[i].n_messages);
      g_assert_cmpuint (icn_sim_get_total (run->sim)->flits, ==, (guint64) 7 * cases[i].n_messages);
    }
}

static void
assert_same (const IcnSim *a, const IcnSim *b)
{
  const IcnWorkload *workload = icn_sim_get_config (a)->traffic->workload;

  g_assert_cmpuint (icn_sim_get_cycle (a), ==, icn_sim_get_cycle (b));
  g_assert_cmpmem (icn_sim_get_total (a), sizeof (IcnTally), icn_sim_get_total (b),
                   sizeof (IcnTally));
  for (guint32 op = 0; op < workload->ops->len; op++)
    g_assert_cmpuint (icn_sim_get_op_cycle (a, op), ==, icn_sim_get_op_cycle (b, op));
}

/* Skipping idle cycles, stepping with observers and going back all agree, in every router. */
static void
test_replay (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_auto (GStrv) variants = icn_test_list_variants (random, 1);

  for (guint i = 0, n_variants = g_strv_length (variants); i < n_variants; i += 3)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "%s packet-flits=1 workload=all-reduce rank-map=random iterations=2 compute-cycles=40 send-overhead=7 host-bandwidth=9000 message-bytes=100",
          variants[i]);
      g_autoptr (IcnHistory) history =
          icn_history_new (&setup->config, ICN_HISTORY_BUDGET_MB * ICN_MB);
      g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
      g_autoptr (IcnSim) stepped = icn_sim_new (&setup->config);

      while (icn_sim_get_cycle (stepped) < 150 && !icn_sim_is_finished (stepped))
        icn_sim_step_observed (stepped, events);
      icn_history_seek (history, 250, G_MAXINT64);
      icn_history_seek (history, icn_sim_get_cycle (stepped), G_MAXINT64);
      assert_same (stepped, icn_history_get_sim (history));
    }
}

/* A message with no route leaves its receiver waiting, which is no deadlock of the network. */
static void
test_lost_message (void)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new ("topology=line nodes=4 failed-links=2-3 workload=broadcast");
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_assert_null (run->deadlock);
  g_assert_true (isnan (setup->program_time.cycles));
  g_assert_cmpuint (icn_sim_get_ranks_tally (run->sim)->completion_cycle, ==, ICN_NONE);
  g_assert_cmpuint (icn_sim_get_ranks_tally (run->sim)->n_finished_ranks, ==, 3);
}

static void
test_refusals (void)
{
  const char *const cases[][2] = {
    { "ranks=17", "ranks: *17 ranks*16 terminals*" },
    { "rank-map=1,2,1", "rank-map: *twice*" },
    { "ranks=3 rank-map=1,2", "rank-map: *only 2*" },
    { "root=16", "root: *" },
    { "algorithm=pairwise", "algorithm: *linear, binomial*" },
    { "algorithm=row-column", "algorithm: *NIN*" },
    { "workload=all-to-all ranks=6 algorithm=recursive-doubling", "algorithm: *power of two*" },
    { "workload=all-to-all size=100x100", "workload: *limit*" },
    { "iterations=1000000", "iterations: *limit*" },
    { "workload=gather message-bytes=1073741824", "message-bytes: *limit*" },
    { "iterations=2 compute-cycles=1000000000", "*cycles, but the limit*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *keys = g_strconcat ("workload=broadcast ", cases[i][0], NULL);
      g_autoptr (IcnValues) values = icn_test_values_new (keys);
      g_autoptr (GError) error = NULL;

      g_assert_null (icn_setup_new (values, NULL, &error));
      g_test_message ("%s", error->message);
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workloads/textbook-times", test_textbook_times);
  g_test_add_func ("/workloads/host-interfaces", test_host_interfaces);
  g_test_add_func ("/workloads/formula-terms", test_formula_terms);
  g_test_add_func ("/workloads/formula-against-runs", test_formula_against_runs);
  g_test_add_func ("/workloads/formula-on-other-networks", test_formula_on_other_networks);
  g_test_add_func ("/workloads/stencil-counts", test_stencil_counts);
  g_test_add_func ("/workloads/replay", test_replay);
  g_test_add_func ("/workloads/lost-message", test_lost_message);
  g_test_add_func ("/workloads/refusals", test_refusals);
  return g_test_run ();
}
