/* The recorder. Preloaded, it takes the place of MPI's calls, notes them in memory and passes them
 * on to their PMPI twins. MPI_Finalize() writes the trace. Any thread may call any of these. */

#pragma once

#include <mpi.h>

#include "engine/base/icn-base.h"

/* The tag of the messages that stand for a collective with a size for each rank. */
#define ICN_RECORD_COLLECTIVE_TAG (-1)

/* A communicator. It lasts until the trace is written. */
typedef struct
{
  guint32 id;   /* 0 for the world */
  guint32 copy; /* tells it from others of the same members, alike in all of them */
  gboolean is_inter, is_used;
  int rank, size; /* size is that of the other group, if it has two */
  int *world_ranks;
  char *members; /* the world ranks, as the trace writes them */
} IcnRecordComm;

typedef enum
{
  ICN_EVENT_VOID, /* a receive that has not been completed, and may never be */
  ICN_EVENT_COMPUTE,
  ICN_EVENT_SEND,
  ICN_EVENT_RECV,
  ICN_EVENT_IRECV,
  ICN_EVENT_WAIT,
  ICN_EVENT_BROADCAST,
  ICN_EVENT_REDUCE,
  ICN_EVENT_SCATTER,
  ICN_EVENT_GATHER,
  ICN_EVENT_ALL_REDUCE,
  ICN_EVENT_ALL_GATHER,
  ICN_EVENT_ALL_TO_ALL,
  ICN_EVENT_BARRIER,
} IcnEventKind;

/* One line of the trace. */
typedef struct
{
  IcnEventKind kind;
  int peer; /* or the root; a world rank */
  int tag;
  guint32 comm, request;
  gint64 amount; /* bytes or nanoseconds */
} IcnEvent;

/* icn-record-log.c */

typedef struct
{
  GArray *events;      /* IcnEvent */
  GTree *unmodelled;   /* the name of a call → how often it was made */
  gboolean overflowed; /* later events were not kept */
} IcnRecordLog;

void icn_record_start_log (void);
IcnRecordLog icn_record_take_log (void);

/* The time until the end of the block is spent in MPI, and is not computation. */
#define ICN_RECORD_CALL                                                                            \
  G_GNUC_UNUSED __attribute__ ((cleanup (icn_record_leave))) const int entered = icn_record_enter ()

int icn_record_enter (void);
void icn_record_leave (const int *entered);

/* Adds the computation so far, and then @event. */
void icn_record_add (IcnEvent event);

/* Keeps a place for a receive whose message is not yet known, since MPI matches receives in the
 * order in which they were posted. */
guint32 icn_record_post (void);

/* Fills that place, and adds the wait for it. With NULL the receive got no message. */
void icn_record_complete (guint32 place, const IcnEvent *receive);

/* Counts a call that the trace does not model. @name is static. */
void icn_record_count (const char *name);

/* icn-record-comms.c */

void icn_record_start_comms (void);

/* Returns every communicator (IcnRecordComm) by its id, and forgets them. */
GPtrArray *icn_record_take_comms (void);

IcnRecordComm *icn_record_find_comm (MPI_Comm comm);

/* Describes a message to or from rank @peer of @comm. Its kind is void if there is no such
 * process in the world, as with MPI_PROC_NULL. */
IcnEvent icn_record_describe (IcnEventKind kind, const IcnRecordComm *comm, int peer, int tag,
                              gint64 bytes);

/* icn-record-messages.c */

gint64 icn_record_measure (int count, MPI_Datatype type);
IcnEvent icn_record_describe_status (const IcnRecordComm *comm, const MPI_Status *status);

/* icn-record-requests.c */

/* A request, or a probed message, whose end is to be noted. */
typedef struct
{
  IcnEvent send;             /* of a persistent send */
  const IcnRecordComm *comm; /* of a receive; else NULL */
  guint32 place;             /* of a receive that is under way; else ICN_NONE */
} IcnPending;

/* @handle is an MPI_Request or an MPI_Message. Taking it returns NULL if it is not watched. */
void icn_record_watch (gconstpointer handle, IcnPending pending);
IcnPending *icn_record_take_pending (gconstpointer handle);
void icn_record_forget_requests (void);
