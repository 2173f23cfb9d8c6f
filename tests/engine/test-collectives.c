/* Collectives, as the simulator carries them out: data is followed along the messages in the order
 * in which the ranks really send and receive them. */

#include <math.h>
#include <string.h>

#include "engine/sim/icn-ranks.h"
#include "engine/workload/icn-collectives.h"
#include "icn-test-variants.h"

#define MAX_RANKS 24
#define BYTES 48

/* By block: a bit for each rank whose contribution is in it. */
typedef struct
{
  guint32 blocks[MAX_RANKS];
} Memory;

typedef struct
{
  IcnCollective collective;
  const IcnSchedule *schedule;
  Memory ranks[MAX_RANKS];
  Memory *parcels; /* by message */
} Machine;

static guint32
get_block (const Machine *machine, guint32 rank)
{
  return machine->schedule->blocks != NULL ? machine->schedule->blocks[rank] : rank;
}

static gboolean
gathers (IcnCollectiveKind kind)
{
  return kind == ICN_GATHER || kind == ICN_ALL_GATHER;
}

static gboolean
deals (IcnCollectiveKind kind)
{
  return kind == ICN_SCATTER || kind == ICN_ALL_TO_ALL;
}

static void
fill_memories (Machine *machine)
{
  const IcnCollectiveKind kind = machine->collective.kind;

  for (guint32 rank = 0; rank < machine->collective.n_members; rank++)
    for (guint32 block = 0; block < machine->collective.n_members; block++)
      if (kind == ICN_BROADCAST || kind == ICN_SCATTER
              ? rank == machine->collective.root
              : !gathers (kind) || block == get_block (machine, rank))
        machine->ranks[rank].blocks[block] = 1U << rank;
}

/* What is dealt out leaves its sender. The bytes must be those of what is really moved. */
static void
pack (Machine *machine, guint32 message)
{
  const IcnTransfer *transfer = &g_array_index (machine->schedule->transfers, IcnTransfer, message);
  const IcnCollective *collective = &machine->collective;
  guint n_pieces = 0;

  for (guint i = 0; i < transfer->n_blocks; i++)
    {
      const guint32 block = (transfer->first_block + i) % collective->n_members;
      guint32 *held = &machine->ranks[transfer->from].blocks[block];

      g_assert_cmpuint (*held, !=, 0);
      n_pieces += (guint) __builtin_popcount (*held);
      machine->parcels[message].blocks[block] = *held;
      *held = deals (collective->kind) ? 0 : *held;
    }
  if (deals (collective->kind) || gathers (collective->kind))
    g_assert_cmpfloat (transfer->bytes, ==, n_pieces * BYTES);
  else if (collective->kind != ICN_BARRIER)
    g_assert_cmpfloat_with_epsilon (transfer->bytes,
                                    (double) BYTES * transfer->n_blocks / collective->n_members, 1);
}

static void
unpack (Machine *machine, guint32 message)
{
  const IcnTransfer *transfer = &g_array_index (machine->schedule->transfers, IcnTransfer, message);
  const IcnCollectiveKind kind = machine->collective.kind;
  guint32 *const held = machine->ranks[transfer->to].blocks;

  for (guint32 block = 0; block < machine->collective.n_members; block++)
    {
      const guint32 piece = machine->parcels[message].blocks[block];

      if (transfer->combines)
        g_assert_cmpuint (held[block] & piece, ==, 0);
      if (piece != 0)
        held[block] =
            transfer->combines || deals (kind) || kind == ICN_BARRIER ? held[block] | piece : piece;
      /* At a barrier, a message tells of all that its sender has heard from. */
      for (guint32 other = 0;
           kind == ICN_BARRIER && !transfer->combines && other < machine->collective.n_members;
           other++)
        held[other] |= piece;
    }
}

