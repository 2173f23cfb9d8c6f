#include "icn-test-cli.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static GStrv environment;

/* Holds a folder for each test case. G_TEST_OPTION_ISOLATE_DIRS would too, but it leaks. */
static char *root;

static void
remove_root (void)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, g_steal_pointer (&root));
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GDir) folder = g_dir_open (paths->pdata[i], 0, NULL);
      const char *name = NULL;

      while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
        g_ptr_array_add (paths, g_build_filename (paths->pdata[i], name, NULL));
    }
  for (guint i = paths->len; i-- > 0;)
    g_assert_no_errno (g_remove (paths->pdata[i]));
}

void
icn_test_cli_init (int *argc, char ***argv)
{
  environment =
      g_environ_unsetenv (g_environ_unsetenv (g_get_environ (), "DISPLAY"), "WAYLAND_DISPLAY");
  environment = g_environ_setenv (environment, "LC_ALL", "C.UTF-8", TRUE);
  environment = g_environ_unsetenv (environment, "LANGUAGE");
  g_test_init (argc, argv, NULL);
  root = g_dir_make_tmp ("icn-test-XXXXXX", NULL);
  g_assert_nonnull (root);
  environment = g_environ_setenv (environment, "XDG_CACHE_HOME", root, TRUE);
  g_assert_no_errno (atexit (remove_root));
}

char *
icn_test_locate (const char *name)
{
  char *path = g_build_filename (root, g_test_get_path (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return path;
}

void
icn_test_write (const char *name, const char *text)
{
  g_autofree char *path = icn_test_locate (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
icn_test_read (const char *name)
{
  g_autofree char *path = icn_test_locate (name);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static GStrv
split_words (const char *words)
{
  g_autoptr (GError) error = NULL;
  GStrv list = NULL;

  g_shell_parse_argv (words, NULL, &list, &error);
  g_assert_no_error (error);
  return list;
}

IcnReply
icn_test_call (const char *variables, const char *words)
{
  g_autofree char *program = g_shell_quote (ICN_PROGRAM);
  g_autofree char *line = g_strconcat (program, " ", words, NULL);
  g_autofree char *folder = icn_test_locate (".");
  g_auto (GStrv) argv = split_words (line);
  g_auto (GStrv) changes = variables != NULL ? split_words (variables) : NULL;
  g_auto (GStrv) envp = g_strdupv (environment);
  g_autoptr (GError) error = NULL;
  IcnReply reply = { 0 };

  for (guint i = 0; changes != NULL && changes[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (changes[i], "=", 2);

      envp = pair[1] != NULL ? g_environ_setenv (envp, pair[0], pair[1], TRUE)
                             : g_environ_unsetenv (envp, pair[0]);
    }
  g_spawn_sync (folder, argv, envp, G_SPAWN_DEFAULT, NULL, NULL, &reply.output, &reply.messages,
                &reply.status, &error);
  g_assert_no_error (error);

  /* A sanitizer ends the program with status 1, as a deadlock does. */
  if (!WIFEXITED (reply.status) || strstr (reply.messages, "Sanitizer") != NULL
      || strstr (reply.messages, "runtime error") != NULL)
    g_error ("icn %s crashed: %s", words, reply.messages);
  reply.status = WEXITSTATUS (reply.status);
  return reply;
}

void
icn_reply_clear (IcnReply *self)
{
  g_clear_pointer (&self->output, g_free);
  g_clear_pointer (&self->messages, g_free);
}

JsonNode *
icn_test_ask (int status, const char *words)
{
  g_autofree char *line = g_strconcat (words, " --json", NULL);
  g_auto (IcnReply) reply = icn_test_call (NULL, line);
  g_autoptr (GError) error = NULL;

  g_test_message ("icn %s", line);
  if (reply.status != status)
    g_error ("icn %s ended with %d, not %d: %s", line, reply.status, status, reply.messages);

  JsonNode *answer = json_from_string (reply.output, &error);
  g_assert_no_error (error);
  g_assert_true (JSON_NODE_HOLDS_OBJECT (answer));
  return answer;
}

JsonNode *
icn_test_find (JsonNode *answer, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, ".", -1);

  for (guint i = 0; steps[i] != NULL; i++)
    {
      answer = JSON_NODE_HOLDS_ARRAY (answer)
                   ? json_array_get_element (json_node_get_array (answer),
                                             (guint) g_ascii_strtoull (steps[i], NULL, 10))
                   : json_object_get_member (json_node_get_object (answer), steps[i]);
      if (answer == NULL)
        g_error ("There is no field %s", path);
    }
  return answer;
}

static gboolean
agrees (const char *found, const char *expected)
{
  const char *point = strchr (expected, '.');
  double tolerance = 0.5;

  if (point == NULL || !g_ascii_isdigit (expected[0]))
    return g_str_equal (found, expected);
  while (*++point != '\0')
    tolerance /= 10;
  return g_ascii_isdigit (found[0])
         && G_APPROX_VALUE (g_ascii_strtod (found, NULL), g_ascii_strtod (expected, NULL),
                            tolerance);
}

void
icn_test_check_fields (JsonNode *answer, const char *fields)
{
  g_auto (GStrv) words = g_strsplit (fields, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (words[i], "=", 2);
      g_autofree char *found = json_to_string (icn_test_find (answer, pair[0]), FALSE);

      if (!agrees (found, pair[1]))
        g_error ("%s is %s, not %s", pair[0], found, pair[1]);
    }
}

void
icn_test_expect (int status, const char *words, const char *fields)
{
  g_autoptr (JsonNode) answer = icn_test_ask (status, words);

  icn_test_check_fields (answer, fields);
}

void
icn_test_expect_refusal (const char *words, const char *pattern)
{
  g_auto (IcnReply) reply = icn_test_call (NULL, words);
  g_autofree char *whole = g_strconcat ("icn: ", pattern, "\n", NULL);

  icn_test_check_text (reply.messages, whole);
  g_assert_cmpint (reply.status, ==, 2);
  g_assert_cmpstr (reply.output, ==, "");
}

void
icn_test_check_text (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_error ("Expected “%s”, and got “%s”", pattern, text);
}
