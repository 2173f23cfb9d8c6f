/* Programs that are hard to record. The argument names one, and test-mpi.c says what to expect. */

#include <glib.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define WORLD MPI_COMM_WORLD
#define PAUSE_US 100000
#define N_REPEATS 50

/* Open MPI's Fortran bindings, as a Fortran program calls them. */
void mpi_init_ (MPI_Fint *error);
void mpi_barrier_ (const MPI_Fint *comm, MPI_Fint *error);
void mpi_finalize_ (MPI_Fint *error);

static int rank, n_ranks;
static char out[4096], in[4096];

static void
sum_up (MPI_Comm comm)
{
  int sum = 1;

  MPI_Allreduce (MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, comm);
}

static int
run_fortran (void)
{
  MPI_Fint error = 0;

  mpi_init_ (&error);
  sum_up (WORLD);
  mpi_barrier_ (&(MPI_Fint){ MPI_Comm_c2f (WORLD) }, &error);
  mpi_finalize_ (&error);
  puts ("done");
  return error;
}

static int
close_library (MPI_Comm comm, int keyval, void *value, void *data)
{
  sum_up (WORLD);
  puts ("closed");
  return MPI_SUCCESS;
}

static void
leave_callback (void)
{
  int keyval = 0;

  MPI_Comm_create_keyval (MPI_COMM_NULL_COPY_FN, close_library, &keyval, NULL);
  MPI_Comm_set_attr (MPI_COMM_SELF, keyval, NULL);
}

static void
make_mistakes (void)
{
  MPI_Request request = MPI_REQUEST_NULL;

  MPI_Comm_set_errhandler (WORLD, MPI_ERRORS_RETURN);

  const int results[] = {
    MPI_Send (out, 1, MPI_CHAR, n_ranks, 0, WORLD),
    MPI_Send (out, 1, MPI_DATATYPE_NULL, 0, 0, WORLD),
    MPI_Bcast (out, 1, MPI_CHAR, -7, WORLD),
    MPI_Barrier (MPI_COMM_NULL),
    MPI_Wait (NULL, MPI_STATUS_IGNORE),
    MPI_Test (&request, NULL, MPI_STATUS_IGNORE),
    MPI_Waitsome (1, &request, NULL, NULL, MPI_STATUSES_IGNORE),
    MPI_Start (&request),
    MPI_Request_free (NULL),
  };

  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    g_assert_cmpint (results[i], !=, MPI_SUCCESS);
  sum_up (WORLD);
}

static void
limit_files (void)
{
  sum_up (WORLD);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, 4 }));
}

static void
run_threads (GThreadFunc work)
{
  MPI_Comm comms[2];
  GThread *threads[2];

  for (int i = 0; i < 2; i++)
    MPI_Comm_dup (WORLD, &comms[i]);
  for (int i = 0; i < 2; i++)
    threads[i] = g_thread_new (NULL, work, &comms[(i + rank) % 2]);
  for (int i = 0; i < 2; i++)
    g_thread_join (threads[i]);
}

static gpointer
repeat_collectives (gpointer data)
{
  MPI_Comm own = MPI_COMM_NULL;
  int value = 0;

  MPI_Comm_dup (*(MPI_Comm *) data, &own);
  for (int i = 0; i < N_REPEATS; i++)
    {
      sum_up (own);
      MPI_Bcast (&value, 1, MPI_INT, i % n_ranks, own);
    }
  return NULL;
}

static void
share_collectives (void)
{
  run_threads (repeat_collectives);
}

