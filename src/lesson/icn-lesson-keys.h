/* The keys of a lesson's step, besides those of its scenario and its view. */
#pragma once

#include "engine/base/icn-param.h"

/* Prose. A step's title is icn_param_title. */
extern const IcnParam icn_param_text, icn_param_prompt, icn_param_explanation;

/* Where the step's scenario starts from. */
extern const IcnParam icn_param_example, icn_param_scenario;

/* What the step asks. */
extern const IcnParam icn_param_ask, icn_param_among, icn_param_pick, icn_param_tolerance,
    icn_param_expect, icn_param_goal, icn_param_may_change, icn_param_solution;

/* Returns all the keys above, and the keys of a view. The list ends with NULL. */
const IcnParam *const *icn_lesson_keys_list (void);

/* Returns the key in that list that is named @name, or NULL. */
const IcnParam *icn_lesson_keys_find (const char *name);

/* Whether the whole rest of the line is the value, and may continue on more lines. */
gboolean icn_lesson_keys_is_prose (const IcnParam *param);
