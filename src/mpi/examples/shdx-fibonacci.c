/* Each rank finds one large Fibonacci number, with every addition done by an optical node.
 *
 *     mpirun -n 10 shdx-fibonacci : -n 1 shdx-server
 */

#include <shdx.h>
#include <stdio.h>
#include <string.h>

#define FIRST_INDEX 300
#define WIDTH 512 /* each addition makes a number at most one digit longer */
#define DECIMALS 160

static void
check (int code, const char *call)
{
  if (code == SHDX_SUCCESS)
    return;
  (void) fprintf (stderr, "shdx-fibonacci: %s failed with error %d.\n", call, code);
  MPI_Abort (MPI_COMM_WORLD, 1);
}

/* Sets @number to Fibonacci number @index. */
static void
offload (int node, int index, SHDX_Digit *number)
{
  SHDX_Digit before[WIDTH] = { 0 };

  number[0] = 1;
  check (SHDX_Connect (node, NULL), "SHDX_Connect");
  for (int i = 1; i < index; i++)
    {
      check (SHDX_Send (node, "add", before, number, WIDTH - 1), "SHDX_Send");
      memcpy (before, number, WIDTH); /* the rank is free while the node works */
      check (SHDX_Recv (node, number, WIDTH, NULL), "SHDX_Recv");
    }
  check (SHDX_Disconnect (node), "SHDX_Disconnect");
}

static void
print_number (int index, const SHDX_Digit *number)
{
  int decimals[DECIMALS] = { 0 };
  char text[DECIMALS + 1] = "";

  for (int i = WIDTH - 1; i >= 0; i--)
    for (int d = 0, carry = (int) number[i]; d < DECIMALS; d++)
      {
        const int value = 2 * decimals[d] + carry;

        carry = value < 0 ? -1 : value / 10;
        decimals[d] = value - 10 * carry;
        text[DECIMALS - 1 - d] = (char) ('0' + decimals[d]);
      }
  printf ("F(%d) = %s\n", index, text + strspn (text, "0"));
}

int
main (int argc, char **argv)
{
  SHDX_Digit number[WIDTH] = { 0 };
  MPI_Comm clients = MPI_COMM_NULL;
  int n_nodes = 0, rank = 0;

  MPI_Init (&argc, &argv);
  if (SHDX_Init (&clients, &n_nodes) != SHDX_SUCCESS || n_nodes == 0)
    {
      (void) fprintf (stderr,
                      "shdx-fibonacci: The job needs 1 to %d shdx-server processes, and has %d.\n",
                      SHDX_MAX_NODES, n_nodes);
      MPI_Finalize ();
      return 2;
    }
  MPI_Comm_rank (clients, &rank);
  offload (rank % n_nodes, FIRST_INDEX + rank % 100, number);
  print_number (FIRST_INDEX + rank % 100, number);
  check (SHDX_Finalize (), "SHDX_Finalize");
  MPI_Finalize ();
  return 0;
}
