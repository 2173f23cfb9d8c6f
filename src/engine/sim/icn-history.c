#include "engine/sim/icn-history.h"

#include "engine/sim/icn-deadlock.h"

#define CHECKPOINT_CYCLES 32
#define MAX_CHECKPOINTS 256
#define DEADLOCK_CHECK_CYCLES 256
#define CLOCK_CHANNEL_CYCLES 16384 /* the most work between two readings of the clock */

/* The cycles in which a deadlock exists. The cycle "until" is not included. */
typedef struct
{
  guint32 from, until;
} Span;

struct IcnHistory
{
  IcnSimConfig config;
  IcnSim *now;
  GPtrArray *checkpoints; /* IcnSim, by cycle; cycle 0 needs none */
  gsize bytes, budget_bytes;
  guint32 furthest_cycle;
  guint32 checked_cycle; /* up to which the deadlocks are known, or ICN_NONE */
  GArray *deadlocks;     /* Span */
};

static void look_for_deadlock (IcnHistory *self);

IcnHistory *
icn_history_new (const IcnSimConfig *config, gsize budget_bytes)
{
  IcnHistory *self = g_new0 (IcnHistory, 1);

  self->config = *config;
  self->now = icn_sim_new (config);
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_sim_free);
  self->budget_bytes = budget_bytes;
  self->checked_cycle = ICN_NONE;
  self->deadlocks = g_array_new (FALSE, FALSE, sizeof (Span));
  look_for_deadlock (self);
  return self;
}

void
icn_history_free (IcnHistory *self)
{
  icn_sim_free (self->now);
  g_ptr_array_unref (self->checkpoints);
  g_array_unref (self->deadlocks);
  g_free (self);
}

/* Returns how many checkpoints are at or before @cycle. */
static guint
count_checkpoints_until (const IcnHistory *self, guint32 cycle)
{
  guint count = self->checkpoints->len;

  while (count > 0 && icn_sim_get_cycle (self->checkpoints->pdata[count - 1]) > cycle)
    count--;
  return count;
}

/* Returns the cycle of the last of the first @count checkpoints. */
static guint32
get_start_cycle (const IcnHistory *self, guint count)
{
  return count == 0 ? 0 : icn_sim_get_cycle (self->checkpoints->pdata[count - 1]);
}

static IcnSim *
restore (const IcnHistory *self, guint count)
{
  return count == 0 ? icn_sim_new (&self->config)
                    : icn_sim_copy (self->checkpoints->pdata[count - 1]);
}

/* Drops the checkpoint that leaves the smallest gap for its distance from the present. */
static void
drop_checkpoint (IcnHistory *self)
{
  const double now = icn_sim_get_cycle (self->now);
  double least = G_MAXDOUBLE;
  guint dropped = 0;

  for (guint i = 0; i < self->checkpoints->len; i++)
    {
      const guint32 next =
          i + 1 < self->checkpoints->len ? get_start_cycle (self, i + 2) : self->furthest_cycle;
      const double loss =
          (next - get_start_cycle (self, i)) / (ABS (get_start_cycle (self, i + 1) - now) + 1);

      if (loss < least)
        {
          least = loss;
          dropped = i;
        }
    }
  self->bytes -= icn_sim_measure_bytes (self->checkpoints->pdata[dropped]);
  g_ptr_array_remove_index (self->checkpoints, dropped);
}

static void
add_checkpoint (IcnHistory *self)
{
  const guint32 cycle = icn_sim_get_cycle (self->now);
  const guint place = count_checkpoints_until (self, cycle);

  if (get_start_cycle (self, place) == cycle
      || icn_sim_measure_bytes (self->now) > self->budget_bytes)
    return;

  IcnSim *copy = icn_sim_copy (self->now);
  self->bytes += icn_sim_measure_bytes (copy);
  g_ptr_array_insert (self->checkpoints, (gint) place, copy);
  while (self->bytes > self->budget_bytes || self->checkpoints->len > MAX_CHECKPOINTS)
    drop_checkpoint (self);
}

