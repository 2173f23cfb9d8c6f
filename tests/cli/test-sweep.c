/* icn sweep: its fields, files, shards and journal. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "icn-test-cli.h"

#define SMALL "size=3x3 warmup=100 cycles=400"

static char *
call (const char *words)
{
  g_auto (IcnReply) reply = icn_test_call (NULL, words);

  if (reply.status != 0)
    g_error ("icn %s: %s", words, reply.messages);
  return g_steal_pointer (&reply.output);
}

static void
check_same_files (const char *a, const char *b)
{
  g_autofree char *first = icn_test_read (a);
  g_autofree char *second = icn_test_read (b);

  g_assert_cmpstr (first, ==, second);
}

static void
test_fields (void)
{
  g_autoptr (JsonNode) sweep = icn_test_ask (
      0,
      "sweep size=8x8 cycles=1000 seed=7 --vary traffic=transpose,tornado --vary load=0.6,0.05 --csv a.csv");
  g_autoptr (JsonNode) run =
      icn_test_ask (0, "run size=8x8 cycles=1000 seed=7 traffic=tornado load=0.6");
  g_autoptr (GList) names =
      json_object_get_members (json_node_get_object (icn_test_find (sweep, "curves.1.points.1")));
  g_autofree char *table = icn_test_read ("a.csv");

  icn_test_check_fields (
      sweep,
      "curves.0.label=\"traffic=transpose\" curves.0.zero_load_latency=8.250 curves.0.ideal_throughput=0.1429 curves.0.saturation=null curves.0.points.0.load=0.050 curves.0.points.0.status=\"finished\" curves.0.points.0.packets_undelivered=0 curves.0.points.0.seed=7 curves.1.keys.traffic=\"tornado\" curves.1.ideal_throughput=0.3333 curves.1.points.1.status=\"saturated\" curves.1.points.1.md1_latency=null");
  for (const GList *name = names; name != NULL; name = name->next)
    if (!g_strv_contains ((const char *const[]){ "load", "md1_latency", "patel_throughput", NULL },
                          name->data))
      g_assert_true (
          json_node_equal (icn_test_find (icn_test_find (sweep, "curves.1.points.1"), name->data),
                           icn_test_find (run, name->data)));
  icn_test_check_text (
      table,
      "label,status,load,accepted,mean_latency,packets_undelivered,*\n\"traffic=transpose\",finished,0.05,*\n\"traffic=tornado\",saturated,0.6,*");
  icn_test_expect (
      0, "sweep topology=omega nodes=4 flow-control=drop packet-flits=1 cycles=200 --vary load=1",
      "curves.0.points.0.patel_throughput=0.609");
  icn_test_expect (0, "sweep example=four-worms traffic=none --vary load=0.9",
                   "curves.0.points.0.status=\"deadlocked\"");
}

static void
check_shards (const char *folder, const char *keys, guint count)
{
  g_autofree char *whole =
      g_strdup_printf ("sweep " SMALL " %s --json --csv whole.csv --plot whole.svg --jobs 1", keys);
  g_autofree char *merge =
      g_strdup_printf ("sweep --merge %s --json --csv merged.csv --plot merged.svg", folder);
  g_autofree char *expected = call (whole);

  for (guint i = count; i > 0; i--)
    {
      g_autofree char *shard =
          g_strdup_printf ("sweep " SMALL " %s --shard %u/%u --parts %s", keys, i, count, folder);

      g_free (call (shard));
    }

  g_autofree char *merged = call (merge);
  g_assert_cmpstr (merged, ==, expected);
  check_same_files ("whole.csv", "merged.csv");
  check_same_files ("whole.svg", "merged.svg");
}

static guint
count_points (const char *name)
{
  g_autofree char *text = icn_test_read (name);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  return g_strv_length (lines) - 2;
}

static void
test_shards (void)
{
  check_shards ("few", "--vary vcs=1,2,4", 2);
  check_shards ("many", "--vary vcs=1,2", 3);
  check_shards ("listed", "--vary load=0.1,0.2,0.3 --vary seed=1,2", 3);
  g_assert_cmpuint (count_points ("listed/1-of-3.part"), ==, 2);
  g_assert_cmpuint (count_points ("listed/3-of-3.part"), ==, 2);

  icn_test_expect_refusal ("sweep --merge few/2-of-2.part", "Part 1/2 is missing.*");
  icn_test_expect_refusal (
      "sweep --merge few many/1-of-3.part",
      "many/1-of-3.part: These partial results belong to another sweep*vcs=1,2*");
  icn_test_expect_refusal ("sweep " SMALL " seed=2 --vary vcs=1,2,4 --merge --parts few",
                           "few/1-of-2.part: These partial results belong to another sweep*");
  icn_test_expect_refusal ("sweep " SMALL " --shard 1/2 --parts few",
                           "few/1-of-2.part: These partial results belong to another sweep*");
  icn_test_write ("few/notes.part", "Not a sweep\n");
  icn_test_expect_refusal ("sweep --merge few",
                           "few/notes.part: This file does not hold partial results of a sweep.");
  icn_test_expect_refusal ("sweep --merge", "There are no parts in “icn-parts”*");
}

/* The files that a scenario varies are beside it, and a part is stale once one of them changes. */
static void
test_changed_file (void)
{
  icn_test_write ("study/a.edges", "0 1\n1 2\n");
  icn_test_write ("study/b.edges", "0 1\n1 2\n2 0\n");
  icn_test_write ("study/s.icn",
                  "[scenario]\nformat=1\n[run]\ncycles=200\nvary=file=a.edges,b.edges load=0.1\n");
  icn_test_expect (0, "sweep study/s.icn --shard 1/1", "part=\"icn-parts/1-of-1.part\"");
  icn_test_expect (0, "sweep --merge",
                   "curves.0.zero_load_latency=3.889 curves.1.zero_load_latency=3.667");
  icn_test_write ("study/b.edges", "0 1\n0 2\n");
  icn_test_expect_refusal (
      "sweep --merge", "*icn-parts/1-of-1.part: These partial results belong to another sweep*");
}

