/* Turns a trace's steps into the operations of a workload. A non-blocking call becomes a task if it
 * has work to do before the rank waits for it. */

#include <math.h>
#include <string.h>

#include "engine/formats/icn-draft.h"
#include "engine/workload/icn-trace.h"

/* The trace line of each operation, in the order added. The file's name is stored after the
 * last. */
typedef struct
{
  guint32 program, line; /* program is ICN_NONE after the last */
} Origin;

/* A point-to-point message. */
typedef struct
{
  guint32 answer;      /* the acknowledgement of a synchronous send, or ICN_NONE */
  gboolean is_awaited; /* an earlier operation, such as a probe, already receives it */
} Delivery;

typedef struct
{
  IcnWorkload *workload;
  const IcnMpiTrace *trace;
  double cycles_per_ns;
  const GArray *collective_ops; /* IcnTraceOp */
  Delivery *deliveries;
  GArray *origins; /* Origin */

  /* These fields describe the current rank. */
  guint32 rank, line;
  double owed_cycles; /* what rounding has left over */
  GTree *tasks;       /* a started step that has not been waited for → its task */
} Builder;

static void
note_origins (const Builder *self)
{
  const GArray *programs = self->workload->op_programs;

  while (self->origins->len < programs->len)
    g_array_append_vals (
        self->origins,
        &(Origin){ g_array_index (programs, guint32, self->origins->len), self->line }, 1);
}

static void
add_computation (Builder *self, double ns)
{
  const double cycles = self->owed_cycles + ns * self->cycles_per_ns;
  const double whole = floor (fmax (cycles + 0.5, 0));

  self->owed_cycles = cycles - whole;
  icn_workload_add_op (self->workload, self->rank, ICN_OP_COMPUTE, (guint32) whole);
}

/* Returns the program that does the work of step @index. */
static guint32
choose_program (const Builder *self, guint32 index)
{
  if (!icn_trace_get_step (self->trace, index)->is_started)
    return self->rank;

  const guint32 task = icn_workload_add_task (self->workload, self->rank);

  g_tree_insert (self->tasks, GUINT_TO_POINTER (index), GUINT_TO_POINTER (task));
  return task;
}

/* Returns the first collective operation that belongs to step @index or a later one. */
static guint
find_collective_ops (const GArray *ops, guint32 index)
{
  guint first = 0;

  for (guint end = ops->len; first < end;)
    if (g_array_index (ops, IcnTraceOp, (first + end) / 2).step < index)
      first = (first + end) / 2 + 1;
    else
      end = (first + end) / 2;
  return first;
}

static void
add_collective (const Builder *self, guint32 index)
{
  const GArray *ops = self->collective_ops;
  const guint32 program = choose_program (self, index);

  for (guint i = find_collective_ops (ops, index);
       i < ops->len && g_array_index (ops, IcnTraceOp, i).step == index; i++)
    icn_workload_add_op (self->workload, program, g_array_index (ops, IcnTraceOp, i).op.kind,
                         g_array_index (ops, IcnTraceOp, i).op.value);
}

static void
await_message (const Builder *self, guint32 program, guint32 message)
{
  if (!self->deliveries[message].is_awaited)
    icn_workload_add_op (self->workload, program, ICN_OP_RECEIVE, message);
  self->deliveries[message].is_awaited = TRUE;
}

/* Adds the wait that completes a send or a receive, unless a task has already done so. */
static void
finish_message (const Builder *self, const IcnTraceStep *step)
{
  if (step->verb == ICN_TRACE_SSEND)
    icn_workload_add_op (self->workload, self->rank, ICN_OP_RECEIVE,
                         self->deliveries[step->message].answer);
  else if (step->verb != ICN_TRACE_SEND)
    await_message (self, self->rank, step->message);
}

static void
add_message (const Builder *self, guint32 index)
{
  const IcnTraceStep *step = icn_trace_get_step (self->trace, index);
  const guint32 answer = self->deliveries[step->message].answer;

  if (step->verb == ICN_TRACE_RECV && answer != ICN_NONE)
    {
      const guint32 program = choose_program (self, index);

      await_message (self, program, step->message);
      icn_workload_add_op (self->workload, program, ICN_OP_SEND, answer);
      return;
    }
  if (step->verb == ICN_TRACE_SEND || step->verb == ICN_TRACE_SSEND)
    icn_workload_add_op (self->workload, self->rank, ICN_OP_SEND, step->message);
  if (!step->is_started)
    finish_message (self, step);
}

