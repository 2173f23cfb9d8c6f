/* No kind of file that icn writes costs the user an earlier one, however the save ends. */
#include <glib/gstdio.h>
#include <linux/securebits.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "icn-test-cli.h"

#define EARLIER "A week of work"
#define ROOM_BYTES 16 /* less than any of the files */
#define MAX_GROUPS 256
#define STATUS_STILL_ROOT 77
#define SWEEP "sweep size=2x2 warmup=0 cycles=50 "

typedef struct
{
  const char *name;
  const char *words; /* that the path follows */
} Kind;

static const Kind kinds[] = {
  { "scenario.icn", "convert -o" },
  { "network.graphml", "convert -o" },
  { "network.dot", "convert -o" },
  { "network.edges", "convert -o" },
  { "network.anynet", "convert -o" },
  { "figure.svg", "figure size=2x2 -o" },
  { "figure.pdf", "figure size=2x2 -o" },
  { "figure.png", "figure size=2x2 width=200 -o" },
  { "figure.tex", "figure size=2x2 -o" },
  { "curves.svg", SWEEP "--vary load=0.1 --plot" },
  { "runs.csv", SWEEP "--vary load=0.1 --csv" },
  { "witness.icn", "check size=2x2 routing=minimal-adaptive --witness" },
  { "placed.icn", "place size=2x2 -o" },
  { "cables.csv", "place size=2x2 --csv" },
  { "copy.lesson", "lesson lab.lesson -o" },
  { "step.icn", "lesson lab.lesson step=1 -o" },
  { "marks.csv", "lesson lab.lesson work.icn --csv" },
};

/* The system ends the process in the write that passes the limit. */
static void
be_killed (gpointer unused)
{
  setrlimit (RLIMIT_CORE, &(const struct rlimit){ 0, 0 });
  setrlimit (RLIMIT_FSIZE, &(const struct rlimit){ ROOM_BYTES, ROOM_BYTES });
  (void) signal (SIGXFSZ, SIG_DFL);
}

/* That write fails instead, as on a full disk. */
static void
lack_room (gpointer unused)
{
  be_killed (NULL);
  (void) signal (SIGXFSZ, SIG_IGN);
}

/* Root could write anywhere. */
static void
heed_permissions (gpointer unused)
{
  if (geteuid () == 0 && prctl (PR_SET_SECUREBITS, SECBIT_NOROOT) != 0)
    _exit (STATUS_STILL_ROOT);
}

static void
check_contents (const char *name, const char *expected)
{
  g_autofree char *text = icn_test_read (name);

  g_assert_cmpstr (text, ==, expected);
}

