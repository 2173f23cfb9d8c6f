/* Reading and replaying traces. */

#include <glib/gstdio.h>
#include <string.h>

#include "engine/scenario/editing/icn-growth.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/scenario/icn-setup.h"
#include "engine/sim/icn-ranks.h"
#include "engine/workload/icn-trace.h"
#include "icn-test-setup.h"

#define PAIR "icn-trace 1\nranks 2\n"
#define NEW_PAIR "icn-trace 2\nranks 2\n"

static IcnSetup *
open_trace (const char *text, const char *pairs, GError **error)
{
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp ("icn-XXXXXX.trace", &path, NULL), NULL);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  g_autoptr (IcnValues) scenario = icn_scenario_open (path, NULL);

  if (pairs != NULL)
    icn_values_set_pairs (scenario, pairs);

  IcnSetup *setup = icn_setup_new (scenario, NULL, error);

  g_assert_no_errno (g_remove (path));
  return setup;
}

static void
expect_refusal (const char *text, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_trace (text, NULL, &error));
  if (!g_pattern_match_simple (pattern, error->message)
      || strstr (error->message, "deadlock") != NULL)
    g_error ("“%s” is not “%s”", error->message, pattern);
}

/* @expected has cN for N cycles, >R:B for B bytes to rank R, <R:B from it, and | after each rank.
 */
static void
expect_programs (const char *text, const char *pairs, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSetup) setup = open_trace (text, pairs, &error);
  g_autoptr (GString) programs = g_string_new (NULL);

  g_assert_no_error (error);

  const IcnWorkload *workload = setup->traffic->workload;

  for (guint32 rank = 0; rank < workload->n_ranks; rank++, g_string_append_c (programs, '|'))
    for (guint32 i = workload->first_ops[rank]; i < workload->first_ops[rank + 1]; i++)
      {
        const IcnOp *op = icn_workload_get_op (workload, i);
        const IcnMessage *message =
            op->kind != ICN_OP_COMPUTE ? icn_workload_get_message (workload, op->value) : NULL;

        if (message == NULL)
          g_string_append_printf (programs, "c%u ", op->value);
        else
          g_string_append_printf (programs, op->kind == ICN_OP_SEND ? ">%u:%u " : "<%u:%u ",
                                  op->kind == ICN_OP_SEND ? message->to : message->from,
                                  message->bytes);
      }
  g_assert_cmpstr (programs->str, ==, expected);
}

static void
test_matching (void)
{
  /* By tag, and in the order of posting rather than of waiting. */
  expect_programs (PAIR "rank 1\nirecv 7 0 99\nirecv 8 0 99\nrecv 0 99 5\nwait 8\nwait 7\nend\n"
                        "rank 0\nsend 1 10\nsend 1 20\nsend 1 30 5\nend\n",
                   NULL, ">1:10 >1:20 >1:30 |<0:30 <0:20 <0:10 |");

  /* By communicator, whatever each rank calls it. */
  expect_programs (PAIR "rank 0\ncomm 1 1 0-1\nsend 1 10\nsend 1 20 0 1\nend\n"
                        "rank 1\ncomm 4 1 0, 1\nrecv 0 20 0 4\nrecv 0 10\nend\n",
                   NULL, ">1:10 >1:20 |<0:20 <0:10 |");
}

static void
test_collectives (void)
{
  expect_programs ("icn-trace 1\nranks 3\n"
                   "rank 0\ncomm 1 1 2,0\ncompute 5\nbroadcast 2 100 1\nsend 1 8\nend\n"
                   "rank 1\nrecv 0 8\nend\n"
                   "rank 2\ncomm 1 1 2,0\nbroadcast 2 100 1\ncompute 6\nend\n",
                   NULL, "c5 <2:100 >1:8 |<0:8 |>0:100 c6 |");
}

static void
test_scan (void)
{
  expect_programs (
      "icn-trace 2\nranks 3\nrank 0\nscan 8\nend\nrank 1\nscan 8\nend\nrank 2\nscan 8\nend\n", NULL,
      ">1:8 >2:8 |>2:8 <0:8 |<1:8 <0:8 |");
}

