/* Real MPI jobs, on this host alone. */

#include <string.h>
#include <sys/wait.h>

#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/icn-setup.h"
#include "engine/sim/icn-ranks.h"
#include "icn-test-cli.h"

#define ON_THIS_HOST                                                                               \
  "--allow-run-as-root --oversubscribe --bind-to none --mca pml ob1 --mca btl self,vader "         \
  "--mca oob_tcp_if_include lo --mca mpi_yield_when_idle 1 --timeout 120"

/* In @job, a word that starts with @ is in the build of src/mpi, and with % in that of the tests.
 */
static IcnReply
run_job (const char *job, int status)
{
  g_autofree char *line = g_strconcat ("mpirun " ON_THIS_HOST " ", job, NULL);
  g_autofree char *folder = icn_test_locate (".");
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GError) error = NULL;
  IcnReply reply = { 0 };

  /* Open MPI leaks from modules that it has unloaded, which no suppression can name. And a
   * preloaded recorder comes before ASan's own library. */
  g_auto (GStrv) envp = g_environ_setenv (g_get_environ (), "ASAN_OPTIONS",
                                          "detect_leaks=0:verify_asan_link_order=0", TRUE);

  for (guint i = 0; argv[i] != NULL; i++)
    {
      g_autofree char *word = argv[i];
      GString *expanded = g_string_new (i == 0 ? ICN_MPIRUN : word);

      if (word[0] == '%')
        g_string_printf (expanded, "%s/mpi/%s", g_test_get_dir (G_TEST_BUILT), word + 1);
      else if (i > 0)
        g_string_replace (expanded, "@", ICN_MPI_DIR "/", 1);
      argv[i] = g_string_free (expanded, FALSE);
    }
  g_spawn_sync (folder, argv, envp, G_SPAWN_DEFAULT, NULL, NULL, &reply.output, &reply.messages,
                &reply.status, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (reply.status) || WEXITSTATUS (reply.status) != status)
    g_error ("%s failed: %s%s", job, reply.output, reply.messages);
  return reply;
}

/* F(300) is the published figure, and the others follow from it and F(301). */
static void
test_example (void)
{
  g_auto (IcnReply) reply = run_job ("-n 3 @shdx-fibonacci : -n 1 @shdx-server", 0);

  icn_test_check_text (
      reply.output, "*F(300) = 222232244629420445529739893461909967206666939096499764990979600\n*");
  icn_test_check_text (
      reply.output, "*F(301) = 359579325206583560961765665172189099052367214309267232255589801\n*");
  icn_test_check_text (
      reply.output, "*F(302) = 581811569836004006491505558634099066259034153405766997246569401\n*");
  icn_test_check_text (reply.output, "*Connections: 3, of which 0 waited*Operations: 900,*");
}

static void
test_shdx_calls (void)
{
  g_auto (IcnReply) reply =
      run_job ("-n 1 @shdx-server : -n 9 %shdx-calls : -n 1 @shdx-server --step=100", 0);

  icn_test_check_text (reply.output, "*node 0. Connections: 9,*");
  icn_test_check_text (reply.output, "*node 1. Connections: 1,*Operations: 4,*3 reconfigured*");
}

static void
test_eleventh_node (void)
{
  g_auto (IcnReply) reply = run_job ("-n 11 @shdx-server", 2);

  icn_test_check_text (reply.messages, "*at most 10 optical nodes*has 11*");
}

static IcnRanksTally
replay (const char *pairs)
{
  g_autofree char *path = icn_test_locate ("mpi.trace");
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) scenario = icn_scenario_open (path, NULL);

  icn_values_set_pairs (scenario, pairs);
  icn_values_set (scenario, "compute-scale", "0.0001");

  g_autoptr (IcnSetup) setup = icn_setup_new (scenario, NULL, &error);

  g_assert_no_error (error);

  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

  for (guint cycle = 0;
       cycle < 10000000 && icn_sim_get_ranks_tally (sim)->completion_cycle == ICN_NONE; cycle++)
    icn_sim_step (sim);
  g_assert_cmpuint (icn_sim_get_ranks_tally (sim)->completion_cycle, !=, ICN_NONE);
  return *icn_sim_get_ranks_tally (sim);
}

/* In each of 5 iterations, each of 6 ranks sends 4 edges of 32 doubles. Then 5 send one to a sum.
 * The barrier that makes their grid has 3 rounds.
 */