/* A kill leaves the journal cut off anywhere. */
static void
test_resuming (void)
{
  const char *words = "sweep " SMALL " --parts kept --json";
  g_autofree char *expected = call (words);
  g_autofree char *journal = icn_test_read ("kept/1-of-1.part");
  const guint n_points = count_points ("kept/1-of-1.part");
  char *cut = journal;

  for (guint i = 0; i < 5; i++)
    cut = strchr (cut, '\n') + 1;
  cut[100] = '\0';
  icn_test_write ("kept/1-of-1.part", journal);
  icn_test_expect_refusal ("sweep --merge kept", "kept/1-of-1.part: This part is not finished.*");

  g_auto (IcnReply) reply = icn_test_call (NULL, words);
  g_assert_cmpstr (reply.messages, ==, "icn: Resuming, with 4 points already done.\n");
  g_assert_cmpstr (reply.output, ==, expected);
  g_assert_cmpuint (count_points ("kept/1-of-1.part"), ==, n_points + 1);
}

/* With no folder named, the points outlast a failure, and go once the result is out. */
static void
test_cache (void)
{
  g_autofree char *link = icn_test_locate ("taken.csv");

  g_assert_no_errno (symlink ("nowhere/a.csv", link));
  icn_test_expect_refusal ("sweep " SMALL " --csv taken.csv", "*taken.csv*");

  g_auto (IcnReply) second = icn_test_call (NULL, "sweep " SMALL);
  g_auto (IcnReply) third = icn_test_call (NULL, "sweep " SMALL);
  icn_test_check_text (second.messages, "icn: Resuming, with * points already done.\n");
  g_assert_cmpstr (third.messages, ==, "");
  g_assert_cmpstr (second.output, ==, third.output);
}

/* Saving leaves a link a link, a pipe a pipe, and a private file private. */
static void
test_outputs (void)
{
  g_autofree char *real = icn_test_locate ("real.csv");
  g_autofree char *link = icn_test_locate ("link.csv");
  g_autofree char *fifo = icn_test_locate ("pipe");
  g_autofree char *expected = call ("sweep " SMALL " --vary load=0.1 --csv -");
  char piped[2048] = "";
  GStatBuf file;

  icn_test_check_text (expected, "label,status,*,finished,0.1,*");
  icn_test_write ("real.csv", "0 1\n");
  g_assert_no_errno (g_chmod (real, 0600));
  g_assert_no_errno (symlink ("real.csv", link));
  icn_test_expect_refusal ("sweep real.csv --csv link.csv", "--csv: The command already reads *");
  icn_test_expect_refusal ("place file=real.csv --csv real.csv", "--csv: The command already *");
  icn_test_expect_refusal ("sweep --csv a.svg --plot ./a.svg", "--csv: The command already *");
  icn_test_expect_refusal ("sweep --csv .", ". could not be saved: It is a folder.*");
  g_free (call ("sweep " SMALL " --vary load=0.1 --csv link.csv"));

  g_autofree char *saved = icn_test_read ("real.csv");
  g_assert_cmpstr (saved, ==, expected);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (real, &file));
  g_assert_cmpuint (file.st_mode & 0777, ==, 0600);

  g_assert_no_errno (mkfifo (fifo, 0600));

  const int reader = g_open (fifo, O_RDONLY | O_NONBLOCK, 0);
  g_free (call ("sweep " SMALL " --vary load=0.1 --csv pipe"));
  g_assert_cmpint (read (reader, piped, sizeof piped - 1), >, 0);
  g_assert_cmpstr (piped, ==, expected);
  g_close (reader, NULL);
}

