/* The scratch folder. An input can name any path to read, so each call that opens one is wrapped.
 * It can name none to write. */
#include <glib/gstdio.h>
#include <libxml/parser.h>
#include <stdlib.h>

#include "icn-fuzz.h"

#define NOWHERE "/nonexistent"

ICN_FUZZ_WRAP (g_dir_open);
ICN_FUZZ_WRAP (g_file_read);
ICN_FUZZ_WRAP (g_file_test);
ICN_FUZZ_WRAP (g_mapped_file_new);

static char *scratch;

static const char *
confine (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, scratch);
  const gsize length = strlen (scratch);

  return g_str_has_prefix (absolute, scratch)
                 && (absolute[length] == '\0' || absolute[length] == G_DIR_SEPARATOR)
             ? path
             : NOWHERE;
}

GDir *
__wrap_g_dir_open (const char *path, guint flags, GError **error)
{
  return __real_g_dir_open (confine (path), flags, error);
}

GFileInputStream *
__wrap_g_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) allowed = g_file_new_for_path (confine (g_file_peek_path (file)));

  return __real_g_file_read (allowed, cancellable, error);
}

gboolean
__wrap_g_file_test (const char *path, GFileTest test)
{
  return __real_g_file_test (confine (path), test);
}

GMappedFile *
__wrap_g_mapped_file_new (const char *path, gboolean writable, GError **error)
{
  return __real_g_mapped_file_new (confine (path), writable, error);
}

static xmlParserInputPtr
load_entity (const char *address, const char *id, xmlParserCtxtPtr parser)
{
  g_error ("An XML file has had “%s” opened.", address);
  return NULL;
}

void
icn_fuzz_write (const char *name, const char *bytes, gsize length)
{
  g_assert_true (g_file_set_contents_full (name, bytes, (gssize) length, G_FILE_SET_CONTENTS_NONE,
                                           0600, NULL));
}

void
icn_fuzz_clear (void)
{
  g_autoptr (GDir) folder = g_dir_open (scratch, 0, NULL);

  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    g_assert_no_errno (g_remove (name));
}

/* g_get_tmp_dir() keeps its first answer, which must be the scratch folder. */
void
icn_fuzz_confine (void)
{
  char name[] = "icn-fuzz-XXXXXX";

  g_assert_nonnull (g_mkdtemp (name));
  scratch = realpath (name, NULL);
  g_assert_no_errno (g_chdir (scratch));
  g_setenv ("TMPDIR", scratch, TRUE);
  g_assert_cmpstr (g_get_tmp_dir (), ==, scratch);
  xmlSetExternalEntityLoader (load_entity);
}
