#include "mpi/shdx/shdx-job.h"

gboolean
shdx_job_join (ShdxJob *self, ShdxRole role, GError **error)
{
  const int serves = role == SHDX_ROLE_SERVER;
  int size = 0;

  MPI_Comm_size (MPI_COMM_WORLD, &size);

  g_autofree int *serving = g_new (int, size);

  MPI_Allgather (&serves, 1, MPI_INT, serving, 1, MPI_INT, MPI_COMM_WORLD);
  self->n_nodes = 0;
  for (int rank = 0; rank < size; rank++)
    {
      if (serving[rank] && self->n_nodes < SHDX_MAX_NODES)
        self->nodes[self->n_nodes] = rank;
      self->n_nodes += serving[rank];
    }
  if (!icn_optical_check_nodes (self->n_nodes, error))
    return FALSE;

  self->n_clients = size - self->n_nodes;
  MPI_Comm_dup (MPI_COMM_WORLD, &self->all);
  MPI_Comm_set_errhandler (self->all, MPI_ERRORS_ARE_FATAL);
  MPI_Comm_split (MPI_COMM_WORLD, serves, 0, &self->peers);
  return TRUE;
}

void
shdx_job_leave (ShdxJob *self)
{
  MPI_Comm_free (&self->peers);
  MPI_Comm_free (&self->all);
}
