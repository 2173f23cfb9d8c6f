/* Wraps the calls that send, receive or probe for a message. */

#include "mpi/record/icn-record-wrap.h"

gint64
icn_record_measure (int count, MPI_Datatype type)
{
  MPI_Count size = 0;

  if (count > 0)
    PMPI_Type_size_x (type, &size);
  return size * count;
}

IcnEvent
icn_record_describe_status (IcnEventKind kind, const IcnRecordComm *comm, const MPI_Status *status)
{
  MPI_Count bytes = 0;

  PMPI_Get_elements_x (status, MPI_BYTE, &bytes);
  return icn_record_describe (kind, comm, status->MPI_SOURCE, status->MPI_TAG, bytes);
}

static IcnEvent
describe_send (IcnEventKind kind, int count, MPI_Datatype type, int dest, int tag, MPI_Comm comm)
{
  return icn_record_describe (kind, icn_record_find_comm (comm), dest, tag,
                              icn_record_measure (count, type));
}

static void
note_status (guint32 place, IcnEventKind kind, MPI_Comm comm, const MPI_Status *status)
{
  icn_record_add (place, icn_record_describe_status (kind, icn_record_find_comm (comm), status));
  icn_record_complete (place, ICN_EVENT_RETURN);
}

#define SEND_PARAMETERS                                                                            \
  const void *buf, int count, MPI_Datatype type, int dest, int tag, MPI_Comm comm

/* Wraps the blocking, non-blocking and persistent sends of one mode. Only a synchronous send has a
 * completion to wait for. */
