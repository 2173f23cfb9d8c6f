/* Files that are meant for other people: what they hold, and what opening them may read. */
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "icn-test-cli.h"

#define RING "# SECRET list\nzeus-1 hera\nhera apollo\napollo ares\nares zeus-1\n"
#define NAMES "zeus|hera|apollo|ares"
#define SHORT_RUN "warmup=0\ncycles=200\n"
#define FOLDER "alice"

static void
write_own (const char *name, const char *text)
{
  g_autofree char *inside = g_build_filename (FOLDER, name, NULL);
  g_autofree char *path = icn_test_locate (inside);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  icn_test_write (inside, text);
}

static void
write_script (const char *name, const char *first, const char *second)
{
  g_autofree char *text = g_strdup_printf (
      "-- SECRET plan\nlocal dashes = '--' --[==[ SECRET ]] ]==] .. [[--]]\n"
      "function route(here, dest)\n  assert(#dashes == 4)\n"
      "  local way = {x = dest.x > here.x and 'E' or 'W', y = dest.y > here.y and 'N' or 'S'}\n"
      "  return {dest.%s ~= here.%s and way.%s or way.%s} -- SECRET\nend\n",
      first, first, first, second);

  write_own (name, text);
}

static void
write_files (void)
{
  static const char *const fabric_files[] = { "fabric.txt", "onward.txt", "tree.dump" };

  write_own ("ring.edges", RING);
  write_own ("chord.edges", RING "hera ares\n");
  write_own ("other/ring.edges", RING "zeus-1 apollo\n");
  write_script ("xy.lua", "x", "y");
  write_script ("yx.lua", "y", "x");
  write_own ("ping.trace", "SECRET job\nicn-trace 1\nranks 2 # SECRET\nrank 0\nsend 1 256\nend\n"
                           "rank 1\nrecv 0 256\nend\n");
  write_own ("rows.csv", "# SECRET\nrouter, destination, next\nzeus-1, *, hera\nhera, *, apollo\n"
                         "apollo, *, ares\nares, *, zeus-1\n");
  for (guint i = 0; i < G_N_ELEMENTS (fabric_files); i++)
    {
      g_autofree char *path =
          g_build_filename (ICN_TEST_NETWORK_DIR, "square", fabric_files[i], NULL);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      write_own (fabric_files[i], text);
    }
}

static void
move (const char *from, const char *to)
{
  g_autofree char *old_path = icn_test_locate (from);
  g_autofree char *new_path = icn_test_locate (to);

  g_assert_no_errno (g_rename (old_path, new_path));
}

static void
make_link (const char *name, const char *target)
{
  g_autofree char *path = icn_test_locate (name);

  g_assert_no_errno (symlink (target, path));
}

