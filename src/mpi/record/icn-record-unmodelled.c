/* Calls that move data or synchronise, and that a trace has no line for. They are counted. */

#include "mpi/record/icn-record-wrap.h"

#define COUNTED(name, n, ...)                                                                      \
  int MPI_##name (PARAMETERS_##n (__VA_ARGS__))                                                    \
  {                                                                                                \
    icn_record_count ("MPI_" #name);                                                               \
    return PMPI_##name (ARGUMENTS_##n);                                                            \
  }

/* The non-blocking twin of a call has a request at the end. */
#define STARTED(name, n, ...) COUNTED (name, n, __VA_ARGS__, MPI_Request *)

// clang-format off
COUNTED (Scan, 6, In, Out, int, Type, MPI_Op, MPI_Comm)
COUNTED (Exscan, 6, In, Out, int, Type, MPI_Op, MPI_Comm)
COUNTED (Reduce_scatter, 6, In, Out, Ints, Type, MPI_Op, MPI_Comm)
COUNTED (Reduce_scatter_block, 6, In, Out, int, Type, MPI_Op, MPI_Comm)
COUNTED (Alltoallw, 9, In, Ints, Ints, Types, Out, Ints, Ints, Types, MPI_Comm)
COUNTED (Neighbor_allgather, 7, In, int, Type, Out, int, Type, MPI_Comm)
COUNTED (Neighbor_allgatherv, 8, In, int, Type, Out, Ints, Ints, Type, MPI_Comm)
COUNTED (Neighbor_alltoall, 7, In, int, Type, Out, int, Type, MPI_Comm)
COUNTED (Neighbor_alltoallv, 9, In, Ints, Ints, Type, Out, Ints, Ints, Type, MPI_Comm)
COUNTED (Neighbor_alltoallw, 9, In, Ints, Offsets, Types, Out, Ints, Offsets, Types, MPI_Comm)

STARTED (Ibarrier, 2, MPI_Comm)
STARTED (Ibcast, 6, Out, int, Type, int, MPI_Comm)
STARTED (Ireduce, 8, In, Out, int, Type, MPI_Op, int, MPI_Comm)
STARTED (Iallreduce, 7, In, Out, int, Type, MPI_Op, MPI_Comm)
STARTED (Iscatter, 9, In, int, Type, Out, int, Type, int, MPI_Comm)
STARTED (Iscatterv, 10, In, Ints, Ints, Type, Out, int, Type, int, MPI_Comm)
STARTED (Igather, 9, In, int, Type, Out, int, Type, int, MPI_Comm)
STARTED (Igatherv, 10, In, int, Type, Out, Ints, Ints, Type, int, MPI_Comm)
STARTED (Iallgather, 8, In, int, Type, Out, int, Type, MPI_Comm)
STARTED (Iallgatherv, 9, In, int, Type, Out, Ints, Ints, Type, MPI_Comm)
STARTED (Ialltoall, 8, In, int, Type, Out, int, Type, MPI_Comm)
STARTED (Ialltoallv, 10, In, Ints, Ints, Type, Out, Ints, Ints, Type, MPI_Comm)
STARTED (Ialltoallw, 10, In, Ints, Ints, Types, Out, Ints, Ints, Types, MPI_Comm)
STARTED (Iscan, 7, In, Out, int, Type, MPI_Op, MPI_Comm)
STARTED (Iexscan, 7, In, Out, int, Type, MPI_Op, MPI_Comm)
STARTED (Ireduce_scatter, 7, In, Out, Ints, Type, MPI_Op, MPI_Comm)
STARTED (Ireduce_scatter_block, 7, In, Out, int, Type, MPI_Op, MPI_Comm)
STARTED (Ineighbor_allgather, 8, In, int, Type, Out, int, Type, MPI_Comm)
STARTED (Ineighbor_allgatherv, 9, In, int, Type, Out, Ints, Ints, Type, MPI_Comm)
STARTED (Ineighbor_alltoall, 8, In, int, Type, Out, int, Type, MPI_Comm)
STARTED (Ineighbor_alltoallv, 10, In, Ints, Ints, Type, Out, Ints, Ints, Type, MPI_Comm)
STARTED (Ineighbor_alltoallw, 10, In, Ints, Offsets, Types, Out, Ints, Offsets, Types, MPI_Comm)

STARTED (Comm_idup, 3, MPI_Comm, MPI_Comm *)
COUNTED (Comm_accept, 5, const char *, MPI_Info, int, MPI_Comm, MPI_Comm *)
COUNTED (Comm_connect, 5, const char *, MPI_Info, int, MPI_Comm, MPI_Comm *)
COUNTED (Comm_spawn, 8, const char *, char **, int, MPI_Info, int, MPI_Comm, MPI_Comm *, int *)
COUNTED (Comm_spawn_multiple, 9, int, char **, char ***, Ints, const MPI_Info *, int, MPI_Comm, MPI_Comm *, int *)

COUNTED (Put, 8, In, int, Type, int, MPI_Aint, int, Type, MPI_Win)
STARTED (Rput, 9, In, int, Type, int, MPI_Aint, int, Type, MPI_Win)
COUNTED (Get, 8, Out, int, Type, int, MPI_Aint, int, Type, MPI_Win)
STARTED (Rget, 9, Out, int, Type, int, MPI_Aint, int, Type, MPI_Win)
COUNTED (Accumulate, 9, In, int, Type, int, MPI_Aint, int, Type, MPI_Op, MPI_Win)
STARTED (Raccumulate, 10, In, int, Type, int, MPI_Aint, int, Type, MPI_Op, MPI_Win)
COUNTED (Get_accumulate, 12, In, int, Type, Out, int, Type, int, MPI_Aint, int, Type, MPI_Op, MPI_Win)
STARTED (Rget_accumulate, 13, In, int, Type, Out, int, Type, int, MPI_Aint, int, Type, MPI_Op, MPI_Win)
COUNTED (Fetch_and_op, 7, In, Out, Type, int, MPI_Aint, MPI_Op, MPI_Win)
COUNTED (Compare_and_swap, 7, In, In, Out, Type, int, MPI_Aint, MPI_Win)
COUNTED (Win_create, 6, Out, MPI_Aint, int, MPI_Info, MPI_Comm, MPI_Win *)
COUNTED (Win_create_dynamic, 3, MPI_Info, MPI_Comm, MPI_Win *)
COUNTED (Win_allocate, 6, MPI_Aint, int, MPI_Info, MPI_Comm, Out, MPI_Win *)
COUNTED (Win_allocate_shared, 6, MPI_Aint, int, MPI_Info, MPI_Comm, Out, MPI_Win *)
COUNTED (Win_fence, 2, int, MPI_Win)
COUNTED (Win_start, 3, MPI_Group, int, MPI_Win)
COUNTED (Win_post, 3, MPI_Group, int, MPI_Win)
COUNTED (Win_lock, 4, int, int, int, MPI_Win)
COUNTED (Win_lock_all, 2, int, MPI_Win)

COUNTED (File_open, 5, MPI_Comm, const char *, int, MPI_Info, MPI_File *)
COUNTED (File_read, 5, MPI_File, Out, int, Type, MPI_Status *)
COUNTED (File_read_all, 5, MPI_File, Out, int, Type, MPI_Status *)
COUNTED (File_read_at, 6, MPI_File, MPI_Offset, Out, int, Type, MPI_Status *)
COUNTED (File_read_at_all, 6, MPI_File, MPI_Offset, Out, int, Type, MPI_Status *)
COUNTED (File_write, 5, MPI_File, In, int, Type, MPI_Status *)
COUNTED (File_write_all, 5, MPI_File, In, int, Type, MPI_Status *)
COUNTED (File_write_at, 6, MPI_File, MPI_Offset, In, int, Type, MPI_Status *)
COUNTED (File_write_at_all, 6, MPI_File, MPI_Offset, In, int, Type, MPI_Status *)
// clang-format on