static void
add_wait (const Builder *self, guint32 posted)
{
  gpointer task = NULL;

  if (!g_tree_lookup_extended (self->tasks, GUINT_TO_POINTER (posted), NULL, &task))
    {
      finish_message (self, icn_trace_get_step (self->trace, posted));
      return;
    }
  icn_workload_add_op (self->workload, self->rank, ICN_OP_JOIN, GPOINTER_TO_UINT (task));
  g_tree_remove (self->tasks, GUINT_TO_POINTER (posted));
}

static void
add_rank (Builder *self, guint32 rank)
{
  const IcnTraceRank *lines = &self->trace->ranks[rank];

  self->rank = rank;
  self->owed_cycles = 0;
  for (guint32 index = lines->first; index < lines->end; index++)
    {
      const IcnTraceStep *step = icn_trace_get_step (self->trace, index);

      self->line = step->line;
      if (icn_trace_is_collective (step->verb))
        add_collective (self, index);
      else if (step->verb == ICN_TRACE_COMPUTE)
        add_computation (self, step->compute_ns);
      else if (step->verb == ICN_TRACE_WAIT)
        add_wait (self, step->posted);
      else
        add_message (self, index);
      note_origins (self);
    }

  /* A rank is not finished before its tasks are. */
  while (g_tree_nnodes (self->tasks) > 0)
    add_wait (self, GPOINTER_TO_UINT (g_tree_node_key (g_tree_node_first (self->tasks))));
  note_origins (self);
}

/* Adds the point-to-point messages, numbered as in the trace, and then their acknowledgements. */
static Delivery *
add_messages (const IcnMpiTrace *trace, IcnWorkload *workload)
{
  Delivery *deliveries = g_new0 (Delivery, trace->messages->len + 1);

  for (guint m = 0; m < trace->messages->len; m++)
    {
      icn_workload_add_message (workload, g_array_index (trace->messages, IcnMessage, m));
      deliveries[m] = (Delivery){ ICN_NONE, FALSE };
    }
  for (guint32 index = 0; index < trace->steps->len; index++)
    {
      const IcnTraceStep *step = icn_trace_get_step (trace, index);

      if (step->verb != ICN_TRACE_SSEND)
        continue;

      const IcnMessage *sent = &g_array_index (trace->messages, IcnMessage, step->message);

      deliveries[step->message].answer =
          icn_workload_add_message (workload, (IcnMessage){ sent->to, sent->from, 0, ICN_NONE });
    }
  return deliveries;
}

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return (GPOINTER_TO_UINT (a) > GPOINTER_TO_UINT (b))
         - (GPOINTER_TO_UINT (a) < GPOINTER_TO_UINT (b));
}

gboolean
icn_trace_add_programs (const IcnMpiTrace *self, IcnWorkload *workload, double cycles_per_ns,
                        GError **error)
{
  g_autofree Delivery *deliveries = add_messages (self, workload);
  g_autoptr (GArray) collective_ops = icn_trace_add_collectives (self, workload, error);
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (Origin));
  g_autoptr (GTree) tasks = g_tree_new (compare_steps);
  Builder builder = { .workload = workload,
                      .trace = self,
                      .cycles_per_ns = cycles_per_ns,
                      .collective_ops = collective_ops,
                      .deliveries = deliveries,
                      .origins = origins,
                      .tasks = tasks };

  if (collective_ops == NULL)
    return FALSE;
  for (guint32 rank = 0; rank < self->n_ranks; rank++)
    add_rank (&builder, rank);

  const gsize n_bytes = (origins->len + 1) * sizeof (Origin), name_bytes = strlen (self->path) + 1;

  g_array_append_vals (origins, &(Origin){ ICN_NONE, 0 }, 1);
  workload->data = g_realloc (g_array_steal (origins, NULL), n_bytes + name_bytes);
  memcpy ((char *) workload->data + n_bytes, self->path, name_bytes);
  return TRUE;
}

void
icn_trace_explain_wait (const IcnWorkload *workload, guint32 program, guint32 index, GError **error)
{
  const IcnOp *op = icn_workload_get_op (workload, workload->first_ops[program] + index);
  const IcnMessage *message = icn_workload_get_message (workload, op->value);
  const Origin *origin = workload->data;
  guint32 line = 0;

  for (guint32 n_seen = 0; origin->program != ICN_NONE; origin++)
    if (origin->program == program && n_seen++ == index)
      line = origin->line;
  icn_refuse_line (
      error, ICN_ERROR_INVALID, (const char *) (origin + 1), line,
      _ ("Rank %u: This rank waits here for rank %u, which never reaches its send. The ranks wait for each other, so the replay cannot finish on any network."),
      message->to, message->from);
}
