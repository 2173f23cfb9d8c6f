/* The calls that send a message, or ask for one. */

#include "mpi/record/icn-record.h"

gint64
icn_record_measure (int count, MPI_Datatype type)
{
  MPI_Count size = 0;

  if (count > 0)
    PMPI_Type_size_x (type, &size);
  return size * count;
}

IcnEvent
icn_record_describe_status (const IcnRecordComm *comm, const MPI_Status *status)
{
  MPI_Count bytes = 0;

  PMPI_Get_elements_x (status, MPI_BYTE, &bytes);
  return icn_record_describe (ICN_EVENT_RECV, comm, status->MPI_SOURCE, status->MPI_TAG, bytes);
}

static IcnEvent
describe_send (int count, MPI_Datatype type, int dest, int tag, MPI_Comm comm)
{
  return icn_record_describe (ICN_EVENT_SEND, icn_record_find_comm (comm), dest, tag,
                              icn_record_measure (count, type));
}

/* These take the result of a call, note the call if it succeeded, and return the result. */

static int
note_send (int result, int count, MPI_Datatype type, int dest, int tag, MPI_Comm comm)
{
  if (result == MPI_SUCCESS)
    icn_record_add (describe_send (count, type, dest, tag, comm));
  return result;
}

static int
note_receive (int result, MPI_Comm comm, const MPI_Status *status)
{
  if (result == MPI_SUCCESS)
    icn_record_add (icn_record_describe_status (icn_record_find_comm (comm), status));
  return result;
}

static void
watch_receive (gconstpointer handle, MPI_Comm comm)
{
  icn_record_watch (
      handle, (IcnPending){ .comm = icn_record_find_comm (comm), .place = icn_record_post () });
}

/* The three ways to make a send of one mode. A replayed send never waits, so they differ only in
 * when they start. */
#define SENDS(blocking, immediate)                                                                 \
  int MPI_##blocking (const void *buf, int count, MPI_Datatype type, int dest, int tag,            \
                      MPI_Comm comm)                                                               \
  {                                                                                                \
    ICN_RECORD_CALL;                                                                               \
    return note_send (PMPI_##blocking (buf, count, type, dest, tag, comm), count, type, dest, tag, \
                      comm);                                                                       \
  }                                                                                                \
                                                                                                   \
  int MPI_##immediate (const void *buf, int count, MPI_Datatype type, int dest, int tag,           \
                       MPI_Comm comm, MPI_Request *request)                                        \
  {                                                                                                \
    ICN_RECORD_CALL;                                                                               \
    return note_send (PMPI_##immediate (buf, count, type, dest, tag, comm, request), count, type,  \
                      dest, tag, comm);                                                            \
  }                                                                                                \
                                                                                                   \
  int MPI_##blocking##_init (const void *buf, int count, MPI_Datatype type, int dest, int tag,     \
                             MPI_Comm comm, MPI_Request *request)                                  \
  {                                                                                                \
    const int result = PMPI_##blocking##_init (buf, count, type, dest, tag, comm, request);        \
                                                                                                   \
    if (result == MPI_SUCCESS && dest != MPI_PROC_NULL)                                            \
      icn_record_watch (                                                                           \
          *request, (IcnPending){ describe_send (count, type, dest, tag, comm), NULL, ICN_NONE }); \
    return result;                                                                                 \
  }

SENDS (Send, Isend)
SENDS (Ssend, Issend)
SENDS (Bsend, Ibsend)
SENDS (Rsend, Irsend)

/* The caller's status, or one that lasts until the end of the block. */
#define OR_OWN(status) ((status) != MPI_STATUS_IGNORE ? (status) : &(MPI_Status){ 0 })

int
MPI_Recv (void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm,
          MPI_Status *status)
{
  ICN_RECORD_CALL;

  status = OR_OWN (status);
  return note_receive (PMPI_Recv (buf, count, datatype, source, tag, comm, status), comm, status);
}

