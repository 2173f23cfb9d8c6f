/* Reads the lines of a trace into each rank's steps. */

#include <string.h>

#include "engine/base/icn-attachments.h"
#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"
#include "engine/workload/icn-trace-line.h"

typedef struct
{
  IcnMpiTrace *trace;
  guint32 line;
  guint32 rank;         /* the rank whose lines are being read, or ICN_NONE */
  GHashTable *comms;    /* the rank's communicator numbers → groups */
  GHashTable *requests; /* the rank's open requests → their steps */
  GHashTable *spelled;  /* the text of a communicator's copy number and members → its group */
  GHashTable *listed;   /* the same key, parsed into numbers (GBytes) → its group */
  guint64 n_members;    /* the total over all groups */
  guint n_messages;
} Reader;

static gboolean
check_memory (const Reader *self, GError **error)
{
  return icn_check_memory (self->trace->steps->len * sizeof (IcnTraceStep)
                               + 2 * self->n_members * sizeof (guint32),
                           _ ("Record a shorter run."), error);
}

static gboolean
read_format (IcnMpiTrace *trace, const IcnTraceLine *line, GError **error)
{
  if (line->number < 1 || line->number > ICN_TRACE_FORMAT)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("This trace has format %.0f, but this version of ICN Explorer reads only formats 1 to %d."),
        (double) line->number, ICN_TRACE_FORMAT);
  trace->format = (guint) line->number;
  return TRUE;
}

static gboolean
start_ranks (Reader *self, const IcnTraceLine *line, GError **error)
{
  IcnMpiTrace *trace = self->trace;

  if (line->verb != ICN_TRACE_RANKS || line->number < 1 || line->number > ICN_MAX_TERMINALS)
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("The first line must be followed by “ranks COUNT”, with 1 to %d ranks."),
                       ICN_MAX_TERMINALS);
  trace->n_ranks = (guint32) line->number;
  trace->ranks = g_new0 (IcnTraceRank, trace->n_ranks);
  g_ptr_array_add (trace->groups, g_array_new (FALSE, FALSE, sizeof (guint32)));
  for (guint32 rank = 0; rank < trace->n_ranks; rank++)
    g_array_append_val (trace->groups->pdata[0], rank);
  return TRUE;
}

static gboolean
start_rank (Reader *self, const IcnTraceLine *line, GError **error)
{
  if (line->verb != ICN_TRACE_RANK)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("This line does not belong to any rank. Put each rank’s lines between “rank RANK” and “end”."));
  if (self->trace->ranks[line->rank].end_line != 0)
    return icn_refuse (error, ICN_ERROR_INVALID, _ ("Rank %u has already ended, at line %u."),
                       line->rank, self->trace->ranks[line->rank].end_line);
  self->rank = line->rank;
  self->trace->ranks[self->rank].first = self->trace->steps->len;
  g_hash_table_remove_all (self->requests);
  g_hash_table_remove_all (self->comms);
  g_hash_table_insert (self->comms, GUINT_TO_POINTER (0), GUINT_TO_POINTER (0));
  return TRUE;
}

static gboolean
declare_comm (Reader *self, const IcnTraceLine *line, GError **error)
{
  g_autofree char *spelling =
      g_strdup_printf ("%" G_GUINT64_FORMAT " %s", line->number, line->text);
  gpointer group = NULL;

  if (g_hash_table_contains (self->comms, GUINT_TO_POINTER (line->comm)))
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("Communicator %u is already defined. Number 0 is always the world."),
                       line->comm);

  /* Every member lists the same ranks, so parsing the list each time would take quadratic time. */
  if (!g_hash_table_lookup_extended (self->spelled, spelling, NULL, &group))
    {
      g_autoptr (GArray) members =
          icn_trace_line_parse_members (line->text, self->trace->n_ranks, error);

      if (members == NULL)
        return FALSE;

      GByteArray *bytes = g_byte_array_append (g_byte_array_new (), (const guint8 *) &line->number,
                                               sizeof line->number);
      g_autoptr (GBytes) key = g_byte_array_free_to_bytes (g_byte_array_append (
          bytes, (const guint8 *) members->data, members->len * (guint) sizeof (guint32)));

      self->n_members += members->len;
      if (!g_hash_table_lookup_extended (self->listed, key, NULL, &group))
        {
          group = GUINT_TO_POINTER (self->trace->groups->len);
          g_ptr_array_add (self->trace->groups, g_steal_pointer (&members));
          g_hash_table_insert (self->listed, g_steal_pointer (&key), group);
        }
      g_hash_table_insert (self->spelled, g_steal_pointer (&spelling), group);
    }
  g_hash_table_insert (self->comms, GUINT_TO_POINTER (line->comm), group);
  return check_memory (self, error);
}

