#include "lesson/icn-lesson.h"

#include "engine/base/icn-path.h"
#include "engine/scenario/files/icn-examples.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/icn-setup.h"
#include "lesson/icn-lesson-copy.h"

static void
clear_step (gpointer step)
{
  icn_values_free (((IcnLessonStep *) step)->keys);
  icn_values_free (((IcnLessonStep *) step)->scenario);
}

IcnLesson *
icn_lesson_new (void)
{
  IcnLesson *self = g_atomic_rc_box_new0 (IcnLesson);

  self->heading = icn_values_new ();
  self->steps = g_array_new (FALSE, FALSE, sizeof (IcnLessonStep));
  g_array_set_clear_func (self->steps, clear_step);
  return self;
}

IcnLesson *
icn_lesson_ref (const IcnLesson *self)
{
  return g_atomic_rc_box_acquire ((IcnLesson *) self);
}

static void
clear_lesson (gpointer data)
{
  const IcnLesson *self = data;

  g_free (self->id);
  g_free (self->path);
  g_free (self->checksum);
  icn_values_free (self->heading);
  g_array_unref (self->steps);
}

void
icn_lesson_unref (IcnLesson *self)
{
  g_atomic_rc_box_release_full (self, clear_lesson);
}

static gboolean
has (const IcnValues *keys, const IcnParam *param)
{
  return icn_values_lookup (keys, param->key) != NULL;
}

/* Refuses @param unless the step also has @needed or @other. @other may be NULL. */
static gboolean
check_need (const IcnValues *keys, const IcnParam *param, const IcnParam *needed,
            const IcnParam *other, GError **error)
{
  if (!has (keys, param) || has (keys, needed) || (other != NULL && has (keys, other)))
    return TRUE;
  return other != NULL
             ? icn_values_refuse (keys, param->key, error,
                                  _ ("This key needs “%s” or “%s” in the same step."), needed->key,
                                  other->key)
             : icn_values_refuse (keys, param->key, error,
                                  _ ("This key needs “%s” in the same step."), needed->key);
}

static gboolean
check_keys (IcnValues *keys, GError **error)
{
  static const IcnParam *const needs[][3] = {
    { &icn_param_prompt, &icn_param_ask, &icn_param_goal },
    { &icn_param_ask, &icn_param_prompt },
    { &icn_param_goal, &icn_param_prompt },
    { &icn_param_explanation, &icn_param_prompt },
    { &icn_param_among, &icn_param_ask, &icn_param_goal },
    { &icn_param_pick, &icn_param_among },
    { &icn_param_tolerance, &icn_param_ask },
    { &icn_param_expect, &icn_param_ask, &icn_param_among },
    { &icn_param_may_change, &icn_param_goal },
    { &icn_param_solution, &icn_param_goal },
  };
  static const IcnParam *const exclusive[][2] = {
    { &icn_param_goal, &icn_param_ask },
    { &icn_param_scenario, &icn_param_example },
  };

  for (const IcnParam *const *param = icn_lesson_keys_list (); *param != NULL; param++)
    if (!icn_values_check (keys, *param, error))
      return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    if (!check_need (keys, needs[i][0], needs[i][1], needs[i][2], error))
      return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (exclusive); i++)
    if (has (keys, exclusive[i][0]) && has (keys, exclusive[i][1]))
      return icn_values_refuse (keys, exclusive[i][0]->key, error,
                                _ ("A step may have this key or “%s”, but not both."),
                                exclusive[i][1]->key);
  return TRUE;
}

static gboolean
starts_afresh (const IcnValues *keys)
{
  return has (keys, &icn_param_example) || has (keys, &icn_param_scenario)
         || has (keys, &icn_param_topology);
}

/* Records the @paths that the lesson may not read. Refuses anything that is not a regular file. */
static gboolean
check_reach (const IcnLesson *self, const char *const *paths, GError **error)
{
  for (; self->folder != NULL && *paths != NULL; paths++)
    if (icn_path_is_inside (*paths, self->folder))
      {
        if (!icn_references_check_regular (*paths, error))
          return FALSE;
      }
    else if (!g_ptr_array_find_with_equal_func (self->outside, *paths, g_str_equal, NULL))
      g_ptr_array_add (self->outside, g_strdup (*paths));
  return TRUE;
}

static IcnValues *
open_scenario (const IcnLesson *self, const char *path, GError **error)
{
  if (self->folder != NULL && !icn_path_is_inside (path, self->folder))
    return icn_values_new ();

  g_autoptr (IcnValues) scenario = icn_scenario_open (path, error);
  g_auto (GStrv) paths = scenario != NULL ? icn_references_list (scenario) : NULL;

  return paths != NULL && check_reach (self, (const char *const *) paths, error)
             ? g_steal_pointer (&scenario)
             : NULL;
}

