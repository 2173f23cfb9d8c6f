#include "session/icn-opener.h"

#include <string.h>

#include "engine/scenario/files/icn-arguments.h"
#include "engine/scenario/files/icn-svg-scenario.h"
#include "lesson/icn-builtin-lessons.h"
#include "lesson/icn-lesson-file.h"

#define LESSON_PREFIX "lesson="
#define STEP_PREFIX "step="

struct _IcnOpener
{
  GObject parent_instance;
  IcnDocument *document;
  IcnTutor *tutor;
  IcnWorkGuard *guard;
  IcnAutosave *autosave;

  /* What is to be opened once the guard allows it. */
  GStrv words;
  IcnLesson *lesson;
  guint step;
  gboolean wants_play;
};

G_DEFINE_FINAL_TYPE (IcnOpener, icn_opener, G_TYPE_OBJECT)

static void
enter_step (gpointer opener)
{
  IcnOpener *self = opener;
  g_autoptr (IcnLesson) lesson = g_steal_pointer (&self->lesson);

  icn_tutor_enter (self->tutor, lesson, self->step);
}

void
icn_opener_open_step (IcnOpener *self, const IcnLesson *lesson, guint index)
{
  g_clear_pointer (&self->lesson, icn_lesson_unref);
  self->lesson = icn_lesson_ref (lesson);
  self->step = index;
  self->wants_play = FALSE;

  /* Changes within a lesson's step do not count as unsaved work. */
  if (icn_document_get_step (self->document) != 0 && icn_document_get_path (self->document) == NULL)
    enter_step (self);
  else
    icn_work_guard_leave (self->guard, enter_step, self);
}

/* Sets @index to the step that the @words after a lesson's name ask for, counted from 0, or to
 * ICN_NONE if they name no step. */
static gboolean
read_step (const char *const *words, const IcnLesson *lesson, guint *index, GError **error)
{
  for (*index = ICN_NONE; *words != NULL; words++)
    {
      guint64 number = 0;

      if (g_str_equal (*words, ICN_ALLOWING_WORD))
        continue;
      if (*index != ICN_NONE || !g_str_has_prefix (*words, STEP_PREFIX)
          || !g_ascii_string_to_unsigned (*words + strlen (STEP_PREFIX), 10, 1, lesson->steps->len,
                                          &number, NULL))
        return icn_refuse (error, ICN_ERROR_INVALID,
                           _ ("This lesson takes only step=N, from 1 to %u."), lesson->steps->len);
      *index = (guint) number - 1;
    }
  return TRUE;
}

static gboolean
open_lesson (IcnOpener *self, const char *const *words, GError **error)
{
  const IcnReach reach =
      g_strv_contains (words, ICN_ALLOWING_WORD) ? ICN_REACH_ANYWHERE : ICN_REACH_OWN_FOLDER;
  g_autoptr (IcnLesson) lesson =
      g_str_has_prefix (words[0], LESSON_PREFIX)
          ? icn_builtin_lessons_open (words[0] + strlen (LESSON_PREFIX), reach, error)
          : icn_lesson_open (words[0], reach, error);
  guint index = ICN_NONE;

  if (lesson == NULL || !read_step (words + 1, lesson, &index, error))
    return FALSE;
  icn_opener_open_step (self, lesson, index);
  return TRUE;
}

/* Fails only if @words name a figure that reads files from outside its folder. */
static gboolean
check_figure (const char *const *words, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  const char *const *word = words;

  while (*word != NULL && !icn_svg_scenario_is_svg_path (*word))
    word++;

  g_autoptr (IcnArguments) arguments =
      *word != NULL ? icn_arguments_parse (words, icn_view_list_params (), &refusal) : NULL;
  if (arguments != NULL || !g_error_matches (refusal, ICN_ERROR, ICN_ERROR_OUTSIDE))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

/* A teacher's own lesson stays open, so that the new scenario can be added to it. */
static void
open_words (gpointer opener)
{
  IcnOpener *self = opener;
  const IcnLesson *lesson = icn_tutor_get_state (self->tutor).lesson;

  if (lesson != NULL && lesson->path == NULL)
    icn_tutor_close (self->tutor);
  icn_document_open (self->document, (const char *const *) self->words);
}

gboolean
icn_opener_open (IcnOpener *self, const char *const *words, GError **error)
{
  if (words[0] != NULL
      && (g_str_has_prefix (words[0], LESSON_PREFIX) || icn_lesson_is_lesson_path (words[0])))
    return open_lesson (self, words, error);
  if (!check_figure (words, error))
    return FALSE;
  g_strfreev (self->words);
  self->words = g_strdupv ((char **) words);
  self->wants_play = FALSE;
  icn_work_guard_leave (self->guard, open_words, self);
  return TRUE;
}

void
icn_opener_open_example (IcnOpener *self, const char *id)
{
  g_autofree char *word = g_strconcat ("example=", id, NULL);

  self->wants_play = icn_opener_open (self, (const char *const[]){ word, NULL }, NULL);
}

gboolean
icn_opener_wants_play (const IcnOpener *self)
{
  return self->wants_play;
}

IcnAutosave *
icn_opener_get_autosave (const IcnOpener *self)
{
  return self->autosave;
}

static void
restore (gpointer opener)
{
  IcnOpener *self = opener;

  icn_tutor_close (self->tutor);
  self->wants_play = FALSE;
  icn_autosave_restore (self->autosave);
}

void
icn_opener_restore (IcnOpener *self)
{
  icn_work_guard_leave (self->guard, restore, self);
}

static void
dispose (GObject *object)
{
  IcnOpener *self = ICN_OPENER (object);

  g_clear_object (&self->autosave);
  g_clear_pointer (&self->words, g_strfreev);
  g_clear_pointer (&self->lesson, icn_lesson_unref);
  G_OBJECT_CLASS (icn_opener_parent_class)->dispose (object);
}

static void
icn_opener_class_init (IcnOpenerClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
icn_opener_init (IcnOpener *self)
{
}

IcnOpener *
icn_opener_new (IcnWorkspace *workspace, IcnWorkGuard *guard)
{
  IcnOpener *self = g_object_new (ICN_TYPE_OPENER, NULL);

  self->document = icn_workspace_get_document (icn_workspace_lend (workspace, self));
  self->tutor = icn_workspace_get_tutor (workspace);
  self->guard = guard;
  self->autosave = icn_autosave_new (self->document);
  return self;
}
