/* Heat spreads over a plate that wraps around at its edges. This is a five-point stencil with one
 * tile per rank. It is an ordinary MPI program, meant as an example to record.
 *
 * ↵  mpirun -n 4 heat [ITERATIONS] */

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

#define SIDE 32 /* the side of a tile, not counting its halo */

typedef double Tile[SIDE + 2][SIDE + 2];

static void
exchange_halos (Tile tile, MPI_Datatype column, MPI_Comm grid)
{
  MPI_Request requests[4];
  int north = 0, south = 0, west = 0, east = 0;

  MPI_Cart_shift (grid, 0, 1, &north, &south);
  MPI_Cart_shift (grid, 1, 1, &west, &east);
  MPI_Irecv (&tile[0][1], SIDE, MPI_DOUBLE, north, 0, grid, &requests[0]);
  MPI_Irecv (&tile[SIDE + 1][1], SIDE, MPI_DOUBLE, south, 1, grid, &requests[1]);
  MPI_Isend (&tile[SIDE][1], SIDE, MPI_DOUBLE, south, 0, grid, &requests[2]);
  MPI_Isend (&tile[1][1], SIDE, MPI_DOUBLE, north, 1, grid, &requests[3]);
  MPI_Sendrecv (&tile[1][SIDE], 1, column, east, 2, &tile[1][0], 1, column, west, 2, grid,
                MPI_STATUS_IGNORE);
  MPI_Sendrecv (&tile[1][1], 1, column, west, 3, &tile[1][SIDE + 1], 1, column, east, 3, grid,
                MPI_STATUS_IGNORE);
  MPI_Waitall (4, requests, MPI_STATUSES_IGNORE);
}

/* Returns the heat in the tile. */
static double
relax (Tile from, Tile to)
{
  double heat = 0;

  for (int y = 1; y <= SIDE; y++)
    for (int x = 1; x <= SIDE; x++)
      {
        to[y][x] =
            (from[y][x] + from[y - 1][x] + from[y + 1][x] + from[y][x - 1] + from[y][x + 1]) / 5;
        heat += to[y][x];
      }
  return heat;
}

int
main (int argc, char **argv)
{
  static Tile tiles[2];
  const long n_iterations = argc > 1 ? strtol (argv[1], NULL, 10) : 10;
  int size = 0, rank = 0, shape[2] = { 0, 0 };
  MPI_Datatype column = MPI_DATATYPE_NULL;
  MPI_Comm grid = MPI_COMM_NULL;
  double heat = 0, total = 0;

  MPI_Init (&argc, &argv);
  MPI_Comm_size (MPI_COMM_WORLD, &size);
  MPI_Dims_create (size, 2, shape);
  MPI_Cart_create (MPI_COMM_WORLD, 2, shape, (const int[]){ 1, 1 }, 1, &grid);
  MPI_Comm_rank (grid, &rank);
  MPI_Type_vector (SIDE, 1, SIDE + 2, MPI_DOUBLE, &column);
  MPI_Type_commit (&column);

  tiles[0][1][1] = rank == 0 ? 100 : 0;
  for (long i = 0; i < n_iterations; i++)
    {
      exchange_halos (tiles[i % 2], column, grid);
      heat = relax (tiles[i % 2], tiles[1 - i % 2]);
    }
  MPI_Reduce (&heat, &total, 1, MPI_DOUBLE, MPI_SUM, 0, grid);
  if (rank == 0)
    printf ("The plate holds %.3f of the 100 units of heat.\n", total);

  MPI_Type_free (&column);
  MPI_Comm_free (&grid);
  MPI_Finalize ();
  return 0;
}
