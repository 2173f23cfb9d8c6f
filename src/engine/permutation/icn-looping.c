/* The looping algorithm. Two connections that share a switch of the outermost stages must take
 * different halves of a Beneš network. These constraints form loops of even length, so one choice
 * settles a whole loop. Then each half is a smaller problem of the same kind. */

#include <string.h>

#include "engine/permutation/icn-bench-private.h"

typedef enum
{
  END_INPUT,
  END_OUTPUT,
  N_ENDS
} End;

typedef struct
{
  IcnBench *bench;
  guint depth;              /* the stages that are settled at each end */
  guint32 *ways, *depths;   /* by connection */
  guint32 *lines[N_ENDS];   /* by connection: its line at this depth */
  guint32 *holders[N_ENDS]; /* by line: its connection, or ICN_NONE */
} Looping;

static void
settle (Looping *self, IcnStepKind kind, guint32 connection, guint32 cause)
{
  if (cause != ICN_NONE)
    self->ways[connection] |= ~self->ways[cause] & 1U << self->depth;
  self->depths[connection]++;
  icn_bench_add_step (self->bench,
                      (IcnStep){ .kind = kind, .connection = connection, .cause = cause });
  icn_bench_add_move (self->bench,
                      (IcnStepMove){ connection, self->ways[connection], self->depth + 1 });
}

/* Follows the loop from neighbour to neighbour, starting at @end, until it closes or meets an idle
 * line. */
static void
follow (Looping *self, guint32 connection, End end)
{
  for (;; end = !end)
    {
      const guint32 neighbour = self->holders[end][self->lines[end][connection] ^ 1];

      if (neighbour == ICN_NONE || self->depths[neighbour] > self->depth)
        return;
      settle (self, end == END_OUTPUT ? ICN_STEP_SHARE_OUTPUT : ICN_STEP_SHARE_INPUT, neighbour,
              connection);
      connection = neighbour;
    }
}

static void
assign_halves (Looping *self)
{
  const guint n_lines = self->bench->network->n_terminals;
  const guint n_connections = self->bench->connections->len;
  const guint size = n_lines >> self->depth;

  for (End end = 0; end < N_ENDS; end++)
    {
      memset (self->holders[end], 0xff, n_lines * sizeof (guint32));
      for (guint32 c = 0; c < n_connections; c++)
        self->holders[end][self->lines[end][c]] = c;
    }
  for (guint32 line = 0; line < n_lines; line++)
    {
      const guint32 c = self->holders[END_INPUT][line];

      if (c == ICN_NONE || self->depths[c] > self->depth)
        continue;
      settle (self, ICN_STEP_START_LOOP, c, ICN_NONE);
      follow (self, c, END_OUTPUT);
      follow (self, c, END_INPUT);
    }
  for (End end = 0; end < N_ENDS; end++)
    for (guint32 c = 0; c < n_connections; c++)
      {
        const guint32 place = self->lines[end][c] % size;

        self->lines[end][c] += (self->ways[c] >> self->depth) * size / 2 + place / 2 - place;
      }
}

void
icn_looping_route (IcnBench *self)
{
  const gsize n = self->network->n_terminals;
  g_autofree guint32 *room = g_new0 (guint32, 6 * n);
  Looping looping = {
    self, 0, room, room + n, { room + 2 * n, room + 3 * n }, { room + 4 * n, room + 5 * n }
  };

  for (guint32 c = 0; c < self->connections->len; c++)
    {
      looping.lines[END_INPUT][c] = icn_bench_get_connection (self, c)->source;
      looping.lines[END_OUTPUT][c] = icn_bench_get_connection (self, c)->destination;
    }
  for (; looping.depth < self->network->n_levels / 2; looping.depth++)
    assign_halves (&looping);
  icn_bench_add_step (self, (IcnStep){ .kind = ICN_STEP_SET_MIDDLE, .connection = ICN_NONE });
  for (guint32 c = 0; c < self->connections->len; c++)
    {
      icn_bench_add_move (self, (IcnStepMove){ c, looping.ways[c], self->network->n_levels });
      icn_bench_trace (self, c, looping.ways[c], icn_bench_get_path (self, c));
    }
}
