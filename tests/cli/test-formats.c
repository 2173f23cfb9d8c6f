/* Files of format 1 must always open, so those of format-1/ are never edited. A newer format is
 * refused by its number. */
#include "icn-test-cli.h"

/* Copies a fixture into the test case's folder, with @old changed to @new unless that is NULL. */
static void
copy (const char *name, const char *old, const char *new)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "cli", "format-1", name, NULL);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));

  g_autoptr (GString) text = g_string_new (contents);
  if (old != NULL)
    g_assert_cmpuint (g_string_replace (text, old, new, 0), ==, 1);
  icn_test_write (name, text->str);
}

/* The pipelined router takes 4(H + 1) + H × L + P + 2 cycles. The longest cable passes three
 * cabinets of 0.6 m, and has 4 m of slack. */
static void
test_scenario (void)
{
  copy ("lab.icn", NULL, NULL);
  icn_test_expect (0, "run lab.icn", "seed=7 packets.0.latency=24 packets.1.latency=14");
  icn_test_expect (0, "place lab.icn", "cabinets=4 longest_cable_m=5.8");

  g_auto (IcnReply) reply = icn_test_call (NULL, "run lab.icn");
  g_assert_cmpstr (reply.messages, ==, "");

  copy ("lab.icn", "format=1\n", "format=3\nnovelty=1\n");
  icn_test_expect_refusal ("run lab.icn",
                           "lab.icn:2: This scenario has format 3, *formats 1 to 2.*");
}

static void
test_lesson (void)
{
  copy ("lab.icn", NULL, NULL);
  copy ("lab.lesson", NULL, NULL);
  icn_test_expect (0, "lesson lab.lesson",
                   "ok=true steps.1.number=32.0 steps.2.choices.1.right=true "
                   "steps.3.answer=\"6\" steps.4.kind=\"task\"");
  copy ("lab.lesson", "format=1\n", "format=3\nnovelty=1\n");
  icn_test_expect_refusal ("lesson lab.lesson",
                           "lab.lesson:2: This lesson has format 3, *formats 1 to 2.*");
}

/* The first release saved these, and each pins a path or names a cable that a corrected default
 * does not have. Routers are numbered as they first appear. */