static gboolean
file_matches (const char *name, const char *pattern)
{
  g_autofree char *text = icn_test_read (name);

  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

/* Returns all the numbers in the answer to a command, in their order. */
static char *
list_numbers (const char *command, const char *file)
{
  g_autofree char *words = g_strconcat (command, " --json ", file, NULL);
  g_auto (IcnReply) reply = icn_test_call (NULL, words);
  g_autoptr (GRegex) others = g_regex_new (
      "\"\\w*(second|_ms)\\w*\" *: *[-\\d.e]+|\"(\\\\.|[^\"])*\"|[^-\\d.\"]+", 0, 0, NULL);

  g_test_message ("%s: %s", words, reply.messages);
  g_assert_cmpint (reply.status, <, 2);
  return g_regex_replace_literal (others, reply.output, -1, 0, " ", 0, NULL);
}

typedef struct
{
  const char *name, *scenario, *command;
} Case;

static const Case cases[] = {
  { "network",
    "file=ring.edges\npackets=\"zeus-1\"-HERA-apollo@2/3, ares->hera\nfailed-links=apollo-ares@40\n"
    "failed-routers=ares@50\ndistances-from=zeus-1\n",
    "run" },
  { "root", "file=chord.edges\nup-down-root=zeus-1\n" SHORT_RUN, "run" },
  { "order-of-names", "file=ring.edges\nload=0.4\n" SHORT_RUN, "run" },
  { "hot-spots", "file=ring.edges\ntraffic=hotspot\nhotspots=zeus-1; ares\n" SHORT_RUN, "run" },
  { "ranks", "file=ring.edges\ntrace=ping.trace\nrank-map=apollo zeus-1\n", "run" },
  { "idle", "file=ring.edges\nhotspots=ares\ntable=rows.csv\nrouting=shortest\n" SHORT_RUN, "run" },
  { "drawing",
    "links=zeus-hera, hera→apollo, apollo-zeus/3\nterminals=ares@zeus, 70001@hera\n"
    "packets=70001-ares\n",
    "run" },
  { "script", "size=3x3\nscript=yx.lua\nscript-draft=SECRET\ntraffic=transpose\n" SHORT_RUN,
    "run" },
  { "rows", "file=ring.edges\ntable=rows.csv\npackets=hera-\"zeus-1\"\n", "run" },
  { "dump", "file=fabric.txt\ntable=tree.dump\n" SHORT_RUN, "run" },
  { "networks",
    "file=ring.edges\nvary=file=ring.edges,chord.edges,other/ring.edges load=0.2\n" SHORT_RUN,
    "sweep" },
  { "scripts", "size=3x3\nrouting=script\nvary=script=xy.lua,yx.lua load=0.3\n" SHORT_RUN,
    "sweep" },
  { "dumps",
    "file=fabric.txt\ntable=tree.dump\nvary=table=tree.dump,onward.txt load=0.05\n" SHORT_RUN,
    "sweep" },
  { "faults", "file=chord.edges\nvary=failed-links=hera-ares;hera-apollo load=0.2\n" SHORT_RUN,
    "sweep" },
  { "idle-script",
    "size=3x3\nrouting=dor\nscript=yx.lua\nvary=routing=dor,script load=0.3\n" SHORT_RUN, "sweep" },
};

static void
test_same_results (gconstpointer data)
{
  static const char *const copies[] = { "copy.icn", "named.svg", "hidden.svg" };
  const Case *sample = data;
  g_autofree char *text =
      g_strconcat ("# SECRET remark\ndescription=SECRET\n", sample->scenario, NULL);

  write_files ();
  write_own ("s.icn", text);

  g_autofree char *original = list_numbers (sample->command, FOLDER "/s.icn");
  icn_test_expect (0, "convert " FOLDER "/s.icn -o copy.icn", "");
  icn_test_expect (0, "figure " FOLDER "/s.icn -o named.svg", "");
  icn_test_expect (0, "figure " FOLDER "/s.icn -o hidden.svg node-labels=false caption=false", "");
  move (FOLDER, "gone");
  for (guint i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *numbers = list_numbers (sample->command, copies[i]);

      g_assert_cmpstr (numbers, ==, original);
      g_assert_false (file_matches (copies[i], FOLDER "|other/"));
    }
  g_assert_false (file_matches ("named.svg", "SECRET"));
  g_assert_false (
      file_matches ("hidden.svg", "SECRET|70001|\\.(edges|lua|txt|dump|csv|trace)|" NAMES));
}

/* The picture of a reopened figure is the one that was exported, with both of its sides. */
static void
test_versus (void)
{
  static const char *const scenarios[] = {
    "file=ring.edges\nversus=file=chord.edges\npackets=hera-ares\n",
    "size=3x3\nscript=xy.lua\nversus=script=yx.lua\npackets=0-8\n",
    "size=3x3\nrouting=dor\nscript=yx.lua\nversus=routing=script\npackets=0-8\n",
  };

  write_files ();
  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_test_message ("%s", scenarios[i]);
      write_own ("s.icn", scenarios[i]);
      icn_test_expect (0, "figure " FOLDER "/s.icn at=2 -o first.svg", "");
      icn_test_expect (0, "figure " FOLDER "/s.icn at=2 -o first.tikz", "");
      move (FOLDER, "gone");
      icn_test_expect (0, "figure first.svg -o again.tikz", "");
      move ("gone", FOLDER);

      g_autofree char *first = icn_test_read ("first.tikz");
      g_autofree char *again = icn_test_read ("again.tikz");
      g_assert_cmpstr (again, ==, first);
    }
}

