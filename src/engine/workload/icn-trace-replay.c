/* Turns a trace into the programs of a workload. */

#include <math.h>
#include <string.h>

#include "engine/formats/icn-draft.h"
#include "engine/workload/icn-trace-line.h"

/* The line behind each operation, in the order of adding. The file's name follows the last. */
typedef struct
{
  guint32 rank, line; /* rank is ICN_NONE after the last */
} Origin;

/* A collective is added for all its members at once, so each rank is read up to its next one. */
typedef struct
{
  IcnWorkload *workload;
  const IcnMpiTrace *trace;
  double cycles_a_ns;
  guint32 *next_steps; /* by rank */
  double *owed_cycles; /* by rank: what rounding has left over */
  guint32 *n_arrived;  /* by group: the ranks that stand at a collective of it */
  GArray *runnable;    /* ranks */
  GArray *origins;     /* Origin */
} Replay;

const IcnParam icn_param_trace = {
  .key = "trace",
  .label = N_ ("Trace"),
  .help = N_ ("The recording of an MPI program"),
  .type = ICN_PARAM_PATH,
};

const IcnParam icn_param_compute_scale = {
  .key = "compute-scale",
  .label = N_ ("Computation ×"),
  .help = N_ ("Multiplies the recorded time between MPI calls; 0 leaves only the communication"),
  .type = ICN_PARAM_REAL,
  .min = 0,
  .max = 1e6,
  .fallback = "1",
};

/* Returns the step that @rank stands at, or NULL at its end. */
static const IcnTraceStep *
get_next_step (const Replay *self, guint32 rank)
{
  return self->next_steps[rank] < self->trace->ranks[rank].end
             ? icn_trace_get_step (self->trace, self->next_steps[rank])
             : NULL;
}

static void
note_origins (const Replay *self)
{
  const GArray *ranks = self->workload->op_ranks;

  while (self->origins->len < ranks->len)
    {
      const guint32 rank = g_array_index (ranks, guint32, self->origins->len);

      g_array_append_vals (self->origins, &(Origin){ rank, get_next_step (self, rank)->line }, 1);
    }
}

/* Refuses the collective at which @rank stands, if some member does not stand at the same. */
static gboolean
check_members (const Replay *self, guint32 rank, GError **error)
{
  const IcnTraceStep *step = get_next_step (self, rank);
  const GArray *members = self->trace->groups->pdata[step->group];
  gboolean is_member = FALSE;

  for (guint i = 0; i < members->len; i++)
    is_member |= g_array_index (members, guint32, i) == rank;
  if (!is_member)
    return icn_refuse_line (error, ICN_ERROR_INVALID, self->trace->path, step->line,
                            _ ("Rank %u: It is not a member of this communicator."), rank);
  for (guint i = 0; i < members->len; i++)
    {
      const guint32 member = g_array_index (members, guint32, i);
      const IcnTraceStep *other = get_next_step (self, member);

      if (other == NULL)
        return icn_refuse_line (error, ICN_ERROR_INVALID, self->trace->path, step->line,
                                _ ("Rank %u: Rank %u ends at line %u without joining this “%s”."),
                                rank, member, self->trace->ranks[member].end_line,
                                icn_trace_line_get_word (step->verb));
      if (other->verb != step->verb || other->group != step->group || other->peer != step->peer
          || other->bytes != step->bytes)
        return icn_refuse_line (
            error, ICN_ERROR_INVALID, self->trace->path, step->line,
            _ ("Rank %u: This “%s” does not match the next collective of rank %u, at line %u. They must agree in kind, root, bytes and communicator."),
            rank, icn_trace_line_get_word (step->verb), member, other->line);
    }
  return TRUE;
}