static IcnValues *
start_scenario (const IcnLesson *self, const IcnValues *keys, GError **error)
{
  const IcnParam *source =
      has (keys, &icn_param_example) ? &icn_param_example : &icn_param_scenario;

  if (!has (keys, source))
    return starts_afresh (keys) || self->steps->len == 0
               ? icn_values_new ()
               : icn_values_copy (icn_lesson_get_step (self, self->steps->len - 1)->scenario);

  IcnValues *scenario = source == &icn_param_example
                            ? icn_examples_open (icn_values_get_text (keys, source), error)
                            : open_scenario (self, icn_values_get_text (keys, source), error);
  if (scenario == NULL)
    icn_values_blame (keys, source->key, error);
  return scenario;
}

gboolean
icn_lesson_add_step (IcnLesson *self, IcnValues *keys, GError **error)
{
  g_autoptr (IcnValues) owned = keys;
  const char *key = NULL;

  if (self->steps->len == ICN_MAX_LESSON_STEPS)
    return icn_refuse (error, ICN_ERROR_LIMIT, _ ("A lesson has at most %d steps."),
                       ICN_MAX_LESSON_STEPS);

  g_auto (GStrv) paths = icn_lesson_list_step_files (keys);
  IcnValues *scenario =
      check_keys (keys, error) && check_reach (self, (const char *const *) paths, error)
          ? start_scenario (self, keys, error)
          : NULL;
  if (scenario == NULL)
    return FALSE;
  self->names_files |= paths[0] != NULL;
  if (self->old_format != 0)
    icn_values_set_old_format (scenario, self->old_format);
  /* A scenario's title or description may give an answer away. */
  icn_values_set_pairs (scenario, "title=auto description=auto");
  for (guint i = 0; (key = icn_values_get_key (keys, i)) != NULL; i++)
    if (icn_keys_find (key).param != NULL)
      {
        const char *text = icn_values_lookup (keys, key);

        icn_values_set (scenario, key, text[0] != '\0' ? text : NULL);
        if (text[0] != '\0')
          icn_values_annotate (scenario, key, icn_values_get_origin (keys, key), NULL);
      }
  g_array_append_vals (self->steps, &(IcnLessonStep){ g_steal_pointer (&owned), scenario }, 1);
  return TRUE;
}

IcnValues *
icn_lesson_copy_whole_step (const IcnLesson *self, guint index)
{
  const IcnLessonStep *step = icn_lesson_get_step (self, index);
  IcnValues *keys = icn_values_copy (step->keys);
  const char *key = NULL;

  if (starts_afresh (keys))
    return keys;
  icn_values_set (keys, icn_param_topology.key, icn_topology_find_name (step->scenario));
  for (guint i = 0; (key = icn_values_get_key (step->scenario, i)) != NULL; i++)
    if (icn_values_lookup (keys, key) == NULL)
      icn_values_set (keys, key, icn_values_lookup (step->scenario, key));
  return keys;
}

IcnLesson *
icn_lesson_splice (const IcnLesson *self, guint index, guint n_removed, const IcnValues *keys,
                   GError **error)
{
  g_autoptr (IcnLesson) other = icn_lesson_new ();

  icn_values_free (other->heading);
  other->heading = icn_values_copy (self->heading);
  other->path = g_strdup (self->path);
  other->old_format = self->old_format;
  other->checksum = g_strdup (self->checksum);
  for (guint i = 0; i <= self->steps->len; i++)
    {
      if (i == index && keys != NULL && !icn_lesson_add_step (other, icn_values_copy (keys), error))
        return NULL;
      if (i < self->steps->len && (i < index || i >= index + n_removed)
          && !icn_lesson_add_step (other,
                                   i == index + n_removed
                                       ? icn_lesson_copy_whole_step (self, i)
                                       : icn_values_copy (icn_lesson_get_step (self, i)->keys),
                                   error))
        return NULL;
    }
  other->names_files = self->names_files;
  return g_steal_pointer (&other);
}

char *
icn_lesson_make_title (const IcnLesson *self)
{
  const char *title = icn_values_get_text (self->heading, &icn_param_title);

  if (title[0] != '\0')
    return g_strdup (title);
  return self->path != NULL ? g_filename_display_basename (self->path)
                            : g_strdup (_ ("New Lesson"));
}
