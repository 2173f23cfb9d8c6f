/* icn lesson: checks a lesson, marks an answer or students' scenarios, or writes a copy. */
#include <string.h>

#include "cli/icn-marking.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-scenario.h"
#include "figure/files/icn-self-contained.h"
#include "lesson/icn-builtin-lessons.h"
#include "lesson/icn-lesson-copy.h"
#include "lesson/icn-lesson-file.h"
#include "lesson/icn-step.h"

static const IcnParam step_param = {
  .key = "step",
  .help = N_ (
      "The number of the step, counted from 1. When marking, the default is the lesson's only task"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_LESSON_STEPS,
};

static const IcnParam answer_param = {
  .key = "answer",
  .help = N_ ("An answer to mark: a number, a choice, a router, or a link as in 2-3"),
  .type = ICN_PARAM_TEXT,
};

static const char *const kind_ids[] = { [ICN_QUESTION_NUMBER] = "number",
                                        [ICN_QUESTION_CHOICE] = "choice",
                                        [ICN_QUESTION_ROUTER] = "router",
                                        [ICN_QUESTION_LINK] = "link",
                                        [ICN_QUESTION_TASK] = "task" };

static void
describe_question (const IcnQuestion *question, JsonObject *object)
{
  json_object_set_string_member (object, "kind",
                                 question != NULL ? kind_ids[question->kind] : NULL);
  json_object_set_string_member (object, "answer", question != NULL ? question->answer : NULL);
  json_object_set_string_member (object, "caveat", question != NULL ? question->caveat : NULL);
  if (question != NULL && question->kind == ICN_QUESTION_NUMBER)
    {
      icn_json_set_number (object, "number", question->number);
      icn_json_set_number (object, "tolerance", question->tolerance);
    }

  JsonArray *choices = icn_json_add_array (object, "choices");
  for (guint i = 0; question != NULL && i < question->options->len; i++)
    {
      JsonObject *choice = icn_json_append_object (choices);

      json_object_set_string_member (choice, "id",
                                     g_array_index (question->options, IcnOption, i).id);
      json_object_set_boolean_member (choice, "right", icn_question_is_right (question, i));
    }
}

static char *
describe_answer (const IcnQuestion *question)
{
  if (question == NULL)
    return g_strdup ("");
  if (question->kind != ICN_QUESTION_TASK)
    return g_strdup_printf (_ ("Answer: %s"), question->answer);
  return question->answer != NULL ? g_strdup_printf (_ ("Task, solved by: %s"), question->answer)
                                  : g_strdup (_ ("Task, with no solution given"));
}

/* Returns whether the step has no faults. */
static gboolean
check_step (const IcnLesson *lesson, guint index, JsonObject *object, IcnReport *report)
{
  const IcnLessonStep *step = icn_lesson_get_step (lesson, index);
  g_autoptr (GError) failure = NULL;
  g_autoptr (IcnStepPlan) plan = icn_step_plan_new (step, NULL, &failure);
  g_auto (GStrv) faults = plan != NULL ? icn_step_plan_find_faults (plan, step)
                                       : g_strdupv ((char *[]){ failure->message, NULL });
  const IcnQuestion *question = plan != NULL ? plan->question : NULL;
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *title = icn_text_excerpt (icn_values_get_text (step->keys, &icn_param_title));
  g_autofree char *answer = describe_answer (question);

  icn_json_set_number (object, "step", index + 1);
  json_object_set_string_member (object, "title",
                                 icn_values_get_text (step->keys, &icn_param_title));
  json_object_set_string_member (object, "question",
                                 icn_values_lookup (step->keys, icn_param_prompt.key));
  describe_question (question, object);
  ICN_REPORT_ROW (report, number, title, answer);

  g_auto (GStrv) caveats =
      g_strsplit (question != NULL && question->caveat != NULL ? question->caveat : "", "\n", -1);
  for (guint i = 0; caveats[i] != NULL; i++)
    ICN_REPORT_ROW (report, "", "", caveats[i]);

  JsonArray *list = icn_json_add_array (object, "faults");
  for (guint i = 0; faults[i] != NULL; i++)
    {
      json_array_add_string_element (list, faults[i]);
      ICN_REPORT_ROW (report, "", _ ("Mistake"), faults[i]);
    }
  return faults[0] == NULL;
}

static IcnExit
check (const IcnLesson *lesson, guint only, IcnReport *report)
{
  JsonArray *steps = icn_json_add_array (report->json, "steps");
  guint n_faulty = 0;

  icn_report_add_paragraph (report, NULL);
  for (guint i = 0; i < lesson->steps->len; i++)
    if (only == ICN_NONE || i == only)
      n_faulty += !check_step (lesson, i, icn_json_append_object (steps), report);

  g_autofree char *faulty = g_strdup_printf (
      ngettext ("%u step has mistakes.", "%u steps have mistakes.", n_faulty), n_faulty);
  json_object_set_boolean_member (report->json, "ok", n_faulty == 0);
  icn_report_add_paragraph (report, n_faulty == 0 ? _ ("No mistakes.") : faulty);
  return n_faulty == 0 ? ICN_EXIT_DONE : ICN_EXIT_BAD_NEWS;
}

/* Returns the step that is given, or else the only one that is of the wanted kind. */
static guint
find_step (const IcnLesson *lesson, guint given, gboolean wants_task, GError **error)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint found = ICN_NONE, count = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const IcnLessonStep *step = icn_lesson_get_step (lesson, i);

      if (!icn_lesson_step_asks (step) || icn_lesson_step_is_task (step) != wants_task)
        continue;
      if (i == given)
        return i;
      g_string_append_printf (numbers, "%s%u", count++ > 0 ? ", " : "", i + 1);
      found = i;
    }
  if (count == 1 && given == ICN_NONE)
    return found;
  icn_refuse (error, ICN_ERROR_INVALID,
              wants_task
                  ? _ ("Use step=N to name a step that sets a task. These steps do: %s.")
                  : _ ("Use step=N to name a step that asks for an answer. These steps do: %s."),
              count > 0 ? numbers->str : _ ("none"));
  return ICN_NONE;
}

