/* What the wrappers of collectives share. */

#pragma once

#include "mpi/record/icn-record-wrap.h"

typedef struct
{
  guint32 place;
  const IcnRecordComm *comm;
} IcnRecordCall;

/* The amount that a rank sends to or receives from each other rank. The arrays replace the single
 * values, unless they are NULL. */
typedef struct
{
  int count;
  MPI_Datatype type;
  const int *counts;
  const MPI_Datatype *types;
} IcnRecordSizes;

#define SAME(count, type) ((IcnRecordSizes){ (count), (type), NULL, NULL })
#define EACH(counts, type) ((IcnRecordSizes){ 0, (type), (counts), NULL })
#define EACH_TYPED(counts, types) ((IcnRecordSizes){ 0, MPI_BYTE, (counts), (types) })

/* Adds a direct message to or from @peer, with size number @index of @sizes. Empty messages and
 * messages to the rank itself are left out, which both ends do consistently. */
void icn_record_add_part (const IcnRecordCall *call, IcnEventKind kind, int peer,
                          IcnRecordSizes sizes, int index);

/* Wraps a collective and its non-blocking version. The variable arguments are the types of its
 * parameters, ending with the communicator. @note receives an IcnRecordCall and the arguments. */
#define COLLECTIVE(blocking, immediate, note, n, ...)                                              \
  WRAP (blocking, PARAMETERS_##n (__VA_ARGS__))                                                    \
  {                                                                                                \
    ICN_RECORD_CALL;                                                                               \
    const guint32 place = icn_record_take_place ();                                                \
    const int result = REAL (blocking) (ARGUMENTS_##n);                                            \
                                                                                                   \
    if (!icn_record_accepts (place, result))                                                       \
      return result;                                                                               \
    note (&(IcnRecordCall){ place, icn_record_find_comm (last) }, ARGUMENTS_##n);                  \
    icn_record_complete (place, ICN_EVENT_RETURN);                                                 \
    return result;                                                                                 \
  }                                                                                                \
                                                                                                   \
  WRAP (immediate, PARAMETERS_##n (__VA_ARGS__), MPI_Request *request)                             \
  {                                                                                                \
    ICN_RECORD_CALL;                                                                               \
    const guint32 place = icn_record_take_place ();                                                \
    const int result = REAL (immediate) (ARGUMENTS_##n, request);                                  \
                                                                                                   \
    if (!icn_record_accepts (place, result))                                                       \
      return result;                                                                               \
    note (&(IcnRecordCall){ place, icn_record_find_comm (last) }, ARGUMENTS_##n);                  \
    icn_record_watch (*request, (IcnPending){ .place = place });                                   \
    return result;                                                                                 \
  }
