/* Lesson files as people type them, rightly and wrongly; and answers likewise. */
#include "figure/page/icn-page-options.h"
#include "icn-test-files.h"
#include "lesson/icn-lesson-file.h"
#include "lesson/icn-number-answer.h"
#include "lesson/icn-step.h"

#define PLAIN                                                                                      \
  "[lesson]\nformat=1\ntitle=Rings\n\n"                                                            \
  "[step]\ntitle=Far\ntext=One way round: 5 − 1 = 4.\ntext=Or is it?\n"                          \
  "topology=ring\nnodes=5\none-way=true\nvcs=1\nquestion=How far?\nask=diameter\nexpect=4\n\n"     \
  "[step]\nview=timeline\nquestion=Mend it.\ngoal=verdict=free, vcs<=2\nmay-change=vcs\n"          \
  "solution=vcs=2\n"

/* Returns the lesson once all its steps are built and found sound, as "icn lesson" does. */
static IcnLesson *
open_text (const char *text, GError **error)
{
  g_autofree char *path = icn_test_write ("lab.lesson", text);
  g_autoptr (IcnLesson) lesson = icn_lesson_open (path, ICN_REACH_ANYWHERE, error);

  for (guint i = 0; lesson != NULL && i < lesson->steps->len; i++)
    {
      const IcnLessonStep *step = icn_lesson_get_step (lesson, i);
      g_autoptr (IcnStepPlan) plan = icn_step_plan_new (step, NULL, error);
      g_auto (GStrv) faults = plan != NULL ? icn_step_plan_find_faults (plan, step) : NULL;

      if (faults != NULL && faults[0] != NULL)
        g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID, faults[0]);
      if (faults == NULL || faults[0] != NULL)
        return NULL;
    }
  return g_steal_pointer (&lesson);
}

static void
check_is_plain (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnLesson) plain = open_text (PLAIN, NULL);
  g_autoptr (IcnLesson) lesson = open_text (text, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (icn_values_lookup (lesson->heading, "title"), ==, "Rings");
  g_assert_cmpuint (lesson->steps->len, ==, 2);
  g_assert_cmpstr (icn_values_lookup (icn_lesson_get_step (lesson, 0)->keys, "text"), ==,
                   "One way round: 5 − 1 = 4.\nOr is it?");
  for (guint i = 0; i < 2; i++)
    {
      const IcnLessonStep *a = icn_lesson_get_step (plain, i), *b = icn_lesson_get_step (lesson, i);
      g_autoptr (IcnSetup) expected = icn_setup_new (a->scenario, NULL, NULL);
      g_autoptr (IcnSetup) found = icn_setup_new (b->scenario, NULL, NULL);

      g_assert_true (icn_values_equal (expected->values, found->values, NULL));
      for (const IcnParam *const *param = icn_lesson_keys_list (); *param != NULL; param++)
        g_assert_cmpstr (icn_values_lookup (b->keys, (*param)->key), ==,
                         icn_values_lookup (a->keys, (*param)->key));
    }
}

static void
test_spellings (void)
{
  /* A pattern, and what takes its place. */
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "(?m)^([a-z-]+)=", "\\1＝" },
    { "\\A", "\xef\xbb\xbf" },
    { "\n\\z", "" },
    { "\n", "\n\n \t\n" },
    { "\n", " \t\n" },
    { "^", "  " },
    { "^([\\w-]+)=", "\\1 = " },
    { "^([\\w-]+)=", "\\1: " },
    { "^([\\w-]+)=", "  \\1: " },
    { "^([\\w-]+=|\\[.*)", "\\U\\1" },
    { "(ring|true|diameter|timeline)$", "\\U\\1" },
    { "^(one|may)-", "\\1_" },
    { "\\[step\\]", "[ Step 7 ]  # a number means nothing" },
    { "^(nodes|ask|expect|solution)=(.*)", "\\1=\"\\2\"" },
    { "^((nodes|ask|expect|goal)=.*)", "\\1 # as in the lecture" },
    { "^(topology|question)", "# A comment\n; and another\n\\1" },
    { "\\A", "Networks, week 3\n\n" },
    { "^format=1\n", "" },
    { "way round", "way\n  round" },
    { "Or is", "Or\nis" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (changes[i][0], G_REGEX_MULTILINE, 0, NULL);
      g_autofree char *text = g_regex_replace (regex, PLAIN, -1, 0, changes[i][1], 0, NULL);

      g_test_message ("Change %u", i);
      g_assert_cmpstr (text, !=, PLAIN);
      check_is_plain (text);
    }
}