static void
test_earlier_defaults (void)
{
  static const char *const names[] = { "spine-root.icn",  "spine-root.svg", "both-ends.icn",
                                       "both-ends.edges", "invisible.icn",  "invisible.dot" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    copy (names[i], NULL, NULL);
  icn_test_expect (0, "run spine-root.icn", "packets.0.path=[0,2,3] packets.1.path=[0,1,3]");
  icn_test_expect (0, "run spine-root.svg", "packets.0.path=[0,2,3]");
  icn_test_expect (0, "run both-ends.icn", "packets_delivered=1");
  icn_test_expect (0, "info both-ends.icn", "links=8");
  icn_test_expect (0, "run invisible.icn", "packets.0.path=[0,2]");
  icn_test_expect (0, "convert invisible.icn -o invisible.graphml", "links=3");

  /* A typed file may leave its topology to be implied. */
  copy ("spine-root.icn", "topology=drawn\n", "");
  icn_test_expect (0, "run spine-root.icn", "packets.0.path=[0,2,3]");
  copy ("both-ends.icn", "topology=file\n", "");
  icn_test_expect (0, "info both-ends.icn", "links=8");

  /* The cable may be named by the second side alone, or by a lesson's solution. */
  copy ("both-ends.icn", "packets=0-1~2", "versus=failed-links=0-1~2");
  icn_test_expect (0, "run both-ends.icn", "versus.packets_unroutable=0");
  icn_test_write ("cable.lesson",
                  "[lesson]\nformat=1\n[step]\ntopology=file\nfile=both-ends.edges\n"
                  "question=Cut one.\ngoal=links=7\nmay-change=failed-links\n"
                  "solution=failed-links=0-1~2\n");
  icn_test_expect (0, "lesson cable.lesson", "ok=true");

  /* A copy is in format 2, so it must keep what only a solution or an alternative needs. */
  icn_test_write ("root.lesson", "[lesson]\nformat=1\n[step]\nlinks=s0-a,s0-b,s1-a,s1-b\n"
                                 "question=Which is faster?\nask=latency\n"
                                 "among=packets=s0-a-s1/1;s0-b-s1/4\n");
  icn_test_expect (0, "lesson root.lesson -o root-copy.lesson", "");
  icn_test_expect (0, "lesson root-copy.lesson", "ok=true");
  icn_test_expect (0, "lesson cable.lesson -o cable-copy.lesson", "");
  icn_test_expect (0, "lesson cable-copy.lesson", "ok=true");

  /* Saved again, it says what it needs. A file of format 2 gets no such help. */
  icn_test_expect (0, "convert spine-root.icn -o again.icn", "links=4");
  icn_test_expect (0, "run again.icn", "packets.0.path=[0,2,3]");

  g_autofree char *saved = icn_test_read ("again.icn");
  icn_test_check_text (saved, "*\nformat=2\n*\nup-down-root=#0\n*");
  copy ("spine-root.icn", "format=1", "format=2");
  icn_test_expect_refusal ("run spine-root.icn", "*packets: *The routing does not take *");
}

/* These fit the corrected defaults, and so get them. */
static void
test_corrected_defaults (void)
{
  copy ("fabric.icn", NULL, NULL);
  copy ("dragonfly.icn", NULL, NULL);
  copy ("dragonfly-witness.icn", NULL, NULL);
  icn_test_expect (0, "run fabric.icn", "packets.0.path=[1,0,2]");
  icn_test_expect (0, "info fabric.icn traffic=bit-complement", "ideal_throughput=1");
  icn_test_expect (0, "run dragonfly.icn", "packets.0.path=[3,0,8,11]");

  /* Three groups have 6 local links each, and each of their three pairs has 4 · 2 / 2 global. */
  icn_test_expect (0, "info dragonfly.icn", "links=30");
  icn_test_expect (1, "run dragonfly-witness.icn", "status=\"deadlocked\"");
}

/* The cabinets were arranged in one row, where the first release measured 34 m of cable. */
static void
test_arrangement (void)
{
  copy ("moved.icn", NULL, NULL);
  icn_test_expect (0, "place moved.icn", "total_cable_m=34.0");
}

/* Format 1 read the mix as packets of 5 flits. Four ports at $1.5 and 4.6 m of copper cable at $40
 * and $16 per metre cost $119.6. */
static void
test_commas (void)
{
  copy ("commas.icn", NULL, NULL);
  copy ("pins.lesson", NULL, NULL);
  icn_test_expect (0, "run commas.icn", "serialisation=4.000 versus.serialisation=4.000");
  icn_test_expect (0, "lesson pins.lesson", "ok=true steps.0.number=2.0 steps.1.number=119.6");
  icn_test_expect (0, "lesson pins.lesson -o copy.lesson", "");
  icn_test_expect (0, "lesson copy.lesson", "ok=true");
  copy ("commas.icn", "format=1", "format=2");
  icn_test_expect_refusal ("run commas.icn", "*packet-mix: * can be read as *");
}

/* Two ranks send two messages of their own, one in each of four rooted collectives, and two in each
 * of the other four. */
static void
test_trace (void)
{
  copy ("lab.trace", NULL, NULL);
  icn_test_expect (0, "run lab.trace", "ranks_finished=2 messages_delivered=14 bytes=4288");
  copy ("lab.trace", "icn-trace 1\n", "icn-trace 3\nnovelty 1\n");
  icn_test_expect_refusal ("run lab.trace",
                           "*lab.trace:1: This trace has format 3, *formats 1 to 2.*");
}

/* The first release recorded these two, and gave these figures for them. */
static void
test_recordings (void)
{
  copy ("heat.trace", NULL, NULL);
  icn_test_expect (0, "run heat.trace",
                   "messages_delivered=35 bytes=8216 completion_cycles=1442496");
  copy ("calls.trace", NULL, NULL);
  icn_test_expect (0, "run calls.trace",
                   "messages_delivered=43 bytes=432 completion_cycles=20577271");
}

static void
write_ring (guint format, const char *keys)
{
  g_autofree char *text = g_strdup_printf (
      "format=%u\ntopology=ring\nnodes=8\nload=1\nrouting=dor\n%s\n", format, keys);

  icn_test_write ("ring.icn", text);
}

/* In format 1, only Greenred read these keys. The first release found this deadlock in cycle 204.
 */
static void
test_greenred_keys (void)
{
  write_ring (1, "vcs=1\nrecovery=true\nrecovery-timeout=3\ninjection-limit=50");
  icn_test_expect (1, "run ring.icn", "deadlock.cycle=204 packets_delivered=212");
  write_ring (1, "vcs=1\nrecovery=perhaps\nrecovery-timeout=0\ninjection-limit=500");
  icn_test_expect (1, "run ring.icn", "deadlock.cycle=204 packets_delivered=212");

  write_ring (1, "recovery=yes");
  icn_test_expect (0, "check ring.icn", "verdict=\"free\"");
  icn_test_expect (0, "check ring.icn recovery=true", "verdict=\"recovers\"");
  g_auto (IcnReply) reply = icn_test_call (NULL, "check ring.icn");
  g_assert_nonnull (strstr (reply.messages, "“recovery” had no effect"));
  write_ring (2, "recovery=yes");
  icn_test_expect (0, "check ring.icn", "verdict=\"recovers\"");

  icn_test_write ("green.icn", "format=1\ntopology=dragonfly\nrouting=greenred\nrecovery=true\n");
  icn_test_expect (0, "check green.icn", "verdict=\"recovers\"");
  icn_test_expect (0, "check green.icn routing=ugal", "verdict=\"free\"");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/formats/scenario", test_scenario);
  g_test_add_func ("/formats/lesson", test_lesson);
  g_test_add_func ("/formats/earlier-defaults", test_earlier_defaults);
  g_test_add_func ("/formats/corrected-defaults", test_corrected_defaults);
  g_test_add_func ("/formats/arrangement", test_arrangement);
  g_test_add_func ("/formats/commas", test_commas);
  g_test_add_func ("/formats/greenred-keys", test_greenred_keys);
  g_test_add_func ("/formats/trace", test_trace);
  g_test_add_func ("/formats/recordings", test_recordings);
  return g_test_run ();
}