static void
test_stencil (void)
{
  static const char *const networks[] = { "topology=torus size=3x2",
                                          "topology=fat-tree arity=2 levels=3" };
  g_auto (IcnReply) reply = run_job ("-x LD_PRELOAD=@libicn-record.so -n 6 @heat 5", 0);

  icn_test_check_text (reply.output, "The plate holds 100.000 of*");
  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    {
      const IcnRanksTally tally = replay (networks[i]);

      g_assert_cmpint ((int) tally.n_delivered, ==, (int) (5 * 6 * 4 + 5 + 6 * 3));
      g_assert_cmpint ((int) tally.n_bytes, ==, (int) (5 * 6 * 4 * 32 * 8 + 5 * 8));
    }
}

#define COLLECTIVES "all-reduce 4\ngather 1 6\nscatter 2 7\nall-gather 8\nall-to-all 9\n"
#define ENDING "scan 4\nbarrier\nend\n"

static void
test_calls (void)
{
  g_auto (IcnReply) reply = run_job ("-x LD_PRELOAD=@libicn-record.so -n 3 %mpi-calls", 0);
  g_autofree char *trace = icn_test_read ("mpi.trace");
  g_autoptr (GRegex) gaps = g_regex_new ("compute \\d+\n", 0, 0, NULL);
  g_autoptr (GRegex) copies = g_regex_new ("(?<=comm 1 )\\d+", 0, 0, NULL);
  g_autofree char *lines = g_regex_replace_literal (gaps, trace, -1, 0, "", 0, NULL);
  g_autofree char *calls = g_regex_replace_literal (copies, lines, -1, 0, "1", 0, NULL);

  g_assert_cmpstr (
      calls, ==,
      "icn-trace 2\nranks 3\n"
      "\nrank 0\ncomm 1 1 2,0\nsend 1 10\nsend 1 11 1\nsend 1 12 2\nsend 1 13 3\nsend 1 14 4\n"
      "send 1 15 5\nsend 1 16 6\nsend 1 17 7\nssend 1 20 20\nsend 1 21 21\nsend 1 21 21\nsend 1 22 22\n"
      "barrier\nsend 2 30 4 1\nrecv 2 30 4 1\nbroadcast 2 31 1\n" COLLECTIVES
      "recv 2 3 -1\nrecv 1 2 -1\n" ENDING
      "\nrank 1\nirecv 0 0 10\nwait 0\nirecv 0 0 11 1\nwait 0\nirecv 0 0 12 2\nwait 0\n"
      "irecv 0 0 13 3\nwait 0\nirecv 0 0 14 4\nwait 0\nirecv 0 0 15 5\nwait 0\n"
      "irecv 0 0 16 6\nwait 0\nirecv 0 0 17 7\nwait 0\nrecv 0 20 20\nirecv 0 0 21 21\nwait 0\n"
      "irecv 0 0 21 21\nwait 0\nrecv 0 22 22\nbarrier\n" COLLECTIVES "send 0 2 -1\n" ENDING
      "\nrank 2\ncomm 1 1 2,0\nbarrier\nsend 0 30 4 1\nrecv 0 30 4 1\nbroadcast 2 31 1\n" COLLECTIVES
      "send 0 3 -1\n" ENDING);
  g_assert_null (strstr (reply.messages, "Not modelled"));

  /* Rank 0 starts with a pause of 20 ms. */
  g_assert_cmpfloat (g_ascii_strtod (strstr (trace, "compute") + strlen ("compute"), NULL), >=,
                     2e7);
  replay ("topology=ring");
}

#define RECORDER "-x LD_PRELOAD=@libicn-record.so "

static IcnReply
record_case (const char *name, guint n_ranks)
{
  g_autofree char *job = g_strdup_printf (RECORDER "-n %u %%mpi-cases %s", n_ranks, name);

  return run_job (job, 0);
}

static guint
count_files (void)
{
  g_autofree char *path = icn_test_locate (".");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    count += strstr (name, "trace") != NULL;
  return count;
}

typedef struct
{
  const char *name;
  guint n_ranks;
  const char *output;
  guint n_messages, n_bytes;
} Case;

