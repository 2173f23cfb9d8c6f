#include "engine/base/icn-path.h"

#include <string.h>

#define MAX_LINKS 40 /* in one path, as in Linux */

/* Prepends the components of @path to @pending. Returns its root, or NULL if it is relative. */
static char *
push_names (GString *pending, const char *path)
{
  const char *rest = g_path_skip_root (path);

  g_string_prepend (g_string_prepend_c (pending, '/'), rest != NULL ? rest : path);
  return rest != NULL ? g_strndup (path, rest - path) : NULL;
}

/* The part of the path that is already resolved has no symbolic links, so ".." can simply remove
 * its last component. */
char *
icn_path_resolve (const char *path)
{
  g_autofree char *current = g_get_current_dir ();
  g_autofree char *absolute =
      g_path_is_absolute (path) ? g_strdup (path) : g_build_filename (current, path, NULL);
  g_autoptr (GString) pending = g_string_new (NULL);
  g_autofree char *reached = push_names (pending, absolute);

  for (guint n_links = 0; pending->len > 0;)
    {
      g_autofree char *name =
          g_strndup (pending->str, strcspn (pending->str, "/" G_DIR_SEPARATOR_S));
      g_autofree char *next = g_canonicalize_filename (name, reached);
      g_autofree char *target = g_file_read_link (next, NULL);

      g_string_erase (pending, 0, (gssize) strlen (name) + 1);
      if (target != NULL && ++n_links > MAX_LINKS)
        return NULL;

      char *place = target != NULL ? push_names (pending, target) : g_steal_pointer (&next);
      if (place != NULL)
        {
          g_free (reached);
          reached = place;
        }
    }
  return g_steal_pointer (&reached);
}

gboolean
icn_path_is_inside (const char *path, const char *folder)
{
  g_autofree char *real_path = icn_path_resolve (path);
  g_autofree char *real_folder = icn_path_resolve (folder);

  if (real_path == NULL || real_folder == NULL)
    return FALSE;

  g_autoptr (GFile) file = g_file_new_for_path (real_path);
  g_autoptr (GFile) parent = g_file_new_for_path (real_folder);
  return g_file_has_prefix (file, parent);
}

char *
icn_path_make_checksum (const char *path)
{
  g_autofree char *contents = NULL;
  gsize length = 0;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR)
      || !g_file_get_contents (path, &contents, &length, NULL))
    return NULL;
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) contents, length);
}
