/* A lesson's step after it has been built: what it shows, and its question and answer. */
#pragma once

#include "lesson/icn-question.h"

typedef struct
{
  IcnSetup *setup;
  IcnViewState view_state;
  IcnQuestion *question; /* NULL if it asks nothing */
} IcnStepPlan;

/* May take seconds, on any thread. */
IcnStepPlan *icn_step_plan_new (const IcnLessonStep *step, GCancellable *cancellable,
                                GError **error);
void icn_step_plan_free (IcnStepPlan *self);

/* Draws the step's view and plays its cycles. Returns a sentence for each fault that a student
 * would meet: the view cannot be shown, the expected answer differs from the engine's, a task is
 * complete from the start, or the task's solution fails. */
GStrv icn_step_plan_find_faults (const IcnStepPlan *self, const IcnLessonStep *step);

/* Returns the keys of a step that shows @setup as @view_state does. They name no other file. */
IcnValues *icn_step_capture (const IcnSetup *setup, const IcnViewState *view_state,
                             gboolean allows_outside, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnStepPlan, icn_step_plan_free)
