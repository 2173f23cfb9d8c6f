/* The calls that start and complete requests. A receive's source, tag and size are known only
 * here, from its status. */

#include "mpi/record/icn-record-wrap.h"

static GMutex lock;
static GHashTable *watched; /* MPI_Request → IcnPending */

void
icn_record_watch (MPI_Request request, IcnPending pending)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (watched == NULL)
    watched = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_hash_table_insert (watched, request, g_memdup2 (&pending, sizeof pending));
}

/* Returns NULL if @request is not watched. */
static IcnPending *
take_pending (MPI_Request request)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  gpointer pending = NULL;

  if (watched != NULL)
    g_hash_table_steal_extended (watched, request, NULL, &pending);
  return pending;
}

/* The requests of one call. They are removed from the table during the call, because MPI may give
 * the handle of a completed request to another thread. */
typedef struct
{
  int count; /* 0 if the call is not recorded */
  const MPI_Request *requests;
  IcnPending **pending;
  MPI_Status *statuses, *own_statuses;
} Batch;

static Batch
begin (int count, const MPI_Request *requests, MPI_Status *statuses)
{
  Batch batch = { .requests = requests, .statuses = statuses };

  icn_record_enter ();
  if (!icn_record_is_on () || requests == NULL || count <= 0)
    return batch;
  batch.count = count;
  batch.pending = g_new (IcnPending *, count);
  if (statuses == MPI_STATUSES_IGNORE)
    batch.statuses = batch.own_statuses = g_new0 (MPI_Status, count);
  for (int i = 0; i < count; i++)
    batch.pending[i] = take_pending (requests[i]);
  return batch;
}

static void
complete (IcnPending *pending, const MPI_Status *status)
{
  int cancelled = FALSE;

  if (pending == NULL || pending->place == ICN_NONE)
    return;
  if (pending->comm != NULL)
    PMPI_Test_cancelled (status, &cancelled);
  if (pending->comm != NULL && !cancelled)
    icn_record_add (pending->place,
                    icn_record_describe_status (ICN_EVENT_RECV, pending->comm, status));
  icn_record_complete (pending->place, ICN_EVENT_WAIT);
  pending->place = ICN_NONE;
}

/* If the call succeeded, it completed @n_done requests: those at @indices, or the first ones if
 * @indices is NULL. */
static int
end (Batch *batch, int result, int n_done, const int *indices)
{
  const gboolean succeeded = batch->count > 0 && icn_record_accepts (0, result);

  for (int k = 0; succeeded && k < MIN (n_done, batch->count); k++)
    if (indices == NULL || indices[k] != MPI_UNDEFINED)
      complete (batch->pending[indices != NULL ? indices[k] : k], &batch->statuses[k]);
  for (int i = 0; i < batch->count; i++)
    {
      if (batch->pending[i] != NULL && batch->requests[i] != MPI_REQUEST_NULL)
        icn_record_watch (batch->requests[i], *batch->pending[i]);
      g_free (batch->pending[i]);
    }
  g_free (batch->pending);
  g_free (batch->own_statuses);
  icn_record_leave (NULL);
  return result;
}

/* For a call that sets *@flag if it has completed all the requests. */
static int
end_test (Batch *batch, int result, const int *flag)
{
  return end (batch, result, result == MPI_SUCCESS && *flag ? batch->count : 0, NULL);
}

/* For a call that counts the requests that it has completed. MPI_UNDEFINED is negative. */
static int
end_some (Batch *batch, int result, const int *n_done, const int *indices)
{
  return end (batch, result, result == MPI_SUCCESS && batch->count > 0 ? *n_done : 0, indices);
}

WRAP (Wait, MPI_Request *request, MPI_Status *status)
{
  Batch batch = begin (1, request, status);

  return end (&batch, REAL (Wait) (request, batch.statuses), 1, NULL);
}

WRAP (Waitall, int count, MPI_Request *requests, MPI_Status *statuses)
{
  Batch batch = begin (count, requests, statuses);

  return end (&batch, REAL (Waitall) (count, requests, batch.statuses), count, NULL);
}