static IcnExit
mark (const IcnLesson *lesson, guint given, const char *answer, const char *const *paths,
      const IcnCall *call, IcnReport *report, GError **error)
{
  const guint index = find_step (lesson, given, paths[0] != NULL, error);
  g_autoptr (IcnStepPlan) plan =
      index != ICN_NONE ? icn_step_plan_new (icn_lesson_get_step (lesson, index), NULL, error)
                        : NULL;
  gboolean right = FALSE;

  if (plan == NULL)
    return ICN_EXIT_WRONG_INPUT;
  icn_json_set_number (report->json, "step", index + 1);
  icn_report_add_paragraph (
      report, icn_values_get_text (icn_lesson_get_step (lesson, index)->keys, &icn_param_prompt));
  if (answer == NULL)
    return icn_marking_run (plan->question->task, paths, call->table, report, error);
  if (!icn_question_mark_text (plan->question, answer, &right, error))
    return ICN_EXIT_WRONG_INPUT;
  json_object_set_boolean_member (report->json, "right", right);
  icn_report_add_paragraph (report, right ? _ ("Right.") : _ ("Wrong."));
  return right ? ICN_EXIT_DONE : ICN_EXIT_BAD_NEWS;
}

/* Writes the lesson, or the scenario of a step for students to start from. */
static gboolean
write_copy (const IcnLesson *lesson, guint index, const char *path, GError **error)
{
  if (icn_lesson_is_lesson_path (path) && index == ICN_NONE)
    return icn_lesson_save_copy (lesson, path, error);
  if (icn_scenario_is_scenario_path (path) && index != ICN_NONE)
    return icn_self_contained_save (icn_lesson_get_step (lesson, index)->scenario, NULL, path,
                                    error);
  return icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("To copy the lesson, end the file name in .lesson. To save the scenario of one step, give step=N and end the name in .icn."));
}

