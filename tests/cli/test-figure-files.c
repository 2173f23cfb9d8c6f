/* What a figure's file holds besides one picture: its scenario, its frames, and text for TeX. */
#include <string.h>

#include "icn-test-cli.h"

#define ODD_TEXT "<&]]>-- \"é\" &amp; 网络"

/* Draws @keys, and then that figure alone, which must come out the same. */
static void
check_reopening (const char *keys)
{
  g_autofree char *words = g_strconcat ("figure -o first.svg ", keys, NULL);

  icn_test_expect (0, words, "");
  icn_test_expect (0, "figure first.svg -o second.svg", "");

  g_autofree char *first = icn_test_read ("first.svg");
  g_autofree char *second = icn_test_read ("second.svg");
  g_assert_cmpstr (first, ==, second);
}

static void
test_reopening (void)
{
  static const char *const figures[] = {
    "example=four-worms at=3 packet=B style=mono legend=false",
    "topology=hypercube labels=binary routing=minimal-adaptive from=0110 to=1101 path=3",
    "topology=torus load=0.3 seed=9 at=12 link=1-2 width=column",
    "example=pipeline view=timeline",
    "example=ring-deadlock view=dependency-graph caption=false",
    "example=omega-blocks step=2",
    "topology=dragonfly view=floor node=S5",
    "view=router node=5 at=9",
    "example=two-routings at=6",
    "example=script-dateline at=2",
    "size=2x2 warmup=50 cycles=100 vary=load=0.1,0.2 chart=throughput theory=false",
  };

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    check_reopening (figures[i]);
}

/* The figure needs no other file, and its run is the scenario's: H + P − 1 cycles. */
static void
test_own_text (void)
{
  icn_test_write ("towns.csv", "from,to\n\"]]>\",A&B\nA&B,\"<!--\"\n");
  check_reopening ("towns.csv packets=#0-#2/5 at=1 'title=" ODD_TEXT "'");
  icn_test_write ("towns.csv", "");
  icn_test_expect (0, "run first.svg", "packets.0.latency=6");
  icn_test_expect (0, "convert first.svg -o back.icn", "");

  g_autofree char *svg = icn_test_read ("first.svg");
  g_autofree char *scenario = icn_test_read ("back.icn");
  g_assert_null (strstr (svg, "]]>"));
  g_assert_null (strstr (svg, "<!--"));
  icn_test_check_text (scenario, "*\ntitle=" ODD_TEXT "\n*");
}

static void
test_question_version (void)
{
  /* The keys, and a part of the answer. */
  static const char *const cases[][2] = {
    { "topology=ring nodes=4 one-way=true vcs=1 packets=0-2/9,1-3/9,2-0/9,3-1/9 at=9", "Deadlock" },
    { "topology=ring vcs=1 view=dependencies", "deadlock" },
    { "router=pipelined packets=0-1/1 view=timeline", "VA 1" },
    { "topology=omega permutation='0->2, 6->3'", "onflict" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *whole = g_strconcat ("figure -o answer.svg ", cases[i][0], NULL);
      g_autofree char *asked = g_strconcat ("figure -o q.svg question=true ", cases[i][0], NULL);

      icn_test_expect (0, whole, "");
      icn_test_expect (0, asked, "");

      g_autofree char *answer = icn_test_read ("answer.svg");
      g_autofree char *question = icn_test_read ("q.svg");
      g_assert_nonnull (strstr (answer, cases[i][1]));
      g_assert_null (strstr (question, cases[i][1]));
      g_assert_null (strstr (question, "metadata"));
    }
  icn_test_expect_refusal ("run q.svg", "q.svg: This picture carries no scenario.*");
}

/* Returns the cycle in the caption of each frame, as "2 3 4 ". */
static char *
list_frames (const char *keys)
{
  g_autofree char *words = g_strconcat ("figure -o film.svg ", keys, NULL);
  GString *cycles = g_string_new (NULL);

  icn_test_expect (0, words, "");

  g_autofree char *svg = icn_test_read ("film.svg");
  g_auto (GStrv) frames = g_strsplit (svg, "<animate ", -1);
  for (guint i = 1; frames[i] != NULL; i++)
    {
      const char *caption = strstr (frames[i], "Cycle ");

      g_assert_nonnull (caption);
      g_string_append_printf (cycles, "%" G_GUINT64_FORMAT " ",
                              g_ascii_strtoull (caption + strlen ("Cycle "), NULL, 10));
    }
  return g_string_free (cycles, FALSE);
}

/* On the network, flits glide through seven more frames on their way to the next cycle. */
static void
test_animation (void)
{
  g_autofree char *router = list_frames ("view=router node=5 load=0.5 at=2 until=6");
  g_autofree char *network = list_frames ("packets=0-15 at=1 until=3 speed=2");
  g_autofree char *svg = icn_test_read ("film.svg");

  g_assert_cmpstr (router, ==, "2 3 4 5 6 ");
  g_assert_cmpstr (network, ==, "1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 ");
  /* Two cycles of half a second, and two seconds of rest. */
  icn_test_check_text (svg, "*keyTimes=\"0;0.166667;*dur=\"3s\"*keyTimes=\"0;0.333333;1.000000\"*");
}

/* Cairo writes the tree of pages in plain text, unless it packs all objects into streams. */
static void
check_pages (const char *keys, guint n_pages)
{
  g_autofree char *words = g_strconcat ("figure -o pages.pdf ", keys, NULL);
  g_autofree char *path = icn_test_locate ("pages.pdf");
  g_autofree char *pattern = g_strdup_printf ("*/Type /Pages*/Count %u\n*", n_pages);
  g_autofree char *bytes = NULL;
  gsize length = 0;

  icn_test_expect (0, words, "");
  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));

  g_autofree char *text = g_utf8_make_valid (bytes, (gssize) length);
  if (strstr (text, "/ObjStm") != NULL)
    g_test_skip ("This Cairo compresses the tree of pages");
  else
    icn_test_check_text (text, pattern);
}

