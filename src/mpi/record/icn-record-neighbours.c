/* Collectives among the neighbours of a process topology. They become direct messages. */

#include "mpi/record/icn-record-collective.h"

/* A message sent to the lower neighbour arrives there from the upper direction. The receives are
 * listed in that order, because on a short ring both neighbours are the same rank. */
static void
add_on_grid (const IcnRecordCall *call, MPI_Comm comm, IcnRecordSizes sent, IcnRecordSizes received)
{
  int n_dimensions = 0;

  PMPI_Cartdim_get (comm, &n_dimensions);

  g_autofree int *neighbours = g_new0 (int, 2 * (gsize) n_dimensions + 1);

  for (int i = 0; i < 2 * n_dimensions; i += 2)
    PMPI_Cart_shift (comm, i / 2, 1, &neighbours[i], &neighbours[i + 1]);
  for (int i = 0; i < 2 * n_dimensions; i++)
    icn_record_add_part (call, ICN_EVENT_SEND, neighbours[i], sent, i);
  for (int i = 0; i < 2 * n_dimensions; i++)
    icn_record_add_part (call, ICN_EVENT_RECV, neighbours[i ^ 1], received, i ^ 1);
}

static void
add_list (const IcnRecordCall *call, IcnEventKind kind, const int *peers, int n_peers,
          IcnRecordSizes sizes)
{
  for (int i = 0; i < n_peers; i++)
    icn_record_add_part (call, kind, peers[i], sizes, i);
}

static void
add_on_graph (const IcnRecordCall *call, MPI_Comm comm, IcnRecordSizes sent,
              IcnRecordSizes received)
{
  int count = 0;

  PMPI_Graph_neighbors_count (comm, call->comm->rank, &count);

  g_autofree int *neighbours = g_new0 (int, count + 1);

  PMPI_Graph_neighbors (comm, call->comm->rank, count, neighbours);
  add_list (call, ICN_EVENT_SEND, neighbours, count, sent);
  add_list (call, ICN_EVENT_RECV, neighbours, count, received);
}

static void
add_on_distributed_graph (const IcnRecordCall *call, MPI_Comm comm, IcnRecordSizes sent,
                          IcnRecordSizes received)
{
  int n_in = 0, n_out = 0, is_weighted = FALSE;

  PMPI_Dist_graph_neighbors_count (comm, &n_in, &n_out, &is_weighted);

  g_autofree int *sources = g_new0 (int, n_in + 1);
  g_autofree int *destinations = g_new0 (int, n_out + 1);
  g_autofree int *weights = g_new0 (int, n_in + n_out + 1);

  PMPI_Dist_graph_neighbors (comm, n_in, sources, weights, n_out, destinations, weights + n_in);
  add_list (call, ICN_EVENT_SEND, destinations, n_out, sent);
  add_list (call, ICN_EVENT_RECV, sources, n_in, received);
}

static void
add_neighbours (const IcnRecordCall *call, MPI_Comm comm, IcnRecordSizes sent,
                IcnRecordSizes received)
{
  int topology = MPI_UNDEFINED;

  PMPI_Topo_test (comm, &topology);
  if (topology == MPI_CART)
    add_on_grid (call, comm, sent, received);
  else if (topology == MPI_GRAPH)
    add_on_graph (call, comm, sent, received);
  else if (topology == MPI_DIST_GRAPH)
    add_on_distributed_graph (call, comm, sent, received);
}

static void
note_equal (const IcnRecordCall *call, In sendbuf, int sendcount, Type sendtype, In recvbuf,
            int recvcount, Type recvtype, MPI_Comm comm)
{
  add_neighbours (call, comm, SAME (sendcount, sendtype), SAME (recvcount, recvtype));
}

static void
note_allgatherv (const IcnRecordCall *call, In sendbuf, int sendcount, Type sendtype, In recvbuf,
                 Ints recvcounts, Ints displs, Type recvtype, MPI_Comm comm)
{
  add_neighbours (call, comm, SAME (sendcount, sendtype), EACH (recvcounts, recvtype));
}

static void
note_alltoallv (const IcnRecordCall *call, In sendbuf, Ints sendcounts, Ints sdispls, Type sendtype,
                In recvbuf, Ints recvcounts, Ints rdispls, Type recvtype, MPI_Comm comm)
{
  add_neighbours (call, comm, EACH (sendcounts, sendtype), EACH (recvcounts, recvtype));
}

static void
note_alltoallw (const IcnRecordCall *call, In sendbuf, Ints sendcounts, Offsets sdispls,
                Types sendtypes, In recvbuf, Ints recvcounts, Offsets rdispls, Types recvtypes,
                MPI_Comm comm)
{
  add_neighbours (call, comm, EACH_TYPED (sendcounts, sendtypes),
                  EACH_TYPED (recvcounts, recvtypes));
}

// clang-format off
COLLECTIVE (Neighbor_allgather, Ineighbor_allgather, note_equal, 7, In, int, Type, Out, int, Type, MPI_Comm)
COLLECTIVE (Neighbor_alltoall, Ineighbor_alltoall, note_equal, 7, In, int, Type, Out, int, Type, MPI_Comm)
COLLECTIVE (Neighbor_allgatherv, Ineighbor_allgatherv, note_allgatherv, 8, In, int, Type, Out, Ints, Ints, Type, MPI_Comm)
COLLECTIVE (Neighbor_alltoallv, Ineighbor_alltoallv, note_alltoallv, 9, In, Ints, Ints, Type, Out, Ints, Ints, Type, MPI_Comm)
COLLECTIVE (Neighbor_alltoallw, Ineighbor_alltoallw, note_alltoallw, 9, In, Ints, Offsets, Types, Out, Ints, Offsets, Types, MPI_Comm)
// clang-format on