static void
test_hidden_in_every_view (void)
{
  static const char *const views[] = {
    "at=3 from=hera to=ares",
    "show=bottleneck packets= traffic=uniform",
    "view=timeline",
    "view=router node=hera at=1",
    "view=dependencies",
    "view=dependency-graph",
    "view=floor",
    "link=hera-apollo until=2",
    "question=true view=timeline",
    "versus=failed-links=hera-apollo",
    "versus=file=alice/chord.edges",
    "'permutation=(hera ares)' view=network",
    "view=charts cycles=50 'vary=failed-links=hera-apollo;apollo-ares load=0.1'",
  };

  write_files ();
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      g_autofree char *words =
          g_strconcat ("figure " FOLDER "/ring.edges -o f.svg packets=hera-ares node-labels=false ",
                       views[i], NULL);

      g_test_message ("%s", views[i]);
      icn_test_expect (0, words, "");
      g_assert_false (file_matches ("f.svg", NAMES "|" FOLDER));
      if (strstr (views[i], "question") == NULL)
        icn_test_expect (0, "figure f.svg -o f.pdf", "");
    }
  icn_test_expect (0, "figure title=SECRET caption=false question=true -o f.svg", "");
  g_assert_false (file_matches ("f.svg", "SECRET"));
  icn_test_expect (0,
                   "sweep size=2x2 cycles=50 routing=script --vary script=" FOLDER "/xy.lua," FOLDER
                   "/yx.lua --vary load=0.1 --plot f.svg",
                   "");
  g_assert_true (file_matches ("f.svg", ">script=yx.lua<"));
  g_assert_false (file_matches ("f.svg", FOLDER));
}

static void
test_lesson (void)
{
  write_files ();
  write_own ("start.icn", "file=chord.edges\n");
  write_own ("lab.lesson",
             "[step]\nfile=ring.edges\nquestion=Links?\nask=links\nexpect=4\n"
             "[step]\nfile=chord.edges\nquestion=Links?\nask=links\nexpect=5\n"
             "[step]\nquestion=Add VCs.\ngoal=vcs=2, diameter<=2\nsolution=vcs=2\n"
             "[step]\nscenario=start.icn\nquestion=Which has fewer?\nask=links\n"
             "among=file=ring.edges,chord.edges\nexpect=ring.edges\n"
             "[step]\ntopology=mesh\nsize=3x3\nscript=xy.lua\nquestion=Add VCs.\ngoal=vcs=2\n"
             "may-change=script,vcs\nsolution=vcs=2 script=yx.lua\n"
             "[step]\nscript=\ntrace=ping.trace\ntext=A program.\n");
  icn_test_expect (0, "lesson " FOLDER "/lab.lesson", "ok=true");
  icn_test_expect (0, "lesson " FOLDER "/lab.lesson -o copy.lesson", "");
  icn_test_expect (0, "lesson " FOLDER "/lab.lesson step=3 -o s.icn", "");

  g_autofree char *start = icn_test_read ("s.icn");
  g_autofree char *solved = g_strconcat (start, "vcs=2\n", NULL);
  g_autofree char *cheat =
      g_strconcat (solved, "links=hera-ares, hera-apollo, hera-\"zeus-1\"\n", NULL);
  icn_test_write ("solved.icn", solved);
  icn_test_write ("cheat.icn", cheat);
  icn_test_expect (0, "lesson " FOLDER "/lab.lesson step=3 solved.icn", "");
  icn_test_expect (1, "lesson " FOLDER "/lab.lesson step=3 cheat.icn", "");

  move (FOLDER, "gone");
  g_assert_false (file_matches ("copy.lesson", FOLDER "|^(scenario|trace)="));
  icn_test_expect (0, "lesson copy.lesson", "ok=true steps.0.number=4 steps.1.number=5");
  icn_test_expect (0, "lesson copy.lesson step=3 solved.icn", "");
  icn_test_expect (0, "info s.icn", "links=5");
}

