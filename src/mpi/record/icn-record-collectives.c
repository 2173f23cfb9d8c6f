/* Records collectives. A collective with a single size becomes one line, and the replay chooses its
 * algorithm. A collective with a size per rank, or between two groups, becomes direct messages.
 * With MPI_IN_PLACE, only the other buffer's count and type are valid. */

#include "mpi/record/icn-record-collective.h"

void
icn_record_add_part (const IcnRecordCall *call, IcnEventKind kind, int peer, IcnRecordSizes sizes,
                     int index)
{
  if (peer < 0 || (peer == call->comm->rank && !call->comm->is_inter))
    return;

  const gint64 bytes = icn_record_measure (sizes.counts != NULL ? sizes.counts[index] : sizes.count,
                                           sizes.types != NULL ? sizes.types[index] : sizes.type);

  if (bytes > 0)
    icn_record_add (call->place,
                    icn_record_describe (kind, call->comm, peer, ICN_RECORD_COLLECTIVE_TAG, bytes));
}

/* Adds one message to or from each other rank, in the order of a pairwise exchange. */
static void
add_parts (const IcnRecordCall *call, IcnEventKind kind, IcnRecordSizes sizes)
{
  const int n_peers = call->comm->n_peers;

  for (int step = 0; step < n_peers; step++)
    {
      const int peer =
          (call->comm->rank + (kind == ICN_EVENT_SEND ? step : n_peers - step)) % n_peers;

      icn_record_add_part (call, kind, peer, sizes, peer);
    }
}

static void
add_exchange (const IcnRecordCall *call, IcnRecordSizes sent, IcnRecordSizes received)
{
  add_parts (call, ICN_EVENT_SEND, sent);
  add_parts (call, ICN_EVENT_RECV, received);
}

/* @at_root says whether the root sends or receives. */
static void
add_star (const IcnRecordCall *call, IcnEventKind at_root, int root, IcnRecordSizes sent,
          IcnRecordSizes received)
{
  const gboolean is_root = root == (call->comm->is_inter ? MPI_ROOT : call->comm->rank);
  const gboolean sends = is_root == (at_root == ICN_EVENT_SEND);

  if (is_root)
    add_parts (call, at_root, sends ? sent : received);
  else
    icn_record_add_part (call, sends ? ICN_EVENT_SEND : ICN_EVENT_RECV, root,
                         sends ? sent : received, 0);
}

/* If there is no data, Open MPI sends nothing and no rank waits. */
static void
add_line (const IcnRecordCall *call, IcnEventKind kind, int root, int count, MPI_Datatype type)
{
  const gint64 bytes = icn_record_measure (count, type);

  if (bytes > 0 || kind == ICN_EVENT_BARRIER)
    icn_record_add (call->place, icn_record_describe (kind, call->comm, root, 0, bytes));
}

static void
note_barrier (const IcnRecordCall *call, MPI_Comm comm)
{
  add_line (call, ICN_EVENT_BARRIER, 0, 0, MPI_BYTE);
}

static void
note_bcast (const IcnRecordCall *call, In buffer, int count, Type type, int root, MPI_Comm comm)
{
  if (call->comm->is_inter)
    add_star (call, ICN_EVENT_SEND, root, SAME (count, type), SAME (count, type));
  else
    add_line (call, ICN_EVENT_BROADCAST, root, count, type);
}

static void
note_reduce (const IcnRecordCall *call, In sendbuf, In recvbuf, int count, Type type, MPI_Op op,
             int root, MPI_Comm comm)
{
  if (call->comm->is_inter)
    add_star (call, ICN_EVENT_RECV, root, SAME (count, type), SAME (count, type));
  else
    add_line (call, ICN_EVENT_REDUCE, root, count, type);
}

static void
note_allreduce (const IcnRecordCall *call, In sendbuf, In recvbuf, int count, Type type, MPI_Op op,
                MPI_Comm comm)
{
  if (call->comm->is_inter)
    add_exchange (call, SAME (count, type), SAME (count, type));
  else
    add_line (call, ICN_EVENT_ALL_REDUCE, 0, count, type);
}

