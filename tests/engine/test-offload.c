/* Optical nodes in the simulated cluster. */
#include <math.h>

#include "engine/experiments/icn-offloading.h"
#include "engine/sim/icn-events.h"
#include "engine/sim/icn-history.h"
#include "engine/sim/icn-ranks.h"
#include "engine/sim/icn-service.h"
#include "engine/sweep/icn-sweep.h"
#include "icn-test-setup.h"

#define LONE_CLIENT "topology=line nodes=4 workload=offload rank-map=0,3 iterations=2"

static const IcnService *
get_request (const IcnRun *run, guint32 rank)
{
  return icn_sim_get_service (
      run->sim,
      icn_offload_get_request (icn_sim_get_config (run->sim)->traffic->workload, rank, 0));
}

/* Over three hops F flits take 3 + F cycles. A header is one flit, a request of 108 bytes seven,
 * and a result of 59 bytes four. Only the first request reconfigures. */
static void
test_lone_client (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (LONE_CLIENT);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  const IcnOffloadTime time = icn_sim_time_client (run->sim, 1);

  g_assert_cmpfloat (time.communication_cycles, ==, 4 + 4 + 2 * (10 + 7));
  g_assert_cmpfloat (time.optical_cycles, ==, 100 + 2 * 3 * 20);
  g_assert_cmpfloat (time.port_cycles + time.digit_cycles, ==, 0);
  g_assert_cmpfloat (icn_sim_get_ranks_tally (run->sim)->completion_cycle, ==, 42 + 220 + 4);
  g_assert_cmpuint (icn_sim_get_optical_node (run->sim, 0)->books.n_reconfigurations, ==, 1);

  g_autoptr (IcnSetup) mixed =
      icn_test_setup_new (LONE_CLIENT " operation=add,min send-overhead=5 receive-overhead=2");
  g_autoptr (IcnRun) second = icn_test_run_new (mixed);

  g_assert_cmpfloat (icn_sim_time_client (second->sim, 1).optical_cycles, ==,
                     2 * 100 + (3 + 1) * 20);
  g_assert_cmpfloat (icn_sim_time_client (second->sim, 1).communication_cycles, ==, 42 + 6 * 7);
}

/* The ninth gets its port in the cycle in which the first is given back. A second node spares it.
 */
static void
test_ninth_client (void)
{
  static const struct
  {
    guint n_nodes, n_clients, n_waiting;
  } cases[] = { { 1, 8, 0 }, { 1, 9, 1 }, { 2, 9, 0 }, { 2, 17, 1 }, { 10, 80, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "size=10x9 workload=offload digits=50 optical-nodes=%u clients=%u", cases[i].n_nodes,
          cases[i].n_clients);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);
      const IcnWorkload *workload = setup->traffic->workload;
      guint32 first_return = ICN_NONE, admission = ICN_NONE;
      guint n_waiting = 0;

      for (guint32 rank = cases[i].n_nodes; rank < workload->n_ranks; rank++)
        {
          const guint32 first = icn_offload_get_connection (workload, rank);
          const IcnService *connection = icn_sim_get_service (run->sim, first);

          if (rank % cases[i].n_nodes == 0)
            first_return =
                MIN (first_return,
                     icn_sim_get_service (run->sim, first + ICN_OFFLOAD_DISCONNECT)->taken_cycle);
          if (connection->started_cycle > connection->taken_cycle)
            {
              n_waiting++;
              admission = connection->started_cycle;
            }
        }
      g_assert_cmpuint (icn_sim_get_ranks_tally (run->sim)->completion_cycle, !=, ICN_NONE);
      g_assert_cmpuint (n_waiting, ==, cases[i].n_waiting);
      g_assert_cmpuint (admission, ==, n_waiting > 0 ? first_return : ICN_NONE);
    }
}

/* Two sums of 511 digits fill the 1,024, and two of 512 do not fit together. */
static void
test_digits (void)
{
  for (guint n_digits = 511; n_digits <= 512; n_digits++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "topology=line nodes=8 workload=offload rank-map=0,1,7 digits=%u", n_digits);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);
      const IcnService *near = get_request (run, 1), *far = get_request (run, 2);

      g_assert_cmpuint (far->taken_cycle, <, near->ended_cycle);
      g_assert_cmpuint (far->started_cycle, ==,
                        n_digits == 511 ? far->taken_cycle : near->ended_cycle);
      g_assert_cmpint (far->reconfigures, ==, n_digits == 511);
    }
}