WRAP (Waitany, int count, MPI_Request *requests, int *index, MPI_Status *status)
{
  Batch batch = begin (count, requests, status);

  return end (&batch, REAL (Waitany) (count, requests, index, batch.statuses), 1, index);
}

WRAP (Waitsome, int incount, MPI_Request *requests, int *outcount, int *indices,
      MPI_Status *statuses)
{
  Batch batch = begin (incount, requests, statuses);

  return end_some (&batch, REAL (Waitsome) (incount, requests, outcount, indices, batch.statuses),
                   outcount, indices);
}

WRAP (Test, MPI_Request *request, int *flag, MPI_Status *status)
{
  Batch batch = begin (1, request, status);

  return end_test (&batch, REAL (Test) (request, flag, batch.statuses), flag);
}

WRAP (Testall, int count, MPI_Request *requests, int *flag, MPI_Status *statuses)
{
  Batch batch = begin (count, requests, statuses);

  return end_test (&batch, REAL (Testall) (count, requests, flag, batch.statuses), flag);
}

WRAP (Testany, int count, MPI_Request *requests, int *index, int *flag, MPI_Status *status)
{
  Batch batch = begin (count, requests, status);

  return end (&batch, REAL (Testany) (count, requests, index, flag, batch.statuses), 1, index);
}

WRAP (Testsome, int incount, MPI_Request *requests, int *outcount, int *indices,
      MPI_Status *statuses)
{
  Batch batch = begin (incount, requests, statuses);

  return end_some (&batch, REAL (Testsome) (incount, requests, outcount, indices, batch.statuses),
                   outcount, indices);
}

WRAP (Request_get_status, MPI_Request request, int *flag, MPI_Status *status)
{
  Batch batch = begin (1, &request, status);

  return end_test (&batch, REAL (Request_get_status) (request, flag, batch.statuses), flag);
}

static Batch
begin_starts (int count, const MPI_Request *requests)
{
  const Batch batch = begin (count, requests, MPI_STATUSES_IGNORE);

  for (int i = 0; i < batch.count; i++)
    if (batch.pending[i] != NULL)
      batch.pending[i]->place = icn_record_take_place ();
  return batch;
}

/* A request that is not watched comes from a call that is not wrapped, such as a persistent
 * collective. */
static int
end_starts (Batch *batch, int result)
{
  for (int i = 0; i < batch->count; i++)
    {
      IcnPending *pending = batch->pending[i];

      if (pending == NULL && result == MPI_SUCCESS)
        icn_record_count ("persistent_collective");
      if (pending == NULL)
        continue;
      if (result == MPI_SUCCESS)
        icn_record_add (pending->place, pending->send);
      if (result != MPI_SUCCESS || pending->send.kind == ICN_EVENT_SEND)
        pending->place = ICN_NONE;
    }
  return end (batch, result, 0, NULL);
}

WRAP (Startall, int count, MPI_Request *requests)
{
  Batch batch = begin_starts (count, requests);

  return end_starts (&batch, REAL (Startall) (count, requests));
}

WRAP (Start, MPI_Request *request)
{
  Batch batch = begin_starts (1, request);

  return end_starts (&batch, REAL (Start) (request));
}

/* The message of a freed receive cannot be known, so it is unmodelled unless it was cancelled. */
static void
note_freed_receive (MPI_Request request)
{
  MPI_Status status = { 0 };
  int is_done = FALSE, cancelled = FALSE;

  REAL (Request_get_status) (request, &is_done, &status);
  if (is_done)
    PMPI_Test_cancelled (&status, &cancelled);
  if (!cancelled)
    icn_record_count ("MPI_Request_free");
}

WRAP (Request_free, MPI_Request *request)
{
  g_autofree IcnPending *pending = request != NULL ? take_pending (*request) : NULL;

  if (icn_record_is_on () && pending != NULL && pending->comm != NULL && pending->place != ICN_NONE)
    note_freed_receive (*request);
  return REAL (Request_free) (request);
}