/* Among p ranks, a barrier or a sum takes p⌈log₂ p⌉ messages, and so does making a communicator. */
static const Case cases[] = {
  { "fortran", 2, "done\ndone\n", 2 + 2, 2 * 4 },
  { "callback", 2, "closed\nclosed\n", 2, 2 * 4 },
  { "mistakes", 2, "", 2, 2 * 4 },
  /* Four communicators, and then each of two threads makes 50 sums and 50 broadcasts. */
  { "thread-collectives", 4, "", 4 * 8 + 2 * 50 * (8 + 3), 2 * 50 * (8 + 3) * 4 },
  /* Each of four threads sends 0 to 49 bytes. */
  { "thread-tag", 2, "", 2 * 2 + 4 * 50, 4 * 49 * 50 / 2 },
  /* Three barriers, two messages, a broadcast to two, a gather from one, and a sum by two pairs. */
  { "two-groups", 3, "", 3 * 6 + 2 + 2 + 1 + 4, 4096 + 8 + 2 * 100 + 10 + 4 * 4 },
  { "idup", 2, "", 2 + 2, 4096 + 8 },
  /* In the order of the calls. On the 2 × 2 grid each rank has three neighbours. */
  { "sizes", 4, "", 12 + 12 + 5 + 3 + 12 + 12 + 8 + 12 + 8 + 3,
    3 * 10 * 4 + 3 * 10 * 4 + 5 * 4 + 6 + 12 * 8 + 3 * 10 + 4 * (1 + 2) + 2 * (3 + 4) + 3 * 5 },
};

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_auto (IcnReply) reply = record_case (self->name, self->n_ranks);
  const IcnRanksTally tally = replay ("topology=ring");

  g_assert_cmpstr (reply.output, ==, self->output);
  g_assert_null (strstr (reply.messages, "Not modelled"));
  g_assert_cmpuint (tally.n_delivered, ==, self->n_messages);
  g_assert_cmpuint (tally.n_bytes, ==, self->n_bytes);
  g_assert_cmpuint (count_files (), ==, 1);
}

/* A pause of at least 0.1 s is replayed as at least 10,000 cycles. */
static void
test_no_time_is_lost (void)
{
  static const char *const two_pauses[] = { "ibarrier", "ssend", "probe" };
  g_auto (IcnReply) one_pause = record_case ("thread-computation", 1);

  g_assert_cmpuint (replay ("topology=ring").completion_cycle, >=, 10000);
  for (guint i = 0; i < G_N_ELEMENTS (two_pauses); i++)
    {
      g_auto (IcnReply) reply = record_case (two_pauses[i], 2);

      g_assert_cmpuint (replay ("topology=ring").completion_cycle, >=, 20000);
    }
}

static void
test_missing_calls (void)
{
  g_auto (IcnReply) reply = record_case ("put", 2);

  icn_test_check_text (reply.messages, "*Not modelled: MPI_Put (2 in all ranks)*");
  icn_test_expect_refusal ("run mpi.trace", "*does not include the communication*MPI_Put × 2*");
}

/* The program ends as usual, and an earlier trace stays as it was. */
static void
test_no_trace (void)
{
  static const char *const jobs[][2] = {
    { RECORDER "-x ICN_TRACE=missing/mpi.trace -n 2 %mpi-cases callback", "*No such file*" },
    { RECORDER "-x ICN_TRACE=. -n 2 %mpi-cases callback", "*Is a directory*" },
    { RECORDER "-n 2 %mpi-cases file-limit", "*File too large*" },
    { "-n 1 env LD_PRELOAD=@libicn-record.so %mpi-cases callback : -n 1 %mpi-cases callback",
      "*the part of rank 1 is missing*" },
  };

  icn_test_write ("mpi.trace", "earlier");
  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      g_assert_cmpuint (count_files (), ==, 1);

      g_auto (IcnReply) reply = run_job (jobs[i][0], 0);
      g_autofree char *trace = icn_test_read ("mpi.trace");

      g_assert_cmpstr (reply.output, ==, strstr (jobs[i][0], "callback") ? "closed\nclosed\n" : "");
      icn_test_check_text (reply.messages, jobs[i][1]);
      g_assert_cmpstr (trace, ==, "earlier");
    }
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/mpi/shdx/example", test_example);
  g_test_add_func ("/mpi/shdx/calls", test_shdx_calls);
  g_test_add_func ("/mpi/shdx/eleventh-node", test_eleventh_node);
  g_test_add_func ("/mpi/record/stencil", test_stencil);
  g_test_add_func ("/mpi/record/calls", test_calls);
  g_test_add_func ("/mpi/record/no-time-is-lost", test_no_time_is_lost);
  g_test_add_func ("/mpi/record/missing-calls", test_missing_calls);
  g_test_add_func ("/mpi/record/no-trace", test_no_trace);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/mpi/record/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  return g_test_run ();
}
