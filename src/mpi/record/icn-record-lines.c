/* Turns a rank's events into the lines of a trace. A blocking call is one line, unless another
 * thread did something before the call returned. In that case it becomes a start and a wait. */

#include <errno.h>

#include "mpi/record/icn-record.h"

static const struct
{
  const char *word;
  gboolean has_peer, has_tag;
  gboolean waits; /* the rank cannot continue until other ranks have taken part */
} forms[] = {
  [ICN_EVENT_SEND] = { "send", TRUE, TRUE, FALSE },
  [ICN_EVENT_PROBE] = { "probe", TRUE, TRUE, FALSE },
  [ICN_EVENT_SSEND] = { "ssend", TRUE, TRUE, TRUE },
  [ICN_EVENT_RECV] = { "recv", TRUE, TRUE, TRUE },
  [ICN_EVENT_BROADCAST] = { "broadcast", TRUE, FALSE, TRUE },
  [ICN_EVENT_REDUCE] = { "reduce", TRUE, FALSE, TRUE },
  [ICN_EVENT_SCATTER] = { "scatter", TRUE, FALSE, TRUE },
  [ICN_EVENT_GATHER] = { "gather", TRUE, FALSE, TRUE },
  [ICN_EVENT_ALL_REDUCE] = { "all-reduce", FALSE, FALSE, TRUE },
  [ICN_EVENT_ALL_GATHER] = { "all-gather", FALSE, FALSE, TRUE },
  [ICN_EVENT_ALL_TO_ALL] = { "all-to-all", FALSE, FALSE, TRUE },
  [ICN_EVENT_SCAN] = { "scan", FALSE, FALSE, TRUE },
  [ICN_EVENT_BARRIER] = { "barrier", FALSE, FALSE, TRUE },
};

typedef struct
{
  FILE *file;
  int failure;      /* the errno value of the first error, or 0 */
  GHashTable *open; /* the place of a call that is under way → the numbers of its requests */
  GArray *unused;   /* guint32: numbers to use again, which keeps the file small */
  guint32 n_requests;
  gint64 computed_ns; /* not yet written */
} Writer;

G_GNUC_PRINTF (2, 3)
static void
put (Writer *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->failure == 0 && vfprintf (self->file, format, arguments) < 0)
    self->failure = errno;
  va_end (arguments);
}

static void
write_computation (Writer *self)
{
  if (self->computed_ns > 0)
    put (self, "compute %" G_GINT64_FORMAT "\n", self->computed_ns);
  self->computed_ns = 0;
}

static guint32
open_request (Writer *self, guint32 place)
{
  GArray *requests = g_hash_table_lookup (self->open, GUINT_TO_POINTER (place));
  const guint n_unused = self->unused->len;
  const guint32 request =
      n_unused > 0 ? g_array_index (self->unused, guint32, n_unused - 1) : self->n_requests++;

  g_array_set_size (self->unused, MAX (n_unused, 1) - 1);
  if (requests == NULL)
    {
      requests = g_array_new (FALSE, FALSE, sizeof (guint32));
      g_hash_table_insert (self->open, GUINT_TO_POINTER (place), requests);
    }
  g_array_append_val (requests, request);
  return request;
}

static void
write_waits (Writer *self, guint32 place)
{
  const GArray *requests = g_hash_table_lookup (self->open, GUINT_TO_POINTER (place));

  if (requests == NULL)
    return;
  write_computation (self);
  for (guint i = 0; i < requests->len; i++)
    put (self, "wait %u\n", g_array_index (requests, guint32, i));
  g_array_append_vals (self->unused, requests->data, requests->len);
  g_hash_table_remove (self->open, GUINT_TO_POINTER (place));
}

static void
write_call (Writer *self, const IcnEvent *event, gboolean is_blocking)
{
  const IcnEventKind kind = event->kind;

  write_computation (self);
  if (is_blocking || !forms[kind].waits)
    put (self, "%s", forms[kind].word);
  else if (kind == ICN_EVENT_RECV)
    put (self, "irecv %u", open_request (self, event->place));
  else
    put (self, "start %u %s", open_request (self, event->place), forms[kind].word);
  if (forms[kind].has_peer)
    put (self, " %d", event->peer);
  if (kind != ICN_EVENT_BARRIER)
    put (self, " %" G_GINT64_FORMAT, event->amount);
  if (forms[kind].has_tag && (event->tag != 0 || event->comm != 0))
    put (self, " %d", event->tag);
  if (event->comm != 0)
    put (self, " %u", event->comm);
  put (self, "\n");
}

/* Writes the events of one place, from @first on, and returns the event after them. */
static guint32
write_place (Writer *self, const IcnRecordLog *log, guint32 first)
{
  const IcnEvent *events = log->events;
  guint32 end = first + 1;

  while (end < log->n_events && events[end].place == events[first].place)
    end++;

  const gboolean is_blocking = end < log->n_events && events[end].kind == ICN_EVENT_RETURN
                               && events[end].amount == events[first].place;

  for (guint32 i = first; i < end; i++)
    if (events[i].kind == ICN_EVENT_COMPUTE)
      self->computed_ns += events[i].amount;
    else if (events[i].kind == ICN_EVENT_WAIT || events[i].kind == ICN_EVENT_RETURN)
      write_waits (self, (guint32) events[i].amount);
    else
      write_call (self, &events[i], is_blocking);
  return end;
}

int
icn_record_write_lines (FILE *file, const IcnRecordLog *log, const GPtrArray *comms)
{
  g_autoptr (GHashTable) open =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GArray) unused = g_array_new (FALSE, FALSE, sizeof (guint32));
  const IcnRecordComm *world = comms->pdata[0];
  Writer writer = { .file = file, .open = open, .unused = unused };

  if (world->rank == 0)
    put (&writer, "icn-trace 2\nranks %d\n", world->n_peers);
  put (&writer, "\nrank %d\n", world->rank);
  if (log->overflowed)
    return writer.failure;
  if (log->n_threads > 1)
    put (&writer, "threads %u\n", log->n_threads);
  for (guint i = 1; i < comms->len; i++)
    {
      const IcnRecordComm *comm = comms->pdata[i];

      if (comm->is_used && !comm->leaves_world)
        put (&writer, "comm %u %" G_GUINT64_FORMAT " %s\n", comm->id, comm->copy, comm->members);
    }
  for (guint32 i = 0; i < log->n_events;)
    i = write_place (&writer, log, i);
  write_computation (&writer);
  for (GTreeNode *node = g_tree_node_first (log->unmodelled); node != NULL;
       node = g_tree_node_next (node))
    put (&writer, "unmodelled %s %" G_GSIZE_FORMAT "\n", (const char *) g_tree_node_key (node),
         GPOINTER_TO_SIZE (g_tree_node_value (node)));
  put (&writer, "end\n");
  return writer.failure;
}