static void
test_saving (void)
{
  g_autoptr (IcnLesson) lesson = open_text (PLAIN, NULL);
  g_autofree char *text = icn_lesson_spell (lesson, "/");

  check_is_plain (text);
}

/* A line of prose may begin with a word that is also a key. */
static void
test_prose (void)
{
  static const char *const lines[] = { "load: the flits a cycle.", "to 5 = the far end." };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strconcat ("[step]\ntext=Mind the\n  ", lines[i], "\nvcs=2", NULL);
      g_autofree char *expected = g_strconcat ("Mind the ", lines[i], NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnLesson) lesson = open_text (text, &error);

      g_assert_no_error (error);
      g_assert_cmpstr (icn_values_lookup (icn_lesson_get_step (lesson, 0)->keys, "text"), ==,
                       expected);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", ": The lesson has no [step]." },
    { "[lesson]\nformat=3\nnovel=1\n[step]", ":2: This lesson has format 3, *later version." },
    { "[lesson]\nvcs=2\n[step]", ":2: “vcs=2” belongs in a [step].*" },
    { "[step]\n[lesson]", ":2: “[lesson]” is not allowed here.*" },
    { "[step]\n\n[stpe]", ":3: “[stpe]” is not allowed here.*" },
    { "[step]\nvcs=2\nstray words", ":3: “stray words” is not key=value*" },
    { "[step]\ntext=A\nquestoin=Why?", ":3: *“questoin”*“question”?*" },
    { "[step]\ntopology=rnig", ":2: topology: *“ring”?*" },
    { "[step]\nvcs=0\n[step]\ntext=A", ":2: vcs: *" },
    { "[step]\nexample=nothing-of-the-kind", ":2: example: *" },
    { "[step]\nscenario=missing.icn", ":2: scenario: *missing.icn*" },
    { "[step]\ntopology=ring\nsize=3x3", ":3: size: This key has no effect*" },
    { "[step]\nat=5\nuntil=2", ":3: until: *before it begins*" },
    { "[step]\nquestion=Why?", ":2: question: *needs “ask” or “goal”*" },
    { "[step]\nask=diameter", ":2: ask: *needs “question”*" },
    { "[step]\nquestion=?\nask=diametre", ":3: ask: *“diameter”?*" },
    { "[step]\nquestion=?\nask=hops", ":3: ask: This step has no such result.*" },
    { "[step]\nquestion=?\nask=diameter\nexpect=7",
      ":4: expect: *expects 7, but the answer is 6." },
    { "[step]\nquestion=?\nask=links\ntolerance=some", ":4: tolerance: “some” is not a number.*" },
    { "[step]\nquestion=?\nask=links\namong=vcs=1", ":4: among: List 2 to 12 values*" },
    { "[step]\nquestion=?\nask=links\ngoal=vcs=2", ":4: goal: *not both." },
    { "[step]\nquestion=?\ngoal=be quick", ":3: goal: “be quick” cannot be read.*" },
    { "[step]\nquestion=?\ngoal=verdict<free", ":3: goal: “verdict” is not a number*" },
    { "[step]\nquestion=?\ngoal=verdict=free", ":3: goal: The goal is met before*" },
    { "[step]\nquestion=?\ngoal=vcs=2\nsolution=vcs=3",
      ":4: solution: This solution does not complete*" },
    { "[step]\nquestion=?\ngoal=vcs=2\nmay-change=vsc", ":4: may-change: *“vsc”*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnLesson) lesson = open_text (cases[i][0], &error);
      g_autofree char *pattern = g_strconcat ("*lab.lesson", cases[i][1], NULL);

      if (lesson != NULL || !g_pattern_match_simple (pattern, error->message))
        g_error ("Expected “%s”, and got “%s”", pattern, error != NULL ? error->message : "");
    }
}