static void
note_scan (const IcnRecordCall *call, In sendbuf, In recvbuf, int count, Type type, MPI_Op op,
           MPI_Comm comm)
{
  add_line (call, ICN_EVENT_SCAN, 0, count, type);
}

static void
note_scatter (const IcnRecordCall *call, In sendbuf, int sendcount, Type sendtype, In recvbuf,
              int recvcount, Type recvtype, int root, MPI_Comm comm)
{
  if (call->comm->is_inter)
    add_star (call, ICN_EVENT_SEND, root, SAME (sendcount, sendtype), SAME (recvcount, recvtype));
  else if (call->comm->rank == root)
    add_line (call, ICN_EVENT_SCATTER, root, sendcount, sendtype);
  else
    add_line (call, ICN_EVENT_SCATTER, root, recvcount, recvtype);
}

static void
note_gather (const IcnRecordCall *call, In sendbuf, int sendcount, Type sendtype, In recvbuf,
             int recvcount, Type recvtype, int root, MPI_Comm comm)
{
  if (call->comm->is_inter)
    add_star (call, ICN_EVENT_RECV, root, SAME (sendcount, sendtype), SAME (recvcount, recvtype));
  else if (call->comm->rank == root)
    add_line (call, ICN_EVENT_GATHER, root, recvcount, recvtype);
  else
    add_line (call, ICN_EVENT_GATHER, root, sendcount, sendtype);
}

static void
note_allgather (const IcnRecordCall *call, In sendbuf, int sendcount, Type sendtype, In recvbuf,
                int recvcount, Type recvtype, MPI_Comm comm)
{
  if (call->comm->is_inter)
    add_exchange (call, SAME (sendcount, sendtype), SAME (recvcount, recvtype));
  else
    add_line (call, ICN_EVENT_ALL_GATHER, 0, recvcount, recvtype);
}

static void
note_alltoall (const IcnRecordCall *call, In sendbuf, int sendcount, Type sendtype, In recvbuf,
               int recvcount, Type recvtype, MPI_Comm comm)
{
  if (call->comm->is_inter)
    add_exchange (call, SAME (sendcount, sendtype), SAME (recvcount, recvtype));
  else
    add_line (call, ICN_EVENT_ALL_TO_ALL, 0, recvcount, recvtype);
}

static void
note_scatterv (const IcnRecordCall *call, In sendbuf, Ints sendcounts, Ints displs, Type sendtype,
               In recvbuf, int recvcount, Type recvtype, int root, MPI_Comm comm)
{
  add_star (call, ICN_EVENT_SEND, root, EACH (sendcounts, sendtype), SAME (recvcount, recvtype));
}

static void
note_gatherv (const IcnRecordCall *call, In sendbuf, int sendcount, Type sendtype, In recvbuf,
              Ints recvcounts, Ints displs, Type recvtype, int root, MPI_Comm comm)
{
  add_star (call, ICN_EVENT_RECV, root, SAME (sendcount, sendtype), EACH (recvcounts, recvtype));
}

static void
note_allgatherv (const IcnRecordCall *call, In sendbuf, int sendcount, Type sendtype, In recvbuf,
                 Ints recvcounts, Ints displs, Type recvtype, MPI_Comm comm)
{
  add_exchange (call,
                sendbuf == MPI_IN_PLACE ? SAME (recvcounts[call->comm->rank], recvtype)
                                        : SAME (sendcount, sendtype),
                EACH (recvcounts, recvtype));
}

static void
note_alltoallv (const IcnRecordCall *call, In sendbuf, Ints sendcounts, Ints sdispls, Type sendtype,
                In recvbuf, Ints recvcounts, Ints rdispls, Type recvtype, MPI_Comm comm)
{
  const IcnRecordSizes received = EACH (recvcounts, recvtype);

  add_exchange (call, sendbuf == MPI_IN_PLACE ? received : EACH (sendcounts, sendtype), received);
}