static void
test_pages (void)
{
  check_pages ("packets=0-15 at=2", 1);
  check_pages ("packets=0-15 at=2 until=6", 5);
  check_pages ("view=timeline packets=0-15 until=3", 4);
  icn_test_expect_refusal ("figure -o out.png until=3", "A range of cycles needs an animated SVG*");
  icn_test_expect_refusal ("figure -o out.pdf until=100000", "until: A range can have at most *");
}

/* A router on a pair's way is marked, and one at its end is not marked twice. */
static void
test_marked_router (void)
{
  static const char *const nodes[] = { "", "node=3", "node=1" };
  guint n_lines[G_N_ELEMENTS (nodes)];

  for (guint i = 0; i < G_N_ELEMENTS (nodes); i++)
    {
      g_autofree char *words =
          g_strconcat ("figure -o pair.tikz size=2x2 from=0 to=3 ", nodes[i], NULL);

      icn_test_expect (0, words, "");

      g_autofree char *tikz = icn_test_read ("pair.tikz");
      g_auto (GStrv) lines = g_strsplit (tikz, "\n", -1);
      n_lines[i] = g_strv_length (lines);
    }
  g_assert_cmpuint (n_lines[1], ==, n_lines[0]);
  g_assert_cmpuint (n_lines[2], >, n_lines[0]);
}

static void
test_tex (void)
{
  icn_test_expect (0, "figure -o out.tikz size=2x2 'title=\\input{x} 5% $a_b^c #1&~--é'", "");
  icn_test_expect (0, "figure -o out.tex size=2x2 'title=网络 \\end'", "");

  g_autofree char *tikz = icn_test_read ("out.tikz");
  g_autofree char *tex = icn_test_read ("out.tex");
  icn_test_check_text (tikz, "\\begin{tikzpicture}*$\\backslash$input\\{x\\}\\ 5\\%\\ "
                             "\\$a\\_b\\^{}c\\ \\#1\\&\\~{}-{}-{}\\'{e}};\n*\\end{tikzpicture}\n");
  /* What TeX's fonts lack is drawn as outlines. */
  g_assert_true (g_str_is_ascii (tex));
  icn_test_check_text (tex, "\\documentclass*\\end{document}\n");
  g_assert_null (strstr (tex, "\\end}"));
}

/* The first is too large for TeX's memory in one piece, and the second is 5.3 m wide. */
static void
test_tex_compiles (void)
{
  static const char *const figures[] = { "size=20x20 width=4000", "size=2x2 width=20000" };
  g_autofree char *program = g_find_program_in_path ("pdflatex");
  g_autofree char *folder = icn_test_locate (".");

  icn_test_expect_refusal ("figure -o out.tex size=32x32 width=8000",
                           "*20000 shapes*Export a PDF*");
  if (program == NULL)
    {
      g_test_skip ("pdflatex is not installed");
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      g_autofree char *words = g_strconcat ("figure -o out.tex ", figures[i], NULL);
      const char *command[] = { program, "-interaction=batchmode", "out.tex", NULL };
      int status = -1;

      icn_test_expect (0, words, "");
      g_assert_true (g_spawn_sync (folder, (char **) command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL,
                                   NULL, NULL, NULL, NULL, &status, NULL));
      g_assert_cmpint (status, ==, 0);

      g_autofree char *log = icn_test_read ("out.log");
      icn_test_check_text (log, "*Output written on out.pdf (1 page,*");
    }
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/figure-files/reopening", test_reopening);
  g_test_add_func ("/figure-files/own-text", test_own_text);
  g_test_add_func ("/figure-files/question-version", test_question_version);
  g_test_add_func ("/figure-files/animation", test_animation);
  g_test_add_func ("/figure-files/pages", test_pages);
  g_test_add_func ("/figure-files/marked-router", test_marked_router);
  g_test_add_func ("/figure-files/tex", test_tex);
  g_test_add_func ("/figure-files/tex-compiles", test_tex_compiles);
  return g_test_run ();
}
