#include "lesson/icn-step.h"

#include "engine/scenario/files/icn-migration.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "engine/sweep/icn-sweep.h"
#include "figure/files/icn-self-contained.h"
#include "figure/page/icn-figure-data.h"

static IcnStepPlan *
plan_scenario (const IcnLessonStep *step, const IcnValues *scenario, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (IcnStepPlan) self = g_new0 (IcnStepPlan, 1);

  self->setup = icn_setup_new (scenario, NULL, error);
  if (self->setup == NULL
      || !icn_view_state_read (&self->view_state, self->setup, step->keys, error))
    return NULL;
  if (icn_lesson_step_asks (step))
    {
      self->question = icn_question_new (step, self->setup, &self->view_state, cancellable, error);
      if (self->question == NULL)
        return NULL;
    }
  return g_steal_pointer (&self);
}

/* In a lesson of an old format, the view or the question may need an earlier default. */
IcnStepPlan *
icn_step_plan_new (const IcnLessonStep *step, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) fallbacks = icn_migration_list_fallbacks (step->scenario);
  g_autoptr (GError) failure = NULL;
  IcnStepPlan *self = plan_scenario (step, step->scenario, cancellable, &failure);

  for (guint i = 0; self == NULL && i < fallbacks->len; i++)
    self = plan_scenario (step, fallbacks->pdata[i], cancellable, NULL);
  if (self == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return self;
}

void
icn_step_plan_free (IcnStepPlan *self)
{
  g_clear_pointer (&self->question, icn_question_free);
  g_clear_pointer (&self->setup, icn_setup_unref);
  g_free (self);
}

static gboolean
check_view (const IcnStepPlan *self, const IcnLessonStep *step, GError **error)
{
  g_auto (GStrv) idle = icn_setup_list_idle_keys (self->setup);

  for (guint i = 0; idle[i] != NULL; i++)
    if (icn_values_lookup (step->keys, idle[i]) != NULL)
      return icn_values_refuse (step->keys, idle[i], error,
                                _ ("This key has no effect in this step."));
  if (self->view_state.view->needs_sweep)
    {
      g_autoptr (IcnSweep) sweep = icn_sweep_new (self->setup->values, self->setup, error);

      return sweep != NULL;
    }

  g_autoptr (IcnFigureData) figure_data =
      icn_figure_data_new (self->setup, &self->view_state, NULL, error);
  if (figure_data == NULL)
    return FALSE;
  icn_figure_data_seek (figure_data, figure_data->view_state.cycle, G_MAXINT64);
  if (icn_clock_get_cycle (figure_data->clock) < figure_data->view_state.cycle)
    return icn_values_refuse (step->keys, icn_param_at.key, error, _ ("The run ends in cycle %u."),
                              icn_clock_get_cycle (figure_data->clock));
  if (self->view_state.last_cycle != ICN_NONE)
    icn_figure_data_seek (figure_data, self->view_state.last_cycle, G_MAXINT64);

  const IcnFigureRequest request =
      icn_figure_data_make_request (figure_data, &(IcnPageOptions){ 0 });
  icn_picture_unref (icn_figure_draw (&request));
  return TRUE;
}

static gboolean
check_expectation (const IcnStepPlan *self, const IcnLessonStep *step, GError **error)
{
  const char *expected = icn_values_lookup (step->keys, icn_param_expect.key);
  gboolean right = FALSE;

  if (expected == NULL)
    return TRUE;
  if (!icn_question_mark_text (self->question, expected, &right, error))
    return icn_values_blame (step->keys, icn_param_expect.key, error);
  return right
         || icn_values_refuse (step->keys, icn_param_expect.key, error,
                               _ ("The lesson expects %s, but the answer is %s."), expected,
                               self->question->answer);
}

static gboolean
check_task (const IcnStepPlan *self, const IcnLessonStep *step, GError **error)
{
  if (!icn_lesson_step_is_task (step))
    return TRUE;

  g_autoptr (IcnTaskMark) start = icn_task_mark (self->question->task, self->setup, NULL);
  if (start->passed)
    return icn_values_refuse (step->keys, icn_param_goal.key, error,
                              _ ("The goal is met before anything is changed."));
  if (!icn_lesson_step_has (step, &icn_param_solution))
    return TRUE;

  g_autoptr (IcnTaskMark) solved =
      icn_task_mark (self->question->task, self->question->solved, NULL);
  return solved->passed
         || icn_values_refuse (step->keys, icn_param_solution.key, error,
                               _ ("This solution does not complete the task. %s"), solved->remarks);
}

GStrv
icn_step_plan_find_faults (const IcnStepPlan *self, const IcnLessonStep *step)
{
  gboolean (*const checks[]) (const IcnStepPlan *, const IcnLessonStep *,
                              GError **) = { check_view, check_expectation, check_task };
  g_autoptr (GStrvBuilder) faults = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    {
      g_autoptr (GError) fault = NULL;

      if (!checks[i](self, step, &fault))
        g_strv_builder_add (faults, fault->message);
    }
  return g_strv_builder_end (faults);
}

IcnValues *
icn_step_capture (const IcnSetup *setup, const IcnViewState *view_state, gboolean allows_outside,
                  GError **error)
{
  IcnValues *keys = icn_self_contained_new (
      setup->values, &(IcnContainOptions){ .setup = setup, .allows_outside = allows_outside },
      error);

  if (keys == NULL)
    return NULL;

  g_autoptr (IcnValues) view = icn_view_state_spell (view_state, setup);
  g_auto (GStrv) idle = icn_setup_list_idle_keys (setup);

  icn_values_set_pairs (keys, "title=auto description=auto");
  for (guint i = 0; idle[i] != NULL; i++)
    if (icn_keys_find (idle[i]).group != ICN_GROUP_NETWORK || setup->topology != &icn_topology_file)
      icn_values_set (keys, idle[i], NULL);
  if (icn_values_lookup (keys, icn_param_topology.key) == NULL)
    icn_values_set (keys, icn_param_topology.key, setup->topology->id);
  icn_pairs_apply (view, keys);
  return keys;
}
