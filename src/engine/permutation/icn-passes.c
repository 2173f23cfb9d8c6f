/* Splits connections into passes, in each of which no two share a line. */

#include "engine/permutation/icn-bench-private.h"

#define REFILL_WORK 2000000 /* lines looked at */
#define MAX_REFILLS 60

typedef struct
{
  IcnBench *bench;
  guint n_ways;
  guint32 *stamps; /* by channel: the latest filling of a pass that took it */
  guint32 stamp;
  guint64 work;
} Filler;

static gboolean
is_free (Filler *self, const guint32 *path)
{
  for (guint s = 1; s < self->bench->network->n_levels; s++, self->work++)
    if (self->stamps[path[s]] == self->stamp)
      return FALSE;
  return !icn_bench_is_broken (self->bench, path);
}

/* Keeps the connection's path if it is free, and otherwise takes the first free path. */
static gboolean
find_path (Filler *self, guint32 connection)
{
  guint32 *path = icn_bench_get_path (self->bench, connection);
  guint32 other[ICN_MAX_STAGES + 1];

  if (is_free (self, path))
    return TRUE;
  for (guint way = 0; self->n_ways > 1 && way < self->n_ways; way++)
    {
      icn_bench_trace (self->bench, connection, way, other);
      if (is_free (self, other))
        {
          icn_bench_trace (self->bench, connection, way, path);
          return TRUE;
        }
    }
  return FALSE;
}

static void
occupy (Filler *self, guint32 connection, guint pass)
{
  self->bench->passes[connection] = pass;
  for (guint s = 1; s < self->bench->network->n_levels; s++)
    self->stamps[icn_bench_get_path (self->bench, connection)[s]] = self->stamp;
}

/* Moves each connection in @waiting (guint32) to the first pass with room. The first @n_begun
 * passes already have connections. */
static void
fill (Filler *self, GArray *waiting, guint n_begun)
{
  IcnBench *bench = self->bench;
  guint pass = 0;

  for (; waiting->len > 0; pass++)
    {
      guint n_left = 0;

      self->stamp++;
      for (guint32 c = 0; pass < n_begun && c < bench->connections->len; c++)
        if (bench->passes[c] == pass)
          occupy (self, c, pass);
      for (guint i = 0; i < waiting->len; i++)
        {
          const guint32 c = g_array_index (waiting, guint32, i);

          if (find_path (self, c))
            occupy (self, c, pass);
          else
            g_array_index (waiting, guint32, n_left++) = c;
        }
      g_array_set_size (waiting, n_left);
    }
  bench->n_passes = MAX (pass, n_begun);
}

static gint
compare_passes_downwards (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint32 *passes = data;

  return (int) passes[*(const guint32 *) b] - (int) passes[*(const guint32 *) a];
}

/* Filling again, pass by pass from the last, never needs more passes and often fewer. */
static void
refill (Filler *self)
{
  IcnBench *bench = self->bench;
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 c = 0; c < bench->connections->len; c++)
    if (bench->passes[c] != ICN_NONE)
      g_array_append_val (waiting, c);
  g_array_sort_with_data (waiting, compare_passes_downwards, bench->passes);
  fill (self, waiting, 0);
}

static guint
divide_up (guint count, guint share)
{
  return share > 0 ? (count + share - 1) / share : 0;
}

/* Returns a lower bound on the passes: each pass can use every working line once. If each pair has
 * one path, each line gives a bound. The lines of each edge switch, and of each stage, also give a
 * bound together. */
static guint
bound_passes (const IcnBench *self)
{
  const IcnNetwork *network = self->network;
  g_autofree guint *loads = g_new0 (guint, network->n_channels);
  g_autofree guint *edges = g_new0 (guint, (gsize) 2 * network->n_routers); /* load, lines */
  guint stage_lines[ICN_MAX_STAGES] = { 0 };
  guint least = self->n_lost < self->connections->len;

  for (guint32 c = 0; c < self->connections->len; c++)
    for (guint s = 1; self->passes[c] != ICN_NONE && s < network->n_levels; s++)
      loads[icn_bench_get_path (self, c)[s]]++;
  for (const IcnLink *link = network->links; link < network->links + network->n_links; link++)
    {
      const guint works = self->failed == NULL || !self->failed[link->forward];
      const gsize edge = network->routers[link->from].level == 0 ? link->from : link->to;

      if (network->tag_routed)
        least = MAX (least, loads[link->forward]);
      stage_lines[network->routers[link->from].level] += works;
      edges[2 * edge] += loads[link->forward];
      edges[2 * edge + 1] += works;
    }
  for (gsize r = 0; r < network->n_routers; r++)
    if (network->routers[r].level == 0 || network->routers[r].level == network->n_levels - 1)
      least = MAX (least, divide_up (edges[2 * r], edges[2 * r + 1]));
  for (guint s = 0; s + 1 < network->n_levels; s++)
    least = MAX (least, divide_up (self->connections->len - self->n_lost, stage_lines[s]));
  return least;
}

/* Numbers the passes that are in use in the order of their first connections. */
static void
renumber (IcnBench *self)
{
  g_autofree guint32 *numbers = g_new0 (guint32, self->n_passes + 1);

  self->n_passes = 0;
  for (guint32 c = 0; c < self->connections->len; c++)
    if (self->passes[c] != ICN_NONE)
      {
        if (numbers[self->passes[c]] == 0)
          numbers[self->passes[c]] = ++self->n_passes;
        self->passes[c] = numbers[self->passes[c]] - 1;
      }
}

void
icn_passes_split (IcnBench *self)
{
  g_autofree guint32 *stamps = g_new0 (guint32, self->network->n_channels);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint32));
  Filler filler = { self, icn_bench_count_ways (self), stamps, 1, 0 };
  guint n_begun = 0;

  for (guint32 c = 0; c < self->connections->len; c++)
    if (self->passes[c] != ICN_NONE)
      n_begun = MAX (n_begun, self->passes[c] + 1);
    else if (find_path (&filler, c))
      g_array_append_val (waiting, c);
    else
      self->n_lost++;
  fill (&filler, waiting, n_begun);
  renumber (self);
  self->least_passes = bound_passes (self);
  for (guint i = 0;
       i < MAX_REFILLS && self->n_passes > self->least_passes && filler.work < REFILL_WORK; i++)
    refill (&filler);
  if (self->n_passes > self->least_passes)
    icn_pass_search_improve (self);
  renumber (self);
}
