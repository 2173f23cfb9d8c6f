/* The six calls of SHDX. */

#include <string.h>

#include "mpi/shdx/shdx-job.h"

typedef enum
{
  CLOSED,
  OPEN,
  ASKED, /* a request was sent, and its result has not been received */
} State;

typedef struct
{
  MPI_Request answer;
  State state;
  ShdxReply reply;
} Connection;

static enum { BEFORE, JOINED, AFTER } phase;
static ShdxJob job;
static Connection connections[SHDX_MAX_NODES];

static int
check_state (int node, State wanted)
{
  if (phase != JOINED)
    return SHDX_ERR_ORDER;
  if (node < 0 || node >= job.n_nodes)
    return SHDX_ERR_NODE;
  return connections[node].state == wanted ? SHDX_SUCCESS : SHDX_ERR_ORDER;
}

static void
tell (int node, ShdxTag tag)
{
  MPI_Send (NULL, 0, MPI_BYTE, job.nodes[node], tag, job.all);
}

int
SHDX_Init (MPI_Comm *clients, int *n_nodes)
{
  int initialized = 0;

  MPI_Initialized (&initialized);
  if (!initialized || phase != BEFORE)
    return SHDX_ERR_ORDER;
  phase = shdx_job_join (&job, SHDX_ROLE_CLIENT, NULL) ? JOINED : AFTER;
  *clients = phase == JOINED ? job.peers : MPI_COMM_NULL;
  *n_nodes = job.n_nodes;
  return phase == JOINED ? SHDX_SUCCESS : SHDX_ERR_NODE;
}

int
SHDX_Connect (int node, int *port)
{
  const int problem = check_state (node, CLOSED);
  int unwanted = 0;

  if (problem != SHDX_SUCCESS)
    return problem;
  MPI_Sendrecv (NULL, 0, MPI_BYTE, job.nodes[node], SHDX_TAG_CONNECT,
                port != NULL ? port : &unwanted, 1, MPI_INT, job.nodes[node], SHDX_TAG_CONNECT,
                job.all, MPI_STATUS_IGNORE);
  connections[node].state = OPEN;
  return SHDX_SUCCESS;
}

int
SHDX_Send (int node, const char *operation, const SHDX_Digit *a, const SHDX_Digit *b, int n_digits)
{
  const int problem = check_state (node, OPEN);
  ShdxRequest request = { (guint16) n_digits,
                          operation != NULL ? icn_operation_parse (operation, NULL)
                                            : ICN_OPERATION_NONE,
                          { 0 } };

  if (problem != SHDX_SUCCESS)
    return problem;
  if (request.operation == ICN_OPERATION_NONE)
    return SHDX_ERR_OPERATION;
  if (n_digits < 1 || !icn_optical_check_request (request.operation, n_digits, NULL))
    return SHDX_ERR_WIDTH;
  for (int i = 0; i < n_digits; i++)
    {
      if (ABS (a[i]) > 1 || ABS (b[i]) > 1)
        return SHDX_ERR_DIGIT;
      request.digits[i] = a[i];
      request.digits[n_digits + i] = b[i];
    }

  /* The receive is posted first, so the server does not have to wait for SHDX_Recv(). */
  MPI_Irecv (&connections[node].reply, sizeof (ShdxReply), MPI_BYTE, job.nodes[node],
             SHDX_TAG_REQUEST, job.all, &connections[node].answer);
  MPI_Send (&request, (int) offsetof (ShdxRequest, digits) + 2 * n_digits, MPI_BYTE,
            job.nodes[node], SHDX_TAG_REQUEST, job.all);
  connections[node].state = ASKED;
  return SHDX_SUCCESS;
}

int
SHDX_Recv (int node, SHDX_Digit *result, int capacity, SHDX_Status *status)
{
  const int problem = check_state (node, ASKED);

  if (problem != SHDX_SUCCESS)
    return problem;

  const ShdxReply *reply = &connections[node].reply;

  MPI_Wait (&connections[node].answer, MPI_STATUS_IGNORE);
  if (status != NULL)
    *status = (SHDX_Status){ reply->n_digits, reply->waited, reply->reconfigured };
  if (capacity < reply->n_digits)
    return SHDX_ERR_WIDTH;
  memcpy (result, reply->digits, reply->n_digits);
  connections[node].state = OPEN;
  return SHDX_SUCCESS;
}

int
SHDX_Disconnect (int node)
{
  SHDX_Digit dropped[SHDX_MAX_DIGITS];

  SHDX_Recv (node, dropped, SHDX_MAX_DIGITS, NULL);

  const int problem = check_state (node, OPEN);

  if (problem != SHDX_SUCCESS)
    return problem;
  tell (node, SHDX_TAG_DISCONNECT);
  connections[node].state = CLOSED;
  return SHDX_SUCCESS;
}

int
SHDX_Finalize (void)
{
  if (phase != JOINED)
    return SHDX_ERR_ORDER;
  for (int node = 0; node < job.n_nodes; node++)
    {
      SHDX_Disconnect (node);
      tell (node, SHDX_TAG_FINALIZE);
    }
  shdx_job_leave (&job);
  phase = AFTER;
  return SHDX_SUCCESS;
}
