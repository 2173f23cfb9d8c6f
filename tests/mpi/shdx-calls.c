/* Nine clients of two nodes. Any wrong answer aborts the job. */

#include <glib.h>
#include <shdx.h>

#define EXPECT(call, code) g_assert_cmpint (call, ==, code)

static void
check_ninth_client (MPI_Comm clients, int rank)
{
  int port = -1, ninth_port = -1, has_connected = FALSE;

  if (rank < 8)
    EXPECT (SHDX_Connect (0, &port), SHDX_SUCCESS);
  MPI_Barrier (clients);
  if (rank == 8)
    {
      EXPECT (SHDX_Connect (0, &port), SHDX_SUCCESS);
      MPI_Send (&port, 1, MPI_INT, 3, 0, clients);
    }
  if (rank == 3)
    {
      g_usleep (50000);
      MPI_Iprobe (8, 0, clients, &has_connected, MPI_STATUS_IGNORE);
      g_assert_false (has_connected);
      EXPECT (SHDX_Disconnect (0), SHDX_SUCCESS);
      MPI_Recv (&ninth_port, 1, MPI_INT, 8, 0, clients, MPI_STATUS_IGNORE);
      g_assert_cmpint (ninth_port, ==, port);
    }
  MPI_Barrier (clients);
}

static void
check_requests (void)
{
  static const SHDX_Digit a[SHDX_MAX_DIGITS] = { 1, -1, 0 }, b[SHDX_MAX_DIGITS] = { 0, 1, 1 },
                          two = 2;
  SHDX_Digit result[SHDX_MAX_DIGITS];
  SHDX_Status status;

  EXPECT (SHDX_Connect (2, NULL), SHDX_ERR_NODE);
  EXPECT (SHDX_Send (1, "add", a, b, 3), SHDX_ERR_ORDER);
  EXPECT (SHDX_Connect (1, NULL), SHDX_SUCCESS);
  EXPECT (SHDX_Connect (1, NULL), SHDX_ERR_ORDER);
  EXPECT (SHDX_Recv (1, result, 4, NULL), SHDX_ERR_ORDER);
  EXPECT (SHDX_Send (1, "divide", a, b, 3), SHDX_ERR_OPERATION);
  EXPECT (SHDX_Send (1, "add", a, &two, 1), SHDX_ERR_DIGIT);
  EXPECT (SHDX_Send (1, "add", a, b, SHDX_MAX_DIGITS), SHDX_ERR_WIDTH);

  for (int i = 0; i < 2; i++)
    {
      EXPECT (SHDX_Send (1, "subtract", a, b, 3), SHDX_SUCCESS);
      EXPECT (SHDX_Recv (1, result, 3, NULL), SHDX_ERR_WIDTH);
      EXPECT (SHDX_Recv (1, result, 4, &status), SHDX_SUCCESS);
      g_assert_cmpint (result[0] + 2 * result[1] + 4 * result[2] + 8 * result[3], ==, -1 - 6);
      g_assert_cmpint (status.reconfigured, ==, i == 0);
    }

  EXPECT (SHDX_Send (1, "T01/001/111", a, b, SHDX_MAX_DIGITS), SHDX_SUCCESS);
  EXPECT (SHDX_Recv (1, result, SHDX_MAX_DIGITS, &status), SHDX_SUCCESS);
  g_assert_true (status.reconfigured);
  for (int i = 0; i < SHDX_MAX_DIGITS; i++)
    g_assert_cmpint (result[i], ==, MAX (a[i], b[i]));

  /* This one is left for SHDX_Finalize(). */
  EXPECT (SHDX_Send (1, "add", a, b, 3), SHDX_SUCCESS);
}

int
main (int argc, char **argv)
{
  MPI_Comm clients = MPI_COMM_NULL;
  int n_nodes = 0, rank = 0;

  EXPECT (SHDX_Init (&clients, &n_nodes), SHDX_ERR_ORDER);
  MPI_Init (&argc, &argv);
  EXPECT (SHDX_Init (&clients, &n_nodes), SHDX_SUCCESS);
  g_assert_cmpint (n_nodes, ==, 2);
  MPI_Comm_rank (clients, &rank);
  check_ninth_client (clients, rank);
  if (rank == 0)
    check_requests ();
  EXPECT (SHDX_Finalize (), SHDX_SUCCESS);
  MPI_Finalize ();
  return 0;
}
