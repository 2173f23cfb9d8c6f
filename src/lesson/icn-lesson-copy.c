#include "lesson/icn-lesson-copy.h"

#include "engine/scenario/files/icn-migration.h"
#include "engine/scenario/files/icn-references.h"
#include "figure/files/icn-self-contained.h"
#include "lesson/icn-lesson-file.h"
#include "lesson/icn-step.h"

/* Returns a step's "among" and "solution" as "vary" and "versus", which have the same syntax. */
static IcnValues *
copy_alternatives (const IcnValues *keys)
{
  IcnValues *alternatives = icn_values_new ();

  icn_values_set (alternatives, icn_param_vary.key, icn_values_lookup (keys, icn_param_among.key));
  icn_values_set (alternatives, icn_param_versus.key,
                  icn_values_lookup (keys, icn_param_solution.key));
  return alternatives;
}

GStrv
icn_lesson_list_step_files (const IcnValues *keys)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autoptr (IcnValues) alternatives = copy_alternatives (keys);
  g_auto (GStrv) own = icn_references_list (keys);
  g_auto (GStrv) others = icn_references_list (alternatives);

  if (icn_values_lookup (keys, icn_param_scenario.key) != NULL)
    g_strv_builder_add (paths, icn_values_lookup (keys, icn_param_scenario.key));
  g_strv_builder_addv (paths, (const char **) own);
  g_strv_builder_addv (paths, (const char **) others);
  return g_strv_builder_end (paths);
}

/* Returns the scenario that a step of @keys would have, after the last step of @lesson. */
static IcnValues *
try_keys (IcnLesson *lesson, const IcnValues *keys, GError **error)
{
  if (!icn_lesson_add_step (lesson, icn_values_copy (keys), error))
    return NULL;

  IcnValues *scenario =
      icn_values_copy (icn_lesson_get_step (lesson, lesson->steps->len - 1)->scenario);
  g_array_remove_index (lesson->steps, lesson->steps->len - 1);
  return scenario;
}

/* Changes @keys, which give the scenario @reached, so that they give @wanted. */
static void
add_differences (IcnValues *keys, const IcnValues *reached, const IcnValues *wanted)
{
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (reached, i)) != NULL; i++)
    if (icn_values_lookup (wanted, key) == NULL)
      icn_values_set (keys, key, icn_values_lookup (keys, key) != NULL ? NULL : "");
  for (guint i = 0; (key = icn_values_get_key (wanted, i)) != NULL; i++)
    if (g_strcmp0 (icn_values_lookup (wanted, key), icn_values_lookup (reached, key)) != 0)
      icn_values_set (keys, key, icn_values_lookup (wanted, key));
}

/* In a lesson of an old format, only the step's plan shows whether its view or its question needs
 * an earlier default. */
static IcnValues *
contain_scenario (const IcnLessonStep *step, IcnValues *alternatives, GError **error)
{
  g_autoptr (GPtrArray) fallbacks = icn_migration_list_fallbacks (step->scenario);
  g_autoptr (IcnStepPlan) plan = fallbacks->len > 0 ? icn_step_plan_new (step, NULL, NULL) : NULL;

  return icn_self_contained_new (plan != NULL ? plan->setup->values : step->scenario,
                                 &(IcnContainOptions){ .alternatives = alternatives }, error);
}

/* The step keeps its own keys as far as possible. Each round corrects the scenario that they give.
 * Setting the topology stops the step from inheriting keys, so a second round is needed. */
static gboolean
add_contained_step (IcnLesson *copy, const IcnLessonStep *step, GError **error)
{
  g_autoptr (IcnValues) keys = icn_values_copy (step->keys);
  g_autoptr (IcnValues) alternatives = copy_alternatives (keys);
  g_autoptr (IcnValues) wanted = contain_scenario (step, alternatives, error);

  if (wanted == NULL)
    return FALSE;
  icn_values_set (keys, icn_param_among.key, icn_values_lookup (alternatives, icn_param_vary.key));
  icn_values_set (keys, icn_param_solution.key,
                  icn_values_lookup (alternatives, icn_param_versus.key));
  if (icn_lesson_step_has (step, &icn_param_scenario))
    {
      icn_values_set (keys, icn_param_scenario.key, NULL);
      icn_values_set (keys, icn_param_topology.key, icn_topology_find_name (wanted));
      icn_values_set (wanted, icn_param_topology.key, icn_topology_find_name (wanted));
    }
  for (guint round = 0; round < 2; round++)
    {
      g_autoptr (IcnValues) reached = try_keys (copy, keys, error);

      if (reached == NULL)
        return FALSE;
      add_differences (keys, reached, wanted);
    }
  return icn_lesson_add_step (copy, g_steal_pointer (&keys), error);
}

gboolean
icn_lesson_save_copy (const IcnLesson *self, const char *path, GError **error)
{
  g_autoptr (IcnLesson) copy = icn_lesson_new ();

  icn_values_free (copy->heading);
  copy->heading = icn_values_copy (self->heading);
  for (guint i = 0; i < self->steps->len; i++)
    if (!add_contained_step (copy, icn_lesson_get_step (self, i), error))
      {
        g_prefix_error (error, _ ("Step %u: "), i + 1);
        return FALSE;
      }
  return icn_lesson_save (copy, path, error);
}

IcnLesson *
icn_lesson_save_revision (const IcnLesson *self, const char *path, GError **error)
{
  const gboolean keeps_references = self->names_files && g_strcmp0 (path, self->path) == 0;

  return (keeps_references ? icn_lesson_save : icn_lesson_save_copy) (self, path, error)
             ? icn_lesson_open (path, ICN_REACH_ANYWHERE, error)
             : NULL;
}
