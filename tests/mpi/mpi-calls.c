/* Three ranks that make each kind of call that the recorder knows. test-mpi.c has their trace. */

#include <mpi.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define N_WAYS 8

static char out[256], in[2][256];

static void
complete (int way, MPI_Request *requests)
{
  int done = 0, index = 0, indices[2];

  if (way == 0)
    MPI_Wait (&requests[1], MPI_STATUS_IGNORE);
  else if (way == 1)
    MPI_Waitall (2, requests, MPI_STATUSES_IGNORE);
  else if (way == 2)
    MPI_Waitany (2, requests, &index, MPI_STATUS_IGNORE);
  else if (way == 3)
    MPI_Waitsome (2, requests, &done, indices, MPI_STATUSES_IGNORE);
  while (way > 3 && !done)
    if (way == 4)
      MPI_Test (&requests[1], &done, MPI_STATUS_IGNORE);
    else if (way == 5)
      MPI_Testall (2, requests, &done, MPI_STATUSES_IGNORE);
    else if (way == 6)
      MPI_Testany (2, requests, &index, &done, MPI_STATUS_IGNORE);
    else
      MPI_Testsome (2, requests, &done, indices, MPI_STATUSES_IGNORE);
}

static void
send_all (void)
{
  MPI_Request request = MPI_REQUEST_NULL;

  usleep (20000);
  for (int way = 0; way < N_WAYS; way++)
    MPI_Send (out, 10 + way, MPI_CHAR, 1, way, WORLD);
  MPI_Send (out, 1, MPI_CHAR, MPI_PROC_NULL, 0, WORLD);
  MPI_Ssend (out, 5, MPI_INT, 1, 20, WORLD);
  MPI_Send_init (out, 21, MPI_CHAR, 1, 21, WORLD, &request);
  for (int i = 0; i < 2; i++)
    {
      MPI_Start (&request);
      MPI_Wait (&request, MPI_STATUS_IGNORE);
    }
  MPI_Request_free (&request);
  MPI_Send (out, 22, MPI_CHAR, 1, 22, WORLD);
}

static void
receive_all (void)
{
  MPI_Request requests[2] = { MPI_REQUEST_NULL, MPI_REQUEST_NULL };
  MPI_Message message = MPI_MESSAGE_NULL;

  for (int way = 0; way < N_WAYS; way++)
    {
      MPI_Irecv (in[0], 256, MPI_CHAR, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[1]);
      complete (way, requests);
    }
  MPI_Recv (in[0], 64, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);

  MPI_Irecv (in[0], 1, MPI_CHAR, 2, 99, WORLD, &requests[0]);
  MPI_Cancel (&requests[0]);
  MPI_Wait (&requests[0], MPI_STATUS_IGNORE);

  MPI_Recv_init (in[0], 256, MPI_CHAR, 0, 21, WORLD, &requests[0]);
  for (int i = 0; i < 2; i++)
    {
      MPI_Startall (1, requests);
      MPI_Wait (&requests[0], MPI_STATUS_IGNORE);
    }
  MPI_Wait (&requests[0], MPI_STATUS_IGNORE);
  MPI_Request_free (&requests[0]);

  MPI_Mprobe (MPI_ANY_SOURCE, 22, WORLD, &message, MPI_STATUS_IGNORE);
  MPI_Mrecv (in[0], 256, MPI_CHAR, &message, MPI_STATUS_IGNORE);
}

int
main (int argc, char **argv)
{
  MPI_Comm pair = MPI_COMM_NULL;
  int rank = 0, sum = 0;

  MPI_Init (&argc, &argv);
  MPI_Comm_rank (WORLD, &rank);
  if (rank < 2)
    (rank == 0 ? send_all : receive_all) ();

  /* World ranks 2 and 0, in that order. */
  MPI_Comm_split (WORLD, rank == 1 ? MPI_UNDEFINED : 0, -rank, &pair);
  if (rank != 1)
    {
      MPI_Sendrecv_replace (out, 30, MPI_CHAR, rank / 2, 4, MPI_ANY_SOURCE, 4, pair,
                            MPI_STATUS_IGNORE);
      MPI_Bcast (out, 31, MPI_CHAR, 0, pair);
      MPI_Comm_free (&pair);
    }

  MPI_Allreduce (&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD);
  MPI_Gather (rank == 1 ? MPI_IN_PLACE : out, rank == 1 ? 0 : 6, MPI_CHAR, in[0], 6, MPI_CHAR, 1,
              WORLD);
  MPI_Scatter (out, 7, MPI_CHAR, in[0], 7, MPI_CHAR, 2, WORLD);
  MPI_Allgather (out, 8, MPI_CHAR, in[0], 8, MPI_CHAR, WORLD);
  MPI_Alltoall (out, 9, MPI_CHAR, in[0], 9, MPI_CHAR, WORLD);
  MPI_Gatherv (out, rank + 1, MPI_CHAR, in[1], (const int[]){ 1, 2, 3 }, (const int[]){ 0, 1, 3 },
               MPI_CHAR, 0, WORLD);
  MPI_Scan (&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD);
  MPI_Barrier (WORLD);
  MPI_Finalize ();
  return 0;
}
