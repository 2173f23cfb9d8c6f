#include "lesson/icn-lesson-keys.h"

#include "engine/results/icn-measure.h"
#include "figure/views/icn-view-state.h"

#define TEXT_PARAM(name)                                                                           \
  {                                                                                                \
    .key = (name), .type = ICN_PARAM_TEXT, .fallback = ""                                          \
  }

const IcnParam icn_param_text = TEXT_PARAM ("text");
const IcnParam icn_param_prompt = TEXT_PARAM ("question");
const IcnParam icn_param_explanation = TEXT_PARAM ("explanation");
const IcnParam icn_param_example = TEXT_PARAM ("example");
const IcnParam icn_param_scenario = { .key = "scenario", .type = ICN_PARAM_PATH, .fallback = "" };
const IcnParam icn_param_among = {
  .key = "among", .type = ICN_PARAM_TEXT, .fallback = "", .syntax = ICN_SYNTAX_VARIATIONS
};
const IcnParam icn_param_tolerance = TEXT_PARAM ("tolerance");
const IcnParam icn_param_expect = TEXT_PARAM ("expect");
const IcnParam icn_param_goal = TEXT_PARAM ("goal");
const IcnParam icn_param_may_change = TEXT_PARAM ("may-change");
const IcnParam icn_param_solution = {
  .key = "solution", .type = ICN_PARAM_TEXT, .fallback = "", .syntax = ICN_SYNTAX_PAIRS
};

const IcnParam icn_param_ask = { .key = "ask",
                                 .type = ICN_PARAM_CHOICE,
                                 .get_choice = icn_measure_get_choice };

const IcnParam icn_param_pick = {
  .key = "pick",
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "lowest", NULL }, { "highest", NULL }, { NULL, NULL } },
  .fallback = "lowest",
};

const IcnParam *const icn_lesson_params[] = {
  &icn_param_title,
  &icn_param_description,
  &icn_param_text,
  &icn_param_example,
  &icn_param_scenario,
  ICN_VIEW_STATE_PARAMS,
  &icn_param_prompt,
  &icn_param_ask,
  &icn_param_among,
  &icn_param_pick,
  &icn_param_tolerance,
  &icn_param_goal,
  &icn_param_may_change,
  &icn_param_solution,
  &icn_param_expect,
  &icn_param_explanation,
  NULL,
};

const IcnParam *
icn_lesson_keys_find (const char *name)
{
  return icn_params_find (icn_lesson_params, name);
}

gboolean
icn_lesson_keys_is_prose (const IcnParam *param)
{
  return param == &icn_param_title || param == &icn_param_description || param == &icn_param_text
         || param == &icn_param_prompt || param == &icn_param_explanation;
}