#define SENDS(blocking, immediate, kind)                                                           \
  WRAP (blocking, SEND_PARAMETERS)                                                                 \
  {                                                                                                \
    ICN_RECORD_CALL;                                                                               \
    const guint32 place = icn_record_take_place ();                                                \
    const int result = REAL (blocking) (buf, count, type, dest, tag, comm);                        \
                                                                                                   \
    if (!icn_record_accepts (place, result))                                                       \
      return result;                                                                               \
    icn_record_add (place, describe_send (kind, count, type, dest, tag, comm));                    \
    if ((kind) == ICN_EVENT_SSEND)                                                                 \
      icn_record_complete (place, ICN_EVENT_RETURN);                                               \
    return result;                                                                                 \
  }                                                                                                \
                                                                                                   \
  WRAP (immediate, SEND_PARAMETERS, MPI_Request *request)                                          \
  {                                                                                                \
    ICN_RECORD_CALL;                                                                               \
    const guint32 place = icn_record_take_place ();                                                \
    const int result = REAL (immediate) (buf, count, type, dest, tag, comm, request);              \
                                                                                                   \
    if (!icn_record_accepts (place, result) || dest == MPI_PROC_NULL)                              \
      return result;                                                                               \
    icn_record_add (place, describe_send (kind, count, type, dest, tag, comm));                    \
    if ((kind) == ICN_EVENT_SSEND)                                                                 \
      icn_record_watch (*request, (IcnPending){ .place = place });                                 \
    return result;                                                                                 \
  }                                                                                                \
                                                                                                   \
  WRAP (blocking##_init, SEND_PARAMETERS, MPI_Request *request)                                    \
  {                                                                                                \
    const int result = REAL (blocking##_init) (buf, count, type, dest, tag, comm, request);        \
                                                                                                   \
    if (icn_record_is_on () && result == MPI_SUCCESS)                                              \
      icn_record_watch (                                                                           \
          *request,                                                                                \
          (IcnPending){ ICN_NONE, NULL, describe_send (kind, count, type, dest, tag, comm) });     \
    return result;                                                                                 \
  }

// clang-format off
SENDS (Send, Isend, ICN_EVENT_SEND)
SENDS (Bsend, Ibsend, ICN_EVENT_SEND)
SENDS (Rsend, Irsend, ICN_EVENT_SEND)
SENDS (Ssend, Issend, ICN_EVENT_SSEND)
// clang-format on

/* The caller's status, or one that lasts until the end of the block. */
#define OR_OWN(status) ((status) != MPI_STATUS_IGNORE ? (status) : &(MPI_Status){ 0 })

WRAP (Recv, void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm,
      MPI_Status *status)
{
  ICN_RECORD_CALL;
  MPI_Status *const outcome = OR_OWN (status);
  const guint32 place = icn_record_take_place ();
  const int result = REAL (Recv) (buf, count, datatype, source, tag, comm, outcome);

  if (icn_record_accepts (place, result))
    note_status (place, ICN_EVENT_RECV, comm, outcome);
  return result;
}

WRAP (Sendrecv, const void *sendbuf, int sendcount, MPI_Datatype sendtype, int dest, int sendtag,
      void *recvbuf, int recvcount, MPI_Datatype recvtype, int source, int recvtag, MPI_Comm comm,
      MPI_Status *status)
{
  ICN_RECORD_CALL;
  MPI_Status *const outcome = OR_OWN (status);
  const guint32 place = icn_record_take_place ();
  const int result = REAL (Sendrecv) (sendbuf, sendcount, sendtype, dest, sendtag, recvbuf,
                                      recvcount, recvtype, source, recvtag, comm, outcome);

  if (!icn_record_accepts (place, result))
    return result;
  icn_record_add (place, describe_send (ICN_EVENT_SEND, sendcount, sendtype, dest, sendtag, comm));
  note_status (place, ICN_EVENT_RECV, comm, outcome);
  return result;
}

/* Open MPI may implement this call with PMPI_Sendrecv(), which must not be recorded as well. */
WRAP (Sendrecv_replace, void *buf, int count, MPI_Datatype datatype, int dest, int sendtag,
      int source, int recvtag, MPI_Comm comm, MPI_Status *status)
{
  ICN_RECORD_CALL;
  MPI_Status *const outcome = OR_OWN (status);
  const guint32 place = icn_record_take_place ();

  icn_record_pause (TRUE);

  const int result =
      REAL (Sendrecv_replace) (buf, count, datatype, dest, sendtag, source, recvtag, comm, outcome);

  icn_record_pause (FALSE);
  if (!icn_record_accepts (place, result))
    return result;
  icn_record_add (place, describe_send (ICN_EVENT_SEND, count, datatype, dest, sendtag, comm));
  note_status (place, ICN_EVENT_RECV, comm, outcome);
  return result;
}

WRAP (Irecv, void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm,
      MPI_Request *request)
{
  ICN_RECORD_CALL;
  const guint32 place = icn_record_take_place ();
  const int result = REAL (Irecv) (buf, count, datatype, source, tag, comm, request);

  if (icn_record_accepts (place, result) && source != MPI_PROC_NULL)
    icn_record_watch (*request,
                      (IcnPending){ .place = place, .comm = icn_record_find_comm (comm) });
  return result;
}

WRAP (Recv_init, void *buf, int count, MPI_Datatype datatype, int source, int tag, MPI_Comm comm,
      MPI_Request *request)
{
  const int result = REAL (Recv_init) (buf, count, datatype, source, tag, comm, request);

  if (icn_record_is_on () && result == MPI_SUCCESS)
    icn_record_watch (*request,
                      (IcnPending){ .place = ICN_NONE, .comm = icn_record_find_comm (comm) });
  return result;
}

/* A probe that finds nothing takes no place, since a program may make millions of them. */
static void
note_probe (IcnEventKind kind, MPI_Comm comm, const MPI_Status *status)
{
  const guint32 place = icn_record_take_place ();

  if (place != ICN_NONE)
    note_status (place, kind, comm, status);
}

WRAP (Probe, int source, int tag, MPI_Comm comm, MPI_Status *status)
{
  ICN_RECORD_CALL;
  MPI_Status *const outcome = OR_OWN (status);
  const int result = REAL (Probe) (source, tag, comm, outcome);

  if (result == MPI_SUCCESS)
    note_probe (ICN_EVENT_PROBE, comm, outcome);
  return result;
}

WRAP (Iprobe, int source, int tag, MPI_Comm comm, int *flag, MPI_Status *status)
{
  ICN_RECORD_CALL;
  MPI_Status *const outcome = OR_OWN (status);
  const int result = REAL (Iprobe) (source, tag, comm, flag, outcome);

  if (result == MPI_SUCCESS && *flag)
    note_probe (ICN_EVENT_PROBE, comm, outcome);
  return result;
}

/* A matched probe waits for its message and removes it, so it is recorded as the whole receive. */

WRAP (Mprobe, int source, int tag, MPI_Comm comm, MPI_Message *message, MPI_Status *status)
{
  ICN_RECORD_CALL;
  MPI_Status *const outcome = OR_OWN (status);
  const int result = REAL (Mprobe) (source, tag, comm, message, outcome);

  if (result == MPI_SUCCESS)
    note_probe (ICN_EVENT_RECV, comm, outcome);
  return result;
}

WRAP (Improbe, int source, int tag, MPI_Comm comm, int *flag, MPI_Message *message,
      MPI_Status *status)
{
  ICN_RECORD_CALL;
  MPI_Status *const outcome = OR_OWN (status);
  const int result = REAL (Improbe) (source, tag, comm, flag, message, outcome);

  if (result == MPI_SUCCESS && *flag)
    note_probe (ICN_EVENT_RECV, comm, outcome);
  return result;
}

WRAP (Imrecv, void *buf, int count, MPI_Datatype type, MPI_Message *message, MPI_Request *request)
{
  ICN_RECORD_CALL;

  return REAL (Imrecv) (buf, count, type, message, request);
}

WRAP (Mrecv, void *buf, int count, MPI_Datatype type, MPI_Message *message, MPI_Status *status)
{
  ICN_RECORD_CALL;

  return REAL (Mrecv) (buf, count, type, message, status);
}