static void
test_numbers (void)
{
  static const struct
  {
    const char *text;
    gboolean whole;
    double number;
  } cases[] = {
    { "0.25", FALSE, 0.25 },   { " 0,25 ", FALSE, 0.25 }, { ".25", FALSE, 0.25 },
    { "1 / 4", FALSE, 0.25 },  { "25%", FALSE, 0.25 },    { "8.8 m", FALSE, 8.8 },
    { "12 cycles", TRUE, 12 }, { "12 个周期", TRUE, 12 }, { "１２", TRUE, 12 },
    { "4,096", TRUE, 4096 },   { "4 096", TRUE, 4096 },   { "0.125", TRUE, 0.125 },
  };
  static const char *const refused[] = { "", "many", "1/0", "1 2", "3+4", "1e3", "1.2.3" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpfloat_with_epsilon (icn_number_answer_parse (cases[i].text, cases[i].whole, NULL),
                                    cases[i].number, 1e-12);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_true (isnan (icn_number_answer_parse (refused[i], FALSE, &error)));
      icn_test_assert_holds (error->message, "is not a number");
    }
  for (gboolean whole = FALSE; whole <= TRUE; whole++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_true (isnan (icn_number_answer_parse ("12,000 cycles", whole, &error)));
      icn_test_assert_holds (error->message, "as 12000, with a thousands separator, or as 12.");
    }
}

/* A step mixes the keys of a scenario, a view and a lesson, and a figure those of a scenario, a
 * view and its print. A step takes none of the last, so "question" may be both. */
static void
test_key_names (void)
{
  const IcnParam *const print_params[] = { ICN_PAGE_PARAMS, &icn_param_speed, NULL };

  for (const IcnParam *const *param = icn_lesson_keys_list (); *param != NULL; param++)
    {
      const IcnParam *other = icn_keys_find ((*param)->key).param;

      g_assert_true (icn_lesson_keys_find ((*param)->key) == *param);
      g_assert_cmpstr ((*param)->key, !=, "format");
      if (other != NULL && *param != &icn_param_title && *param != &icn_param_description)
        g_error ("A scenario has the key “%s” too", other->key);
    }
  for (const IcnParam *const *param = print_params; *param != NULL; param++)
    if (icn_keys_find ((*param)->key).param != NULL
        || (icn_lesson_keys_find ((*param)->key) != NULL && *param != &icn_param_question))
      g_error ("A scenario or a step has the key “%s” too", (*param)->key);
}

/* A goal names either. The lists of a drawn network give way to their counts. */
static void
test_measure_names (void)
{
  static const char *const lists[] = { "terminals", "routers", "links", NULL };
  const IcnMeasure *measure = NULL;

  for (guint i = 0; (measure = icn_measure_get (i)) != NULL; i++)
    {
      g_assert_cmpuint (icn_param_find_choice (&icn_param_ask, measure->id), ==, i);
      if (icn_keys_find (measure->id).param != NULL && !g_strv_contains (lists, measure->id))
        g_error ("A scenario has the key “%s” too", measure->id);
    }
}

/* The second step takes its network from the first, which leaves the topology to be implied. */
static void
test_removing_a_step (void)
{
  g_autoptr (IcnLesson) lesson =
      open_text ("[lesson]\n[step]\nlinks=a-b,b-c\n[step]\nquestion=How many?\nask=links\n", NULL);
  g_autoptr (IcnLesson) shorter = icn_lesson_splice (lesson, 0, 1, NULL, NULL);
  g_autoptr (IcnStepPlan) plan = icn_step_plan_new (icn_lesson_get_step (shorter, 0), NULL, NULL);

  g_assert_cmpuint (shorter->steps->len, ==, 1);
  g_assert_cmpstr (plan->question->answer, ==, "2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/spellings", test_spellings);
  g_test_add_func ("/file/saving", test_saving);
  g_test_add_func ("/file/removing-a-step", test_removing_a_step);
  g_test_add_func ("/file/prose", test_prose);
  g_test_add_func ("/file/refusals", test_refusals);
  g_test_add_func ("/file/numbers", test_numbers);
  g_test_add_func ("/file/key-names", test_key_names);
  g_test_add_func ("/file/measure-names", test_measure_names);
  return g_test_run ();
}
