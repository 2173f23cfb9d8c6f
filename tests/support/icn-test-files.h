/* Files that a test writes for the program to read. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Writes a file in the test's own folder, which needs G_TEST_OPTION_ISOLATE_DIRS. Returns its path.
 */
static inline char *
icn_test_write (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_user_cache_dir (), name, NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (
      g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  return path;
}

/* Returns a file of tests/support/networks with each @old replaced. */
static inline char *
icn_test_read_changed (const char *name, const char *old, const char *new)
{
  g_autofree char *path = g_build_filename (ICN_TEST_NETWORK_DIR, name, NULL);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));

  GString *text = g_string_new (contents);
  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  return g_string_free (text, FALSE);
}

static inline void
icn_test_assert_holds (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text != NULL ? text : "");
}
