/* Paull's algorithm for a Clos network. Connections are made one at a time, each in a slot, which
 * is a middle switch in some pass. If no slot is free at both of a connection's edge switches, each
 * still has a free slot, and a chain of earlier connections swaps between those two. The number of
 * slots needed is therefore the number of connections at the busiest edge switch. */

#include "engine/permutation/icn-bench-private.h"

typedef struct
{
  IcnBench *bench;
  GArray *middles; /* guint32: the positions of the working middle switches */
  guint n_slots;
  guint32 *slots;   /* by connection */
  guint32 *holders; /* by edge switch and slot: a connection, or ICN_NONE */
} Board;

static gboolean
has_failed (const IcnBench *self, guint32 router)
{
  return self->failed != NULL && self->failed[self->network->n_channels + router];
}

/* Returns the input switch (@end 0) or the output switch (1) of @connection, among all 2r. */
static guint
find_edge (const IcnBench *self, guint32 connection, guint end)
{
  const IcnConnection *ends = icn_bench_get_connection (self, connection);

  return (end == 0 ? ends->source : self->network->n_terminals + ends->destination)
         / self->network->stages[0].n_inputs;
}

static guint32 *
get_holders (const Board *self, guint32 connection, guint end)
{
  return &self->holders[(gsize) find_edge (self->bench, connection, end) * self->n_slots];
}

static guint32
get_middle (const Board *self, guint slot)
{
  return g_array_index (self->middles, guint32, slot % self->middles->len);
}

static void
put (Board *self, guint32 connection, guint slot)
{
  self->slots[connection] = slot;
  get_holders (self, connection, 0)[slot] = get_holders (self, connection, 1)[slot] = connection;
  icn_bench_add_move (self->bench, (IcnStepMove){ connection, get_middle (self, slot),
                                                  self->bench->network->n_levels });
}

/* Frees slot @a at the output switch of @connection, where @b is free. The chain cannot reach the
 * connection's input switch, because it enters input switches by @a, which is free there. */
static void
swap_chain (Board *self, guint32 connection, guint a, guint b)
{
  g_autoptr (GArray) chain = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint end = 1;
       (connection = get_holders (self, connection, end)[end == 1 ? a : b]) != ICN_NONE; end = !end)
    g_array_append_val (chain, connection);
  for (guint i = 0; i < chain->len; i++)
    {
      const guint32 c = g_array_index (chain, guint32, i);

      get_holders (self, c, 0)[self->slots[c]] = get_holders (self, c, 1)[self->slots[c]] =
          ICN_NONE;
    }
  for (guint i = 0; i < chain->len; i++)
    put (self, g_array_index (chain, guint32, i), i % 2 == 0 ? b : a);
}

static guint
find_free_slot (const Board *self, const guint32 *one, const guint32 *other)
{
  guint slot = 0;

  while (slot < self->n_slots && (one[slot] != ICN_NONE || other[slot] != ICN_NONE))
    slot++;
  return slot;
}

static void
make_connection (Board *self, guint32 connection)
{
  const guint32 *at_input = get_holders (self, connection, 0);
  const guint32 *at_output = get_holders (self, connection, 1);
  guint slot = find_free_slot (self, at_input, at_output);

  if (slot == self->n_slots)
    {
      const guint other = find_free_slot (self, at_output, at_output);

      slot = find_free_slot (self, at_input, at_input);

      IcnStep step = { .kind = ICN_STEP_BLOCK,
                       .connection = connection,
                       .middles = { get_middle (self, slot), get_middle (self, other) } };

      icn_bench_add_step (self->bench, step);
      step.kind = ICN_STEP_REARRANGE;
      icn_bench_add_step (self->bench, step);
      swap_chain (self, connection, slot, other);
    }
  icn_bench_add_step (self->bench, (IcnStep){ .kind = ICN_STEP_CONNECT, .connection = connection });
  put (self, connection, slot);
}

