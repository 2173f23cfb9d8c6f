/* Finds the fewest passes by backtracking. The connection with the fewest choices of path and pass
 * goes first. Connections that cannot meet are searched separately. The problem is as hard as graph
 * colouring, so the work has a fixed limit, which also keeps the result reproducible. */

#include "engine/permutation/icn-bench-private.h"

#define SEARCH_WORK 8000000 /* lines looked at */
#define MAX_PASSES 63

typedef enum
{
  OUTCOME_FOUND,
  OUTCOME_IMPOSSIBLE,
  OUTCOME_UNKNOWN
} Outcome;

/* What is being tried at one depth. */
typedef struct
{
  guint32 way, pass;
  guint n_open; /* passes worth trying: those used by earlier choices, plus one */
} Choice;

typedef struct
{
  IcnBench *bench;
  guint n_ways, length; /* of a path */
  guint32 *paths;       /* by connection and way */
  guint64 *taken;       /* by channel, one bit per pass */
  Choice *choices;
  guint64 work;
} Search;

static guint32 *
get_path (const Search *self, guint32 connection, guint way)
{
  return &self->paths[((gsize) connection * self->n_ways + way) * self->length];
}

static guint64
find_free_passes (Search *self, guint32 connection, guint way, guint n_open)
{
  const guint32 *path = get_path (self, connection, way);
  guint64 taken = 0;

  for (guint s = 0; s < self->length; s++)
    taken |= self->taken[path[s]];
  self->work += self->length;
  return ~taken & (((guint64) 1 << n_open) - 1);
}

static void
flip (Search *self, guint32 connection, const Choice *choice)
{
  for (guint s = 0; s < self->length; s++)
    self->taken[get_path (self, connection, choice->way)[s]] ^= (guint64) 1 << choice->pass;
}

static void
put_tightest_first (Search *self, guint32 *members, guint n_members, guint n_open)
{
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < n_members && fewest > 0; i++)
    {
      const guint32 member = members[i];
      guint n_choices = 0;

      for (guint way = 0; way < self->n_ways; way++)
        n_choices += __builtin_popcountll (find_free_passes (self, member, way, n_open));
      if (n_choices < fewest)
        {
          fewest = n_choices;
          members[i] = members[0];
          members[0] = member;
        }
    }
}

/* Advances @choice to the first free choice, which may be the current one. */
static gboolean
advance (Search *self, guint32 connection, Choice *choice)
{
  for (; choice->way < self->n_ways; choice->way++, choice->pass = 0)
    {
      const guint64 passes =
          find_free_passes (self, connection, choice->way, choice->n_open) >> choice->pass;

      if (passes != 0)
        {
          choice->pass += __builtin_ctzll (passes);
          return TRUE;
        }
    }
  return FALSE;
}

/* After OUTCOME_IMPOSSIBLE, no line is left taken. */
static Outcome
search (Search *self, guint32 *members, guint n_members, guint n_passes)
{
  guint depth = 0;

  self->choices[0] = (Choice){ 0, 0, 1 };
  while (self->work < SEARCH_WORK)
    {
      Choice *choice = &self->choices[depth];

      if (advance (self, members[depth], choice))
        {
          flip (self, members[depth], choice);
          if (++depth == n_members)
            return OUTCOME_FOUND;
          choice[1] = (Choice){ 0, 0, MIN (MAX (choice->n_open, choice->pass + 2), n_passes) };
          put_tightest_first (self, members + depth, n_members - depth, choice[1].n_open);
        }
      else if (depth-- == 0)
        return OUTCOME_IMPOSSIBLE;
      else
        {
          flip (self, members[depth], &choice[-1]);
          choice[-1].pass++;
        }
    }
  return OUTCOME_UNKNOWN;
}

static void
improve_group (Search *self, guint32 *members, guint n_members)
{
  IcnBench *bench = self->bench;
  guint n_passes = 0;

  for (guint i = 0; i < n_members; i++)
    n_passes = MAX (n_passes, bench->passes[members[i]] + 1);
  for (; bench->least_passes < MIN (n_passes, MAX_PASSES); bench->least_passes++)
    {
      const Outcome outcome = search (self, members, n_members, bench->least_passes);

      for (guint i = 0; outcome == OUTCOME_FOUND && i < n_members; i++)
        {
          bench->passes[members[i]] = self->choices[i].pass;
          icn_bench_trace (bench, members[i], self->choices[i].way,
                           icn_bench_get_path (bench, members[i]));
        }
      if (outcome != OUTCOME_IMPOSSIBLE)
        return;
    }
}

static guint32
find_root (guint32 *parents, guint32 item)
{
  while (parents[item] != item)
    item = parents[item] = parents[parents[item]];
  return item;
}

/* Returns a new array that maps each connection to a representative of its group. A group holds the
 * connections that could meet, directly or through others. */
static guint32 *
find_groups (const Search *self)
{
  const IcnBench *bench = self->bench;
  g_autofree guint32 *users = g_new0 (guint32, bench->network->n_channels); /* connection + 1 */
  guint32 *parents = g_new0 (guint32, bench->connections->len);

  for (guint32 c = 0; c < bench->connections->len; c++)
    {
      const guint32 *channels = get_path (self, c, 0);

      parents[c] = c;
      for (guint i = 0; bench->passes[c] != ICN_NONE && i < self->n_ways * self->length; i++)
        {
          if (users[channels[i]] > 0)
            parents[find_root (parents, users[channels[i]] - 1)] = c;
          users[channels[i]] = c + 1;
        }
    }
  for (guint32 c = 0; c < bench->connections->len; c++)
    parents[c] = find_root (parents, c);
  return parents;
}

static gint
compare_groups (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint32 *groups = data;

  return (int) groups[*(const guint32 *) a] - (int) groups[*(const guint32 *) b];
}

void
icn_pass_search_improve (IcnBench *self)
{
  const guint n_connections = self->connections->len;
  const guint n_ways = icn_bench_count_ways (self);
  const guint length = self->network->n_levels + 1;
  const guint64 size = (guint64) n_connections * n_ways * length;

  if (size > SEARCH_WORK / 4)
    return;

  g_autofree guint32 *paths = g_new0 (guint32, size);
  g_autofree guint64 *taken = g_new0 (guint64, self->network->n_channels);
  g_autofree Choice *choices = g_new0 (Choice, n_connections);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
  Search state = { self, n_ways, length, paths, taken, choices, 0 };

  for (guint32 channel = 0; self->failed != NULL && channel < self->network->n_channels; channel++)
    taken[channel] = self->failed[channel] ? G_MAXUINT64 : 0;
  for (guint32 c = 0; c < n_connections; c++)
    {
      for (guint way = 0; way < n_ways; way++)
        icn_bench_trace (self, c, way, get_path (&state, c, way));
      if (self->passes[c] != ICN_NONE)
        g_array_append_val (order, c);
    }

  g_autofree guint32 *groups = find_groups (&state);
  guint32 *members = &g_array_index (order, guint32, 0);

  g_array_sort_with_data (order, compare_groups, groups);
  for (guint first = 0, end = 0; first < order->len; first = end)
    {
      while (end < order->len && groups[members[end]] == groups[members[first]])
        end++;
      improve_group (&state, members + first, end - first);
    }
}