static gint64
evaluate (const IcnCalculation *calculation, IcnTernaryRow row)
{
  gint64 value = 0;

  for (guint32 i = calculation->width; i-- > 0;)
    value = 2 * value + calculation->rows[row][i];
  return value;
}

static void
test_results (void)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new ("workload=offload operation=add,subtract digits=60 iterations=3");
  const IcnWorkload *workload = setup->traffic->workload;
  gint64 last_a = 0;

  for (guint32 rank = 1; rank < workload->n_ranks; rank++)
    for (guint32 i = 0; i < 3; i++)
      {
        g_autoptr (IcnCalculation) sum =
            icn_offload_calculate (workload, icn_offload_get_request (workload, rank, i));
        const gint64 a = evaluate (sum, ICN_TERNARY_A), b = evaluate (sum, ICN_TERNARY_B);

        g_assert_cmpint (evaluate (sum, ICN_TERNARY_RESULT), ==,
                         (rank - 1 + i) % 2 == 0 ? a + b : a - b);
        g_assert_cmpint (a, !=, last_a);
        last_a = a;
      }
}

static void
test_replay (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (
      "size=5x5 router=pipelined workload=offload optical-nodes=2 rank-map=random operation=add,max iterations=3 send-overhead=3 receive-overhead=4");
  g_autoptr (IcnHistory) history = icn_history_new (&setup->config, ICN_HISTORY_BUDGET_MB * ICN_MB);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  g_autoptr (IcnSim) stepped = icn_sim_new (&setup->config);

  icn_history_seek (history, 5000, G_MAXINT64);
  while (!icn_sim_is_finished (stepped))
    {
      icn_sim_step_observed (stepped, events);
      if (icn_sim_get_cycle (stepped) % 97 != 0)
        continue;
      icn_history_seek (history, icn_sim_get_cycle (stepped), G_MAXINT64);

      const IcnSim *back = icn_history_get_sim (history);

      g_assert_cmpmem (icn_sim_get_optical_node (back, 1)->books.owners, ICN_OPTICAL_DIGITS,
                       icn_sim_get_optical_node (stepped, 1)->books.owners, ICN_OPTICAL_DIGITS);
      for (guint32 m = 0; m < setup->traffic->workload->messages->len; m++)
        g_assert_cmpuint (icn_sim_get_service (back, m)->started_cycle, ==,
                          icn_sim_get_service (stepped, m)->started_cycle);
    }
  g_assert_cmpuint (icn_sim_get_optical_node (stepped, 0)->n_served
                        + icn_sim_get_optical_node (stepped, 1)->n_served,
                    ==, 69);
}

/* The mean of the lone client's two operations, as in test_lone_client(). */
static double
time_operation (guint n_digits)
{
  const guint request_flits = (8 + 2 * ((n_digits + 3) / 4) + 15) / 16;
  const guint result_flits = (8 + (n_digits + 4) / 4 + 15) / 16;

  return (8 + 100) / 2.0 + 6 + request_flits + result_flits + 60;
}

static void
test_break_even (void)
{
  static const double host_cycles[] = { 4, 0.7, 0.1 };
  g_autoptr (IcnValues) values =
      icn_test_values_new (LONE_CLIENT " experiment=offload vary=host-digit-cycles=4,0.7,0.1");
  g_autoptr (IcnSweep) sweep = icn_sweep_new (values, NULL, NULL);

  g_assert_true (icn_sweep_run (sweep, &(IcnSweepOptions){ .n_threads = 2 }));
  for (guint i = 0; i < G_N_ELEMENTS (host_cycles); i++)
    {
      const double found = icn_offloading_find_break_even (sweep->curves->pdata[i]);
      guint n_digits = 1;

      while (n_digits < 1024 && time_operation (n_digits) >= n_digits * host_cycles[i])
        n_digits++;
      g_assert_cmpfloat (isnan (found) ? 1024 : found, ==, n_digits);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/offload/lone-client", test_lone_client);
  g_test_add_func ("/offload/ninth-client", test_ninth_client);
  g_test_add_func ("/offload/digits", test_digits);
  g_test_add_func ("/offload/results", test_results);
  g_test_add_func ("/offload/replay", test_replay);
  g_test_add_func ("/offload/break-even", test_break_even);
  return g_test_run ();
}
