/* A parallel program, as the network sees it. Each rank performs its operations in order: it
 * computes, sends a message, or waits for one. A send never waits for its receiver. A rank may also
 * start a task, which sends and receives in the background. Ranks and tasks are both called
 * programs, and the ranks are numbered first. */
#pragma once

#include "engine/network/icn-network.h"
#include "engine/workload/icn-host.h"

#define ICN_MAX_MESSAGES 4194304
#define ICN_MAX_MESSAGE_BYTES 1073741824

typedef struct IcnWorkload IcnWorkload;
typedef struct IcnWorkloadKind IcnWorkloadKind;

typedef enum
{
  ICN_OP_COMPUTE,
  ICN_OP_SEND,
  ICN_OP_RECEIVE,
  ICN_OP_START, /* starts a task */
  ICN_OP_JOIN,  /* waits until a task has ended */
} IcnOpKind;

typedef struct
{
  IcnOpKind kind;
  guint32 value; /* the cycles to compute for, the message, or the task's program */
} IcnOp;

typedef struct
{
  guint32 from, to; /* ranks */
  guint32 bytes;
  guint32 round; /* counted from 0; ICN_NONE if the workload has no rounds */
} IcnMessage;

struct IcnWorkloadKind
{
  const char *id;
  const char *title;
  const char *summary;
  const IcnParam *const *params; /* ends with NULL */
  guint variant;                 /* for kinds that share build() */

  /* Calls icn_workload_place_ranks(), and adds the messages and operations. @values has been
   * checked against params. */
  gboolean (*build) (IcnWorkload *self, const IcnValues *values, GError **error);

  /* Optional: sets *@error to say why @program would wait for ever for a message, at its operation
   * number @index. */
  void (*explain_wait) (const IcnWorkload *self, guint32 program, guint32 index, GError **error);

  /* Optional: returns a new string with the effective value of a key that has no fallback, or
   * NULL. */
  char *(*resolve) (const IcnWorkload *self, const IcnParam *param);
};

/* A workload never changes after it is built. */
struct IcnWorkload
{
  const IcnWorkloadKind *kind;
  const IcnNetwork *network; /* borrowed */
  IcnHost host;
  guint64 seed;

  guint n_ranks;
  guint n_servers;    /* the number of initial ranks that only answer messages */
  guint n_places;     /* the number of terminals that the key "rank-map" provides */
  guint32 *terminals; /* each rank's terminal; all are different */
  GArray *messages;   /* IcnMessage, by round */
  GArray *tasks;      /* guint32: the rank of each */
  GArray *ops;        /* IcnOp, program by program */
  guint32 *first_ops; /* the index of each program's first operation, followed by the total */
  guint n_rounds;
  guint64 n_bytes; /* the total over all messages */

  GArray *op_programs; /* guint32: each operation's program; used only while building */

  /* These fields are set by the kind. */
  const char *algorithm; /* the id of the algorithm in use, or NULL */
  GStrv notes;           /* sentences on what was assumed or left out; or NULL */
  GPtrArray *unmodelled; /* IcnUnmodelled; or NULL */
  gpointer data;         /* a single allocation, freed with g_free() */
};

extern const IcnParam icn_param_workload, icn_param_ranks, icn_param_rank_map,
    icn_param_message_bytes, icn_param_iterations, icn_param_compute_cycles;

/* Returns kind number @index, or NULL after the last. */
const IcnWorkloadKind *icn_workload_get_kind (guint index);

/* Returns the kind that the checked key names, or NULL for none. */
const IcnWorkloadKind *icn_workload_find_kind (const IcnValues *values);

/* Checks the keys of @kind, normalises their spelling in @values, and returns a new workload.
 * Returns NULL on error, which includes a program that would wait for ever on any network or could
 * not end within ICN_MAX_CYCLES. */
IcnWorkload *icn_workload_new (const IcnWorkloadKind *kind, const IcnNetwork *network,
                               IcnValues *values, double clock_ghz, guint64 seed, GError **error);
void icn_workload_free (IcnWorkload *self);

/* Assigns terminals to @n_ranks ranks, as the key "rank-map" says. If @n_ranks is 0, the keys
 * decide the number of ranks. */
gboolean icn_workload_place_ranks (IcnWorkload *self, guint n_ranks, const IcnValues *values,
                                   GError **error);

/* Refuses to add @n_messages messages of up to @bytes each, if that would exceed a limit. */
gboolean icn_workload_check_room (const IcnWorkload *self, double n_messages, double bytes,
                                  GError **error);

/* Returns the message's number. Its sender must then send it once, and its receiver may receive it
 * once. */
guint32 icn_workload_add_message (IcnWorkload *self, IcnMessage message);

/* Adds an operation to the end of a program. */
void icn_workload_add_op (IcnWorkload *self, guint32 program, IcnOpKind kind, guint32 value);

/* Makes @rank start a new task, and returns the task's program. The rank must join it once. */
guint32 icn_workload_add_task (IcnWorkload *self, guint32 rank);

/* Returns the first message of @round. For the round after the last, returns the message count. */
guint32 icn_workload_find_round (const IcnWorkload *self, guint32 round);

static inline guint
icn_workload_count_programs (const IcnWorkload *self)
{
  return self->n_ranks + self->tasks->len;
}

static inline guint32
icn_workload_get_rank (const IcnWorkload *self, guint32 program)
{
  return program < self->n_ranks ? program
                                 : g_array_index (self->tasks, guint32, program - self->n_ranks);
}

static inline const IcnMessage *
icn_workload_get_message (const IcnWorkload *self, guint32 message)
{
  return &g_array_index (self->messages, IcnMessage, message);
}

static inline const IcnOp *
icn_workload_get_op (const IcnWorkload *self, guint32 op)
{
  return &g_array_index (self->ops, IcnOp, op);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnWorkload, icn_workload_free)