static gboolean
add_step (Reader *self, const IcnTraceLine *line, GError **error)
{
  IcnTraceStep step = { .line = self->line,
                        .verb = (guint16) line->verb,
                        .is_started = (guint16) line->is_started,
                        .tag = line->tag,
                        .peer = line->rank,
                        .bytes = line->bytes };
  gpointer request = GUINT_TO_POINTER (line->request);
  gpointer found = NULL;

  if (line->comm != 0
      && !g_hash_table_lookup_extended (self->comms, GUINT_TO_POINTER (line->comm), NULL, &found))
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("No “comm” line above declares communicator %u."), line->comm);
  step.group = GPOINTER_TO_UINT (found);

  /* A synchronous send is answered by a second message. */
  self->n_messages += (line->verb == ICN_TRACE_SEND) + 2 * (line->verb == ICN_TRACE_SSEND);
  if (self->n_messages > ICN_MAX_MESSAGES)
    return icn_refuse (
        error, ICN_ERROR_LIMIT,
        _ ("The trace has more messages than the limit of %d. Record a shorter run."),
        ICN_MAX_MESSAGES);
  if (line->verb == ICN_TRACE_COMPUTE)
    step.compute_ns = line->ns;
  else if (line->is_started
           && !g_hash_table_insert (self->requests, request,
                                    GUINT_TO_POINTER (self->trace->steps->len)))
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("Request %u is still open: no “wait” has followed its last “irecv” or “start”."),
        line->request);
  else if (line->verb == ICN_TRACE_WAIT)
    {
      if (!g_hash_table_steal_extended (self->requests, request, NULL, &found))
        return icn_refuse (error, ICN_ERROR_INVALID, _ ("There is no open request %u to wait for."),
                           line->request);
      step.posted = GPOINTER_TO_UINT (found);
    }
  g_array_append_val (self->trace->steps, step);
  return check_memory (self, error);
}

static gboolean
read_line (Reader *self, char *text, GError **error)
{
  IcnMpiTrace *trace = self->trace;
  IcnTraceLine line;

  if (!icn_trace_line_parse (&line, text, trace->n_ranks > 0 ? trace->n_ranks : ICN_MAX_TERMINALS,
                             error))
    return FALSE;
  if (line.verb == ICN_TRACE_BLANK)
    return TRUE;
  if (line.verb == ICN_TRACE_HEADER && trace->n_ranks == 0)
    return read_format (trace, &line, error);
  if (trace->n_ranks == 0)
    return start_ranks (self, &line, error);
  if (self->rank == ICN_NONE)
    return start_rank (self, &line, error);

  switch (line.verb)
    {
    case ICN_TRACE_COMM:
      return declare_comm (self, &line, error);
    case ICN_TRACE_THREADS:
      trace->has_threads |= line.number > 1;
      return TRUE;
    case ICN_TRACE_UNMODELLED:
      {
        char *name = icn_text_excerpt (line.text);

        g_tree_insert (trace->unmodelled, name,
                       GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_tree_lookup (trace->unmodelled, name))
                                         + line.number));
        return TRUE;
      }
    case ICN_TRACE_END:
      trace->ranks[self->rank].end = trace->steps->len;
      trace->ranks[self->rank].end_line = self->line;
      self->rank = ICN_NONE;
      return TRUE;
    default:
      return line.verb < ICN_TRACE_RANK
                 ? add_step (self, &line, error)
                 : icn_refuse (error, ICN_ERROR_INVALID,
                               _ ("This rank’s lines are cut short: they have no “end”."));
    }
}

