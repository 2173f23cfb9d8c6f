/* SHDX: ternary optical nodes as servers in an MPI job. This interface is a reconstruction: only
 * the prefix of the calls and the numbers of nodes and ports are published.
 *
 * Each shdx-server process of the job is one node, and all the other processes are clients. Call
 * these functions from one thread. Each returns SHDX_SUCCESS or an error code. */

#pragma once

#include <mpi.h>

#pragma GCC visibility push(default)

#ifdef __cplusplus
extern "C"
{
#endif

#define SHDX_MAX_NODES 10
#define SHDX_MAX_DIGITS 1024 /* of a result */

  enum
  {
    SHDX_SUCCESS,
    SHDX_ERR_ORDER,     /* a required earlier call is missing, or this call was already made */
    SHDX_ERR_NODE,      /* there is no such node, or the job has more than SHDX_MAX_NODES */
    SHDX_ERR_OPERATION, /* there is no such operation */
    SHDX_ERR_DIGIT,     /* an operand has a digit other than −1, 0 and 1 */
    SHDX_ERR_WIDTH,     /* there are no digits, or too many for a node or for the buffer */
  };

  /* −1, 0 or 1, in radix 2. The least significant comes first. */
  typedef signed char SHDX_Digit;

  typedef struct
  {
    int n_digits; /* the result's width; a sum or difference is one digit wider than its operands */
    int waited;   /* the request had to wait for digits */
    int reconfigured; /* the processor had to be reconfigured for the request */
  } SHDX_Status;

  /* Every client calls this once, after MPI_Init(). Sets *@clients to a communicator of the clients
   * alone, to use in place of MPI_COMM_WORLD until SHDX_Finalize(). Nodes count from 0. */
  int SHDX_Init (MPI_Comm *clients, int *n_nodes);

  /* Takes one of the node's 8 ports, waiting its turn if they are all taken. @port may be NULL. */
  int SHDX_Connect (int node, int *port);

  /* Starts an operation and returns at once: "add", "subtract", "min", "max", "product", or a truth
   * table such as "TTT/T00/T01". A connection has one operation under way at a time. */
  int SHDX_Send (int node, const char *operation, const SHDX_Digit *a, const SHDX_Digit *b,
                 int n_digits);

  /* Waits for the result. If @capacity is too small, call it again. @status may be NULL. */
  int SHDX_Recv (int node, SHDX_Digit *result, int capacity, SHDX_Status *status);

  /* Releases the port. A result that has not been received is discarded. */
  int SHDX_Disconnect (int node);

  /* Every client calls this before MPI_Finalize(). It disconnects from all nodes. The servers exit
   * after the last client's call. */
  int SHDX_Finalize (void);

#ifdef __cplusplus
}
#endif

#pragma GCC visibility pop
