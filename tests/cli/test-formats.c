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

  copy ("lab.icn", "format=1\n", "format=2\nnovelty=1\n");
  icn_test_expect_refusal ("run lab.icn", "lab.icn:2: This scenario has format 2, *format 1.*");
}

static void
test_lesson (void)
{
  copy ("lab.icn", NULL, NULL);
  copy ("lab.lesson", NULL, NULL);
  icn_test_expect (0, "lesson lab.lesson",
                   "ok=true steps.1.number=32.0 steps.2.choices.1.right=true "
                   "steps.3.answer=\"6\" steps.4.kind=\"task\"");
  copy ("lab.lesson", "format=1\n", "format=2\nnovelty=1\n");
  icn_test_expect_refusal ("lesson lab.lesson",
                           "lab.lesson:2: This lesson has format 2, *format 1.*");
}

/* Two ranks send two messages of their own, one in each of four rooted collectives, and two in each
 * of the other four. */
static void
test_trace (void)
{
  copy ("lab.trace", NULL, NULL);
  icn_test_expect (0, "run lab.trace", "ranks_finished=2 messages_delivered=14 bytes=4288");
  copy ("lab.trace", "icn-trace 1\n", "icn-trace 2\nnovelty 1\n");
  icn_test_expect_refusal ("run lab.trace", "*lab.trace:1: This trace has format 2, *format 1.*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/formats/scenario", test_scenario);
  g_test_add_func ("/formats/lesson", test_lesson);
  g_test_add_func ("/formats/trace", test_trace);
  return g_test_run ();
}
