/* Starts and ends a recording. When MPI ends, each rank writes its lines to its own part file. Rank
 * 0 then joins the parts, and renames the result once it is complete. No rank waits for another
 * rank's recorder, so a job runs normally even if only some ranks have a recorder. */

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mpi/record/icn-record-wrap.h"

#define UNMODELLED "unmodelled "

static int rank, n_ranks;
static char *path;      /* absolute, since the program may change its directory */
static char *part_stem; /* the path and the job's name, so that jobs never mix their parts */
static gboolean has_written_part;

/* Makes a write beyond the file size limit return an error instead of killing the process. */
static struct sigaction
ignore_size_signal (void)
{
  struct sigaction before;

  sigaction (SIGXFSZ, &(struct sigaction){ .sa_handler = SIG_IGN }, &before);
  return before;
}

static void
report_failure (int number)
{
  g_printerr (_ ("icn-record: %s could not be written: %s\n"), path, g_strerror (number));
}

static char *
name_part (int owner)
{
  return g_strdup_printf ("%s.%06d.part", part_stem, owner);
}

/* Returns the errno value of the first error, which may be the earlier @failure, or 0. */
static int
close_file (FILE *file, int failure)
{
  return fclose (file) != 0 && failure == 0 ? errno : failure;
}

static int
write_part (const char *name, const IcnRecordLog *log)
{
  FILE *file = g_fopen (name, "we");

  if (file == NULL)
    return errno;
  return close_file (file, icn_record_write_lines (file, log, icn_record_get_comms ()));
}

/* MPI_Finalize() first deletes the attributes of MPI_COMM_SELF, the oldest last. This callback
 * therefore runs after the program's own callbacks, which may still communicate. */
static int
stop (MPI_Comm comm, int keyval, void *value, void *data)
{
  const struct sigaction before = ignore_size_signal ();
  const IcnRecordLog log = icn_record_take_log ();
  g_autofree char *name = name_part (rank);
  const int failure = write_part (name, &log);

  has_written_part = failure == 0;
  if (failure != 0)
    {
      g_unlink (name);
      report_failure (failure);
    }
  if (log.overflowed)
    g_printerr (
        _ ("icn-record: Rank %d had no room for more than %u events, so the trace is cut short.\n"),
        rank, log.n_events);
  g_free (log.events);
  g_tree_unref (log.unmodelled);
  sigaction (SIGXFSZ, &before, NULL);
  return MPI_SUCCESS;
}

/* Returns 0 if a trace can be written at the path, or else an errno value. */
static int
check_path (void)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return EISDIR;
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return ENOTSUP;
  return g_access (folder, W_OK) != 0 ? errno : 0;
}

static int
start (int result)
{
  const char *name = g_getenv ("ICN_TRACE");
  const char *job = g_getenv ("PMIX_NAMESPACE");
  MPI_Comm parent = MPI_COMM_NULL;
  int keyval = MPI_KEYVAL_INVALID;

  if (result != MPI_SUCCESS)
    return result;

  /* A spawned job inherits the recorder, and must not replace its parent's trace. */
  PMPI_Comm_get_parent (&parent);
  if (parent != MPI_COMM_NULL)
    return result;
  PMPI_Comm_rank (MPI_COMM_WORLD, &rank);
  PMPI_Comm_size (MPI_COMM_WORLD, &n_ranks);
  bindtextdomain (GETTEXT_PACKAGE, ICN_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  path = g_canonicalize_filename (name != NULL && name[0] != '\0' ? name : "mpi.trace", NULL);
  part_stem = g_strdup_printf ("%s.%08x", path, g_str_hash (job != NULL ? job : ""));

  const int failure = check_path ();

  /* Report the failure at the start, so that a long run is not wasted. */
  if (failure != 0 && rank == 0)
    report_failure (failure);
  if (failure != 0)
    return result;
  PMPI_Comm_create_keyval (MPI_COMM_NULL_COPY_FN, stop, &keyval, NULL);
  PMPI_Comm_set_attr (MPI_COMM_SELF, keyval, NULL);
  icn_record_start_comms ();
  icn_record_start_log ();
  return result;
}

WRAP (Init, int *argc, char ***argv) { return start (REAL (Init) (argc, argv)); }

WRAP (Init_thread, int *argc, char ***argv, int required, int *provided)
{
  return start (REAL (Init_thread) (argc, argv, required, provided));
}

/* Adds the count of an "unmodelled" line to @totals. */
static void
count_unmodelled (const char *line, GTree *totals)
{
  const char *name = line + strlen (UNMODELLED);
  const gsize length = strcspn (name, " ");
  char *key = g_strndup (name, length);

  g_tree_insert (totals, key,
                 GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_tree_lookup (totals, key))
                                   + g_ascii_strtoull (name + length, NULL, 10)));
}

static int
copy_part (int owner, FILE *to, GTree *totals)
{
  g_autofree char *name = name_part (owner);
  FILE *part = g_fopen (name, "re");
  char *line = NULL;
  size_t capacity = 0;
  int failure = 0;

  if (part == NULL)
    return errno;
  while (failure == 0 && getline (&line, &capacity, part) >= 0)
    {
      failure = fputs (line, to) == EOF ? errno : 0;
      if (g_str_has_prefix (line, UNMODELLED))
        count_unmodelled (line, totals);
    }
  free (line);
  return close_file (part, ferror (part) ? EIO : failure);
}

static int
join_parts (GTree *totals)
{
  g_autofree char *name = g_strconcat (part_stem, ".part", NULL);
  FILE *file = g_fopen (name, "we");
  int failure = 0;

  if (file == NULL)
    return errno;
  for (int owner = 0; owner < n_ranks && failure == 0; owner++)
    failure = copy_part (owner, file, totals);
  failure = close_file (file, failure);
  if (failure == 0 && g_rename (name, path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (name);
  return failure;
}

static gboolean
has_all_parts (void)
{
  for (int owner = 0; owner < n_ranks; owner++)
    {
      g_autofree char *name = name_part (owner);

      if (g_file_test (name, G_FILE_TEST_EXISTS))
        continue;
      g_printerr (
          _ ("icn-record: %s was not written, because the part of rank %d is missing. Every rank needs the recorder, and must be able to write in that folder. The other parts are %s.*.part\n"),
          path, owner, part_stem);
      return FALSE;
    }
  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

static void
make_trace (void)
{
  g_autoptr (GTree) totals = g_tree_new_full (compare_names, NULL, g_free, NULL);
  const int failure = join_parts (totals);

  for (int owner = 0; owner < n_ranks; owner++)
    {
      g_autofree char *name = name_part (owner);

      g_unlink (name);
    }
  if (failure != 0)
    {
      report_failure (failure);
      return;
    }
  g_printerr (_ ("icn-record: The trace is in %s\n"), path);
  for (GTreeNode *node = g_tree_node_first (totals); node != NULL; node = g_tree_node_next (node))
    g_printerr (_ ("icn-record: Not modelled: %s (%lu in all ranks)\n"),
                (const char *) g_tree_node_key (node),
                (gulong) GPOINTER_TO_SIZE (g_tree_node_value (node)));
}

/* Open MPI returns from MPI_Finalize() only after all ranks have entered it, so by then they have
 * all written their parts. */
WRAP (Finalize, void)
{
  const int result = REAL (Finalize) ();

  if (rank != 0 || !has_written_part)
    return result;

  const struct sigaction before = ignore_size_signal ();

  has_written_part = FALSE;
  if (has_all_parts ())
    make_trace ();
  sigaction (SIGXFSZ, &before, NULL);
  return result;
}