static guint
count_files (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static void
test_kind (gconstpointer data)
{
  const Kind *kind = data;
  g_autofree char *name = g_build_filename ("out", kind->name, NULL);
  g_autofree char *words = g_strconcat (kind->words, " ", name, NULL);
  g_autofree char *path = icn_test_locate (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *second_name = icn_test_locate ("earlier");

  icn_test_write ("lab.lesson", "[step]\nquestion=Double them.\ngoal=vcs=2\nsolution=vcs=2\n");
  icn_test_write ("work.icn", "vcs=2\n");
  icn_test_write (name, EARLIER);

  g_auto (IcnReply) full = icn_test_call_prepared ("TMPDIR=.", words, lack_room);
  g_assert_cmpint (full.status, ==, 2);
  icn_test_check_text (full.messages, "*File too large*");
  check_contents (name, EARLIER);
  g_assert_cmpuint (count_files (folder), ==, 1);

  g_auto (IcnReply) killed = icn_test_call_prepared ("TMPDIR=.", words, be_killed);
  g_assert_cmpint (killed.status, ==, -SIGXFSZ);
  check_contents (name, EARLIER);

  /* A second name shows that even a good save writes no byte into the earlier file. */
  g_assert_no_errno (link (path, second_name));

  g_auto (IcnReply) saved = icn_test_call (NULL, words);
  g_autofree char *later = icn_test_read (name);
  g_assert_cmpint (saved.status, <, 2);
  g_assert_cmpstr (later, !=, EARLIER);
  check_contents ("earlier", EARLIER);

  icn_test_write (name, EARLIER);
  g_assert_no_errno (g_chmod (folder, 0500));

  g_auto (IcnReply) barred = icn_test_call_prepared (NULL, words, heed_permissions);
  g_assert_no_errno (g_chmod (folder, 0700));
  if (barred.status == STATUS_STILL_ROOT)
    {
      g_test_skip ("Root cannot give up its privileges here, so no folder is read-only");
      return;
    }
  g_assert_cmpint (barred.status, ==, 2);
  icn_test_check_text (barred.messages, "icn: out/* could not be saved: Permission denied\n");
  check_contents (name, EARLIER);
}

/* A sweep's part grows by lines, and loses only the one that was cut short. */
static void
test_part (void)
{
  const char *words = SWEEP "--vary load=0.1,0.2,0.3 --shard 1/1 -j 1";
  const char *name = "icn-parts/1-of-1.part";
  g_auto (IcnReply) whole = icn_test_call (NULL, words);
  g_autofree char *text = icn_test_read (name);

  g_assert_cmpint (whole.status, ==, 0);
  *strrchr (text, '\n') = '\0';
  text[strlen (text) - ROOM_BYTES] = '\0';
  icn_test_write (name, text);

  g_auto (IcnReply) full = icn_test_call_prepared (NULL, words, lack_room);
  g_assert_cmpint (full.status, ==, 2);
  check_contents (name, text);

  g_auto (IcnReply) resumed = icn_test_call (NULL, words);
  g_assert_cmpint (resumed.status, ==, 0);
  icn_test_check_text (resumed.messages, "*Resuming, with 2 points already done.\n");
}

/* Returns a group other than our usual one that we may give a file to, if there is any. */
static gid_t
find_other_group (void)
{
  gid_t groups[MAX_GROUPS];
  const int n_groups = getgroups (MAX_GROUPS, groups);

  for (int i = 0; i < n_groups; i++)
    if (groups[i] != getegid ())
      return groups[i];
  return geteuid () == 0 ? getegid () + 1 : getegid ();
}

static void
set_usual_mask (gpointer unused)
{
  umask (022);
}

static void
check_save (const char *words, const char *path, mode_t mode, gid_t group)
{
  g_auto (IcnReply) reply = icn_test_call_prepared (NULL, words, set_usual_mask);
  GStatBuf status;

  g_assert_cmpint (reply.status, ==, 0);
  g_assert_no_errno (g_lstat (path, &status));
  g_assert_cmpuint (status.st_mode, ==, S_IFREG | mode);
  g_assert_cmpuint (status.st_gid, ==, group);
  g_assert_cmpint (status.st_size, >, strlen (EARLIER));
}

static void
test_access_rights (void)
{
  static const mode_t modes[] = { 0664, 0600, 0666, 0750 };
  g_autofree char *path = icn_test_locate ("course.icn");
  g_autofree char *alias = icn_test_locate ("alias.icn");
  const gid_t group = find_other_group ();

  g_assert_no_errno (symlink ("course.icn", alias));
  check_save ("convert -o alias.icn", path, 0644, getegid ());
  for (guint i = 0; i < 2 * G_N_ELEMENTS (modes); i++)
    {
      icn_test_write ("course.icn", EARLIER);
      g_assert_no_errno (chown (path, (uid_t) -1, group));
      g_assert_no_errno (g_chmod (path, modes[i / 2]));
      check_save (i % 2 == 0 ? "convert -o course.icn" : "convert -o alias.icn", path, modes[i / 2],
                  group);
      g_assert_true (g_file_test (alias, G_FILE_TEST_IS_SYMLINK));
    }
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *path = g_strconcat ("/saves/", kinds[i].name, NULL);

      g_test_add_data_func (path, &kinds[i], test_kind);
    }
  g_test_add_func ("/saves/access-rights", test_access_rights);
  g_test_add_func ("/saves/part", test_part);
  return g_test_run ();
}
