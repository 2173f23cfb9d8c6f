#include "engine/base/icn-output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "engine/base/icn-path.h"
#include "engine/base/icn-text.h"

#define PERMISSIONS 07777
#define GROUP_PERMISSIONS 0070
#define NEW_PERMISSIONS 0666
#define PRIVATE_PERMISSIONS 0600

static gboolean
refuse (const char *path, const char *reason, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return icn_refuse (error, ICN_ERROR_INVALID, _ ("%s could not be saved: %s"), name, reason);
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

/* A file is replaced by creating a new one in the same folder. Sets errno on failure. */
static gboolean
can_replace (const char *path)
{
  g_autofree char *target = icn_path_resolve (path);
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
    return icn_refuse (error, ICN_ERROR_INVALID, _ ("The name of the file to write is empty."));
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

static gboolean
set_number (GFile *file, const char *attribute, guint32 number)
{
  return g_file_set_attribute_uint32 (file, attribute, number, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* The extended attributes include the access control list. */
static void
copy_extended_attributes (GFile *from, GFile *to)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      from, "xattr::*,xattr-sys::system.posix_acl_access", G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info != NULL)
    g_file_set_attributes_from_info (to, info, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* Copies as much as the user and the file system allow. If the group cannot be kept, the new group
 * gets no more rights than everyone has. */
static void
copy_access_rights (const char *from, const char *to)
{
  g_autoptr (GFile) earlier = g_file_new_for_path (from);
  g_autoptr (GFile) file = g_file_new_for_path (to);
  GStatBuf status;

  if (g_stat (from, &status) != 0)
    return;

  guint32 mode = status.st_mode & PERMISSIONS;
  if (!set_number (file, G_FILE_ATTRIBUTE_UNIX_GID, status.st_gid))
    mode &= ~GROUP_PERMISSIONS | mode << 3;
  set_number (file, G_FILE_ATTRIBUTE_UNIX_UID, status.st_uid);
  copy_extended_attributes (earlier, file);
  set_number (file, G_FILE_ATTRIBUTE_UNIX_MODE, mode);
}

/* Makes a new name in @folder survive a power cut. */
static void
flush_folder (const char *folder)
{
  const int descriptor = g_open (folder, O_RDONLY, 0);

  if (descriptor < 0)
    return;
  g_fsync (descriptor);
  g_close (descriptor, NULL);
}

/* g_file_set_contents() loses the group and a part of the mode, and g_file_replace() overwrites a
 * file in place whenever it cannot keep the owner. */
static gboolean
replace (const char *path, const char *target, const char *contents, gsize length, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft = g_build_filename (folder, ".icn-XXXXXX", NULL);
  const gboolean exists = g_file_test (target, G_FILE_TEST_EXISTS);
  const int descriptor =
      g_mkstemp_full (draft, O_WRONLY, exists ? PRIVATE_PERMISSIONS : NEW_PERMISSIONS);
  g_autoptr (GError) failure = NULL;

  if (descriptor < 0)
    return refuse (path, g_strerror (errno), error);
  g_close (descriptor, NULL);
  if (g_file_set_contents_full (draft, contents, (gssize) length, G_FILE_SET_CONTENTS_DURABLE,
                                PRIVATE_PERMISSIONS, &failure))
    {
      copy_access_rights (target, draft);
      if (g_rename (draft, target) == 0)
        {
          flush_folder (folder);
          return TRUE;
        }
    }
  refuse (path, failure != NULL ? failure->message : g_strerror (errno), error);
  g_remove (draft);
  return FALSE;
}

gboolean
icn_text_save (const char *path, const char *contents, gsize length, GError **error)
{
  if (!icn_output_check (path, error))
    return FALSE;
  if (is_standard_output (path)
      || (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    return write_in_place (path, contents, length, error);

  g_autofree char *target = icn_path_resolve (path);
  return target != NULL ? replace (path, target, contents, length, error)
                        : refuse (path, g_strerror (ELOOP), error);
}