static void
check_memories (const Machine *machine)
{
  const IcnCollective *collective = &machine->collective;
  const IcnCollectiveKind kind = collective->kind;
  const guint32 all = (1U << collective->n_members) - 1;

  for (guint32 rank = 0; rank < collective->n_members; rank++)
    for (guint32 other = 0; other < collective->n_members; other++)
      if (deals (kind) ? other == rank
                       : (kind != ICN_REDUCE && kind != ICN_GATHER) || rank == collective->root)
        g_assert_cmpuint (machine->ranks[rank].blocks[get_block (machine, other)], ==,
                          gathers (kind)                                 ? 1U << other
                          : kind == ICN_BROADCAST || kind == ICN_SCATTER ? 1U << collective->root
                                                                         : all);
}

/* An operation ends as the rank's next begins. */
static void
follow_data (Machine *machine, const IcnWorkload *workload, const IcnSim *sim)
{
  g_autofree guint32 *next_ops =
      g_memdup2 (workload->first_ops, workload->n_ranks * sizeof (guint32));

  for (guint32 cycle = 0; cycle <= icn_sim_get_ranks_tally (sim)->completion_cycle; cycle++)
    for (guint32 rank = 0; rank < workload->n_ranks; rank++)
      for (guint32 *next = &next_ops[rank]; *next < workload->first_ops[rank + 1]; ++*next)
        {
          const IcnOp *op = icn_workload_get_op (workload, *next);

          if ((*next + 1 < workload->first_ops[rank + 1] ? icn_sim_get_op_cycle (sim, *next + 1)
                                                         : icn_sim_get_finish_cycle (sim, rank))
              > cycle)
            break;
          if (op->kind == ICN_OP_RECEIVE)
            g_assert_cmpuint (icn_sim_get_message (sim, op->value)->ready_cycle, <=, cycle);
          (op->kind == ICN_OP_SEND ? pack : unpack) (machine, op->value);
        }
}

/* The textbook's counts of messages, and in *@n_rounds of rounds. */
static guint
count_messages (const IcnCollective *collective, guint *n_rounds)
{
  const IcnCollectiveKind kind = collective->kind;
  const guint p = collective->n_members;
  const guint up = (guint) ceil (log2 (p));
  const guint down = (guint) floor (log2 (p));
  const guint laps =
      kind == ICN_ALL_REDUCE || kind == ICN_ALL_GATHER || kind == ICN_BARRIER ? 2 : 1;
  const gboolean rooted = laps == 1 && kind != ICN_ALL_TO_ALL;

  *n_rounds = laps * (p - 1);
  if (collective->algorithm == ICN_ALGORITHM_ROW_COLUMN)
    *n_rounds = laps
                * (3
                   + (guint) (ceil (log2 (collective->nin->nin_sizes[0] - 1))
                              + ceil (log2 (collective->nin->nin_sizes[1] - 1))));
  else if (collective->algorithm == ICN_ALGORITHM_BINOMIAL
           || (collective->algorithm == ICN_ALGORITHM_RECURSIVE_DOUBLING && rooted))
    *n_rounds = laps * up;
  else if (collective->algorithm == ICN_ALGORITHM_RECURSIVE_DOUBLING)
    {
      *n_rounds = kind == ICN_ALL_REDUCE ? down + 2 * (up - down) : up;
      return kind == ICN_ALL_REDUCE ? (down << down) + 2 * (p - (1U << down)) : p * up;
    }
  else if (kind == ICN_ALL_TO_ALL
           || (collective->algorithm != ICN_ALGORITHM_LINEAR && !rooted && kind != ICN_BARRIER))
    {
      *n_rounds = collective->algorithm == ICN_ALGORITHM_LINEAR
                      ? p > 1
                      : (kind == ICN_ALL_REDUCE ? 2 : 1) * (p - 1);
      return (kind == ICN_ALL_REDUCE ? 2 : 1) * p * (p - 1);
    }
  return laps * (p - 1);
}

