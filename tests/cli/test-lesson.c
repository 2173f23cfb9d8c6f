/* icn lesson: checking a lesson, marking an answer, and marking a class. */
#include <sys/stat.h>
#include <unistd.h>

#include "icn-test-cli.h"

#define RING "topology=ring\nnodes=4\none-way=true\n"
#define LESSON                                                                                     \
  "[lesson]\ntitle=Lab\n"                                                                          \
  "[step]\n" RING "vcs=1\nquestion=Mend it.\ngoal=verdict=free, vcs<=2\n"                          \
  "may-change=vcs, vc-policy\nsolution=vcs=2\n"                                                    \
  "[step]\nquestion=How far?\nask=diameter\n"                                                      \
  "[step]\nnode=1\nquestion=Which?\nask=farthest-router\n"

static void
test_check (void)
{
  icn_test_write ("lab.lesson", LESSON);
  icn_test_write ("slip.lesson", LESSON "expect=3\n");
  icn_test_expect (0, "lesson lab.lesson",
                   "ok=true steps.0.kind=\"task\" steps.1.number=3.0 steps.2.kind=\"router\"");

  g_autoptr (JsonNode) answer = icn_test_ask (1, "lesson slip.lesson");
  icn_test_check_text (json_node_get_string (icn_test_find (answer, "steps.2.faults.0")),
                       "slip.lesson:19: expect: The lesson expects 3, but the answer is *0.");
}

static void
test_answers (void)
{
  icn_test_write ("lab.lesson", LESSON);
  icn_test_expect (0, "lesson lab.lesson step=2 'answer=3 hops'", "right=true");
  icn_test_expect (1, "lesson lab.lesson step=2 answer=2", "right=false");
  icn_test_expect (0, "lesson lab.lesson step=3 answer=0", "right=true");
  icn_test_expect (1, "lesson lab.lesson step=3 answer=3", "right=false");
  icn_test_expect_refusal ("lesson lab.lesson step=2 answer=far", "“far” is not a number.*");
  icn_test_expect_refusal ("lesson lab.lesson answer=3", "Use step=N to name a step *: 2, 3.");
  icn_test_expect_refusal ("lesson lab.lesson step=4", "step: The last step is 3.");
  icn_test_expect_refusal ("lesson dedlock", "*“deadlock”?*");
}

/* A dateline needs two VCs. A two-way ring of three needs none, but is not the task's ring. */
static void
test_marking (void)
{
  icn_test_write ("lab.lesson", LESSON);
  icn_test_write ("class/=1+1.icn", RING "vcs=2\n");
  icn_test_write ("class/Li, \"Wei\".icn", RING "vcs=2\nvc-policy=any\n");
  icn_test_write ("class/s2.icn", RING "vcs=4\n");
  icn_test_write ("class/s10.ICN", "topology=ring\nnodes=3\nvcs=1\n");
  icn_test_write ("class/s11/work.icn", "title=Mine\r\n" RING "VCs = 2\r\n");
  icn_test_write ("class/s12.icn", RING "vcs=two\n");
  icn_test_write ("class/notes.txt", "Sorry that it is late.");
  icn_test_write ("class/._s2.icn", "\1\2");

  g_auto (IcnReply) reply = icn_test_call (NULL, "lesson lab.lesson class --csv marks.csv");
  g_autofree char *csv = icn_test_read ("marks.csv");

  g_assert_cmpint (reply.status, ==, 1);
  icn_test_check_text (reply.output, "*2 of 6 passed.\n");
  icn_test_check_text (reply.messages,
                       "icn: class/* is left out, since it does not end in .icn.\n");
  icn_test_check_text (
      csv, "file,result,score,verdict,vcs,unreachable-pairs,remarks\n"
           "\"class/=1+1.icn\",pass,1,\"free\",\"2\",\"0\",\"\"\n"
           "\"class/Li, \"\"Wei\"\".icn\",fail,0,\"deadlocks\",\"2\",\"0\",\"Verdict: *\"\n"
           "\"class/s2.icn\",fail,0,\"free\",\"4\",\"0\",\"*: 4 is too high.\"\n"
           "\"class/s10.ICN\",fail,0,\"free\",\"1\",\"0\",\"The task does not allow *: Nodes, *\"\n"
           "\"class/s11/work.icn\",pass,1,\"free\",\"2\",\"0\",\"\"\n"
           "\"class/s12.icn\",error,0,\"\",\"\",\"\",\"class/s12.icn:4: vcs: *\"\n");
}

