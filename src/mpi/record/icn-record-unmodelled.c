/* Calls that move data or synchronise, and that a trace has no line for. They are counted, so that
 * the replay can refuse to give a time. */

#include "mpi/record/icn-record-wrap.h"

#define COUNTED(name, n, ...)                                                                      \
  WRAP (name, PARAMETERS_##n (__VA_ARGS__))                                                        \
  {                                                                                                \
    icn_record_count ("MPI_" #name);                                                               \
    return REAL (name) (ARGUMENTS_##n);                                                            \
  }

/* The non-blocking version of a call has a request as its last parameter. */
#define STARTED(name, n, ...) COUNTED (name, n, __VA_ARGS__, MPI_Request *)

// clang-format off
COUNTED (Comm_join, 2, int, MPI_Comm *)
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

/* In these calls, the ranks pass a file's data or its shared position to each other. */
COUNTED (File_read_all, 5, MPI_File, Out, int, Type, MPI_Status *)
COUNTED (File_read_at_all, 6, MPI_File, MPI_Offset, Out, int, Type, MPI_Status *)
COUNTED (File_read_ordered, 5, MPI_File, Out, int, Type, MPI_Status *)
COUNTED (File_read_all_begin, 4, MPI_File, Out, int, Type)
COUNTED (File_read_at_all_begin, 5, MPI_File, MPI_Offset, Out, int, Type)
COUNTED (File_read_ordered_begin, 4, MPI_File, Out, int, Type)
COUNTED (File_write_all, 5, MPI_File, In, int, Type, MPI_Status *)
COUNTED (File_write_at_all, 6, MPI_File, MPI_Offset, In, int, Type, MPI_Status *)
COUNTED (File_write_ordered, 5, MPI_File, In, int, Type, MPI_Status *)
COUNTED (File_write_all_begin, 4, MPI_File, In, int, Type)
COUNTED (File_write_at_all_begin, 5, MPI_File, MPI_Offset, In, int, Type)
COUNTED (File_write_ordered_begin, 4, MPI_File, In, int, Type)

/* A trace cannot express what these requests wait for. */
STARTED (File_iread, 5, MPI_File, Out, int, Type)
STARTED (File_iread_all, 5, MPI_File, Out, int, Type)
STARTED (File_iread_shared, 5, MPI_File, Out, int, Type)
STARTED (File_iread_at, 6, MPI_File, MPI_Offset, Out, int, Type)
STARTED (File_iread_at_all, 6, MPI_File, MPI_Offset, Out, int, Type)
STARTED (File_iwrite, 5, MPI_File, In, int, Type)
STARTED (File_iwrite_all, 5, MPI_File, In, int, Type)
STARTED (File_iwrite_shared, 5, MPI_File, In, int, Type)
STARTED (File_iwrite_at, 6, MPI_File, MPI_Offset, In, int, Type)
STARTED (File_iwrite_at_all, 6, MPI_File, MPI_Offset, In, int, Type)
STARTED (Grequest_start, 5, MPI_Grequest_query_function *, MPI_Grequest_free_function *, MPI_Grequest_cancel_function *, Out)
// clang-format on
