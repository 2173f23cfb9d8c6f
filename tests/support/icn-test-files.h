/* Files that a test writes for the program to read. */
#pragma once

#include <glib/gstdio.h>

#include "engine/scenario/icn-setup.h"

static inline void
icn_test_remove (gpointer path)
{
  g_remove (path);
  g_free (path);
}

/* Writes a file in a folder of its own, both of which last until the test ends. Returns its path.
 */
static inline char *
icn_test_write (const char *name, const char *text)
{
  char *folder = g_dir_make_tmp ("icn-test-XXXXXX", NULL);
  char *path = g_build_filename (folder, name, NULL);

  g_test_queue_destroy (icn_test_remove, folder);
  g_test_queue_destroy (icn_test_remove, g_strdup (path));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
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
