/* The heuristic of Fiduccia and Mattheyses. A pass moves routers to the other side, each at most
 * once. It always makes the move with the highest gain, even if that is negative, and at the end
 * returns to the best partition that it saw. */
#include <string.h>

#include "engine/base/icn-random.h"
#include "engine/metrics/icn-bisection-private.h"

#define BUDGET_STEPS 30000000 /* in routers and links visited */
#define MAX_STARTS 48
#define MAX_GAIN 1024 /* greater gains and losses share the outermost buckets */
#define SEED 1

/* Each side has three queues: routers with no ends, with terminals or inputs, and with outputs
 * only. The moves within one queue have much the same effect on the balance. */
#define N_QUEUES 6

typedef struct
{
  guint32 buckets[2 * MAX_GAIN + 1]; /* the first router of each gain */
  guint top;                         /* the buckets above this one are empty */
  guint length;
} Queue;

typedef struct
{
  gint32 gain; /* how many fewer links the cut would have if the router moved */
  guint32 previous, next;
  gboolean moved;
} Mover;

typedef struct
{
  IcnBisection *bisection;
  guint n_routers;
  guint8 *sides;
  Mover *movers;
  guint32 *order; /* the moves of a pass, or the routers of a starting partition */
  Queue queues[N_QUEUES];
  guint ends[2][ICN_END_KINDS];
  guint64 n_steps;
} Improver;

static Queue *
get_queue (Improver *self, guint32 router)
{
  const guint32 *ends = self->bisection->ends[router];

  return &self->queues[3 * self->sides[router] + (ends[0] > 0 ? 1 : ends[1] > 0 ? 2 : 0)];
}

static guint
get_bucket (const Mover *mover)
{
  return CLAMP (mover->gain, -MAX_GAIN, MAX_GAIN) + MAX_GAIN;
}

static void
enqueue (Improver *self, guint32 router)
{
  Queue *queue = get_queue (self, router);
  Mover *mover = &self->movers[router];
  const guint bucket = get_bucket (mover);

  mover->previous = ICN_NONE;
  mover->next = queue->buckets[bucket];
  if (mover->next != ICN_NONE)
    self->movers[mover->next].previous = router;
  queue->buckets[bucket] = router;
  queue->top = MAX (queue->top, bucket);
  queue->length++;
}

static void
dequeue (Improver *self, guint32 router)
{
  Queue *queue = get_queue (self, router);
  const Mover *mover = &self->movers[router];

  if (mover->previous != ICN_NONE)
    self->movers[mover->previous].next = mover->next;
  else
    queue->buckets[get_bucket (mover)] = mover->next;
  if (mover->next != ICN_NONE)
    self->movers[mover->next].previous = mover->previous;
  queue->length--;
}

/* Changes the side of @router, without updating the gains. */
static void
flip (Improver *self, guint32 router)
{
  for (guint kind = 0; kind < ICN_END_KINDS; kind++)
    {
      self->ends[self->sides[router]][kind] -= self->bisection->ends[router][kind];
      self->ends[!self->sides[router]][kind] += self->bisection->ends[router][kind];
    }
  self->sides[router] ^= 1;
}

/* Returns the best router to move, or ICN_NONE. A direct network may be one node out of balance. */
static guint32
choose_move (Improver *self)
{
  guint32 best = ICN_NONE;
  gint64 best_gain = G_MININT64;

  for (Queue *queue = self->queues; queue < self->queues + N_QUEUES; queue++)
    {
      if (queue->length == 0)
        continue;
      for (; queue->buckets[queue->top] == ICN_NONE; queue->top--)
        self->n_steps++;

      const guint32 router = queue->buckets[queue->top];
      flip (self, router);
      const guint surplus = icn_bisection_count_surplus (self->bisection, self->ends);
      flip (self, router);

      const gint64 gain = (gint64) self->movers[router].gain - surplus;
      if (gain > best_gain && (surplus <= 1 || !self->bisection->network->direct))
        {
          best = router;
          best_gain = gain;
        }
    }
  return best;
}

static void
move (Improver *self, guint32 router)
{
  const guint32 *first = &self->bisection->first_neighbor[router];

  dequeue (self, router);
  self->movers[router].moved = TRUE;
  flip (self, router);
  for (guint32 i = first[0]; i < first[1]; i++)
    {
      const guint32 other = self->bisection->neighbors[i];

      if (self->movers[other].moved)
        continue;
      dequeue (self, other);
      self->movers[other].gain += self->sides[other] == self->sides[router] ? -2 : 2;
      enqueue (self, other);
    }
  self->n_steps += 8 + 2 * (first[1] - first[0]);
}