/* Returns the words that are not keys. */
static GStrv
read_words (const char *const *words, IcnValues *keys, GError **error)
{
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();

  for (; *words != NULL; words++)
    {
      g_autofree char *valid = g_utf8_make_valid (*words, -1);
      g_autofree char *pair = icn_text_simplify_key (valid);
      g_auto (GStrv) halves = g_strsplit (pair, "=", 2);

      if (g_strv_length (halves) < 2 || g_file_test (*words, G_FILE_TEST_EXISTS))
        {
          g_strv_builder_add (others, *words);
          continue;
        }

      g_autofree char *key = icn_text_fold_name (halves[0]);
      if (g_str_equal (key, "lesson"))
        g_strv_builder_add (others, halves[1]);
      else if (g_str_equal (key, step_param.key) || g_str_equal (key, answer_param.key)
               || g_str_equal (key, icn_param_allow_outside.key))
        icn_values_set (keys, key, halves[1]);
      else
        {
          g_autofree char *shown = icn_text_excerpt (key);

          icn_refuse (error, ICN_ERROR_INVALID,
                      _ ("“%s” is not a key of this command. Its keys are step and answer."),
                      shown);
          return NULL;
        }
    }
  return icn_values_check (keys, &step_param, error)
                 && icn_values_check (keys, &icn_param_allow_outside, error)
             ? g_strv_builder_end (others)
             : NULL;
}

static IcnLesson *
open_lesson (const char *word, const IcnValues *keys, GError **error)
{
  if (word == NULL)
    {
      icn_refuse (error, ICN_ERROR_INVALID,
                  _ ("Name a lesson or a .lesson file. “icn list lessons” lists them."));
      return NULL;
    }

  const IcnReach reach = icn_values_get_boolean (keys, &icn_param_allow_outside)
                             ? ICN_REACH_ANYWHERE
                             : ICN_REACH_OWN_FOLDER;
  g_autoptr (IcnLesson) lesson = icn_builtin_lessons_open (word, reach, error);
  if (lesson == NULL || icn_values_lookup (keys, step_param.key) == NULL
      || icn_values_get_integer (keys, &step_param) <= lesson->steps->len)
    return g_steal_pointer (&lesson);
  icn_values_refuse (keys, step_param.key, error, _ ("The last step is %u."), lesson->steps->len);
  return NULL;
}

static IcnExit
run_lesson (const IcnCall *call, IcnReport *report, GError **error)
{
  g_autoptr (IcnValues) keys = icn_values_new ();
  g_auto (GStrv) words = read_words (call->words, keys, error);
  g_autoptr (IcnLesson) lesson = words != NULL ? open_lesson (words[0], keys, error) : NULL;

  if (lesson == NULL)
    return ICN_EXIT_WRONG_INPUT;

  const guint index = icn_values_lookup (keys, step_param.key) != NULL
                          ? icn_values_get_integer (keys, &step_param) - 1
                          : ICN_NONE;
  const char *answer = icn_values_lookup (keys, answer_param.key);
  g_autofree char *title = icn_lesson_make_title (lesson);

  json_object_set_string_member (report->json, "title", title);
  icn_report_add_paragraph (report, title);
  if (call->table != NULL && words[1] == NULL)
    return ICN_REFUSE_INPUT (error,
                             _ ("--csv: Name the folder of scenarios to mark, after the lesson."));
  if (call->output != NULL && !write_copy (lesson, index, call->output, error))
    return ICN_EXIT_WRONG_INPUT;
  if (answer != NULL || words[1] != NULL)
    return mark (lesson, index, answer, (const char *const *) words + 1, call, report, error);
  return call->output != NULL ? ICN_EXIT_DONE : check (lesson, index, report);
}

const IcnCommand icn_command_lesson = {
  .id = "lesson",
  .usage = N_ ("LESSON [step=N] [answer=TEXT | FOLDER ...]"),
  .summary = N_ ("Check a lesson, or mark an answer or a folder of students' scenarios"),
  .params = (const IcnParam *const[]){ &step_param, &answer_param, &icn_param_allow_outside, NULL },
  .plain_words = TRUE,
  .file_option = { "output", 'o',
                   N_ ("Write a copy of the lesson (.lesson), or a step's scenario (.icn)"),
                   FALSE },
  .table_help = N_ ("Save the marks"),
  .run = run_lesson,
};