static gboolean
add_collective (const Replay *self, guint32 rank, GError **error)
{
  const IcnTraceStep *step = get_next_step (self, rank);
  const GArray *group = self->trace->groups->pdata[step->group];
  const guint32 *members = (const guint32 *) group->data;
  IcnCollective collective = { .kind = step->verb, .n_members = group->len, .bytes = step->bytes };
  g_autoptr (GError) failure = NULL;

  if (!check_members (self, rank, error))
    return FALSE;
  while (icn_collective_has_root (collective.kind) && members[collective.root] != step->peer)
    if (++collective.root == group->len)
      return icn_refuse_line (
          error, ICN_ERROR_INVALID, self->trace->path, step->line,
          _ ("Rank %u: The root, rank %u, is not a member of this communicator."), rank,
          step->peer);

  g_autoptr (IcnSchedule) schedule = icn_collective_schedule (&collective, &failure);

  if (schedule == NULL
      || !icn_schedule_append_to (schedule, self->workload, members, ICN_NONE, &failure))
    return icn_refuse_line (error, ICN_ERROR_LIMIT, self->trace->path, step->line,
                            _ ("Rank %u: %s"), rank, failure->message);
  note_origins (self);
  self->n_arrived[step->group] = 0;
  for (guint i = 0; i < group->len; i++)
    self->next_steps[members[i]]++;
  g_array_append_vals (self->runnable, members, group->len);
  return TRUE;
}

static gboolean
advance (const Replay *self, guint32 rank, GError **error)
{
  for (const IcnTraceStep *step; (step = get_next_step (self, rank)) != NULL;
       self->next_steps[rank]++)
    {
      if (step->verb < ICN_N_COLLECTIVES)
        return ++self->n_arrived[step->group]
                   < ((const GArray *) self->trace->groups->pdata[step->group])->len
               || add_collective (self, rank, error);
      if (step->verb == ICN_TRACE_COMPUTE)
        {
          const double cycles = self->owed_cycles[rank] + step->compute_ns * self->cycles_a_ns;
          const double whole = floor (fmax (cycles + 0.5, 0));

          self->owed_cycles[rank] = cycles - whole;
          icn_workload_add_op (self->workload, rank, ICN_OP_COMPUTE, (guint32) whole);
        }
      else if (step->verb != ICN_TRACE_IRECV)
        icn_workload_add_op (self->workload, rank,
                             step->verb == ICN_TRACE_SEND ? ICN_OP_SEND : ICN_OP_RECEIVE,
                             step->message);
      note_origins (self);
    }
  return TRUE;
}

static gboolean
add_programs (IcnWorkload *workload, const IcnMpiTrace *trace, double cycles_a_ns, GError **error)
{
  g_autofree guint32 *next_steps = g_new (guint32, trace->n_ranks);
  g_autofree double *owed_cycles = g_new0 (double, trace->n_ranks);
  g_autofree guint32 *n_arrived = g_new0 (guint32, trace->groups->len);
  g_autoptr (GArray) runnable = g_array_copy (trace->groups->pdata[0]);
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (Origin));
  const Replay replay = { workload,    trace,     cycles_a_ns, next_steps,
                          owed_cycles, n_arrived, runnable,    origins };

  for (guint m = 0; m < trace->messages->len; m++)
    icn_workload_add_message (workload, g_array_index (trace->messages, IcnMessage, m));
  for (guint32 rank = 0; rank < trace->n_ranks; rank++)
    next_steps[rank] = trace->ranks[rank].first;
  while (runnable->len > 0)
    {
      const guint32 rank = g_array_index (runnable, guint32, runnable->len - 1);

      g_array_set_size (runnable, runnable->len - 1);
      if (!advance (&replay, rank, error))
        return FALSE;
    }
  for (guint32 rank = 0; rank < trace->n_ranks; rank++)
    if (get_next_step (&replay, rank) != NULL && !check_members (&replay, rank, error))
      return FALSE;

  const gsize n_bytes = (origins->len + 1) * sizeof (Origin), name_bytes = strlen (trace->path) + 1;

  g_array_append_vals (origins, &(Origin){ ICN_NONE, 0 }, 1);
  workload->data = g_realloc (g_array_steal (origins, NULL), n_bytes + name_bytes);
  memcpy ((char *) workload->data + n_bytes, trace->path, name_bytes);
  return TRUE;
}

static void
explain_wait (const IcnWorkload *self, guint32 rank, guint32 index, GError **error)
{
  const IcnOp *op = icn_workload_get_op (self, self->first_ops[rank] + index);
  const Origin *origin = self->data;
  guint32 line = 0;

  for (guint32 n_seen = 0; origin->rank != ICN_NONE; origin++)
    if (origin->rank == rank && n_seen++ == index)
      line = origin->line;
  icn_refuse_line (
      error, ICN_ERROR_INVALID, (const char *) (origin + 1), line,
      _ ("Rank %u: It waits here for rank %u, which never gets as far as sending. The trace’s ranks wait for each other, whatever the network."),
      rank, icn_workload_get_message (self, op->value)->from);
}