/* Returns the number of links between the sides. */
static guint
begin_pass (Improver *self)
{
  const IcnBisection *bisection = self->bisection;
  guint n_cut_ends = 0;

  memset (self->ends, 0, sizeof self->ends);
  for (Queue *queue = self->queues; queue < self->queues + N_QUEUES; queue++)
    {
      memset (queue->buckets, 0xff, sizeof queue->buckets);
      queue->top = queue->length = 0;
    }
  for (guint32 r = 0; r < self->n_routers; r++)
    {
      const guint32 *first = &bisection->first_neighbor[r];
      guint n_across = 0;

      for (guint32 i = first[0]; i < first[1]; i++)
        n_across += self->sides[bisection->neighbors[i]] != self->sides[r];
      n_cut_ends += n_across;
      self->movers[r] = (Mover){ .gain = (gint32) (2 * n_across) - (gint32) (first[1] - first[0]) };
      enqueue (self, r);
      for (guint kind = 0; kind < ICN_END_KINDS; kind++)
        self->ends[self->sides[r]][kind] += bisection->ends[r][kind];
    }
  self->n_steps += 4 * self->n_routers + bisection->first_neighbor[self->n_routers];
  return n_cut_ends / 2;
}

static gboolean
may_go_on (const Improver *self)
{
  return self->n_steps < BUDGET_STEPS && self->bisection->cost > self->bisection->least_cost
         && !g_cancellable_is_cancelled (self->bisection->cancellable);
}

/* Returns whether the pass improved the partition. */
static gboolean
run_pass (Improver *self)
{
  const guint patience = 256 + self->n_routers / 16;
  guint n_cut = begin_pass (self);
  guint best_cost = icn_bisection_get_cost (
      self->bisection, n_cut, icn_bisection_count_surplus (self->bisection, self->ends));
  guint n_moves = 0, n_kept = 0;

  while (n_moves < n_kept + patience && may_go_on (self))
    {
      const guint32 router = choose_move (self);

      if (router == ICN_NONE)
        break;
      n_cut -= self->movers[router].gain;
      move (self, router);
      self->order[n_moves++] = router;

      const guint cost = icn_bisection_get_cost (
          self->bisection, n_cut, icn_bisection_count_surplus (self->bisection, self->ends));
      if (cost < best_cost)
        {
          best_cost = cost;
          n_kept = n_moves;
        }
    }
  while (n_moves > n_kept)
    flip (self, self->order[--n_moves]);
  return n_kept > 0;
}

/* Puts routers on side 1 until it has half of the ends. They are taken breadth first from a random
 * router, or else in a random order. */
static void
choose_start (Improver *self, guint64 key, gboolean breadth_first)
{
  const IcnBisection *bisection = self->bisection;
  const guint wanted = bisection->n_kinds * bisection->network->n_terminals / 2;
  guint n_ends = 0, n_listed = 0, n_draws = 0;

  for (guint32 r = 0; r < self->n_routers; r++)
    self->movers[r].moved = FALSE;
  memset (self->sides, 0, self->n_routers);
  for (guint n_taken = 0; n_ends < wanted; n_taken++)
    {
      while (n_listed == n_taken)
        {
          const guint32 r = icn_random_below (icn_random_bits (key, n_draws++), self->n_routers);

          if (!self->movers[r].moved)
            self->order[n_listed++] = r;
          self->movers[r].moved = TRUE;
        }

      const guint32 router = self->order[n_taken];
      const guint32 *first = &bisection->first_neighbor[router];
      self->sides[router] = 1;
      n_ends += bisection->ends[router][0] + bisection->ends[router][1];
      for (guint32 i = first[0]; breadth_first && i < first[1]; i++)
        if (!self->movers[bisection->neighbors[i]].moved)
          {
            self->order[n_listed++] = bisection->neighbors[i];
            self->movers[bisection->neighbors[i]].moved = TRUE;
          }
    }
  self->n_steps += n_draws + self->n_routers + bisection->first_neighbor[self->n_routers];
}

void
icn_bisection_improve (IcnBisection *self)
{
  const guint n = self->network->n_routers;
  g_autofree guint8 *sides = g_memdup2 (self->sides, n);
  g_autofree Mover *movers = g_new (Mover, n);
  g_autofree guint32 *order = g_new (guint32, n);
  g_autofree Improver *improver = g_new (Improver, 1);

  *improver = (Improver){
    .bisection = self, .n_routers = n, .sides = sides, .movers = movers, .order = order
  };
  for (guint start = 0; start < MAX_STARTS && may_go_on (improver); start++)
    {
      if (start > 0)
        choose_start (improver, icn_random_bits (SEED, start), start % 3 != 0);
      while (may_go_on (improver) && run_pass (improver))
        continue;
      icn_bisection_offer (self, sides);
    }
}
