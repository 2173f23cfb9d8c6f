/* Matches a trace's collectives as MPI does: the members of a communicator call its collectives in
 * the same order, whatever they do on other communicators in between. */

#include "engine/formats/icn-draft.h"
#include "engine/workload/icn-trace-line.h"

/* One rank's call of a collective. */
typedef struct
{
  guint32 group;
  guint32 turn; /* the number of the rank's earlier collectives on that group */
  guint32 rank, step;
} Call;

typedef struct
{
  const IcnMpiTrace *trace;
  IcnWorkload *workload;
  guint32 *steps; /* by rank: its call of the current collective, or ICN_NONE */
  GArray *ops;    /* IcnTraceOp */
} Matcher;

static int
compare_numbers (guint32 a, guint32 b)
{
  return (a > b) - (a < b);
}

static int
compare_calls (gconstpointer a, gconstpointer b)
{
  const Call *first = a, *second = b;

  return first->group != second->group ? compare_numbers (first->group, second->group)
                                       : compare_numbers (first->turn, second->turn);
}

static int
compare_ops (gconstpointer a, gconstpointer b)
{
  return compare_numbers (((const IcnTraceOp *) a)->step, ((const IcnTraceOp *) b)->step);
}

/* The calls of one collective end up next to each other. */
static GArray *
list_calls (const IcnMpiTrace *trace)
{
  GArray *calls = g_array_new (FALSE, FALSE, sizeof (Call));
  g_autofree Call *next = g_new0 (Call, trace->groups->len);

  for (guint32 rank = 0; rank < trace->n_ranks; rank++)
    for (guint32 s = trace->ranks[rank].first; s < trace->ranks[rank].end; s++)
      {
        const IcnTraceStep *step = icn_trace_get_step (trace, s);
        Call *call = &next[step->group];

        if (!icn_trace_is_collective (step->verb))
          continue;
        *call = (Call){ step->group, call->rank == rank ? call->turn : 0, rank, s };
        g_array_append_vals (calls, call, 1);
        call->turn++;
      }
  g_array_sort (calls, compare_calls);
  return calls;
}

static gboolean
has_member (const GArray *members, guint32 rank)
{
  for (guint i = 0; i < members->len; i++)
    if (g_array_index (members, guint32, i) == rank)
      return TRUE;
  return FALSE;
}

static gboolean
refuse_non_member (const Matcher *self, const Call *calls, guint n_calls, GError **error)
{
  const GArray *members = self->trace->groups->pdata[calls->group];
  guint i = 0;

  while (i + 1 < n_calls && has_member (members, calls[i].rank))
    i++;
  return icn_refuse_line (error, ICN_ERROR_INVALID, self->trace->path,
                          icn_trace_get_step (self->trace, calls[i].step)->line,
                          _ ("Rank %u: This rank is not a member of the communicator."),
                          calls[i].rank);
}

/* Refuses a collective unless exactly its members call it, all with the same arguments. */
static gboolean
check_calls (const Matcher *self, const Call *calls, guint n_calls, GError **error)
{
  const IcnMpiTrace *trace = self->trace;
  const IcnTraceStep *step = icn_trace_get_step (trace, calls->step);
  const GArray *members = trace->groups->pdata[step->group];
  guint n_present = 0;

  for (guint i = 0; i < members->len; i++)
    n_present += self->steps[g_array_index (members, guint32, i)] != ICN_NONE;
  if (n_present < n_calls)
    return refuse_non_member (self, calls, n_calls, error);
  for (guint i = 0; i < members->len; i++)
    {
      const guint32 member = g_array_index (members, guint32, i);

      if (self->steps[member] == ICN_NONE)
        return icn_refuse_line (error, ICN_ERROR_INVALID, trace->path, step->line,
                                _ ("Rank %u: Rank %u ends at line %u without joining this “%s”."),
                                calls->rank, member, trace->ranks[member].end_line,
                                icn_trace_line_get_word (step->verb));

      const IcnTraceStep *other = icn_trace_get_step (trace, self->steps[member]);

      if (other->verb != step->verb || other->peer != step->peer || other->bytes != step->bytes)
        return icn_refuse_line (
            error, ICN_ERROR_INVALID, trace->path, step->line,
            _ ("Rank %u: This “%s” does not match the collective that rank %u calls on the same communicator at line %u. They must agree in kind, root and bytes."),
            calls->rank, icn_trace_line_get_word (step->verb), member, other->line);
    }
  return TRUE;
}

