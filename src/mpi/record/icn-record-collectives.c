/* Collectives. One with a single size is a line of its own, and the replay picks its algorithm. One
 * with a size for each rank becomes direct messages. */

#include "mpi/record/icn-record.h"

/* Returns the communicator of a collective that is to be recorded, or NULL. */
static const IcnRecordComm *
find_group (int result, MPI_Comm comm)
{
  const IcnRecordComm *group = result == MPI_SUCCESS ? icn_record_find_comm (comm) : NULL;

  if (group == NULL || !group->is_inter)
    return group;
  icn_record_count ("collective_on_intercommunicator");
  return NULL;
}

static int
note (int result, IcnEventKind kind, int count, MPI_Datatype type, int root, MPI_Comm comm)
{
  const IcnRecordComm *group = find_group (result, comm);

  if (group != NULL)
    icn_record_add (icn_record_describe (kind, group, root, 0, icn_record_measure (count, type)));
  return result;
}

int
MPI_Barrier (MPI_Comm comm)
{
  ICN_RECORD_CALL;

  return note (PMPI_Barrier (comm), ICN_EVENT_BARRIER, 0, MPI_BYTE, 0, comm);
}

int
MPI_Bcast (void *buffer, int count, MPI_Datatype datatype, int root, MPI_Comm comm)
{
  ICN_RECORD_CALL;

  return note (PMPI_Bcast (buffer, count, datatype, root, comm), ICN_EVENT_BROADCAST, count,
               datatype, root, comm);
}

int
MPI_Reduce (const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
            int root, MPI_Comm comm)
{
  ICN_RECORD_CALL;

  return note (PMPI_Reduce (sendbuf, recvbuf, count, datatype, op, root, comm), ICN_EVENT_REDUCE,
               count, datatype, root, comm);
}

int
MPI_Allreduce (const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
               MPI_Comm comm)
{
  ICN_RECORD_CALL;

  return note (PMPI_Allreduce (sendbuf, recvbuf, count, datatype, op, comm), ICN_EVENT_ALL_REDUCE,
               count, datatype, 0, comm);
}

/* With MPI_IN_PLACE, only the other buffer's count and type mean anything. */

int
MPI_Scatter (const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
             int recvcount, MPI_Datatype recvtype, int root, MPI_Comm comm)
{
  ICN_RECORD_CALL;
  const gboolean in_place = recvbuf == MPI_IN_PLACE;

  return note (
      PMPI_Scatter (sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm),
      ICN_EVENT_SCATTER, in_place ? sendcount : recvcount, in_place ? sendtype : recvtype, root,
      comm);
}

int
MPI_Gather (const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
            MPI_Datatype recvtype, int root, MPI_Comm comm)
{
  ICN_RECORD_CALL;
  const gboolean in_place = sendbuf == MPI_IN_PLACE;

  return note (PMPI_Gather (sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm),
               ICN_EVENT_GATHER, in_place ? recvcount : sendcount, in_place ? recvtype : sendtype,
               root, comm);
}

int
MPI_Allgather (const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
               int recvcount, MPI_Datatype recvtype, MPI_Comm comm)
{
  ICN_RECORD_CALL;

  return note (PMPI_Allgather (sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm),
               ICN_EVENT_ALL_GATHER, recvcount, recvtype, 0, comm);
}

int
MPI_Alltoall (const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
              int recvcount, MPI_Datatype recvtype, MPI_Comm comm)
{
  ICN_RECORD_CALL;

  return note (PMPI_Alltoall (sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm),
               ICN_EVENT_ALL_TO_ALL, recvcount, recvtype, 0, comm);
}

/* No data is no message, and both ends know it. */
static void
note_part (IcnEventKind kind, const IcnRecordComm *group, int peer, int count, MPI_Datatype type)
{
  const gint64 bytes = icn_record_measure (count, type);

  if (bytes > 0)
    icn_record_add (icn_record_describe (kind, group, peer, ICN_RECORD_COLLECTIVE_TAG, bytes));
}

/* One message with each other rank, in the order of a pairwise exchange. */
static void
note_parts (IcnEventKind kind, const IcnRecordComm *group, const int *counts, MPI_Datatype type)
{
  for (int step = 1; step < group->size; step++)
    {
      const int peer =
          (group->rank + (kind == ICN_EVENT_SEND ? step : group->size - step)) % group->size;

      note_part (kind, group, peer, counts[peer], type);
    }
}

int
MPI_Scatterv (const void *sendbuf, const int *sendcounts, const int *displs, MPI_Datatype sendtype,
              void *recvbuf, int recvcount, MPI_Datatype recvtype, int root, MPI_Comm comm)
{
  ICN_RECORD_CALL;
  const int result = PMPI_Scatterv (sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount,
                                    recvtype, root, comm);
  const IcnRecordComm *group = find_group (result, comm);

  if (group != NULL && group->rank == root)
    note_parts (ICN_EVENT_SEND, group, sendcounts, sendtype);
  else if (group != NULL)
    note_part (ICN_EVENT_RECV, group, root, recvcount, recvtype);
  return result;
}

int
MPI_Gatherv (const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
             const int *recvcounts, const int *displs, MPI_Datatype recvtype, int root,
             MPI_Comm comm)
{
  ICN_RECORD_CALL;
  const int result = PMPI_Gatherv (sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs,
                                   recvtype, root, comm);
  const IcnRecordComm *group = find_group (result, comm);

  if (group != NULL && group->rank == root)
    note_parts (ICN_EVENT_RECV, group, recvcounts, recvtype);
  else if (group != NULL)
    note_part (ICN_EVENT_SEND, group, root, sendcount, sendtype);
  return result;
}

int
MPI_Allgatherv (const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
                const int *recvcounts, const int *displs, MPI_Datatype recvtype, MPI_Comm comm)
{
  ICN_RECORD_CALL;
  const int result =
      PMPI_Allgatherv (sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm);
  const IcnRecordComm *group = find_group (result, comm);

  if (group == NULL)
    return result;
  for (int step = 1; step < group->size; step++)
    note_part (ICN_EVENT_SEND, group, (group->rank + step) % group->size, recvcounts[group->rank],
               recvtype);
  note_parts (ICN_EVENT_RECV, group, recvcounts, recvtype);
  return result;
}

int
MPI_Alltoallv (const void *sendbuf, const int *sendcounts, const int *sdispls,
               MPI_Datatype sendtype, void *recvbuf, const int *recvcounts, const int *rdispls,
               MPI_Datatype recvtype, MPI_Comm comm)
{
  ICN_RECORD_CALL;
  const gboolean in_place = sendbuf == MPI_IN_PLACE;
  const int result = PMPI_Alltoallv (sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts,
                                     rdispls, recvtype, comm);
  const IcnRecordComm *group = find_group (result, comm);

  if (group == NULL)
    return result;
  note_parts (ICN_EVENT_SEND, group, in_place ? recvcounts : sendcounts,
              in_place ? recvtype : sendtype);
  note_parts (ICN_EVENT_RECV, group, recvcounts, recvtype);
  return result;
}