/* Between neighbours, an empty message takes 2 cycles, and one of 160 bytes takes 11. */
static void
test_times (void)
{
  static const struct
  {
    const char *first, *second, *keys;
    guint32 ends[2];
  } cases[] = {
    /* A started collective goes on while its rank computes. */
    { "start 0 all-reduce 160\ncompute 100\nwait 0", "all-reduce 160", "", { 100, 11 } },
    { "compute 300\nstart 0 barrier\nwait 0",
      "start 0 barrier\nwait 0\ncompute 50",
      "",
      { 300, 352 } },
    { "start 0 all-reduce 160", "compute 100\nstart 0 all-reduce 160", "", { 111, 100 } },
    /* Collectives match within each communicator. */
    { "start 0 all-reduce 160\ncompute 20\nbarrier 1\nwait 0",
      "barrier 1\nall-reduce 160",
      "",
      { 33, 22 } },
    /* A rank's tasks take turns at its processor. */
    { "start 0 broadcast 0 0\nstart 1 broadcast 0 0\nwait 0\nwait 1",
      "broadcast 0 0\nbroadcast 0 0",
      "send-overhead=100",
      { 200, 202 } },
    /* A synchronous send waits until its receive is posted, but not until that is waited for. */
    { "ssend 1 160", "compute 100\nrecv 0 160", "", { 102, 100 } },
    { "ssend 1 160", "irecv 0 0 160\ncompute 100\nwait 0", "", { 13, 100 } },
    { "start 0 ssend 1 160\ncompute 60\nwait 0", "compute 100\nrecv 0 160", "", { 102, 100 } },
    /* A probe waits for its message, and leaves it for the receive. */
    { "compute 100\nsend 1 160",
      "probe 0 160\ncompute 50\nrecv 0 160",
      "receive-overhead=7",
      { 100, 168 } },
    /* The thread that ends first gets the first message, whatever its size. */
    { "send 1 160\nrecv 1 0\nsend 1 0",
      "threads 2\nirecv 0 0 0\nrecv 0 160\nsend 0 0\nwait 0",
      "",
      { 13, 15 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          NEW_PAIR "rank 0\ncomm 1 1 0-1\n%s\nend\nrank 1\ncomm 1 1 0-1\n%s\nend\n", cases[i].first,
          cases[i].second);
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnSetup) setup =
          open_trace (text, cases[i].keys[0] != '\0' ? cases[i].keys : NULL, &error);

      g_test_message ("%s", text);
      g_assert_no_error (error);

      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      for (guint32 rank = 0; rank < 2; rank++)
        g_assert_cmpuint (icn_sim_get_finish_cycle (run->sim, rank), ==, cases[i].ends[rank]);
    }
}

/* The first release's recorder dropped the time spent waiting for a non-blocking collective. */
static void
test_missing_calls (void)
{
  static const struct
  {
    const char *header, *call;
    gboolean is_refused;
  } cases[] = { { PAIR, "MPI_Cart_create", FALSE },   { PAIR, "MPI_Comm_split_type", FALSE },
                { PAIR, "MPI_Ibarrier", TRUE },       { PAIR, "MPI_Alltoallw", TRUE },
                { PAIR, "MPI_File_write_all", TRUE }, { NEW_PAIR, "MPI_Get", TRUE } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("%srank 0\nunmodelled %s 1\nend\nrank 1\nend\n",
                                               cases[i].header, cases[i].call);
      g_autoptr (IcnSetup) setup = open_trace (text, NULL, NULL);
      g_autoptr (IcnSetup) accepted = open_trace (text, "simplify=missing-calls", NULL);

      g_assert_cmpint (icn_setup_refuses (setup, ICN_RESULT_RUN), ==, cases[i].is_refused);
      g_assert_false (icn_setup_refuses (setup, ICN_RESULT_STRUCTURE));
      g_assert_false (icn_setup_refuses (accepted, ICN_RESULT_RUN));
    }
}

