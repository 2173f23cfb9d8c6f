#include "lesson/icn-lesson-keys.h"

#include "engine/results/icn-measure.h"
#include "figure/views/icn-view-state.h"

#define TEXT_PARAM(name) .key = (name), .type = ICN_PARAM_TEXT, .fallback = ""

const IcnParam icn_param_text = {
  TEXT_PARAM ("text"),
  .help = N_ ("A paragraph of the step’s text. Repeat the key for each further paragraph"),
  .syntax = ICN_SYNTAX_PROSE,
};

const IcnParam icn_param_prompt = {
  TEXT_PARAM ("question"),
  .help = N_ ("The question or the task, as the student reads it"),
  .syntax = ICN_SYNTAX_PROSE,
};

const IcnParam icn_param_explanation = {
  TEXT_PARAM ("explanation"),
  .help = N_ ("The explanation that is shown after the student has answered"),
  .syntax = ICN_SYNTAX_PROSE,
};

const IcnParam icn_param_example = {
  TEXT_PARAM ("example"),
  .help = N_ ("The built-in example that the step starts from"),
};

const IcnParam icn_param_scenario = {
  .key = "scenario",
  .type = ICN_PARAM_PATH,
  .fallback = "",
  .help = N_ ("The scenario file that the step starts from"),
};

const IcnParam icn_param_among = {
  TEXT_PARAM ("among"),
  .syntax = ICN_SYNTAX_VARIATIONS,
  .help = N_ (
      "The options of a multiple-choice question, as one key and its values, such as vcs=1,2,4"),
};

const IcnParam icn_param_tolerance = {
  TEXT_PARAM ("tolerance"),
  .help = N_ (
      "How far a student’s number may be from the answer and still be correct, as in 0.05 or 10%"),
};

const IcnParam icn_param_expect = {
  TEXT_PARAM ("expect"),
  .help = N_ (
      "The answer that the author expects. It is never used to mark students, but icn lesson reports a fault if it is wrong"),
};

const IcnParam icn_param_goal = {
  TEXT_PARAM ("goal"),
  .help = N_ ("The conditions that the student must meet, as in verdict=free, vcs<=2"),
};

const IcnParam icn_param_may_change = {
  TEXT_PARAM ("may-change"),
  .help = N_ (
      "The keys that the student may change in a task. By default, all the routing and router keys"),
};

const IcnParam icn_param_solution = {
  TEXT_PARAM ("solution"),
  .syntax = ICN_SYNTAX_PAIRS,
  .help =
      N_ ("A sample solution: keys and values that meet the goal, as in vcs=2 vc-policy=dateline"),
};

const IcnParam icn_param_ask = {
  .key = "ask",
  .type = ICN_PARAM_CHOICE,
  .get_choice = icn_measure_get_choice,
  .help = N_ ("The measure that the question asks about"),
};

const IcnParam icn_param_pick = {
  .key = "pick",
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "lowest", NULL }, { "highest", NULL }, { NULL, NULL } },
  .fallback = "lowest",
  .help = N_ ("Whether the best choice has the lowest or the highest value of the measure"),
};

const IcnParam *const *
icn_lesson_keys_list (void)
{
  static const IcnParam *const before_view[] = { &icn_param_title,    &icn_param_description,
                                                 &icn_param_text,     &icn_param_example,
                                                 &icn_param_scenario, NULL };
  static const IcnParam *const after_view[] = { &icn_param_prompt,
                                                &icn_param_ask,
                                                &icn_param_among,
                                                &icn_param_pick,
                                                &icn_param_tolerance,
                                                &icn_param_goal,
                                                &icn_param_may_change,
                                                &icn_param_solution,
                                                &icn_param_expect,
                                                &icn_param_explanation,
                                                NULL };
  static const IcnParam **params;

  if (g_once_init_enter (&params))
    g_once_init_leave (&params, icn_view_join_params (before_view, after_view));
  return params;
}

const IcnParam *
icn_lesson_keys_find (const char *name)
{
  return icn_params_find (icn_lesson_keys_list (), name);
}

gboolean
icn_lesson_keys_is_prose (const IcnParam *param)
{
  return param != NULL && param->syntax == ICN_SYNTAX_PROSE;
}