static void
test_figures (void)
{
  static const char *const cases[][2] = {
    { "view=charts vary=vcs=1,2", "*>Zero load 4.78<*>Throughput<*>vcs=2<*>M/D/1 estimate<*" },
    { "chart=parts", "*>Hops<*>Serialisation<*>Contention<*>Queueing<*" },
    { "view=charts chart=histogram load=0.123", "*at a load of 0.123*undelivered*>Median: *" },
    { "view=charts chart=fairness style=mono", "*Jain’s index*>Source terminal<*" },
    { "view=charts chart=throughput topology=omega nodes=4 flow-control=drop packet-flits=1",
      "*>Patel’s formula<*" },
    { "show=bottleneck traffic=transpose", "*The bottleneck is 1 → 0, and 3 more*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words =
          g_strconcat ("figure " SMALL " width=1100 -o a.svg ", cases[i][0], NULL);

      g_free (call (words));

      g_autofree char *svg = icn_test_read ("a.svg");
      icn_test_check_text (svg, cases[i][1]);
    }
}

/* On a line of two, each packet goes to the other node over a link of its own, and all get through.
 */
static void
test_tables (void)
{
  g_autofree char *several = call (
      "sweep topology=line nodes=2 traffic=neighbor packet-flits=1 cycles=200 --vary vcs=1,2 --vary load=0.5,1");
  g_autofree char *dropping =
      call ("sweep topology=omega flow-control=drop cycles=99 --vary load=1");
  g_autofree char *faulty = call ("sweep " SMALL " failed-links=0-1 --vary load=0.1");
  g_autofree char *stuck = call ("sweep example=four-worms --vary load=0.9");
  g_auto (IcnReply) idle = icn_test_call (NULL, "sweep " SMALL " load=0.3 log=true");

  icn_test_check_text (
      several,
      "*\n  Curve  Zero-load latency  Highest throughput*\n  vcs=1  1 cycles    *  1    *\n  vcs=2  1 cycles *");
  icn_test_check_text (dropping, "*  Lost  *");
  icn_test_check_text (faulty, "*  0   *Finished, with * lost or with no route\n*");
  icn_test_check_text (stuck, "*Highest throughput  —\n*Deadlocked in cycle *");
  icn_test_check_text (idle.messages,
                       "icn: log: *only with --plot.\nicn: load: *--vary load=0.3.\n");
}

static void
test_refusals (void)
{
  icn_test_expect_refusal ("sweep buffer=4 vcs=1,2,4", "vcs: * write --vary vcs=1,2,4.");
  icn_test_expect_refusal ("sweep routing=dor,o1turn",
                           "routing: * write --vary routing=dor,o1turn.");
  icn_test_expect_refusal ("sweep --vary vcs", "vary: “vcs” lists no values.*");
  icn_test_expect_refusal ("sweep --vary vsc=1,2", "vary: There is no key “vsc”.*");
  icn_test_expect_refusal ("sweep --vary vcs=1 --vary vcs=2",
                           "vary: The key “vcs” is varied twice.*");
  icn_test_expect_refusal ("sweep --vary routing=dor,nca", "With routing=nca: routing: *");
  icn_test_expect_refusal ("sweep --vary load=0.5,2", "vary: load: *");
  icn_test_expect_refusal ("sweep --shard 0/2", "--shard: “0/2” is not I/N*");
  icn_test_expect_refusal ("sweep --shard 1/2 --csv a.csv", "A shard only writes its own part.*");
  icn_test_expect_refusal ("sweep --plot nowhere/a.svg", "*: There is no folder “nowhere”.");
  icn_test_expect_refusal ("figure routing=west-first show=bottleneck -o a.svg",
                           "show: The bottleneck is not known.*");
}

#define PROGRAM "topology=crossbar nodes=8 workload=broadcast algorithm=linear send-overhead=94"

/* With two ranks the time is 500 cycles of computing, and 94 + 6 for the message. */
static void
test_speedup (void)
{
  icn_test_expect (
      0, "sweep " PROGRAM " serial-fraction=0 work-cycles=1000 --csv a.csv --plot a.svg",
      "curves.0.experiment=\"speedup\" curves.0.peak.ranks.0=3 curves.0.peak.falls=true curves.0.points.1.ranks=2 curves.0.points.1.speedup=1.6667 curves.0.points.1.amdahl=2 curves.0.points.1.completion_cycles=600");
  icn_test_expect (0, "run " PROGRAM " ranks=2 compute-cycles=500", "completion_cycles=600");
  g_free (call ("figure view=charts " PROGRAM " serial-fraction=0 work-cycles=1000 -o b.svg"));
  check_same_files ("a.svg", "b.svg");
  g_free (call ("sweep " PROGRAM " serial-fraction=0 work-cycles=1000 --shard 1/1"));
  g_free (call ("sweep --merge --csv b.csv"));
  check_same_files ("a.csv", "b.csv");

  g_autofree char *table = icn_test_read ("a.csv");
  g_autofree char *figure = icn_test_read ("a.svg");
  icn_test_check_text (
      table,
      "label,status,ranks,speedup,efficiency,amdahl,*,finished,2,1.666666667,0.8333333333,2,2,0,500,100,600,1\n*");
  icn_test_check_text (figure, "*Peak 1.9 at 3*Amdahl*Gustafson*");
}

static void
test_programs (void)
{
  g_autofree char *gaps = call ("sweep size=2x4 workload=all-to-all algorithm=recursive-doubling");

  icn_test_check_text (
      gaps, "*4 points have no result. The first is the one with 3 processors.*power of two*");
  icn_test_expect (
      0, "sweep topology=ring nodes=8 vcs=1 buffer=1 workload=all-to-all --vary ranks=8,9",
      "curves.0.points.0.status=\"deadlocked\" curves.0.points.0.speedup=null curves.0.points.1.status=\"omitted\" curves.0.peak.speedup=null");
  icn_test_expect (
      0,
      "sweep example=interfaces --vary host-interface=dimm --vary message-bytes=984 chart=parts -o a.svg",
      "curves.0.startup_ns=201 curves.0.top_bandwidth_mb_s=984.0 curves.0.points.0.formula_latency_ns=1201.0 curves.0.points.0.software_ns=195");
  icn_test_expect (0, "sweep " SMALL " workload=barrier experiment=load --vary load=0.1",
                   "curves.0.points.0.load=0.1");
  icn_test_expect_refusal ("sweep workload=barrier chart=histogram",
                           "*both, speedup, efficiency, parts.*");
  icn_test_expect_refusal ("figure view=charts chart=speedup -o a.svg", "*experiment=load*");
  icn_test_expect_refusal ("sweep --vary workload=none,barrier",
                           "With workload=barrier: *a different x axis*");
  icn_test_expect_refusal ("sweep workload=barrier --vary compute-cycles=1,2", "*sets the key*");
  icn_test_expect_refusal ("sweep workload=barrier ranks=1 experiment=message-size", "*two ranks*");
}

/* Two flows share the middle link of the line, so it carries a load of 0.5 however long it is. */
static void
test_long_links (void)
{
#define LONG_LINE "topology=line nodes=4 traffic=bit-complement link-latency=400"
  icn_test_expect (0, "run " LONG_LINE " load=0.45", "status=\"finished\"");
  icn_test_expect (0, "run " LONG_LINE " load=0.6", "status=\"saturated\"");

  g_autoptr (JsonNode) answer = icn_test_ask (0, "sweep " LONG_LINE);
  const double saturation = json_node_get_double (icn_test_find (answer, "curves.0.saturation"));

  g_assert_cmpfloat (saturation, >, 0.45);
  g_assert_cmpfloat (saturation, <=, 0.5);
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/sweep/fields", test_fields);
  g_test_add_func ("/sweep/long-links", test_long_links);
  g_test_add_func ("/sweep/shards", test_shards);
  g_test_add_func ("/sweep/changed-file", test_changed_file);
  g_test_add_func ("/sweep/resuming", test_resuming);
  g_test_add_func ("/sweep/cache", test_cache);
  g_test_add_func ("/sweep/outputs", test_outputs);
  g_test_add_func ("/sweep/figures", test_figures);
  g_test_add_func ("/sweep/tables", test_tables);
  g_test_add_func ("/sweep/refusals", test_refusals);
  g_test_add_func ("/cli/sweep/speedup", test_speedup);
  g_test_add_func ("/cli/sweep/programs", test_programs);
  return g_test_run ();
}