static void
test_computation (void)
{
  static const char gaps[] =
      "icn-trace 1\nranks 1\nrank 0\ncompute 40\ncompute 40\ncompute 40\ncompute 880\nend\n";
  static const char long_gap[] = "icn-trace 1\nranks 1\nrank 0\ncompute 2e10\nend\n";

  expect_programs (gaps, "compute-scale=0.01", "c1 c9 |");
  expect_programs (gaps, "compute-scale=0", "|");
  expect_refusal (long_gap, "*Rank 0 computes for 2e+10 cycles*compute-scale=0.01.");
  expect_programs (long_gap, "compute-scale=0.01", "c200000000 |");
  expect_refusal (PAIR "rank 0\ncompute 6e8\nsend 1 0\nend\nrank 1\nrecv 0 0\ncompute 6e8\nend\n",
                  "*1.2e+09 cycles*compute-scale*");
}

static void
test_as_saved (void)
{
  expect_programs (
      "\xef\xbb\xbfMy trace\r\n\r\nICN-TRACE 1\r\nRanks\t2\r\n rank 0 # first\r\n\tSEND  1  10 \r\nend\r\nrank 1\r\nrecv 0 10\r\nend",
      NULL, ">1:10 |<0:10 |");
}

static void
test_cut_anywhere (void)
{
  static const char whole[] = PAIR "rank 0\ncomm 1 1 0-1\ncompute 10\nsend 1 64 3 1\nbarrier\nend\n"
                                   "rank 1\ncomm 1 1 0-1\nirecv 0 0 64 3 1\nwait 0\nbarrier\nend";

  for (gsize length = 0; length < strlen (whole); length++)
    {
      g_autofree char *part = g_strndup (whole, length);

      expect_refusal (part, length < strlen (PAIR) ? "*.trace:*cut short*"
                                                   : "*.trace:*: Rank ?: *cut short*");
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { PAIR "rank 0\nend\nrank 1\ncompute 1\nrecv 0 8 3\nend\n",
      "*:7: Rank 1: This receive has no matching send*rank 0*tag 3*" },
    { PAIR "rank 0\nsend 1 9\nend\nrank 1\nrecv 0 8\nend\n",
      "*:7: Rank 1: *room for 8 bytes*has 9." },
    { PAIR "rank 0\ncompute 1\nrecv 1 8\nsend 1 8\nend\nrank 1\nrecv 0 8\nsend 0 8\nend\n",
      "*.trace:5: Rank 0: This rank waits here for rank 1*" },
    { PAIR "rank 0\nsend 1 8\nrank 1\nend\n", "*:5: Rank 0: *cut short*" },
    { PAIR "rank 0\nbarrier\nend\nrank 1\nend\n",
      "*:4: Rank 0: Rank 1 ends at line 7 without joining*" },
    { PAIR "rank 0\nbarrier\nend\nrank 1\nall-reduce 8\nend\n", "*: Rank ?: *does not match*" },
    { PAIR "rank 0\ncomm 1 1 1\nbarrier 1\nend\nrank 1\nend\n",
      "*:5: Rank 0: This rank is not a member*" },
    { PAIR "rank 0\ncomm 1 1 0\nreduce 1 8 1\nend\nrank 1\nend\n",
      "*:5: Rank 0: The root, rank 1,*" },
    { PAIR "rank 0\ncomm 1 1 0-1,0\n", "*:4: Rank 0: *lists rank 0 twice." },
    { PAIR "rank 0\nsend 2 8\n", "*:4: Rank 0: There is no rank “2”*" },
    { PAIR "rank 0\nsend 1 1,024\n", "*:4: Rank 0: “1,024” is not a whole number*" },
    { PAIR "rank 0\nsend 1\n", "*:4: Rank 0: *“send RANK BYTES*" },
    { PAIR "rank 0\nsend 1 8 0 3\n", "*:4: Rank 0: *communicator 3." },
    { PAIR "rank 0\nrecieve 1 8\n", "*:4: Rank 0: *“recieve”*" },
    { PAIR "rank 0\nwait 1\n", "*:4: Rank 0: There is no open request 1*" },
    { PAIR "rank 0\nirecv 1 1 8\nirecv 1 1 8\n", "*:5: Rank 0: Request 1 is still open*" },
    { PAIR "rank 0\nend\nrank 0\nend\n", "*:5: Rank 0 has already ended*" },
    { NEW_PAIR "rank 0\nstart 1 compute 5\n",
      "*:4: Rank 0: Only a send, a receive or a collective*" },
    { NEW_PAIR "rank 0\nstart 1 start 2 barrier\n", "*:4: Rank 0: Only a send,*" },
    { NEW_PAIR "rank 0\nstart 1\n", "*:4: Rank 0: *“start REQUEST LINE”." },
    { NEW_PAIR "rank 0\nssend 1 8\nrecv 1 8\nend\nrank 1\nssend 0 8\nrecv 0 8\nend\n",
      "*:4: Rank 0: This rank waits here for rank 1*" },
    { NEW_PAIR "rank 0\nstart 1 barrier\nwait 1\nsend 1 8\nend\nrank 1\nrecv 0 8\nbarrier\nend\n",
      "*:4: Rank 0: This rank waits here for rank 1*" },
    { "icn-trace 3\nranks 2\n", "*:1: This trace has format 3*" },
    { "icn-trace 1\nranks 0\n", "*:2: *1 to 262144 ranks." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    expect_refusal (cases[i][0], cases[i][1]);
}

static void
test_many_ranks (void)
{
  g_autoptr (GString) text = g_string_new ("icn-trace 1\nranks 32\n");

  for (guint rank = 0; rank < 32; rank++)
    g_string_append_printf (text, "rank %u\nall-reduce 8\nunmodelled MPI_Put 2\nend\n", rank);

  g_autoptr (IcnSetup) setup = open_trace (text->str, NULL, NULL);

  g_assert_cmpuint (setup->network->n_terminals, ==, 36);
  g_assert_cmpuint (setup->traffic->workload->messages->len, ==, 160); /* p log₂ p */

  g_autofree char *refusal = icn_setup_explain_refusal (setup, ICN_RESULT_RUN);

  g_assert_nonnull (strstr (refusal, "MPI_Put × 64"));
}

static void
test_room_in_every_family (void)
{
  for (guint i = 0; icn_param_get_choice (&icn_param_topology, i).id != NULL; i++)
    {
      const char *family = icn_param_get_choice (&icn_param_topology, i).id;
      g_autoptr (IcnValues) values = icn_values_new ();

      if (g_str_equal (family, "file") || g_str_equal (family, icn_topology_drawn.id))
        continue;
      icn_values_set (values, icn_param_topology.key, family);
      icn_growth_reach (values, 100);

      g_autoptr (IcnNetwork) network = icn_topology_build (values, NULL);

      if (network->n_terminals < 100 || network->n_terminals > 1100)
        g_error ("%s has %u terminals", family, network->n_terminals);
    }
}

static void
test_shortening (void)
{
  g_autoptr (IcnValues) values = icn_values_new ();
  g_autoptr (GError) too_long = NULL;
  g_autoptr (GError) other = NULL;

  g_assert_null (open_trace ("icn-trace 1\nranks 1\nrank 0\ncompute 2e10\nend\n", NULL, &too_long));
  g_assert_null (open_trace (PAIR, NULL, &other));
  g_assert_false (icn_trace_shorten (values, other));
  g_assert_true (icn_trace_shorten (values, too_long));
  g_assert_true (icn_trace_shorten (values, too_long));
  g_assert_cmpstr (icn_values_lookup (values, "compute-scale"), ==, "0.01");
  g_assert_nonnull (strstr (icn_values_get_note (values, 0)->text, "0.01"));
  g_assert_null (icn_values_get_note (values, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/matching", test_matching);
  g_test_add_func ("/trace/collectives", test_collectives);
  g_test_add_func ("/trace/scan", test_scan);
  g_test_add_func ("/trace/times", test_times);
  g_test_add_func ("/trace/missing-calls", test_missing_calls);
  g_test_add_func ("/trace/computation", test_computation);
  g_test_add_func ("/trace/as-saved", test_as_saved);
  g_test_add_func ("/trace/cut-anywhere", test_cut_anywhere);
  g_test_add_func ("/trace/refusals", test_refusals);
  g_test_add_func ("/trace/many-ranks", test_many_ranks);
  g_test_add_func ("/trace/room-in-every-family", test_room_in_every_family);
  g_test_add_func ("/trace/shortening", test_shortening);
  return g_test_run ();
}
