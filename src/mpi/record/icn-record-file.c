/* The start and end of a recording. Rank 0 gathers every rank's lines, a piece at a time, into
 * NAME.part, which gets its name once it is whole. */

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "mpi/record/icn-record.h"

#define PIECE_BYTES (1 << 20)
#define UNMODELLED "unmodelled "

static const char *const words[] = {
  [ICN_EVENT_COMPUTE] = "compute",
  [ICN_EVENT_SEND] = "send",
  [ICN_EVENT_RECV] = "recv",
  [ICN_EVENT_IRECV] = "irecv",
  [ICN_EVENT_WAIT] = "wait",
  [ICN_EVENT_BROADCAST] = "broadcast",
  [ICN_EVENT_REDUCE] = "reduce",
  [ICN_EVENT_SCATTER] = "scatter",
  [ICN_EVENT_GATHER] = "gather",
  [ICN_EVENT_ALL_REDUCE] = "all-reduce",
  [ICN_EVENT_ALL_GATHER] = "all-gather",
  [ICN_EVENT_ALL_TO_ALL] = "all-to-all",
  [ICN_EVENT_BARRIER] = "barrier",
};

static MPI_Comm channel; /* the recorder's own */
static int rank, n_ranks;

/* Rank 0's. The paths are absolute, since the program may change its directory. */
static char *path, *partial_path;
static FILE *file;
static int failure; /* the first errno */

static void
report_failure (void)
{
  g_printerr (_ ("icn-record: %s could not be written: %s\n"), path, g_strerror (failure));
}

static void
write_text (const char *text)
{
  if (failure == 0 && (fputs (text, file) == EOF || fflush (file) != 0))
    failure = errno;
}

static void
open_file (void)
{
  const char *name = g_getenv ("ICN_TRACE");
  g_autofree char *header = g_strdup_printf ("icn-trace 1\nranks %d\n", n_ranks);

  bindtextdomain (GETTEXT_PACKAGE, ICN_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  path = g_canonicalize_filename (name != NULL && name[0] != '\0' ? name : "mpi.trace", NULL);
  partial_path = g_strconcat (path, ".part", NULL);
  file = g_fopen (partial_path, "we");
  failure = file == NULL ? errno : 0;
  write_text (header);

  /* It is said now as well, before a long run is wasted. */
  if (failure != 0)
    report_failure ();
}

static int
start (int result)
{
  if (result != MPI_SUCCESS)
    return result;
  PMPI_Comm_dup (MPI_COMM_WORLD, &channel);
  PMPI_Comm_rank (channel, &rank);
  PMPI_Comm_size (channel, &n_ranks);
  if (rank == 0)
    open_file ();
  icn_record_start_comms ();

  /* A replay starts all ranks together. */
  PMPI_Barrier (channel);
  icn_record_start_log ();
  return result;
}

int
MPI_Init (int *argc, char ***argv)
{
  return start (PMPI_Init (argc, argv));
}

int
MPI_Init_thread (int *argc, char ***argv, int required, int *provided)
{
  return start (PMPI_Init_thread (argc, argv, required, provided));
}

static void
append_event (GString *text, const IcnEvent *event)
{
  const IcnEventKind kind = event->kind;
  const gboolean is_message = kind >= ICN_EVENT_SEND && kind <= ICN_EVENT_IRECV;

  if (kind == ICN_EVENT_VOID)
    return;
  g_string_append (text, words[kind]);
  if (kind == ICN_EVENT_IRECV || kind == ICN_EVENT_WAIT)
    g_string_append_printf (text, " %u", event->request);
  if (is_message || (kind >= ICN_EVENT_BROADCAST && kind <= ICN_EVENT_GATHER))
    g_string_append_printf (text, " %d", event->peer);
  if (kind != ICN_EVENT_WAIT && kind != ICN_EVENT_BARRIER)
    g_string_append_printf (text, " %" G_GINT64_FORMAT, event->amount);
  if (is_message && (event->tag != 0 || event->comm != 0))
    g_string_append_printf (text, " %d", event->tag);
  if (event->comm != 0)
    g_string_append_printf (text, " %u", event->comm);
  g_string_append_c (text, '\n');
}

/* Rank 0 writes a piece, and counts the unmodelled calls in it. */
static void
write_piece (const char *piece, GTree *totals)
{
  write_text (piece);
  for (const char *name = piece; (name = strstr (name, UNMODELLED)) != NULL;)
    {
      name += strlen (UNMODELLED);

      const gsize length = strcspn (name, " ");
      char *key = g_strndup (name, length);

      g_tree_insert (totals, key,
                     GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_tree_lookup (totals, key))
                                       + g_ascii_strtoull (name + length, NULL, 10)));
    }
}

