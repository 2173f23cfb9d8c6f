#include "engine/base/icn-output.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "engine/base/icn-text.h"

#define PERMISSIONS 0777
#define NEW_PERMISSIONS 0666

static gboolean
refuse (const char *path, const char *reason, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID, _ ("%s could not be saved: %s"), name, reason);
  return FALSE;
}

static gboolean
is_same_file (const GStatBuf *a, const GStatBuf *b)
{
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static gboolean
is_standard_output (const char *path)
{
  GStatBuf file;
  GStatBuf output;

  return g_str_equal (path, ICN_STANDARD_OUTPUT)
         || (g_stat (path, &file) == 0 && fstat (STDOUT_FILENO, &output) == 0
             && is_same_file (&file, &output));
}

gboolean
icn_output_is_same (const char *a, const char *b)
{
  g_autofree char *whole_a = g_canonicalize_filename (a, NULL);
  g_autofree char *whole_b = g_canonicalize_filename (b, NULL);
  GStatBuf file_a;
  GStatBuf file_b;

  if (g_stat (a, &file_a) == 0 && g_stat (b, &file_b) == 0)
    return S_ISREG (file_a.st_mode) && is_same_file (&file_a, &file_b);
  return g_str_equal (whole_a, whole_b);
}

/* A file is replaced by a new one that is made beside it. Sets errno. */
static gboolean
can_replace (const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (target != NULL ? target : path);

  return g_access (path, W_OK) == 0
         && (!g_file_test (path, G_FILE_TEST_IS_REGULAR) || g_access (folder, W_OK) == 0);
}

gboolean
icn_output_check (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *shown = g_filename_display_name (folder);
  g_autofree char *no_folder = g_strdup_printf (_ ("There is no folder “%s”."), shown);

  if (path[0] == '\0')
    {
      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                           _ ("The name of the file to write is empty."));
      return FALSE;
    }
  if (is_standard_output (path))
    return TRUE;
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return refuse (path, _ ("It is a folder. Name a file in it."), error);
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return refuse (path, no_folder, error);
  return (g_file_test (path, G_FILE_TEST_EXISTS) ? can_replace (path)
                                                 : g_access (folder, W_OK) == 0)
         || refuse (path, g_strerror (errno), error);
}

static gboolean
write_in_place (const char *path, const char *contents, gsize length, GError **error)
{
  FILE *stream = is_standard_output (path) ? stdout : g_fopen (path, "wb");
  const gboolean written =
      stream != NULL && fwrite (contents, 1, length, stream) == length && fflush (stream) == 0;
  const int cause = errno;

  if (stream != NULL && stream != stdout)
    (void) fclose (stream);
  return written || refuse (path, g_strerror (cause), error);
}

gboolean
icn_text_save (const char *path, const char *contents, gsize length, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GError) failure = NULL;
  GStatBuf earlier;
  const gboolean exists = g_lstat (target != NULL ? target : path, &earlier) == 0;

  if (!icn_output_check (path, error))
    return FALSE;
  if (is_standard_output (path) || (exists && !S_ISREG (earlier.st_mode)))
    return write_in_place (path, contents, length, error);
  return g_file_set_contents_full (target != NULL ? target : path, contents, (gssize) length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   exists ? (int) (earlier.st_mode & PERMISSIONS) : NEW_PERMISSIONS,
                                   &failure)
         || refuse (path, failure->message, error);
}
