#include "lesson/icn-builtin-lessons.h"

#include <string.h>

#include "engine/base/icn-builtin.h"
#include "engine/base/icn-text.h"
#include "icn-lesson-resources.h"

GStrv
icn_builtin_lessons_list (void)
{
  return icn_builtin_list (icn_lessons_get_resource ());
}

IcnLesson *
icn_builtin_lessons_open_id (const char *word, GError **error)
{

  g_autofree char *shown = icn_text_excerpt (word);
  g_autofree char *id = icn_text_fold_name (shown);
  g_autofree char *file = NULL;
  g_auto (GStrv) lines = icn_builtin_read (icn_lessons_get_resource (), id, &file);

  if (lines == NULL)
    {
      g_auto (GStrv) ids = icn_builtin_lessons_list ();
      g_autofree char *hint = icn_text_suggest (id, (const char *const *) ids);

      /* Translators: the second string is empty, or " Did you mean …?" */
      icn_refuse (error, ICN_ERROR_INVALID,
                  _ ("There is no lesson “%s”.%s “icn list lessons” lists them."), shown, hint);
      return NULL;
    }

  IcnLesson *self =
      icn_lesson_parse ((const char *const *) lines, file, NULL, ICN_REACH_OWN_FOLDER, error);
  if (self != NULL)
    self->id = g_steal_pointer (&id);
  return self;
}

IcnLesson *
icn_builtin_lessons_open (const char *word, IcnReach reach, GError **error)
{
  return icn_lesson_is_lesson_path (word) || g_file_test (word, G_FILE_TEST_IS_REGULAR)
             ? icn_lesson_open (word, reach, error)
             : icn_builtin_lessons_open_id (word, error);
}
