/* Input that few would type, of the kinds that the fuzzer has shown to matter. */
#include "icn-test-cli.h"

#define LONG_NAME "a_name_that_is_a_good_deal_longer_than_the_part_of_it_that_a_message_would_show"

/* Saved bare, each name would lose its quotes, or what looks like a remark. */
static void
test_saved_values (void)
{
  icn_test_write ("'pair'", "0 1\n");
  icn_test_write ("quoted.icn", "[network]\ntopology=file\nfile='''pair'''\n");
  icn_test_expect (0, "convert quoted.icn -o copy.icn", "links=1");
  icn_test_expect (0, "info copy.icn", "links=1");
  icn_test_write ("remark.icn", "[network]\nlinks='a-b # c, a-d'\n");
  icn_test_expect (0, "convert remark.icn -o copy.icn", "links=2");
  icn_test_expect (0, "info copy.icn", "links=2");
}

static void
test_saved_bytes (void)
{
  icn_test_write ("caf\xe9/pair.edges", "0 1\n");
  icn_test_write ("caf\xe9/a.lesson", "[step]\ntopology=file\nfile=pair.edges\n");
  icn_test_expect_refusal ("lesson caf\xe9/a.lesson -o b.lesson",
                           "*file: The value is not UTF-8 text.");
  icn_test_expect_refusal ("lesson caf\xe9/a.lesson step=1 -o b.icn",
                           "*file: The value is not UTF-8 text.");
}

static void
test_saved_lesson (void)
{
  icn_test_write ("a.lesson", "[step]\nlinks=a-b, b-c # d\nlink='a-b'\n"
                              "question=How many?\nask=diameter\nexpect='2 # hops'\n");
  icn_test_expect (0, "lesson a.lesson -o b.lesson", "");

  g_autofree char *copy = icn_test_read ("b.lesson");
  icn_test_check_text (copy, "*\nexpect='2 # hops'\n*");
}

static void
test_long_names (void)
{
  icn_test_write (LONG_NAME ".edges", "0 1\n");
  icn_test_write ("path.edges", "0 1\n1 2\n");
  icn_test_write ("a.lesson",
                  "[step]\ntopology=file\nfile=path.edges\nquestion=Which?\n"
                  "among=file=path.edges," LONG_NAME ".edges\nask=diameter\npick=lowest\n"
                  "[step]\ntopology=drawn\nlinks=" LONG_NAME "-b,b-c\npackets=" LONG_NAME
                  "-c\nlink=" LONG_NAME "-b\n");

  g_autofree char *path = icn_test_locate (LONG_NAME ".edges");
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *words = g_strconcat ("lesson a.lesson step=1 answer=", quoted, NULL);
  icn_test_expect (0, words, "right=true");
  icn_test_expect (0, "lesson a.lesson step=2", "ok=true");
}

static void
test_journal_heading (void)
{
  const char *const fingerprints[] = { "'\xff'", "'\\ud800'", "'\\U7fffffff'" };

  for (guint i = 0; i < G_N_ELEMENTS (fingerprints); i++)
    {
      g_autofree char *text = g_strdup_printf ("icn sweep 1 (%s, 0, 1, [])\n", fingerprints[i]);

      icn_test_write ("a.part", text);
      icn_test_expect_refusal ("sweep --merge a.part",
                               "a.part: This file does not hold partial results of a sweep.");
    }
}

/* Puts @number at @place in the journal's first reading, under a digest that is right. */
static void
forge_reading (const char *journal, guint place, const char *number)
{
  g_auto (GStrv) lines = g_strsplit (journal, "\n", 3);
  g_autofree char *pattern = g_strdup_printf ("\\[\\[(?:[^,]*, ){%u}\\K[^,]*", place);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *body =
      g_regex_replace_literal (regex, strchr (lines[1], ' ') + 1, -1, 0, number, 0, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, body, -1);
  g_autofree char *text = g_strdup_printf ("%s\n%s %s\n%s", lines[0], digest, body, lines[2]);

  icn_test_write ("a.part", text);
}

/* A reading that cannot be true is passed over like a damaged one. */
static void
test_impossible_readings (void)
{
  const char *const numbers[] = { "1e307", "-1.0", "nan" };
  const guint places[] = { 0, 3, 7 }; /* the load, and the packets undelivered and lost */

  icn_test_expect (0, "sweep size=2x2 cycles=100 vary=load=0.1 --shard 1/1", "");

  g_autofree char *journal = icn_test_read ("icn-parts/1-of-1.part");
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      forge_reading (journal, places[i], numbers[i]);
      icn_test_expect (
          0, "sweep --merge a.part",
          "curves.0.points.0.load=0.1 curves.0.points.0.packets_lost=0 curves.0.points.0.packets_undelivered=0");
    }
}

static void
test_broken_figure (void)
{
  icn_test_write ("a.svg", "<a→b/>");

  g_auto (IcnReply) reply = icn_test_call (NULL, "info a.svg");
  g_assert_cmpint (reply.status, ==, 2);
  g_assert_true (g_utf8_validate (reply.messages, -1, NULL));
  icn_test_check_text (reply.messages, "icn: a.svg: This is not well-formed XML: *");
}

static void
test_backslashes (void)
{
  const char *const lines[] = { "title=\\h\\", "title=\\h\\d", "title=\\\\\\" };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      icn_test_write ("a.icn", lines[i]);
      icn_test_expect_refusal ("info a.icn", "a.icn:1: title: A backslash must be doubled.*");
    }
}

static void
test_empty_prose (void)
{
  icn_test_write ("a.lesson", "[step]\nask=diameter\nquestion=\n");
  icn_test_expect_refusal ("lesson a.lesson -o b.lesson", "a.lesson:2: ask: *needs “question”*");
  icn_test_write ("a.lesson", "[step]\nask=diameter\nquestion=A\nquestion=\nquestion=\n B\n");
  icn_test_expect (0, "lesson a.lesson", "steps.0.question=\"A\\nB\"");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/odd-input/saved-values", test_saved_values);
  g_test_add_func ("/odd-input/saved-bytes", test_saved_bytes);
  g_test_add_func ("/odd-input/saved-lesson", test_saved_lesson);
  g_test_add_func ("/odd-input/long-names", test_long_names);
  g_test_add_func ("/odd-input/journal-heading", test_journal_heading);
  g_test_add_func ("/odd-input/impossible-readings", test_impossible_readings);
  g_test_add_func ("/odd-input/broken-figure", test_broken_figure);
  g_test_add_func ("/odd-input/backslashes", test_backslashes);
  g_test_add_func ("/odd-input/empty-prose", test_empty_prose);
  return g_test_run ();
}