static guint
count_busiest (const IcnBench *self)
{
  g_autofree guint *counts = g_new0 (guint, (gsize) 2 * self->network->stages[0].n_switches);
  guint most = 0;

  for (guint32 c = 0; c < self->connections->len; c++)
    for (guint end = 0; end < 2; end++)
      {
        const guint count = ++counts[find_edge (self, c, end)];

        most = MAX (most, count);
      }
  return most;
}

static void
place_given (Board *self)
{
  for (guint32 c = 0; c < self->bench->connections->len; c++)
    {
      const guint32 via = icn_bench_get_connection (self->bench, c)->via;

      self->slots[c] = ICN_NONE;
      for (guint slot = 0; via != ICN_NONE && slot < self->middles->len; slot++)
        if (get_middle (self, slot) == via)
          {
            if (self->bench->steps->len == 0)
              icn_bench_add_step (self->bench,
                                  (IcnStep){ .kind = ICN_STEP_GIVEN, .connection = ICN_NONE });
            put (self, c, slot);
          }
    }
}

void
icn_rearranging_route (IcnBench *self)
{
  const IcnStage *stages = self->network->stages;
  g_autoptr (GArray) middles = g_array_new (FALSE, FALSE, sizeof (guint32));

  /* If all have failed, the last is used anyway, and its paths are later found to be broken. */
  for (guint32 m = 0; m < stages[1].n_switches; m++)
    if (!has_failed (self, stages[1].first_switch + m)
        || (middles->len == 0 && m + 1 == stages[1].n_switches))
      g_array_append_val (middles, m);

  const guint n_slots = (count_busiest (self) + middles->len - 1) / middles->len * middles->len;
  const gsize n_holders = (gsize) 2 * stages[0].n_switches * n_slots;
  g_autofree guint32 *slots = g_new0 (guint32, self->connections->len);
  g_autofree guint32 *holders = g_new (guint32, n_holders);
  Board board = { self, middles, n_slots, slots, holders };

  for (gsize i = 0; i < n_holders; i++)
    holders[i] = ICN_NONE;
  place_given (&board);
  for (guint32 c = 0; c < self->connections->len; c++)
    if (slots[c] == ICN_NONE)
      make_connection (&board, c);
  for (guint32 c = 0; c < self->connections->len; c++)
    {
      icn_bench_trace (self, c, get_middle (&board, slots[c]), icn_bench_get_path (self, c));
      self->passes[c] = slots[c] / middles->len;
    }
}

guint
icn_bench_count_rearrangements (const IcnBench *self)
{
  guint count = 0;

  for (guint i = 0; i < self->steps->len; i++)
    count += g_array_index (self->steps, IcnStep, i).kind == ICN_STEP_REARRANGE;
  return count;
}

guint
icn_bench_count_middles (const IcnBench *self)
{
  const IcnStage *stage = &self->network->stages[1];
  guint count = 0;

  for (guint m = 0; m < stage->n_switches; m++)
    count += !has_failed (self, stage->first_switch + m);
  return count;
}

IcnClosClass
icn_clos_classify (const IcnNetwork *network, guint n_middles)
{
  const guint n = network->stages[0].n_inputs;

  return n_middles >= 2 * n - 1 ? ICN_CLOS_STRICT
         : n_middles >= n       ? ICN_CLOS_REARRANGEABLE
                                : ICN_CLOS_BLOCKING;
}

/* Input switch 0 takes the first n − 1 middle switches, and output switch 0 all the others. */
char *
icn_clos_spell_rearrangement (const IcnNetwork *network)
{
  const guint n = network->stages[0].n_inputs;
  const guint m = network->stages[1].n_switches;
  g_autoptr (GArray) connections = g_array_new (FALSE, FALSE, sizeof (IcnConnection));

  if (icn_clos_classify (network, m) != ICN_CLOS_REARRANGEABLE)
    return NULL;
  for (guint32 via = 0; via < m; via++)
    {
      const IcnConnection connection = via < n - 1 ? (IcnConnection){ via, n + via, via }
                                                   : (IcnConnection){ via + 1, via + 1 - n, via };

      g_array_append_val (connections, connection);
    }
  g_array_append_vals (connections, &(IcnConnection){ n - 1, n - 1, ICN_NONE }, 1);
  return icn_mapping_spell (network, connections);
}