/* A student's file gets no more than an error from naming a pipe or somebody else's file. */
static void
test_own_folder (void)
{
  g_autofree char *named_pipe = icn_test_locate ("class/d/pipe.lua");
  g_autofree char *pipe = icn_test_locate ("class/e.icn");
  g_autofree char *link = icn_test_locate ("class/f.icn");

  icn_test_write ("lab.lesson", LESSON);
  icn_test_write ("teacher/list.csv", "Secret,Name,Of,A,Student\n");
  icn_test_write ("teacher/model.lua", "error('secret')\n");
  icn_test_write ("teacher/model.icn", RING "vcs=2\n");
  icn_test_write ("class/a/work.icn", "file=../../teacher/list.csv\n");
  icn_test_write ("class/b/work.icn", RING "script=../../teacher/model.lua\n");
  icn_test_write ("class/c/work.icn", RING "vcs=2\n");
  icn_test_write ("class/d/work.icn", RING "script=pipe.lua\n");
  g_assert_cmpint (mkfifo (named_pipe, 0600), ==, 0);
  g_assert_cmpint (mkfifo (pipe, 0600), ==, 0);
  g_assert_cmpint (symlink ("../teacher/model.icn", link), ==, 0);

  g_auto (IcnReply) reply = icn_test_call (NULL, "lesson lab.lesson class");
  icn_test_check_text (reply.output, "*a/work.icn * Not read * “list.csv” is outside *\n"
                                     "*b/work.icn * Not read * “model.lua” is outside *\n"
                                     "*c/work.icn * Passed*\n"
                                     "*d/work.icn * Not read * not a regular file*\n"
                                     "*e.icn * Not read * not a regular file*\n"
                                     "1 of 5 passed.\n");
  icn_test_check_text (reply.messages, "*icn: class/f.icn is left out, * symbolic link.\n*");
  g_assert_null (strstr (reply.output, "ecret"));
}

static void
test_unfinished_script (void)
{
  icn_test_write ("lab.lesson", "[step]\nquestion=Write one.\ngoal=verdict=free, routing=script\n");
  icn_test_write ("work.icn", "routing=script\nscript-draft=if x then\n");

  g_auto (IcnReply) reply = icn_test_call (NULL, "lesson lab.lesson work.icn");
  icn_test_check_text (reply.output, "*work.icn * The student’s latest script has an error*");
}

/* A spreadsheet would take a cell that begins with a sign for a formula. */
static void
test_formula (void)
{
  icn_test_write ("lab.lesson", LESSON);
  icn_test_write ("=1+1.icn", RING "vcs=2\n");
  icn_test_write ("@home.icn", "vcs=\n\xff");
  icn_test_expect (1, "lesson lab.lesson =1+1.icn @home.icn --csv marks.csv", "passed=1 failed=1");

  g_autofree char *csv = icn_test_read ("marks.csv");
  icn_test_check_text (csv, "*\n\"'=1+1.icn\",pass,*\n\"'@home.icn\",error,*,\"'@home.icn*");
}

/* What is handed out fails, and passes once it is mended. */
static void
test_handout (void)
{
  icn_test_expect (0, "lesson deadlock step=5 -o start.icn", "");
  icn_test_expect (0, "convert start.icn vcs=2 vc-policy=dateline -o done.icn", "");
  icn_test_expect (1, "lesson deadlock start.icn", "marks.0.result=\"fail\"");
  icn_test_expect (0, "lesson deadlock done.icn", "marks.0.result=\"pass\"");
  icn_test_expect (0, "lesson deadlock -o copy.lesson", "");
  icn_test_expect (0, "lesson copy.lesson done.icn", "passed=1");
}

static void
test_marking_refusals (void)
{
  icn_test_write ("lab.lesson", LESSON);
  icn_test_write ("empty/.hidden", "");
  icn_test_expect_refusal ("lesson lab.lesson empty", "There is no scenario*");
  icn_test_expect_refusal ("lesson lab.lesson missing", "*missing*");
  icn_test_expect_refusal ("lesson lab.lesson step=2 empty",
                           "Use step=N to name a step that sets a task*: 1.");
  icn_test_expect_refusal ("lesson lab.lesson --csv marks.csv", "--csv: Name the folder*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/lesson/check", test_check);
  g_test_add_func ("/lesson/answers", test_answers);
  g_test_add_func ("/lesson/marking/class", test_marking);
  g_test_add_func ("/lesson/marking/formula", test_formula);
  g_test_add_func ("/lesson/marking/handout", test_handout);
  g_test_add_func ("/lesson/marking/refusals", test_marking_refusals);
  g_test_add_func ("/lesson/own-folder", test_own_folder);
  g_test_add_func ("/lesson/unfinished-script", test_unfinished_script);
  return g_test_run ();
}