static void
check_collective (const char *network, IcnCollective collective)
{
  g_autoptr (IcnSetup) bare = icn_test_setup_new_printf (
      "%s workload=%s ranks=%u", network, icn_workload_collectives[collective.kind].id,
      collective.n_members);

  if (!icn_collective_offers (bare->traffic->workload, collective.algorithm))
    return;

  g_autoptr (IcnSetup) setup =
      icn_test_setup_new_printf ("%s workload=%s algorithm=%s ranks=%u root=%u message-bytes=%d",
                                 network, icn_workload_collectives[collective.kind].id,
                                 icn_param_algorithm.choices[collective.algorithm].id,
                                 collective.n_members, collective.root, BYTES);
  const IcnWorkload *workload = setup->traffic->workload;
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  guint n_rounds = 0;

  collective.nin = setup->network;

  g_autoptr (IcnSchedule) schedule = icn_collective_schedule (&collective, NULL);
  g_autofree Memory *parcels = g_new0 (Memory, schedule->transfers->len + 1);
  Machine machine = { .collective = collective, .schedule = schedule, .parcels = parcels };

  g_test_message ("%s: %s by %s among %u", network, workload->kind->id, workload->algorithm,
                  collective.n_members);
  g_assert_cmpint (run->status, ==, ICN_RUN_FINISHED);
  g_assert_cmpuint (icn_sim_get_ranks_tally (run->sim)->n_finished_ranks, ==, collective.n_members);
  g_assert_cmpuint (icn_sim_get_ranks_tally (run->sim)->n_delivered, ==,
                    count_messages (&collective, &n_rounds));
  g_assert_cmpuint (workload->n_rounds, ==, n_rounds);
  fill_memories (&machine);
  follow_data (&machine, workload, run->sim);
  check_memories (&machine);
}

static void
test_data (void)
{
  const struct
  {
    const char *network;
    guint n_ranks;
    guint32 root;
  } cases[] = { { "size=2x2", 1, 0 },
                { "size=2x2", 2, 1 },
                { "topology=ring nodes=5", 5, 3 },
                { "topology=omega", 8, 0 },
                { "topology=torus rank-map=random", 13, 12 },
                { "router=pipelined routing=duato packet-flits=2", 16, 5 },
                { "topology=nin size=4x4", 24, 7 },
                { "topology=nin size=5x2", 13, 12 },
                { "topology=nin size=2x2", 4, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (IcnCollectiveKind kind = 0; kind < ICN_N_COLLECTIVES; kind++)
      for (IcnAlgorithm algorithm = ICN_ALGORITHM_LINEAR; algorithm <= ICN_ALGORITHM_ROW_COLUMN;
           algorithm++)
        check_collective (cases[i].network, (IcnCollective){ kind, algorithm, cases[i].n_ranks,
                                                             cases[i].root, BYTES, NULL });
}

/* 2⌈log₂(k − 1)⌉ + 3 steps, in which no two messages share a channel. */
static void
test_nin_broadcast (void)
{
  for (guint k = 3; k <= 9; k += 3)
    for (guint32 root = 0; root < 2 * k * (k - 1); root += 5)
      {
        g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
            "topology=nin size=%ux%u workload=broadcast algorithm=row-column root=%u", k, k, root);
        const IcnWorkload *workload = setup->traffic->workload;

        g_assert_cmpuint (workload->n_rounds, ==, 2 * (guint) ceil (log2 (k - 1)) + 3);
        for (guint round = 0; round < workload->n_rounds; round++)
          {
            g_autoptr (GString) packets = g_string_new (NULL);

            for (guint32 m = 0; m < workload->messages->len; m++)
              if (icn_workload_get_message (workload, m)->round == round)
                g_string_append_printf (packets, "%u-%u,",
                                        icn_workload_get_message (workload, m)->from,
                                        icn_workload_get_message (workload, m)->to);

            g_autoptr (IcnSetup) step = icn_test_setup_new_printf (
                "topology=nin size=%ux%u packet-flits=1 packets=%s", k, k, packets->str);
            g_autoptr (IcnRun) run = icn_test_run_new (step);

            for (guint32 c = 0; c < step->network->n_channels; c++)
              g_assert_cmpuint (icn_sim_get_channel_flits (run->sim, c), <=, 1);
          }
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collectives/data", test_data);
  g_test_add_func ("/collectives/nin-broadcast", test_nin_broadcast);
  return g_test_run ();
}
