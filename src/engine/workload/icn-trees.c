/* Collectives along a tree. Data goes down from the root, or up to the root in the reverse order,
 * or up and then down. A member sends at most one message per round. */

#include "engine/network/icn-nin.h"
#include "engine/workload/icn-collectives.h"

typedef struct
{
  guint32 round, parent, child;
} Branch;

static void
add_branch (GArray *tree, guint32 round, guint32 parent, guint32 child)
{
  g_array_append_vals (tree, &(Branch){ round, parent, child }, 1);
}

/* Adds a binomial tree over the @count members from @first on, rooted at offset @start. The longest
 * strides come first, so that no two messages of a round overlap on a linear array. Returns the
 * round after the tree's last. */
static guint32
grow_binomial (GArray *tree, guint32 round, guint32 first, guint count, guint start)
{
  for (guint stride = count > 1 ? 1U << (g_bit_storage (count - 1) - 1) : 0; stride > 0;
       stride /= 2, round++)
    for (guint i = 0; i + stride < count; i += 2 * stride)
      add_branch (tree, round, first + (start + i) % count, first + (start + i + stride) % count);
  return round;
}

/* The tree has four phases. It spreads along the root's line; in two steps to one processor of each
 * crossing line; along the crossing lines; and in one step to the other lines of the root's
 * axis. */
static void
grow_on_nin (GArray *tree, const IcnNetwork *nin, guint32 root)
{
  const IcnNinSpot origin = icn_nin_locate_processor (nin, root);
  const guint across = 1 - origin.axis;
  const guint n_along = nin->nin_sizes[origin.axis] - 1;
  const guint n_across = nin->nin_sizes[across] - 1;
  const guint entry = MIN (origin.line, n_across - 1);
  const guint32 first = root - origin.place;
  const guint32 spread = grow_binomial (tree, 0, first, n_along, origin.place);
  guint32 last = 0;

  for (guint line = 0; line <= n_along; line++)
    {
      const guint32 start = icn_nin_get_processor (nin, (IcnNinSpot){ across, line, 0 });

      add_branch (tree, spread + (line == n_along), first + MIN (line, n_along - 1), start + entry);
      last = grow_binomial (tree, spread + 2, start, n_across, entry);
    }
  for (guint line = 0; line <= n_across; line++)
    for (guint place = 0; place < n_along && line != origin.line; place++)
      add_branch (
          tree, last,
          icn_nin_get_processor (nin, (IcnNinSpot){ across, place, line - (line > origin.line) }),
          icn_nin_get_processor (nin, (IcnNinSpot){ origin.axis, line, place }));
}

static gint
compare_rounds (gconstpointer a, gconstpointer b)
{
  return (((const Branch *) a)->round > ((const Branch *) b)->round)
         - (((const Branch *) a)->round < ((const Branch *) b)->round);
}

static GArray *
grow_tree (const IcnCollective *collective)
{
  GArray *tree = g_array_new (FALSE, FALSE, sizeof (Branch));
  const guint n_members = collective->n_members;
  const guint32 root = collective->root;

  if (collective->algorithm == ICN_ALGORITHM_ROW_COLUMN)
    grow_on_nin (tree, collective->nin, root);
  else if (collective->algorithm == ICN_ALGORITHM_LINEAR
           || collective->algorithm == ICN_ALGORITHM_RING)
    for (guint i = 1; i < n_members; i++)
      add_branch (tree, i - 1,
                  collective->algorithm == ICN_ALGORITHM_RING ? (root + i - 1) % n_members : root,
                  (root + i) % n_members);
  else
    grow_binomial (tree, 0, 0, n_members, root);
  g_array_sort (tree, compare_rounds);
  return tree;
}

/* Numbers the members' blocks so that those of each subtree are consecutive, and fills @sizes. */
static void
number_blocks (const GArray *tree, guint32 root, IcnSchedule *schedule, guint32 *sizes)
{
  g_autofree guint32 *ends = g_new (guint32, schedule->n_members);

  schedule->blocks = g_new0 (guint32, schedule->n_members);
  for (guint32 member = 0; member < schedule->n_members; member++)
    sizes[member] = 1;
  for (guint i = tree->len; i-- > 0;)
    sizes[g_array_index (tree, Branch, i).parent] += sizes[g_array_index (tree, Branch, i).child];
  ends[root] = schedule->n_members;
  for (guint i = 0; i < tree->len; i++)
    {
      const Branch *branch = &g_array_index (tree, Branch, i);

      ends[branch->child] = ends[branch->parent];
      ends[branch->parent] -= sizes[branch->child];
      schedule->blocks[branch->child] = ends[branch->parent];
    }
}

void
icn_trees_schedule (const IcnCollective *collective, IcnSchedule *schedule)
{
  const IcnCollectiveKind kind = collective->kind;
  const guint n_members = collective->n_members;
  g_autoptr (GArray) tree = grow_tree (collective);
  g_autofree guint32 *sizes = g_new (guint32, n_members);

  number_blocks (tree, collective->root, schedule, sizes);
  for (guint i = tree->len; i-- > 0 && kind != ICN_BROADCAST && kind != ICN_SCATTER;)
    {
      const Branch *branch = &g_array_index (tree, Branch, i);
      const guint32 round = g_array_index (tree, Branch, tree->len - 1).round - branch->round;

      icn_schedule_add (schedule,
                        kind == ICN_GATHER || kind == ICN_ALL_GATHER
                            ? (IcnTransfer){ round, branch->child, branch->parent,
                                             schedule->blocks[branch->child], sizes[branch->child],
                                             FALSE, sizes[branch->child] * collective->bytes }
                            : (IcnTransfer){ round, branch->child, branch->parent, 0, n_members,
                                             TRUE, collective->bytes });
    }

  const guint32 first_round = schedule->n_rounds;

  for (guint i = 0; i < tree->len && kind != ICN_REDUCE && kind != ICN_GATHER; i++)
    {
      const Branch *branch = &g_array_index (tree, Branch, i);
      const guint32 round = first_round + branch->round;

      icn_schedule_add (
          schedule,
          kind == ICN_SCATTER
              ? (IcnTransfer){ round, branch->parent, branch->child,
                               schedule->blocks[branch->child], sizes[branch->child], FALSE,
                               sizes[branch->child] * collective->bytes }
              : (IcnTransfer){ round, branch->parent, branch->child, 0, n_members, FALSE,
                               (kind == ICN_ALL_GATHER ? n_members : 1) * collective->bytes });
    }
}