static void
test_witness (void)
{
  write_files ();
  icn_test_expect (1, "check file=" FOLDER "/ring.edges table=" FOLDER "/rows.csv --witness w.icn",
                   "");
  move (FOLDER, "gone");
  g_assert_false (file_matches ("w.icn", FOLDER));
  icn_test_expect (1, "run w.icn", "");
}

static void
test_too_large (void)
{
  g_autoptr (GString) trace = g_string_new ("icn-trace 1\nranks 2\nrank 0\nend\nrank 1\nend\n");
  g_autofree char *filler = g_strnfill (1000, '#');

  while (trace->len <= (gsize) 64 * 1024 * 1024)
    g_string_append_printf (trace, "%s\n", filler);
  write_own ("long.trace", trace->str);
  icn_test_expect_refusal ("convert " FOLDER "/long.trace -o copy.icn", "*limit of 64 MB.");

  g_auto (IcnReply) reply = icn_test_call (NULL, "figure " FOLDER "/long.trace -o f.svg");
  g_assert_cmpint (reply.status, ==, 0);
  icn_test_check_text (reply.messages, "*carries no scenario*limit of 64 MB.\n");
  g_assert_false (file_matches ("f.svg", FOLDER "|long|metadata"));
}

static void
write_figure (const char *name, const char *attributes, const char *keys)
{
  g_autofree char *svg = g_strdup_printf (
      "<svg xmlns='http://www.w3.org/2000/svg' xmlns:ns1='urn:" ICN_APP_ID "'><metadata>"
      "<ns1:scenario %s>%s</ns1:scenario></metadata></svg>",
      attributes, keys);

  write_own (name, svg);
}

#define OUTSIDE "* uses files from outside its own folder: “*/list.edges”. *allow-outside=true*"

static void
test_figure_reads_outside (void)
{
  icn_test_write ("list.edges", RING);
  write_own ("own.edges", RING);
  make_link (FOLDER "/link.edges", "../list.edges");
  write_figure ("own.svg", "", "file=own.edges");
  write_figure ("up.svg", "allow-outside='true'", "file=../list.edges");
  write_figure ("link.svg", "", "file=link.edges");
  write_figure ("vary.svg", "", "vary=script=../list.edges");
  write_figure ("pipe.svg", "", "file=pipe");

  g_autofree char *pipe = icn_test_locate (FOLDER "/pipe");
  g_assert_no_errno (mkfifo (pipe, 0600));
  icn_test_expect (0, "info " FOLDER "/own.svg", "links=4");
  icn_test_expect_refusal ("info " FOLDER "/up.svg", OUTSIDE);
  icn_test_expect_refusal ("info " FOLDER "/link.svg", OUTSIDE);
  icn_test_expect_refusal ("sweep " FOLDER "/vary.svg", OUTSIDE);
  icn_test_expect_refusal ("info " FOLDER "/pipe.svg", "*is not a regular file*");
  icn_test_expect (0, "info " FOLDER "/up.svg allow-outside=true", "links=4");
  icn_test_expect (0, "info " FOLDER "/up.svg file=list.edges", "links=4");
}

static void
test_lesson_reads_outside (void)
{
  static const char *const steps[] = {
    "file=../list.edges",
    "scenario=../list.edges",
    "scenario=s.icn",
    "file=own.edges\nquestion=?\ngoal=links=4\nmay-change=file\nsolution=file=../list.edges",
    "file=own.edges\nquestion=?\nask=links\namong=file=own.edges,../list.edges",
  };

  icn_test_write ("list.edges", RING);
  write_own ("own.edges", RING "hera ares\n");
  write_own ("s.icn", "file=../list.edges\n");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *text = g_strconcat ("[step]\ntext=Look.\n", steps[i], "\n", NULL);

      write_own ("lab.lesson", text);
      icn_test_expect_refusal ("lesson " FOLDER "/lab.lesson", OUTSIDE);
      icn_test_expect (0, "lesson " FOLDER "/lab.lesson allow-outside=true -o copy.lesson", "");
      icn_test_expect (0, "lesson copy.lesson", "ok=true");
    }
}

