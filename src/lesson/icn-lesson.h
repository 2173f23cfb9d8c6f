/* A lesson is a list of steps. Each sets a scenario and a view, shows a few sentences, and may ask
 * a question. A lesson never changes, so an edit creates a new one. */
#pragma once

#include "engine/base/icn-values.h"
#include "lesson/icn-lesson-keys.h"

#define ICN_LESSON_FORMAT 2
#define ICN_LESSON_EXTENSION "lesson"
#define ICN_MAX_LESSON_STEPS 200

typedef struct
{
  IcnValues *keys;     /* as written; the lesson's own keys are checked */
  IcnValues *scenario; /* including the keys inherited from the previous step; not checked */
} IcnLessonStep;

typedef struct
{
  char *id;             /* of a lesson that comes with the program, or NULL */
  char *path;           /* the absolute path of a saved lesson, or NULL */
  char *checksum;       /* of that file when it was read */
  guint old_format;     /* as in icn-values.h */
  IcnValues *heading;   /* its title and description */
  GArray *steps;        /* IcnLessonStep */
  gboolean names_files; /* it referred to other files when it was read */

  /* While a lesson that must stay within its folder is read; otherwise NULL. */
  const char *folder;
  GPtrArray *outside; /* the paths that lead elsewhere, none of which is read */
} IcnLesson;

/* Returns a lesson with no steps. */
IcnLesson *icn_lesson_new (void);
IcnLesson *icn_lesson_ref (const IcnLesson *self);
void icn_lesson_unref (IcnLesson *self);

/* Takes ownership of @keys, checks them, and appends them as a step to a lesson that is still being
 * built. */
gboolean icn_lesson_add_step (IcnLesson *self, IcnValues *keys, GError **error);

/* Returns a copy with @n_removed steps removed at @index, and with a step of @keys inserted there
 * unless @keys is NULL. All other steps keep their scenarios. */
IcnLesson *icn_lesson_splice (const IcnLesson *self, guint index, guint n_removed,
                              const IcnValues *keys, GError **error);

/* Returns a step's keys with its whole scenario, so that it does not depend on earlier steps. */
IcnValues *icn_lesson_copy_whole_step (const IcnLesson *self, guint index);

/* Returns its title, or else the name of its file. */
char *icn_lesson_make_title (const IcnLesson *self);

static inline const IcnLessonStep *
icn_lesson_get_step (const IcnLesson *self, guint index)
{
  return &g_array_index (self->steps, IcnLessonStep, index);
}

static inline gboolean
icn_lesson_step_has (const IcnLessonStep *step, const IcnParam *param)
{
  return icn_values_lookup (step->keys, param->key) != NULL;
}

static inline gboolean
icn_lesson_step_asks (const IcnLessonStep *step)
{
  return icn_lesson_step_has (step, &icn_param_prompt);
}

/* Whether the student edits the scenario, instead of choosing among options. */
static inline gboolean
icn_lesson_step_is_task (const IcnLessonStep *step)
{
  return icn_lesson_step_has (step, &icn_param_goal)
         && !icn_lesson_step_has (step, &icn_param_among);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnLesson, icn_lesson_unref)