/* An empty piece is a rank's last. The send is synchronous, so that pieces do not pile up. */
static void
pass_piece (GString *text, GTree *totals)
{
  if (rank == 0)
    write_piece (text->str, totals);
  else
    PMPI_Ssend (text->str, (int) text->len, MPI_CHAR, 0, 0, channel);
  g_string_truncate (text, 0);
}

static void
pass_lines (const IcnRecordLog *log, const GPtrArray *comms, GTree *totals)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "\nrank %d\n", rank);
  for (guint i = 1; i < comms->len; i++)
    {
      const IcnRecordComm *comm = comms->pdata[i];

      if (comm->is_used && !comm->is_inter)
        g_string_append_printf (text, "comm %u %u %s\n", comm->id, comm->copy, comm->members);
    }
  for (guint i = 0; i < log->events->len; i++)
    {
      if (text->len >= PIECE_BYTES)
        pass_piece (text, totals);
      append_event (text, &g_array_index (log->events, IcnEvent, i));
    }
  for (GTreeNode *node = g_tree_node_first (log->unmodelled); node != NULL;
       node = g_tree_node_next (node))
    g_string_append_printf (text, UNMODELLED "%s %" G_GSIZE_FORMAT "\n",
                            (const char *) g_tree_node_key (node),
                            GPOINTER_TO_SIZE (g_tree_node_value (node)));
  g_string_append (text, log->overflowed ? "\n" : "end\n");
  if (log->overflowed)
    g_printerr (
        _ ("icn-record: Rank %d is past the limit of %u events, so the trace is cut short.\n"),
        rank, log->events->len);
  pass_piece (text, totals);
  pass_piece (text, totals);
}

static void
write_lines_of (int other, GTree *totals)
{
  for (int length = 1; length > 0;)
    {
      MPI_Status status;

      PMPI_Probe (other, 0, channel, &status);
      PMPI_Get_count (&status, MPI_CHAR, &length);

      g_autofree char *piece = g_malloc0 ((gsize) length + 1);

      PMPI_Recv (piece, length, MPI_CHAR, other, 0, channel, MPI_STATUS_IGNORE);
      write_piece (piece, totals);
    }
}

static void
close_file (GTree *totals)
{
  if (file != NULL && (fclose (file) != 0 || (failure == 0 && g_rename (partial_path, path) != 0)))
    failure = errno;
  if (failure != 0)
    report_failure ();
  else
    g_printerr (_ ("icn-record: The trace is in %s\n"), path);
  for (GTreeNode *node = g_tree_node_first (totals); node != NULL; node = g_tree_node_next (node))
    g_printerr (_ ("icn-record: Not modelled: %s (%lu in all ranks)\n"),
                (const char *) g_tree_node_key (node),
                (gulong) GPOINTER_TO_SIZE (g_tree_node_value (node)));
  g_clear_pointer (&path, g_free);
  g_clear_pointer (&partial_path, g_free);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

int
MPI_Finalize (void)
{
  const IcnRecordLog log = icn_record_take_log ();
  g_autoptr (GPtrArray) comms = icn_record_take_comms ();
  g_autoptr (GTree) totals = g_tree_new_full (compare_names, NULL, g_free, NULL);

  pass_lines (&log, comms, totals);
  for (int other = 1; rank == 0 && other < n_ranks; other++)
    write_lines_of (other, totals);
  if (rank == 0)
    close_file (totals);
  g_array_unref (log.events);
  g_tree_unref (log.unmodelled);
  icn_record_forget_requests ();
  PMPI_Comm_free (&channel);
  return PMPI_Finalize ();
}
