/* A recorded MPI program, read from its trace and checked. docs/reference/mpi.md has the format. */

#pragma once

#include "engine/workload/icn-collectives.h"

#define ICN_TRACE_FORMAT 2
#define ICN_TRACE_SIGNATURE "(?m)^\\h*icn-trace\\h"
#define ICN_MAX_TRACE_MB 256

typedef enum
{
  /* The values before these are those of IcnCollectiveKind. */
  ICN_TRACE_SCAN = ICN_N_COLLECTIVES,
  ICN_TRACE_SEND,
  ICN_TRACE_SSEND,
  ICN_TRACE_RECV,
  ICN_TRACE_PROBE,
  ICN_TRACE_COMPUTE,
  ICN_TRACE_WAIT,
} IcnTraceVerb;

typedef struct
{
  guint32 line;
  guint16 verb;       /* IcnTraceVerb or IcnCollectiveKind */
  guint16 is_started; /* non-blocking: the rank continues, and a later step may wait for it */
  guint32 group;      /* the communicator */
  gint32 tag;
  union
  {
    double compute_ns;
    struct
    {
      guint32 peer; /* the other rank or the root, as a world rank */
      guint32 bytes;
    };
    guint32 posted;  /* of a wait: the step that it waits for */
    guint32 message; /* of a send, receive or probe, after matching */
  };
} IcnTraceStep;

typedef struct
{
  guint32 first, end; /* the range of the rank's steps */
  guint32 end_line;   /* 0 until its “end” has been read */
} IcnTraceRank;

typedef struct
{
  char *path;
  guint format;
  gboolean has_threads; /* some rank has steps from several threads */
  guint32 n_ranks;
  IcnTraceRank *ranks;
  GArray *steps;     /* IcnTraceStep */
  GPtrArray *groups; /* GArray of world ranks (guint32); the first is the world */
  GTree *unmodelled; /* the name of a call → how often all the ranks made it */

  GArray *messages;                    /* IcnMessage: the point-to-point ones */
  guint32 n_synchronous, n_unreceived; /* counts of point-to-point messages */
} IcnMpiTrace;

/* One of the operations that carry out a step. */
typedef struct
{
  guint32 step;
  IcnOp op;
} IcnTraceOp;

extern const IcnWorkloadKind icn_workload_trace;
extern const IcnParam icn_param_compute_scale;

/* The path of a trace, and the text of a trace. If both are set, the path is used. */
extern const IcnParam icn_param_trace, icn_param_trace_text;

/* Whether @path has the extension or the first lines of a trace. */
gboolean icn_trace_is_trace (const char *path);

/* Makes @scenario replay the trace at @path. An empty scenario gets a mesh that is large enough. */
void icn_trace_add_to_scenario (const char *path, IcnValues *scenario);

/* If @failure says that the trace of @scenario computes for too long, scales its computation to a
 * tenth, adds a note and returns TRUE. */
gboolean icn_trace_shorten (IcnValues *scenario, const GError *failure);

/* Reads the trace that @scenario gives, and pairs each receive with its send. Returns a new trace,
 * or NULL on error. Time and memory are linear in the size of the trace. */
IcnMpiTrace *icn_trace_read (const IcnValues *scenario, GError **error);
void icn_trace_free (IcnMpiTrace *self);

/* Pairs each receive with its send. It is the last part of icn_trace_read(). */
gboolean icn_trace_match (IcnMpiTrace *self, GError **error);

/* Adds the messages and operations to an empty @workload whose ranks are placed. */
gboolean icn_trace_add_programs (const IcnMpiTrace *self, IcnWorkload *workload,
                                 double cycles_per_ns, GError **error);

/* The explain_wait() function for a workload built by icn_trace_add_programs(). */
void icn_trace_explain_wait (const IcnWorkload *workload, guint32 program, guint32 index,
                             GError **error);

/* Adds the collectives' messages to @workload, which has no operations yet. Returns a new array of
 * their operations (IcnTraceOp) in the order of the steps, or NULL on error. */
GArray *icn_trace_add_collectives (const IcnMpiTrace *self, IcnWorkload *workload, GError **error);

static inline gboolean
icn_trace_is_collective (guint32 verb)
{
  return verb <= ICN_TRACE_SCAN;
}

static inline IcnTraceStep *
icn_trace_get_step (const IcnMpiTrace *self, guint32 step)
{
  return &g_array_index (self->steps, IcnTraceStep, step);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnMpiTrace, icn_trace_free)
