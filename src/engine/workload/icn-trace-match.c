/* Pairs receives with sends as MPI does: messages with the same sender, receiver, tag and
 * communicator are matched in the order of the calls. With several threads, that order is a race
 * that the trace cannot show, so receives are paired in the order in which they completed. */

#include <string.h>

#include "engine/formats/icn-draft.h"
#include "engine/workload/icn-trace.h"

typedef struct
{
  guint32 from, to, group;
  gint32 tag;
} Envelope;

typedef struct
{
  Envelope envelope;
  guint32 step;
  guint32 turn; /* the step that decides its order */
} Call;

static int
compare_envelopes (const Call *a, const Call *b)
{
  return memcmp (&a->envelope, &b->envelope, sizeof (Envelope));
}

static int
compare_calls (gconstpointer a, gconstpointer b)
{
  const Call *first = a, *second = b;
  const int order = compare_envelopes (first, second);

  return order != 0 ? order : (first->turn > second->turn) - (first->turn < second->turn);
}

/* Returns a new array that gives, for each step, the step at which it completes. */
static guint32 *
list_ends (const IcnMpiTrace *self)
{
  guint32 *ends = g_new (guint32, self->steps->len + 1);

  for (guint32 s = 0; s < self->steps->len; s++)
    {
      ends[s] = s;
      if (icn_trace_get_step (self, s)->verb == ICN_TRACE_WAIT)
        ends[icn_trace_get_step (self, s)->posted] = s;
    }
  return ends;
}

/* Gives each send its message. The probes are listed among the receives. */
static void
list_calls (IcnMpiTrace *self, GArray *sends, GArray *receives)
{
  g_autofree guint32 *ends = self->has_threads ? list_ends (self) : NULL;

  for (guint32 rank = 0; rank < self->n_ranks; rank++)
    for (guint32 s = self->ranks[rank].first; s < self->ranks[rank].end; s++)
      {
        IcnTraceStep *step = icn_trace_get_step (self, s);
        const Envelope in = { step->peer, rank, step->group, step->tag };
        const Envelope out = { rank, step->peer, step->group, step->tag };

        if (step->verb == ICN_TRACE_RECV || step->verb == ICN_TRACE_PROBE)
          g_array_append_vals (receives, &(Call){ in, s, ends != NULL ? ends[s] : s }, 1);
        if (step->verb != ICN_TRACE_SEND && step->verb != ICN_TRACE_SSEND)
          continue;
        g_array_append_vals (sends, &(Call){ out, s, s }, 1);
        g_array_append_vals (self->messages,
                             &(IcnMessage){ rank, step->peer, step->bytes, ICN_NONE }, 1);
        step->message = self->messages->len - 1;
        self->n_synchronous += step->verb == ICN_TRACE_SSEND;
      }
  g_array_sort (sends, compare_calls);
  g_array_sort (receives, compare_calls);
}

static const Call *
choose_earlier (const Call *earlier, const Call *call)
{
  return earlier != NULL && earlier->step < call->step ? earlier : call;
}

static guint32
count_bytes (const IcnMpiTrace *self, const IcnTraceStep *step)
{
  return g_array_index (self->messages, IcnMessage, step->message).bytes;
}

gboolean
icn_trace_match (IcnMpiTrace *self, GError **error)
{
  g_autoptr (GArray) sends = g_array_new (FALSE, FALSE, sizeof (Call));
  g_autoptr (GArray) receives = g_array_new (FALSE, FALSE, sizeof (Call));
  const Call *unsent = NULL, *too_small = NULL;

  list_calls (self, sends, receives);
  self->n_unreceived = sends->len;
  for (guint r = 0, s = 0; r < receives->len; r++)
    {
      const Call *receive = &g_array_index (receives, Call, r);
      IcnTraceStep *step = icn_trace_get_step (self, receive->step);

      while (s < sends->len && compare_envelopes (&g_array_index (sends, Call, s), receive) < 0)
        s++;
      if (s == sends->len || compare_envelopes (&g_array_index (sends, Call, s), receive) != 0)
        {
          unsent = choose_earlier (unsent, receive);
          continue;
        }
      step->message = icn_trace_get_step (self, g_array_index (sends, Call, s).step)->message;
      if (step->verb == ICN_TRACE_PROBE)
        continue;
      s++;
      self->n_unreceived--;
      if (!self->has_threads && step->bytes < count_bytes (self, step))
        too_small = choose_earlier (too_small, receive);
    }

  /* A missing send shifts the later pairs, so it is the more likely cause and is reported first. */
  if (unsent != NULL)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, self->path, icn_trace_get_step (self, unsent->step)->line,
        _ ("Rank %u: This receive has no matching send. It needs another message from rank %u, with tag %d and the same communicator."),
        unsent->envelope.to, unsent->envelope.from, unsent->envelope.tag);
  if (too_small != NULL)
    {
      const IcnTraceStep *step = icn_trace_get_step (self, too_small->step);

      return icn_refuse_line (
          error, ICN_ERROR_INVALID, self->path, step->line,
          _ ("Rank %u: This receive has room for %u bytes, but its message from rank %u has %u."),
          too_small->envelope.to, step->bytes, too_small->envelope.from, count_bytes (self, step));
    }
  return TRUE;
}
