/* The calls that start and complete requests. A receive's source, tag and size are known only
 * here, from its status. */

#include "mpi/record/icn-record.h"

static GMutex lock;
static GHashTable *watched; /* a handle → IcnPending */

void
icn_record_watch (gconstpointer handle, IcnPending pending)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (watched == NULL)
    watched = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_hash_table_insert (watched, (gpointer) handle, g_memdup2 (&pending, sizeof pending));
}

IcnPending *
icn_record_take_pending (gconstpointer handle)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  gpointer pending = NULL;

  if (watched != NULL)
    g_hash_table_steal_extended (watched, handle, NULL, &pending);
  return pending;
}

void
icn_record_forget_requests (void)
{
  g_clear_pointer (&watched, g_hash_table_unref);
}

/* The requests of one call. They are out of the table meanwhile, since MPI may give the handle of
 * a completed one to another thread. */
typedef struct
{
  int count;
  const MPI_Request *requests;
  IcnPending **pending;
  MPI_Status *statuses, *own_statuses;
} Batch;

static Batch
begin (int count, const MPI_Request *requests, MPI_Status *statuses)
{
  Batch batch = { MAX (count, 0), requests, g_new (IcnPending *, MAX (count, 0)), statuses, NULL };

  icn_record_enter ();
  if (statuses == MPI_STATUSES_IGNORE)
    batch.statuses = batch.own_statuses = g_new0 (MPI_Status, MAX (count, 1));
  for (int i = 0; i < batch.count; i++)
    batch.pending[i] = icn_record_take_pending (requests[i]);
  return batch;
}

static void
complete (IcnPending *pending, const MPI_Status *status)
{
  int cancelled = FALSE;

  if (pending == NULL || pending->place == ICN_NONE)
    return;
  PMPI_Test_cancelled (status, &cancelled);
  if (cancelled)
    icn_record_complete (pending->place, NULL);
  else
    {
      const IcnEvent receive = icn_record_describe_status (pending->comm, status);

      icn_record_complete (pending->place, &receive);
    }
  pending->place = ICN_NONE;
}

/* @n_done requests were completed: those at @indices, or with NULL the first ones. */
static int
end (Batch *batch, int result, int n_done, const int *indices)
{
  for (int k = 0; result == MPI_SUCCESS && k < MIN (n_done, batch->count); k++)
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

int
MPI_Wait (MPI_Request *request, MPI_Status *status)
{
  Batch batch = begin (1, request, status);

  return end (&batch, PMPI_Wait (request, batch.statuses), 1, NULL);
}

int
MPI_Waitall (int count, MPI_Request *requests, MPI_Status *statuses)
{
  Batch batch = begin (count, requests, statuses);

  return end (&batch, PMPI_Waitall (count, requests, batch.statuses), count, NULL);
}

int
MPI_Waitany (int count, MPI_Request *requests, int *index, MPI_Status *status)
{
  Batch batch = begin (count, requests, status);

  return end (&batch, PMPI_Waitany (count, requests, index, batch.statuses), 1, index);
}

int
MPI_Waitsome (int incount, MPI_Request *requests, int *outcount, int *indices, MPI_Status *statuses)
{
  Batch batch = begin (incount, requests, statuses);
  const int result = PMPI_Waitsome (incount, requests, outcount, indices, batch.statuses);

  return end (&batch, result, *outcount != MPI_UNDEFINED ? *outcount : 0, indices);
}

int
MPI_Test (MPI_Request *request, int *flag, MPI_Status *status)
{
  Batch batch = begin (1, request, status);
  const int result = PMPI_Test (request, flag, batch.statuses);

  return end (&batch, result, *flag ? 1 : 0, NULL);
}

int
MPI_Testall (int count, MPI_Request *requests, int *flag, MPI_Status *statuses)
{
  Batch batch = begin (count, requests, statuses);
  const int result = PMPI_Testall (count, requests, flag, batch.statuses);

  return end (&batch, result, *flag ? count : 0, NULL);
}

int
MPI_Testany (int count, MPI_Request *requests, int *index, int *flag, MPI_Status *status)
{
  Batch batch = begin (count, requests, status);

  return end (&batch, PMPI_Testany (count, requests, index, flag, batch.statuses), 1, index);
}

int
MPI_Testsome (int incount, MPI_Request *requests, int *outcount, int *indices, MPI_Status *statuses)
{
  Batch batch = begin (incount, requests, statuses);
  const int result = PMPI_Testsome (incount, requests, outcount, indices, batch.statuses);

  return end (&batch, result, *outcount != MPI_UNDEFINED ? *outcount : 0, indices);
}

int
MPI_Request_get_status (MPI_Request request, int *flag, MPI_Status *status)
{
  Batch batch = begin (1, &request, status);
  const int result = PMPI_Request_get_status (request, flag, batch.statuses);

  return end (&batch, result, *flag ? 1 : 0, NULL);
}

int
MPI_Startall (int count, MPI_Request *requests)
{
  Batch batch = begin (count, requests, MPI_STATUSES_IGNORE);
  const int result = PMPI_Startall (count, requests);

  for (int i = 0; result == MPI_SUCCESS && i < batch.count; i++)
    if (batch.pending[i] != NULL && batch.pending[i]->comm != NULL)
      batch.pending[i]->place = icn_record_post ();
    else if (batch.pending[i] != NULL)
      icn_record_add (batch.pending[i]->send);
  return end (&batch, result, 0, NULL);
}

int
MPI_Start (MPI_Request *request)
{
  return MPI_Startall (1, request);
}

int
MPI_Request_free (MPI_Request *request)
{
  g_autofree IcnPending *pending = icn_record_take_pending (*request);

  /* Nobody will learn what such a receive gets. */
  if (pending != NULL && pending->place != ICN_NONE)
    icn_record_count ("MPI_Request_free");
  return PMPI_Request_free (request);
}