static void
test_export_of_outside_file (void)
{
  icn_test_write ("list.edges", RING);
  write_own ("s.icn", "file=../list.edges\nrouting=shortest\n");
  icn_test_expect (0, "info " FOLDER "/s.icn", "links=4");
  icn_test_expect_refusal ("convert " FOLDER "/s.icn -o copy.icn", OUTSIDE);
  icn_test_expect_refusal ("convert " FOLDER "/s.icn -o copy.dot", OUTSIDE);

  g_auto (IcnReply) reply =
      icn_test_call (NULL, "figure " FOLDER "/s.icn node-labels=false -o f.svg");
  g_assert_cmpint (reply.status, ==, 0);
  icn_test_check_text (reply.messages, "*carries no scenario" OUTSIDE);
  g_assert_false (file_matches ("f.svg", "metadata|" NAMES));

  icn_test_expect (0, "figure " FOLDER "/s.icn allow-outside=true -o f.svg", "");
  icn_test_expect (0, "convert " FOLDER "/s.icn file=list.edges -o copy.icn", "");
  move ("list.edges", "gone");
  icn_test_expect (0, "info f.svg", "links=4");
  icn_test_expect (0, "info copy.icn", "links=4");
}

/* A saved scenario finds its files by whichever name it is opened. */
static void
test_saved_references (void)
{
  write_own ("nets/ring.edges", RING);
  write_own ("deep/down/s.icn", "");
  make_link ("short", FOLDER "/deep/down");
  make_link ("s.icn", FOLDER "/deep/down/s.icn");
  for (guint i = 0; i < 2; i++)
    {
      icn_test_expect (0,
                       i == 0 ? "place " FOLDER "/nets/ring.edges -o short/s.icn"
                              : "place " FOLDER "/nets/ring.edges -o s.icn",
                       "");
      g_assert_true (file_matches ("s.icn", "^file=\\.\\./\\.\\./nets/ring.edges$"));
      icn_test_expect (0, "info s.icn", "links=4");
      icn_test_expect (0, "info short/s.icn", "links=4");
      icn_test_expect (0, "info " FOLDER "/deep/down/s.icn", "links=4");
    }

  g_autofree char *link = icn_test_locate ("short");
  g_assert_no_errno (g_unlink (link));
}

static void
test_namespace (void)
{
  write_figure ("prefix.svg", "at='3'", "size=3x3");
  icn_test_write ("default.svg", "<svg><scenario xmlns='urn:" ICN_APP_ID
                                 "'><![CDATA[size=3x3]]></scenario></svg>");
  icn_test_write ("foreign.svg",
                  "<svg><icn:scenario xmlns:icn='urn:x'>size=3x3</icn:scenario></svg>");
  icn_test_write ("keys", "size=3x3");
  icn_test_write ("entity.svg", "<!DOCTYPE svg [<!ENTITY e SYSTEM 'keys'>]>"
                                "<svg><scenario xmlns='urn:" ICN_APP_ID "'>&e;</scenario></svg>");
  icn_test_expect (0, "figure " FOLDER "/prefix.svg -o f.pdf", "cycle=3");
  icn_test_expect (0, "info " FOLDER "/prefix.svg", "routers=9");
  icn_test_expect (0, "info default.svg", "routers=9");
  icn_test_expect_refusal ("info foreign.svg", "*carries no scenario*");
  icn_test_expect_refusal ("info entity.svg", "entity.svg: *");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/handing-on/same-results/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_same_results);
    }
  g_test_add_func ("/handing-on/versus", test_versus);
  g_test_add_func ("/handing-on/hidden-in-every-view", test_hidden_in_every_view);
  g_test_add_func ("/handing-on/lesson", test_lesson);
  g_test_add_func ("/handing-on/witness", test_witness);
  g_test_add_func ("/handing-on/too-large", test_too_large);
  g_test_add_func ("/handing-on/figure-reads-outside", test_figure_reads_outside);
  g_test_add_func ("/handing-on/lesson-reads-outside", test_lesson_reads_outside);
  g_test_add_func ("/handing-on/export-of-outside-file", test_export_of_outside_file);
  g_test_add_func ("/handing-on/saved-references", test_saved_references);
  g_test_add_func ("/handing-on/namespace", test_namespace);
  return g_test_run ();
}
