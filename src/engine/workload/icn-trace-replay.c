/* The workload that replays a trace: its keys, its limits and its notes. */

#include <math.h>

#include "engine/formats/icn-draft.h"
#include "engine/workload/icn-trace.h"

/* Format 1 has no lines for these calls, and records all their time as computation. They create a
 * communicator, use a file or pass on one sum, so the network has little effect on that time. */
#define CALLS_IN_COMPUTATION                                                                       \
  "^MPI_(Comm_(dup|create|split)\\w*|(Cart|Graph|Dist_graph|Intercomm)_\\w+|Scan|Exscan"           \
  "|File_(open|(read|write)(_at)?))$"

const IcnParam icn_param_trace = {
  .key = "trace",
  .label = N_ ("Trace"),
  .help = N_ ("The recording of an MPI program"),
  .type = ICN_PARAM_PATH,
  .text_param = &icn_param_trace_text,
};

const IcnParam icn_param_trace_text = {
  .key = "trace-text",
  .label = N_ ("Trace text"),
  .help = N_ ("The text of the recording, as an alternative to a file"),
  .type = ICN_PARAM_TEXT,
  .max_items = 4 * ICN_MAX_LINES,
  .fallback = "",
  .syntax = ICN_SYNTAX_FILE_TEXT,
  .hidden = TRUE,
  .users_work = TRUE,
};

const IcnParam icn_param_compute_scale = {
  .key = "compute-scale",
  .label = N_ ("Computation scale"),
  .help = N_ ("Multiplies the recorded time between MPI calls; 0 leaves only the communication"),
  .type = ICN_PARAM_REAL,
  .min = 0,
  .max = 1e6,
  .fallback = "1",
};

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
  icn_refuse_line (
      error, ICN_ERROR_LIMIT, trace->path, 0,
      _ ("Rank %u computes for %.3g cycles, but the limit for a run is %d. Shorten the computation with %s=%s."),
      slowest, longest_ns * clock_ghz * scale, ICN_MAX_CYCLES, icn_param_compute_scale.key,
      fitting);
  icn_error_set_remedy (error, icn_param_compute_scale.key);
  return FALSE;
}

/* Returns a new list such as "MPI_Put × 64" of the calls that the trace only counts.
 * @in_computation selects either the calls whose time counts as computation, or the others. */
static char *
list_calls (const IcnMpiTrace *trace, gboolean in_computation)
{
  g_autoptr (GRegex) regex = g_regex_new (CALLS_IN_COMPUTATION, 0, 0, NULL);
  GString *calls = g_string_new (NULL);

  for (GTreeNode *node = g_tree_node_first (trace->unmodelled); node != NULL;
       node = g_tree_node_next (node))
    {
      const char *name = g_tree_node_key (node);

      if (in_computation == (trace->format == 1 && g_regex_match (regex, name, 0, NULL)))
        g_string_append_printf (calls, "%s%s × %" G_GSIZE_FORMAT, calls->len > 0 ? ", " : "", name,
                                GPOINTER_TO_SIZE (g_tree_node_value (node)));
    }
  return g_string_free (calls, FALSE);
}

static void
refuse_missing_calls (const IcnMpiTrace *trace, IcnWorkload *workload)
{
  g_autofree char *calls = list_calls (trace, FALSE);

  if (calls[0] == '\0')
    return;

  g_autofree char *reason = g_strdup_printf (
      _ ("The trace does not include the communication of these calls: %s. A replay has only the program’s other messages, so it does not give the program’s true time."),
      calls);

  icn_unmodelled_add (&workload->unmodelled, "missing-calls", ICN_RESULT_RUN, reason, NULL);
}

static GStrv
list_notes (const IcnMpiTrace *trace, guint n_messages)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *calls = list_calls (trace, TRUE);
  const guint n_collective = n_messages - trace->messages->len - trace->n_synchronous;

  if (calls[0] != '\0')
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            _ ("These calls are not modelled, and their time counts as computation: %s."), calls));
  if (n_collective > 0)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            _ ("The trace itself sends %u of the messages, and the default algorithms for its collectives add %u."),
            trace->messages->len, n_collective));
  if (trace->n_synchronous > 0)
    g_ptr_array_add (notes,
                     g_strdup_printf (ngettext ("%u more message acknowledges a synchronous send.",
                                                "%u more messages acknowledge synchronous sends.",
                                                trace->n_synchronous),
                                      trace->n_synchronous));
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

  if ((path == NULL || path[0] == '\0')
      && icn_values_get_text (values, &icn_param_trace_text)[0] == '\0')
    return icn_values_refuse (values, icn_param_workload.key, error,
                              _ ("Give the trace to replay, as in trace=mpi.trace."));

  g_autoptr (IcnMpiTrace) trace = icn_trace_read (values, error);

  if (trace == NULL || !check_computation (trace, values, self->host.clock_ghz, error)
      || !icn_workload_place_ranks (self, trace->n_ranks, values, error)
      || !icn_trace_add_programs (
          trace, self,
          self->host.clock_ghz * icn_values_get_real (values, &icn_param_compute_scale), error))
    return FALSE;
  refuse_missing_calls (trace, self);
  self->notes = list_notes (trace, self->messages->len);
  return TRUE;
}

const IcnWorkloadKind icn_workload_trace = {
  .id = "trace",
  .title = N_ ("MPI trace"),
  .summary = N_ ("The recorded messages and computation of a real MPI program"),
  .params = (const IcnParam *const[]){ &icn_param_trace, &icn_param_trace_text,
                                       &icn_param_compute_scale, &icn_param_rank_map, NULL },
  .build = build,
  .explain_wait = icn_trace_explain_wait,
};