/* Both threads use one tag, so either may get any message. */
static gpointer
play_ping_pong (gpointer unused)
{
  char ball[N_REPEATS] = { 0 };

  for (int i = 0; i < 2 * N_REPEATS; i++)
    if (i % 2 == rank)
      MPI_Send (ball, i / 2, MPI_CHAR, 1 - rank, 0, WORLD);
    else
      MPI_Recv (ball, N_REPEATS, MPI_CHAR, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
  return NULL;
}

static void
share_tag (void)
{
  run_threads (play_ping_pong);
}

static gpointer
await_message (gpointer unused)
{
  MPI_Recv (in, 1, MPI_CHAR, rank, 0, WORLD, MPI_STATUS_IGNORE);
  return NULL;
}

static void
compute_beside_wait (void)
{
  GThread *waiter = g_thread_new (NULL, await_message, NULL);

  g_usleep (PAUSE_US);
  MPI_Send (out, 1, MPI_CHAR, rank, 0, WORLD);
  g_thread_join (waiter);
}

/* The two messages have the same ends and tag, and are received in the other order. */
static void
cross_messages (MPI_Comm other, int peer)
{
  MPI_Request request = MPI_REQUEST_NULL;

  if (rank == 0)
    {
      MPI_Isend (out, 4096, MPI_CHAR, peer, 0, other, &request);
      MPI_Send (out, 8, MPI_CHAR, 1, 0, WORLD);
      MPI_Wait (&request, MPI_STATUS_IGNORE);
    }
  else if (rank == 1)
    {
      MPI_Recv (in, 8, MPI_CHAR, 0, 0, WORLD, MPI_STATUS_IGNORE);
      MPI_Recv (in, 4096, MPI_CHAR, 0, 0, other, MPI_STATUS_IGNORE);
    }
}

/* Rank 0 is one group, and the other ranks are the second. */
static void
join_groups (void)
{
  MPI_Comm half = MPI_COMM_NULL, both = MPI_COMM_NULL;

  MPI_Comm_split (WORLD, rank > 0, 0, &half);
  MPI_Intercomm_create (half, 0, WORLD, rank == 0, 9, &both);
  cross_messages (both, 0);
  MPI_Bcast (out, 100, MPI_CHAR, rank == 0 ? MPI_ROOT : 0, both);
  MPI_Gather (out, 10, MPI_CHAR, in, 10, MPI_CHAR,
              (const int[]){ 1, MPI_PROC_NULL, MPI_ROOT }[rank], both);
  MPI_Allreduce (out, in, 1, MPI_INT, MPI_SUM, both);
  MPI_Barrier (both);
}

static void
duplicate_later (void)
{
  MPI_Comm copy = MPI_COMM_NULL;
  MPI_Request request = MPI_REQUEST_NULL;

  MPI_Comm_idup (WORLD, &copy, &request);
  MPI_Wait (&request, MPI_STATUS_IGNORE);
  cross_messages (copy, 1);
}

/* In each of these, rank 1 pauses after it has waited for the pause of rank 0. */

static void
pause_if (int pauser)
{
  if (rank == pauser)
    g_usleep (PAUSE_US);
}

static void
wait_in_barrier (void)
{
  MPI_Request request = MPI_REQUEST_NULL;

  pause_if (0);
  MPI_Ibarrier (WORLD, &request);
  MPI_Wait (&request, MPI_STATUS_IGNORE);
  pause_if (1);
}

static void
wait_in_send (void)
{
  pause_if (0);
  if (rank == 0)
    MPI_Recv (in, 1, MPI_CHAR, 1, 0, WORLD, MPI_STATUS_IGNORE);
  else
    MPI_Ssend (out, 1, MPI_CHAR, 0, 0, WORLD);
  pause_if (1);
}

static void
wait_in_probe (void)
{
  pause_if (0);
  if (rank == 0)
    {
      MPI_Send (out, 1, MPI_CHAR, 1, 0, WORLD);
      return;
    }
  MPI_Probe (MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);
  pause_if (1);
  MPI_Recv (in, 1, MPI_CHAR, 0, 0, WORLD, MPI_STATUS_IGNORE);
}

/* For four ranks. */
static void
vary_sizes (void)
{
  const int counts[] = { 1, 2, 3, 4 }, places[] = { 0, 16, 32, 48 };
  const int own[] = { rank + 1, rank + 1, rank + 1, rank + 1 };
  const MPI_Datatype types[] = { MPI_INT, MPI_INT, MPI_INT, MPI_INT };
  MPI_Request requests[4];
  MPI_Comm ring = MPI_COMM_NULL, chain = MPI_COMM_NULL;

  MPI_Ialltoallw (out, counts, places, types, in, own, places, types, WORLD, &requests[0]);
  MPI_Ireduce_scatter (out, in + 100, counts, MPI_INT, MPI_SUM, WORLD, &requests[1]);
  MPI_Iexscan (out, in + 200, 1, MPI_INT, MPI_SUM, WORLD, &requests[2]);
  MPI_Iscatterv (out, counts, places, MPI_CHAR, in + 300, rank + 1, MPI_CHAR, 3, WORLD,
                 &requests[3]);
  MPI_Waitall (4, requests, MPI_STATUSES_IGNORE);
  MPI_Reduce_scatter_block (out, in, 2, MPI_INT, MPI_SUM, WORLD);
  MPI_Allgatherv (MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, in, counts, places, MPI_CHAR, WORLD);

  MPI_Cart_create (WORLD, 2, (const int[]){ 2, 2 }, (const int[]){ 1, 0 }, 0, &ring);
  MPI_Neighbor_alltoallv (out, counts, places, MPI_CHAR, in, (const int[]){ 2, 1, 4, 3 }, places,
                          MPI_CHAR, ring);
  MPI_Dist_graph_create_adjacent (WORLD, rank > 0, &(int){ rank - 1 }, counts, rank < 3,
                                  &(int){ rank + 1 }, counts, MPI_INFO_NULL, 0, &chain);
  MPI_Neighbor_allgather (out, 5, MPI_CHAR, in, 5, MPI_CHAR, chain);
}

static void
put_data (void)
{
  MPI_Win window = MPI_WIN_NULL;
  void *memory = NULL;

  MPI_Win_allocate (8, 1, MPI_INFO_NULL, WORLD, &memory, &window);
  MPI_Win_fence (0, window);
  MPI_Put (out, 8, MPI_CHAR, 1 - rank, 0, 8, MPI_CHAR, window);
  MPI_Win_fence (0, window);
  MPI_Win_free (&window);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*run) (void);
  } cases[] = {
    { "callback", leave_callback },
    { "mistakes", make_mistakes },
    { "file-limit", limit_files },
    { "thread-collectives", share_collectives },
    { "thread-tag", share_tag },
    { "thread-computation", compute_beside_wait },
    { "two-groups", join_groups },
    { "idup", duplicate_later },
    { "ibarrier", wait_in_barrier },
    { "ssend", wait_in_send },
    { "probe", wait_in_probe },
    { "sizes", vary_sizes },
    { "put", put_data },
  };
  guint index = 0;
  int provided = 0;

  g_assert_cmpint (argc, ==, 2);
  if (g_str_equal (argv[1], "fortran"))
    return run_fortran ();
  while (!g_str_equal (argv[1], cases[index].name))
    if (++index == G_N_ELEMENTS (cases))
      return EXIT_FAILURE;
  MPI_Init_thread (&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
  MPI_Comm_rank (WORLD, &rank);
  MPI_Comm_size (WORLD, &n_ranks);
  cases[index].run ();
  MPI_Finalize ();
  return EXIT_SUCCESS;
}