/* Returns a rank that has not ended, the current one first; or ICN_NONE. */
static guint32
find_unended (const Reader *self)
{
  if (self->rank != ICN_NONE || self->trace->n_ranks == 0)
    return self->trace->n_ranks > 0 ? self->rank : 0;
  for (guint32 rank = 0; rank < self->trace->n_ranks; rank++)
    if (self->trace->ranks[rank].end_line == 0)
      return rank;
  return ICN_NONE;
}

static gboolean
read_lines (Reader *self, char *text, GError **error)
{
  const char *path = self->trace->path;
  const guint header_line = icn_text_find_line (text, ICN_TRACE_SIGNATURE);

  if (header_line == 0)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, path, 1,
        _ ("This is not a trace, or it is cut short. A trace begins with the line “icn-trace %d”."),
        ICN_TRACE_FORMAT);
  for (gboolean more = TRUE; more && *text != '\0';)
    {
      g_autoptr (GError) failure = NULL;
      char *line = text;

      text += strcspn (text, "\n");
      more = *text != '\0';
      *text++ = '\0';

      /* An error in an incomplete last line is reported below, as a trace that is cut short. */
      if (++self->line < header_line || read_line (self, line, &failure)
          || (!more && find_unended (self) != ICN_NONE))
        continue;
      if (self->rank == ICN_NONE)
        return icn_refuse_line (error, failure->code, path, self->line, "%s", failure->message);
      return icn_refuse_line (error, failure->code, path, self->line, _ ("Rank %u: %s"), self->rank,
                              failure->message);
    }
  return find_unended (self) == ICN_NONE
         || icn_refuse_line (
             error, ICN_ERROR_INVALID, path, self->line,
             self->rank != ICN_NONE
                 ? _ ("Rank %u: The trace is cut short. It stops here, before this rank’s “end”.")
                 : _ (
                     "Rank %u: The trace is cut short. It stops here, with no lines for this rank."),
             find_unended (self));
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

IcnMpiTrace *
icn_trace_read (const IcnValues *scenario, GError **error)
{
  const char *path = icn_values_lookup (scenario, icn_param_trace.key);
  const gboolean in_file = path != NULL && path[0] != '\0';
  g_autoptr (IcnMpiTrace) self = g_new0 (IcnMpiTrace, 1);
  g_autoptr (GHashTable) comms = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) requests = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) spelled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) listed =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree char *text =
      in_file ? icn_attachments_load (scenario, path, ICN_MAX_TRACE_MB, error)
              : g_utf8_make_valid (icn_values_get_text (scenario, &icn_param_trace_text), -1);
  Reader reader = { self, 0, ICN_NONE, comms, requests, spelled, listed, 0, 0 };

  self->path = g_strdup (in_file ? path : icn_param_trace_text.key);
  self->steps = g_array_new (FALSE, FALSE, sizeof (IcnTraceStep));
  self->groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->unmodelled = g_tree_new_full (compare_names, NULL, g_free, NULL);
  self->messages = g_array_new (FALSE, FALSE, sizeof (IcnMessage));
  if (text == NULL || !read_lines (&reader, text, error))
    return NULL;
  g_clear_pointer (&text, g_free);
  return icn_trace_match (self, error) ? g_steal_pointer (&self) : NULL;
}

void
icn_trace_free (IcnMpiTrace *self)
{
  g_free (self->path);
  g_free (self->ranks);
  g_array_unref (self->steps);
  g_ptr_array_unref (self->groups);
  g_tree_unref (self->unmodelled);
  g_array_unref (self->messages);
  g_free (self);
}