int
MPI_Sendrecv (const void *sendbuf, int sendcount, MPI_Datatype sendtype, int dest, int sendtag,
              void *recvbuf, int recvcount, MPI_Datatype recvtype, int source, int recvtag,
              MPI_Comm comm, MPI_Status *status)
{
  ICN_RECORD_CALL;

  status = OR_OWN (status);

  const int result = PMPI_Sendrecv (sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount,
                                    recvtype, source, recvtag, comm, status);

  return note_receive (note_send (result, sendcount, sendtype, dest, sendtag, comm), comm, status);
}

int
MPI_Sendrecv_replace (void *buf, int count, MPI_Datatype datatype, int dest, int sendtag,
                      int source, int recvtag, MPI_Comm comm, MPI_Status *status)
{
  ICN_RECORD_CALL;

  status = OR_OWN (status);

  const int result =
      PMPI_Sendrecv_replace (buf, count, datatype, dest, sendtag, source, recvtag, comm, status);

  return note_receive (note_send (result, count, datatype, dest, sendtag, comm), comm, status);
}

int
MPI_Irecv (void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm,
           MPI_Request *request)
{
  ICN_RECORD_CALL;
  const int result = PMPI_Irecv (buf, count, datatype, source, tag, comm, request);

  if (result == MPI_SUCCESS && source != MPI_PROC_NULL)
    watch_receive (*request, comm);
  return result;
}

int
MPI_Recv_init (void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm,
               MPI_Request *request)
{
  const int result = PMPI_Recv_init (buf, count, datatype, source, tag, comm, request);

  if (result == MPI_SUCCESS && source != MPI_PROC_NULL)
    icn_record_watch (*request, (IcnPending){
                                    .comm = icn_record_find_comm (comm),
                                    .place = ICN_NONE,
                                });
  return result;
}

/* A probe only waits, and the receive after it stands for that. */

int
MPI_Probe (int source, int tag, MPI_Comm comm, MPI_Status *status)
{
  ICN_RECORD_CALL;

  return PMPI_Probe (source, tag, comm, status);
}

int
MPI_Iprobe (int source, int tag, MPI_Comm comm, int *flag, MPI_Status *status)
{
  ICN_RECORD_CALL;

  return PMPI_Iprobe (source, tag, comm, flag, status);
}

/* A matched probe takes its message, as posting a receive does. */

int
MPI_Mprobe (int source, int tag, MPI_Comm comm, MPI_Message *message, MPI_Status *status)
{
  ICN_RECORD_CALL;
  const int result = PMPI_Mprobe (source, tag, comm, message, status);

  if (result == MPI_SUCCESS && source != MPI_PROC_NULL)
    watch_receive (*message, comm);
  return result;
}

int
MPI_Improbe (int source, int tag, MPI_Comm comm, int *flag, MPI_Message *message,
             MPI_Status *status)
{
  ICN_RECORD_CALL;
  const int result = PMPI_Improbe (source, tag, comm, flag, message, status);

  if (result == MPI_SUCCESS && source != MPI_PROC_NULL && *flag)
    watch_receive (*message, comm);
  return result;
}

int
MPI_Imrecv (void *buf, int count, MPI_Datatype type, MPI_Message *message, MPI_Request *request)
{
  ICN_RECORD_CALL;
  g_autofree IcnPending *pending = icn_record_take_pending (*message);
  const int result = PMPI_Imrecv (buf, count, type, message, request);

  if (result == MPI_SUCCESS && pending != NULL)
    icn_record_watch (*request, *pending);
  return result;
}

int
MPI_Mrecv (void *buf, int count, MPI_Datatype type, MPI_Message *message, MPI_Status *status)
{
  ICN_RECORD_CALL;
  g_autofree IcnPending *pending = icn_record_take_pending (*message);

  status = OR_OWN (status);

  const int result = PMPI_Mrecv (buf, count, type, message, status);

  if (result == MPI_SUCCESS && pending != NULL)
    {
      const IcnEvent receive = icn_record_describe_status (pending->comm, status);

      icn_record_complete (pending->place, &receive);
    }
  return result;
}
