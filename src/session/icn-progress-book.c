#include "session/icn-progress-book.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define STEP_KEY "step"
#define DIGEST_LENGTH 12

static char *
make_path (void)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, "progress", NULL);
}

static GKeyFile *
load (void)
{
  GKeyFile *book = g_key_file_new ();
  g_autofree char *path = make_path ();

  g_key_file_load_from_file (book, path, G_KEY_FILE_NONE, NULL);
  return book;
}

static char *
name_lesson (const IcnLesson *lesson)
{
  return lesson->path != NULL ? g_uri_escape_string (lesson->path, "/", FALSE)
                              : g_strdup (lesson->id);
}

/* Returns a checksum of the step's keys, in any order. It leaves out the prose, which differs by
 * language. */
static char *
name_step (const IcnLessonStep *step)
{
  const IcnValues *const parts[] = { step->keys, step->scenario };
  const char *key = NULL;
  guint64 sum = 0;

  for (guint p = 0; p < G_N_ELEMENTS (parts); p++)
    for (guint i = 0; (key = icn_values_get_key (parts[p], i)) != NULL; i++)
      {
        const IcnParam *own = icn_lesson_keys_find (key);
        g_autofree char *pair = g_strconcat (key, "=", icn_values_lookup (parts[p], key), NULL);
        g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, pair, -1);

        digest[DIGEST_LENGTH] = '\0';
        if (!icn_lesson_keys_is_prose (own) && (own != NULL) == (parts[p] == step->keys))
          sum += g_ascii_strtoull (digest, NULL, 16);
      }
  return g_strdup_printf ("%" G_GINT64_MODIFIER "x", sum);
}

IcnBookmark
icn_progress_book_read (const IcnLesson *lesson)
{
  g_autoptr (GKeyFile) book = load ();
  g_autofree char *group = name_lesson (lesson);
  IcnBookmark bookmark = { 0 };

  if (group == NULL || !g_key_file_has_group (book, group))
    return bookmark;
  bookmark.step =
      MIN ((guint) g_key_file_get_integer (book, group, STEP_KEY, NULL), lesson->steps->len - 1);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_autofree char *key = name_step (icn_lesson_get_step (lesson, i));

      bookmark.outcomes[i] =
          (guint8) MIN ((guint) g_key_file_get_integer (book, group, key, NULL), ICN_OUTCOME_RIGHT);
    }
  return bookmark;
}

gboolean
icn_progress_book_write (const IcnLesson *lesson, const IcnBookmark *bookmark, GError **error)
{
  g_autoptr (GKeyFile) book = load ();
  g_autofree char *group = name_lesson (lesson);
  g_autofree char *path = make_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  if (group == NULL)
    return TRUE;
  g_key_file_remove_group (book, group, NULL);
  g_key_file_set_integer (book, group, STEP_KEY, (int) bookmark->step);
  for (guint i = 0; i < lesson->steps->len; i++)
    if (bookmark->outcomes[i] == ICN_OUTCOME_RIGHT)
      {
        g_autofree char *key = name_step (icn_lesson_get_step (lesson, i));

        g_key_file_set_integer (book, group, key, bookmark->outcomes[i]);
      }

  g_autofree char *text = g_key_file_to_data (book, NULL, NULL);
  g_mkdir_with_parents (folder, 0700);
  return icn_text_save (path, text, strlen (text), error);
}

char *
icn_progress_book_describe (const IcnLesson *lesson, const IcnBookmark *bookmark)
{
  guint n_questions = 0, n_answered = 0, n_right = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    if (icn_lesson_step_asks (icn_lesson_get_step (lesson, i)))
      {
        n_questions++;
        n_answered += bookmark->outcomes[i] != ICN_OUTCOME_OPEN;
        n_right += bookmark->outcomes[i] == ICN_OUTCOME_RIGHT;
      }
  return n_answered == 0
             ? g_strdup_printf (ngettext ("%u question", "%u questions", n_questions), n_questions)
             : g_strdup_printf (
                 ngettext ("%u of %u question right", "%u of %u questions right", n_questions),
                 n_right, n_questions);
}
