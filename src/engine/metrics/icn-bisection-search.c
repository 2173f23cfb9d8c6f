/* Branch and bound. Routers are assigned to sides in a fixed order. A branch is pruned when a lower
 * bound reaches the cost of the best bisection so far. The bound adds the links already cut, the
 * surplus ends, and for each unassigned router the smaller of its link counts to the two sides. */
#include "engine/metrics/icn-bisection-private.h"

#define ALWAYS_ROUTERS 24 /* always searched in full, in under 2²⁴ branches */
#define MAX_ROUTERS 128
#define BUDGET_STEPS 40000000 /* in branches and links visited */

typedef struct
{
  guint32 place, n_links;
} Bundle;

/* A router, at its place in the order. */
typedef struct
{
  guint32 router;
  guint links_to[2]; /* its links to the routers already on each side */
  guint n_later;
  Bundle later[MAX_ROUTERS];
} Step;

typedef struct
{
  IcnBisection *bisection;
  Step steps[MAX_ROUTERS];
  guint8 sides[MAX_ROUTERS];
  guint ends[2][ICN_END_KINDS];
  guint64 n_steps, next_check;
  gboolean gave_up;
} Search;

/* The next router is the one with the most links to earlier routers, so that cuts appear early. */
static void
choose_order (Search *self)
{
  const IcnBisection *bisection = self->bisection;
  const guint32 *first = bisection->first_neighbor;
  const guint n = bisection->network->n_routers;
  guint64 scores[MAX_ROUTERS];
  gboolean placed[MAX_ROUTERS] = { FALSE };

  for (guint32 r = 0; r < n; r++)
    scores[r] = first[r + 1] - first[r];
  for (guint place = 0; place < n; place++)
    {
      guint n_links[MAX_ROUTERS] = { 0 };
      guint32 best = ICN_NONE;

      for (guint32 r = 0; r < n; r++)
        if (!placed[r] && (best == ICN_NONE || scores[r] > scores[best]))
          best = r;
      placed[best] = TRUE;
      self->steps[place].router = best;
      for (guint32 i = first[best]; i < first[best + 1]; i++)
        {
          scores[bisection->neighbors[i]] += (guint64) 1 << 32;
          n_links[bisection->neighbors[i]]++;
        }
      for (Step *earlier = self->steps; earlier < &self->steps[place]; earlier++)
        if (n_links[earlier->router] > 0)
          earlier->later[earlier->n_later++] = (Bundle){ place, n_links[earlier->router] };
    }
}

static gboolean
should_stop (Search *self)
{
  const IcnBisection *bisection = self->bisection;

  if (self->n_steps >= self->next_check)
    {
      self->next_check = self->n_steps + 100000;
      self->gave_up |=
          g_cancellable_is_cancelled (bisection->cancellable)
          || (bisection->network->n_routers > ALWAYS_ROUTERS && self->n_steps > BUDGET_STEPS);
    }
  return self->gave_up || bisection->cost <= bisection->least_cost;
}

/* Puts @step on @side and updates the later routers. Returns how many more links must be cut. */
static guint
join (Search *self, const Step *step, guint side)
{
  guint n_cut = step->links_to[!side] - MIN (step->links_to[0], step->links_to[1]);

  for (guint i = 0; i < step->n_later; i++)
    {
      guint *links_to = self->steps[step->later[i].place].links_to;
      const guint before = MIN (links_to[0], links_to[1]);

      links_to[side] += step->later[i].n_links;
      n_cut += MIN (links_to[0], links_to[1]) - before;
    }
  for (guint kind = 0; kind < ICN_END_KINDS; kind++)
    self->ends[side][kind] += self->bisection->ends[step->router][kind];
  self->sides[step->router] = (guint8) side;
  self->n_steps += 1 + step->n_later;
  return n_cut;
}

static void
leave (Search *self, const Step *step, guint side)
{
  for (guint i = 0; i < step->n_later; i++)
    self->steps[step->later[i].place].links_to[side] -= step->later[i].n_links;
  for (guint kind = 0; kind < ICN_END_KINDS; kind++)
    self->ends[side][kind] -= self->bisection->ends[step->router][kind];
}

/* At least @n_cut links are cut, whatever sides the routers from @place on take. The recursion
 * is at most MAX_ROUTERS deep. */
static void
branch (Search *self, guint place, guint n_cut) /* NOLINT(misc-no-recursion) */
{
  IcnBisection *bisection = self->bisection;
  const guint surplus = icn_bisection_count_surplus (bisection, self->ends);

  if (icn_bisection_get_cost (bisection, n_cut, surplus) >= bisection->cost)
    return;
  if (place == bisection->network->n_routers)
    {
      icn_bisection_offer (bisection, self->sides);
      return;
    }

  /* The two sides are symmetric, so the first router tries only one. */
  const Step *step = &self->steps[place];
  const guint nearer = step->links_to[1] > step->links_to[0];
  for (guint i = 0; i < (place == 0 ? 1 : 2) && !should_stop (self); i++)
    {
      branch (self, place + 1, n_cut + join (self, step, nearer ^ i));
      leave (self, step, nearer ^ i);
    }
}

gboolean
icn_bisection_search (IcnBisection *self)
{
  if (self->network->n_routers > MAX_ROUTERS)
    return FALSE;

  g_autofree Search *search = g_new0 (Search, 1);
  search->bisection = self;
  choose_order (search);
  branch (search, 0, 0);
  return !search->gave_up;
}