static gboolean
check_computation (const IcnMpiTrace *trace, const IcnValues *values, double clock_ghz,
                   GError **error)
{
  const double scale = icn_values_get_real (values, &icn_param_compute_scale);
  double longest_ns = 0;
  guint32 slowest = 0;

  for (guint32 rank = 0; rank < trace->n_ranks; rank++)
    {
      double ns = 0;

      for (guint32 s = trace->ranks[rank].first; s < trace->ranks[rank].end; s++)
        ns += icn_trace_get_step (trace, s)->verb == ICN_TRACE_COMPUTE
                  ? icn_trace_get_step (trace, s)->compute_ns
                  : 0;
      slowest = ns > longest_ns ? rank : slowest;
      longest_ns = fmax (longest_ns, ns);
    }
  if (scale == 0 || longest_ns * clock_ghz * scale <= ICN_MAX_CYCLES)
    return TRUE;

  char fitting[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (fitting, sizeof fitting, "%g",
                   pow (10, floor (log10 (0.5 * ICN_MAX_CYCLES / (longest_ns * clock_ghz)))));
  return icn_refuse_line (
      error, ICN_ERROR_LIMIT, trace->path, 0,
      _ ("Rank %u computes for %.3g cycles, and the limit of a run is %d. Shorten the computation with %s=%s."),
      slowest, longest_ns * clock_ghz * scale, ICN_MAX_CYCLES, icn_param_compute_scale.key,
      fitting);
}

static GStrv
list_notes (const IcnMpiTrace *trace, guint n_messages)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GString) calls = g_string_new (NULL);

  for (GTreeNode *node = g_tree_node_first (trace->unmodelled); node != NULL;
       node = g_tree_node_next (node))
    g_string_append_printf (calls, "%s%s × %" G_GSIZE_FORMAT, calls->len > 0 ? ", " : "",
                            (const char *) g_tree_node_key (node),
                            GPOINTER_TO_SIZE (g_tree_node_value (node)));
  if (calls->len > 0)
    g_ptr_array_add (
        notes, g_strdup_printf (
                   _ ("These calls are not modelled, and their time counts as computation: %s."),
                   calls->str));
  if (n_messages > trace->messages->len)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            _ ("Of the messages, the trace sends %u, and the usual algorithms for its collectives add %u."),
            trace->messages->len, n_messages - trace->messages->len));
  if (trace->n_unreceived > 0)
    g_ptr_array_add (notes, g_strdup_printf (ngettext ("%u message is sent and never received.",
                                                       "%u messages are sent and never received.",
                                                       trace->n_unreceived),
                                             trace->n_unreceived));
  return (GStrv) g_ptr_array_free (g_steal_pointer (&notes), FALSE);
}

static gboolean
build (IcnWorkload *self, const IcnValues *values, GError **error)
{
  const char *path = icn_values_get_text (values, &icn_param_trace);

  if (path == NULL || path[0] == '\0')
    return icn_values_refuse (values, icn_param_workload.key, error,
                              _ ("Name the recording to replay, as in trace=mpi.trace."));

  g_autoptr (IcnMpiTrace) trace = icn_trace_read (path, error);

  if (trace == NULL || !check_computation (trace, values, self->host.clock_ghz, error)
      || !icn_workload_place_ranks (self, trace->n_ranks, values, error)
      || !add_programs (
          self, trace,
          self->host.clock_ghz * icn_values_get_real (values, &icn_param_compute_scale), error))
    return FALSE;
  self->notes = list_notes (trace, self->messages->len);
  return TRUE;
}

const IcnWorkloadKind icn_workload_trace = {
  .id = "trace",
  .title = N_ ("MPI trace"),
  .summary = N_ ("The recorded messages and computation of a real MPI program"),
  .params = (const IcnParam *const[]){ &icn_param_trace, &icn_param_compute_scale,
                                       &icn_param_rank_map, NULL },
  .build = build,
  .explain_wait = explain_wait,
};
