/* The recorder. When it is preloaded, it intercepts MPI calls, records them in memory and passes
 * them on to Open MPI. It sends no messages of its own, and reads a call's arguments only after MPI
 * has accepted them, so the program behaves as it would without the recorder. All these functions
 * are thread-safe. */

#pragma once

#include <mpi.h>
#include <stdio.h>

#include "engine/base/icn-base.h"

/* The tag of the direct messages that stand for a collective. */
#define ICN_RECORD_COLLECTIVE_TAG (-1)

/* A communicator. It lasts as long as the process. */
typedef struct
{
  guint32 id;    /* 0 for the world */
  guint64 copy;  /* distinguishes communicators with equal members; the same in every member */
  char *members; /* the world ranks of all members, as the trace writes them */
  int rank;
  int n_peers; /* the size of the group that a call's ranks refer to */
  int *peers;  /* the world ranks of that group */
  gboolean is_inter;
  gboolean leaves_world; /* some member belongs to another job */
  gboolean is_used;
} IcnRecordComm;

typedef enum
{
  ICN_EVENT_VOID, /* nothing to record, such as a message to MPI_PROC_NULL */
  ICN_EVENT_COMPUTE,
  ICN_EVENT_WAIT,   /* a request is complete */
  ICN_EVENT_RETURN, /* a blocking call is complete */
  ICN_EVENT_SEND,
  ICN_EVENT_PROBE,
  ICN_EVENT_SSEND,
  ICN_EVENT_RECV,
  ICN_EVENT_BROADCAST,
  ICN_EVENT_REDUCE,
  ICN_EVENT_SCATTER,
  ICN_EVENT_GATHER,
  ICN_EVENT_ALL_REDUCE,
  ICN_EVENT_ALL_GATHER,
  ICN_EVENT_ALL_TO_ALL,
  ICN_EVENT_SCAN,
  ICN_EVENT_BARRIER,
} IcnEventKind;

/* A call reserves a place in the rank's sequence before it is passed to MPI, and its events are
 * stored at that place once they are known. The calls of all threads are therefore in an order in
 * which they could really run. */
typedef struct
{
  IcnEventKind kind;
  int peer; /* the other rank or the root, as a world rank */
  int tag;
  guint32 comm;
  gint64 amount; /* bytes, nanoseconds, or the place of the call that is complete */
  guint32 place;
  guint32 serial; /* orders the events of one place */
} IcnEvent;

/* icn-record-log.c */

typedef struct
{
  IcnEvent *events; /* by place */
  guint32 n_events;
  guint n_threads;     /* the threads that have communicated */
  GTree *unmodelled;   /* the name of a call → how often it was made */
  gboolean overflowed; /* later events were not kept */
} IcnRecordLog;

void icn_record_start_log (void);

/* Ends the recording. The caller frees the events and the tree. */
IcnRecordLog icn_record_take_log (void);

/* Whether a recording is under way, and this thread has not paused it. */
gboolean icn_record_is_on (void);
void icn_record_pause (gboolean is_paused);

/* The time until the end of the block is spent in MPI, and is not computation. */
#define ICN_RECORD_CALL                                                                            \
  G_GNUC_UNUSED __attribute__ ((cleanup (icn_record_leave))) const int entered = icn_record_enter ()

int icn_record_enter (void);
void icn_record_leave (const int *entered);

/* Records the computation so far, and returns the next place, or ICN_NONE if recording is off. */
guint32 icn_record_take_place (void);

/* Whether the call that took @place and returned @result is to be recorded. A failure that may have
 * used up a message is counted as not modelled. */
gboolean icn_record_accepts (guint32 place, int result);

void icn_record_add (guint32 place, IcnEvent event);

/* Notes that the call at @place is complete, with ICN_EVENT_WAIT or ICN_EVENT_RETURN. */
void icn_record_complete (guint32 place, IcnEventKind kind);

/* Counts a call that the trace does not model. @name is static. */
void icn_record_count (const char *name);

/* icn-record-comms.c */

void icn_record_start_comms (void);

/* Returns every communicator (IcnRecordComm) by its id. */
const GPtrArray *icn_record_get_comms (void);

/* Returns a borrowed pointer. @comm must be valid. */
const IcnRecordComm *icn_record_find_comm (MPI_Comm comm);

/* Describes a message to or from rank @peer of @comm. The kind is ICN_EVENT_VOID if the world has
 * no such process, as with MPI_PROC_NULL. */
IcnEvent icn_record_describe (IcnEventKind kind, const IcnRecordComm *comm, int peer, int tag,
                              gint64 bytes);

/* icn-record-messages.c */

gint64 icn_record_measure (int count, MPI_Datatype type);
IcnEvent icn_record_describe_status (IcnEventKind kind, const IcnRecordComm *comm,
                                     const MPI_Status *status);

/* icn-record-requests.c */

/* A request whose start or completion must be recorded. */
typedef struct
{
  guint32 place;             /* the place of the call in progress, or ICN_NONE */
  const IcnRecordComm *comm; /* set for a receive; otherwise NULL */
  IcnEvent send;             /* set for a persistent send */
} IcnPending;

void icn_record_watch (MPI_Request request, IcnPending pending);

/* icn-record-lines.c */

/* Writes this rank's lines. Rank 0 writes the trace's header first. Returns 0 or an errno value. */
int icn_record_write_lines (FILE *file, const IcnRecordLog *log, const GPtrArray *comms);