/* A deadlock lasts until a fault, so it is enough to check occasionally, and on both sides of each
 * fault. A replay then finds the cycle in which the deadlock formed. */
static void
look_for_deadlock (IcnHistory *self)
{
  const guint32 cycle = icn_sim_get_cycle (self->now);
  const guint32 checked = self->checked_cycle;
  Span *last = self->deadlocks->len > 0
                   ? &g_array_index (self->deadlocks, Span, self->deadlocks->len - 1)
                   : NULL;

  if (checked != ICN_NONE && cycle <= checked)
    return;
  self->checked_cycle = cycle;
  if (last != NULL && last->until == ICN_NONE)
    {
      if (icn_sim_get_routing (self->now)->first_cycle == cycle && !icn_deadlock_exists (self->now))
        last->until = cycle;
    }
  else if (icn_sim_get_total (self->now)->created > 0 && icn_deadlock_exists (self->now))
    {
      g_autoptr (IcnSim) replay = icn_history_copy_sim_at (self, checked != ICN_NONE ? checked : 0);

      icn_deadlock_step_to_first (replay);
      g_array_append_vals (self->deadlocks, &(Span){ icn_sim_get_cycle (replay), ICN_NONE }, 1);
    }
}

static gboolean
has_reached (const IcnHistory *self, guint32 cycle)
{
  return icn_sim_get_cycle (self->now) == cycle || icn_sim_is_finished (self->now);
}

/* Returns a number of cycles that divides those between checkpoints. */
static guint
choose_stride (const IcnHistory *self)
{
  guint stride = CHECKPOINT_CYCLES;

  while (stride > 1 && stride * self->config.network->n_channels > CLOCK_CHANNEL_CYCLES)
    stride /= 2;
  return stride;
}

gboolean
icn_history_seek (IcnHistory *self, guint32 cycle, gint64 deadline_us)
{
  const guint stride = choose_stride (self);
  const guint count = count_checkpoints_until (self, cycle);

  if (cycle < icn_sim_get_cycle (self->now)
      || get_start_cycle (self, count) > icn_sim_get_cycle (self->now))
    {
      icn_sim_free (self->now);
      self->now = restore (self, count);
    }
  while (!has_reached (self, cycle))
    {
      const guint32 stop = (icn_sim_find_next_busy_cycle (self->now) / stride + 1) * stride;

      const guint32 by_fault = icn_deadlock_find_next_look (self->now);

      icn_sim_advance (self->now, MIN (stop, MIN (cycle, by_fault)));

      const guint32 reached = icn_sim_get_cycle (self->now);
      self->furthest_cycle = MAX (self->furthest_cycle, reached);
      if (reached % CHECKPOINT_CYCLES == 0)
        add_checkpoint (self);
      if (reached % DEADLOCK_CHECK_CYCLES == 0 || reached == by_fault)
        look_for_deadlock (self);
      if (g_get_monotonic_time () > deadline_us)
        break;
    }
  look_for_deadlock (self);
  return has_reached (self, cycle);
}

IcnSim *
icn_history_copy_checkpoint (const IcnHistory *self, guint32 cycle)
{
  return restore (self, count_checkpoints_until (self, cycle));
}

IcnSim *
icn_history_copy_sim_at (const IcnHistory *self, guint32 cycle)
{
  IcnSim *sim = icn_history_copy_checkpoint (self, cycle);

  icn_sim_advance (sim, cycle);
  return sim;
}

const IcnSim *
icn_history_get_sim (const IcnHistory *self)
{
  return self->now;
}

guint32
icn_history_get_furthest_cycle (const IcnHistory *self)
{
  return self->furthest_cycle;
}

guint32
icn_history_get_deadlock_cycle (const IcnHistory *self)
{
  for (guint i = 0; i < self->deadlocks->len; i++)
    if (g_array_index (self->deadlocks, Span, i).until > icn_sim_get_cycle (self->now))
      return g_array_index (self->deadlocks, Span, i).from;
  return ICN_NONE;
}

gsize
icn_history_measure_bytes (const IcnHistory *self)
{
  return self->bytes;
}
