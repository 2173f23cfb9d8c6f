/* The words and numbers of one line of a trace. */

#pragma once

#include "engine/workload/icn-trace.h"

typedef enum
{
  /* The values before these are those of IcnTraceVerb. */
  ICN_TRACE_IRECV =
      ICN_TRACE_WAIT + 1, /* this kind and the next are read as the step that they start */
  ICN_TRACE_START,
  ICN_TRACE_COMM,
  ICN_TRACE_THREADS,
  ICN_TRACE_UNMODELLED,
  ICN_TRACE_END,
  ICN_TRACE_RANK,
  ICN_TRACE_RANKS,
  ICN_TRACE_HEADER,
  ICN_TRACE_BLANK,
} IcnTraceLineKind;

/* A field that the line does not give is zero. */
typedef struct
{
  guint32 verb;
  gboolean is_started;
  guint32 rank, bytes, comm, request;
  gint32 tag;
  guint64 number; /* a count, a copy or a version */
  double ns;
  const char *text; /* a name or a list of ranks; points into the line */
} IcnTraceLine;

/* Splits @text in place. Ranks must be less than @n_ranks. The error names no file or line. */
gboolean icn_trace_line_parse (IcnTraceLine *self, char *text, guint32 n_ranks, GError **error);

/* Returns a new array of the ranks (guint32) in a list such as "0-3,8,6", or NULL on error. */
GArray *icn_trace_line_parse_members (const char *text, guint32 n_ranks, GError **error);

const char *icn_trace_line_get_word (guint32 verb);
