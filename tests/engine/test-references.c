/* The files that a scenario names, and whether they stay inside a folder. */
#include <sys/stat.h>

#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-scenario.h"
#include "icn-test-files.h"

static const char *
name_file (const char *folder, const char *name)
{
  char *path = g_build_filename (folder, name, NULL);

  g_test_queue_destroy (icn_test_remove, path);
  return path;
}

static void
make_link (const char *folder, const char *name, const char *target)
{
  g_autoptr (GFile) link = g_file_new_for_path (name_file (folder, name));

  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
}

/* Returns the folder "ann", beside "anna" and the teacher's file. */
static const char *
make_class (void)
{
  g_autofree char *list = icn_test_write ("list.csv", "secret");
  g_autofree char *top = g_path_get_dirname (list);
  const char *folder = name_file (top, "ann");

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_no_errno (g_mkdir (name_file (top, "anna"), 0700));
  g_assert_no_errno (g_mkdir (name_file (folder, "nets"), 0700));
  g_assert_no_errno (mkfifo (name_file (folder, "pipe"), 0600));
  g_assert_true (g_file_set_contents (name_file (folder, "nets/a.edges"), "0 1", -1, NULL));
  g_assert_true (g_file_set_contents (name_file (top, "anna/a.edges"), "0 1", -1, NULL));
  make_link (folder, "own", "nets/../nets/a.edges");
  make_link (folder, "borrowed", list);
  make_link (folder, "up", "..");
  make_link (folder, "through", "up/ann/up/list.csv");
  make_link (folder, "dangling", "../none");
  make_link (folder, "loop", "loop");
  make_link (top, "alias", "ann");
  return folder;
}

static void
test_inside (void)
{
  static const struct
  {
    const char *line, *complaint;
  } cases[] = {
    { "size=4x4", NULL },
    { "file=nets/a.edges", NULL },
    { "file=own", NULL },
    { "file=../ann/own", NULL },
    { "file=up/ann/own", NULL },
    { "file=missing.edges", NULL },
    { "vary=vcs=1,2 file=own,nets/a.edges", NULL },
    { "file=../list.csv", "s.icn:1: file: “list.csv” is outside" },
    { "file=../none", "“none” is outside" },
    { "file=../anna/a.edges", "is outside" },
    { "script=borrowed", "is outside" },
    { "table=up/list.csv", "is outside" },
    { "trace=through", "is outside" },
    { "file=dangling", "is outside" },
    { "file=loop", "is outside" },
    { "vary=vcs=1,2 FILE=own;../list.csv", "vary: “list.csv” is outside" },
    { "versus=vcs=2 Script = ../list.csv", "versus: “list.csv” is outside" },
    { "file=pipe", "is not a regular file" },
    { "file=nets", "is not a regular file" },
  };
  const char *folder = make_class ();
  g_autofree char *alias = g_canonicalize_filename ("../alias", folder);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnValues) scenario =
          icn_scenario_parse ((const char *[]){ cases[i].line, NULL }, "s.icn", folder, NULL);
      const gboolean inside = cases[i].complaint == NULL;

      g_test_message ("%s", cases[i].line);
      g_assert_cmpint (icn_scenario_check_inside (scenario, folder, &error), ==, inside);
      g_assert_cmpint (icn_scenario_check_inside (scenario, alias, NULL), ==, inside);
      if (!inside)
        icn_test_assert_holds (error->message, cases[i].complaint);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/references/inside", test_inside);
  return g_test_run ();
}