/* In each round, a member sends its partial sum to the member one stride above it. */
static IcnSchedule *
schedule_scan (guint n_members, double bytes)
{
  IcnSchedule *schedule = icn_schedule_new (n_members);

  for (guint stride = 1, round = 0; stride < n_members; stride *= 2, round++)
    for (guint32 member = 0; member + stride < n_members; member++)
      icn_schedule_add (schedule,
                        (IcnTransfer){ round, member, member + stride, 0, n_members, TRUE, bytes });
  return schedule;
}

/* A trace with threads uses the linear algorithm, because its steps are in the order of one real
 * run. A tree could add waits that did not occur in that run, and so deadlock the replay. */
static IcnSchedule *
make_schedule (const IcnMpiTrace *trace, const IcnTraceStep *step, GError **error)
{
  const GArray *members = trace->groups->pdata[step->group];
  IcnCollective collective = { .kind = step->verb,
                               .n_members = members->len,
                               .bytes = step->bytes };

  if (!icn_collective_has_root (collective.kind))
    return icn_collective_schedule (&collective, error);
  collective.algorithm = trace->has_threads ? ICN_ALGORITHM_LINEAR : ICN_ALGORITHM_AUTO;
  for (; collective.root < members->len; collective.root++)
    if (g_array_index (members, guint32, collective.root) == step->peer)
      return icn_collective_schedule (&collective, error);
  g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
               _ ("The root, rank %u, is not a member of this communicator."), step->peer);
  return NULL;
}

/* The messages stay in the workload. The operations move to a list, to be added in step order. */
static gboolean
add_collective (const Matcher *self, const Call *call, GError **error)
{
  IcnWorkload *workload = self->workload;
  const IcnTraceStep *step = icn_trace_get_step (self->trace, call->step);
  const GArray *members = self->trace->groups->pdata[step->group];
  g_autoptr (GError) failure = NULL;
  g_autoptr (IcnSchedule) schedule = step->verb == ICN_TRACE_SCAN
                                         ? schedule_scan (members->len, step->bytes)
                                         : make_schedule (self->trace, step, &failure);

  if (schedule != NULL)
    icn_schedule_append_to (schedule, workload, &g_array_index (members, guint32, 0), ICN_NONE,
                            &failure);
  if (failure != NULL)
    return icn_refuse_line (error, failure->code, self->trace->path, step->line, _ ("Rank %u: %s"),
                            call->rank, failure->message);
  for (guint32 i = 0; i < workload->ops->len; i++)
    {
      const IcnTraceOp op = { self->steps[g_array_index (workload->op_programs, guint32, i)],
                              *icn_workload_get_op (workload, i) };

      g_array_append_val (self->ops, op);
    }
  g_array_set_size (workload->ops, 0);
  g_array_set_size (workload->op_programs, 0);
  return TRUE;
}

GArray *
icn_trace_add_collectives (const IcnMpiTrace *self, IcnWorkload *workload, GError **error)
{
  g_autoptr (GArray) list = list_calls (self);
  g_autoptr (GArray) ops = g_array_new (FALSE, FALSE, sizeof (IcnTraceOp));
  g_autofree guint32 *steps = g_new (guint32, self->n_ranks);
  const Matcher matcher = { self, workload, steps, ops };

  for (guint32 rank = 0; rank < self->n_ranks; rank++)
    steps[rank] = ICN_NONE;
  for (guint first = 0, n_calls = 0; first < list->len; first += n_calls)
    {
      const Call *calls = &g_array_index (list, Call, first);

      for (n_calls = 0; first + n_calls < list->len && compare_calls (calls, &calls[n_calls]) == 0;
           n_calls++)
        steps[calls[n_calls].rank] = calls[n_calls].step;
      if (!check_calls (&matcher, calls, n_calls, error)
          || !add_collective (&matcher, calls, error))
        return NULL;
      for (guint i = 0; i < n_calls; i++)
        steps[calls[i].rank] = ICN_NONE;
    }
  g_array_sort (ops, compare_ops);
  return g_steal_pointer (&ops);
}
