/* A lesson: steps that each set a scenario and a view, say a few sentences, and may ask something.
 * It never changes; an edit makes another. */
#pragma once

#include "engine/base/icn-values.h"
#include "lesson/icn-lesson-keys.h"

#define ICN_LESSON_FORMAT 2
#define ICN_LESSON_EXTENSION "lesson"
#define ICN_MAX_LESSON_STEPS 200

typedef struct
{
  IcnValues *keys;     /* as they are written; those that are not a scenario's are checked */
  IcnValues *scenario; /* whole, with what it takes over from the step before; not checked */
} IcnLessonStep;

typedef struct
{
  char *id;             /* of a lesson that comes with the program, or NULL */
  char *path;           /* absolute, of any other that has been saved */
  char *checksum;       /* of that file when it was read */
  guint old_format;     /* as in icn-values.h */
  IcnValues *heading;   /* its title and description */
  GArray *steps;        /* IcnLessonStep */
  gboolean names_files; /* it did when it was read */

  /* While a lesson that must stay within its folder is read; otherwise NULL. */
  const char *folder;
  GPtrArray *outside; /* the paths that lead elsewhere, none of which is read */
} IcnLesson;

/* Returns one with no steps. */
IcnLesson *icn_lesson_new (void);
IcnLesson *icn_lesson_ref (const IcnLesson *self);
void icn_lesson_unref (IcnLesson *self);

/* Takes @keys, checks them, and adds them as the last step of a lesson that is being made. */
gboolean icn_lesson_add_step (IcnLesson *self, IcnValues *keys, GError **error);

/* Returns a lesson with @n_removed steps fewer from @index on, and there a step of @keys, unless
 * that is NULL. All other steps keep their scenarios. */
IcnLesson *icn_lesson_splice (const IcnLesson *self, guint index, guint n_removed,
                              const IcnValues *keys, GError **error);

/* Returns the keys of a step, with all of its scenario, so that it can stand anywhere. */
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

/* Whether the student changes the scenario, and does not choose among some. */
static inline gboolean
icn_lesson_step_is_task (const IcnLessonStep *step)
{
  return icn_lesson_step_has (step, &icn_param_goal)
         && !icn_lesson_step_has (step, &icn_param_among);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnLesson, icn_lesson_unref)