static void
note_alltoallw (const IcnRecordCall *call, In sendbuf, Ints sendcounts, Ints sdispls,
                Types sendtypes, In recvbuf, Ints recvcounts, Ints rdispls, Types recvtypes,
                MPI_Comm comm)
{
  const IcnRecordSizes received = EACH_TYPED (recvcounts, recvtypes);

  add_exchange (call, sendbuf == MPI_IN_PLACE ? received : EACH_TYPED (sendcounts, sendtypes),
                received);
}

/* Each rank sends every other rank that rank's share of the sum. Between two groups this cannot be
 * recorded, because a rank does not know the other group's shares. */
static void
note_reduce_scatter (const IcnRecordCall *call, In sendbuf, In recvbuf, Ints recvcounts, Type type,
                     MPI_Op op, MPI_Comm comm)
{
  if (call->comm->is_inter)
    icn_record_count ("reduce_scatter_between_two_groups");
  else
    add_exchange (call, EACH (recvcounts, type), SAME (recvcounts[call->comm->rank], type));
}

static void
note_reduce_scatter_block (const IcnRecordCall *call, In sendbuf, In recvbuf, int recvcount,
                           Type type, MPI_Op op, MPI_Comm comm)
{
  if (call->comm->is_inter)
    icn_record_count ("reduce_scatter_between_two_groups");
  else
    add_line (call, ICN_EVENT_ALL_TO_ALL, 0, recvcount, type);
}

// clang-format off
COLLECTIVE (Barrier, Ibarrier, note_barrier, 1, MPI_Comm)
COLLECTIVE (Bcast, Ibcast, note_bcast, 5, Out, int, Type, int, MPI_Comm)
COLLECTIVE (Reduce, Ireduce, note_reduce, 7, In, Out, int, Type, MPI_Op, int, MPI_Comm)
COLLECTIVE (Allreduce, Iallreduce, note_allreduce, 6, In, Out, int, Type, MPI_Op, MPI_Comm)
COLLECTIVE (Scan, Iscan, note_scan, 6, In, Out, int, Type, MPI_Op, MPI_Comm)
COLLECTIVE (Exscan, Iexscan, note_scan, 6, In, Out, int, Type, MPI_Op, MPI_Comm)
COLLECTIVE (Scatter, Iscatter, note_scatter, 8, In, int, Type, Out, int, Type, int, MPI_Comm)
COLLECTIVE (Gather, Igather, note_gather, 8, In, int, Type, Out, int, Type, int, MPI_Comm)
COLLECTIVE (Allgather, Iallgather, note_allgather, 7, In, int, Type, Out, int, Type, MPI_Comm)
COLLECTIVE (Alltoall, Ialltoall, note_alltoall, 7, In, int, Type, Out, int, Type, MPI_Comm)
COLLECTIVE (Scatterv, Iscatterv, note_scatterv, 9, In, Ints, Ints, Type, Out, int, Type, int, MPI_Comm)
COLLECTIVE (Gatherv, Igatherv, note_gatherv, 9, In, int, Type, Out, Ints, Ints, Type, int, MPI_Comm)
COLLECTIVE (Allgatherv, Iallgatherv, note_allgatherv, 8, In, int, Type, Out, Ints, Ints, Type, MPI_Comm)
COLLECTIVE (Alltoallv, Ialltoallv, note_alltoallv, 9, In, Ints, Ints, Type, Out, Ints, Ints, Type, MPI_Comm)
COLLECTIVE (Alltoallw, Ialltoallw, note_alltoallw, 9, In, Ints, Ints, Types, Out, Ints, Ints, Types, MPI_Comm)
COLLECTIVE (Reduce_scatter, Ireduce_scatter, note_reduce_scatter, 6, In, Out, Ints, Type, MPI_Op, MPI_Comm)
COLLECTIVE (Reduce_scatter_block, Ireduce_scatter_block, note_reduce_scatter_block, 6, In, Out, int, Type, MPI_Op, MPI_Comm)
// clang-format on
