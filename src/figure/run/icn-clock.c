#include "figure/run/icn-clock.h"

struct IcnClock
{
  guint n_runs;
  IcnSetup *setups[ICN_N_SIDES];
  IcnHistory *histories[ICN_N_SIDES];
};

IcnClock *
icn_clock_new (const IcnSetup *setup, const IcnSetup *twin)
{
  IcnClock *self = g_new0 (IcnClock, 1);

  self->n_runs = twin != NULL ? ICN_N_SIDES : 1;
  for (guint i = 0; i < self->n_runs; i++)
    {
      self->setups[i] = icn_setup_ref (i == ICN_SIDE_FIRST ? setup : twin);
      self->histories[i] = icn_moment_new_history (self->setups[i]);
    }
  return self;
}

void
icn_clock_free (IcnClock *self)
{
  for (guint i = 0; i < self->n_runs; i++)
    {
      icn_history_free (self->histories[i]);
      icn_setup_unref (self->setups[i]);
    }
  g_free (self);
}

const IcnSetup *
icn_clock_get_setup (const IcnClock *self, IcnSide side)
{
  return self->setups[side];
}

static const IcnSim *
get_sim (const IcnClock *self, guint side)
{
  return icn_history_get_sim (self->histories[side]);
}

/* Each run gets half of the time. If one runs out of time, the other stops at the same cycle. */
gboolean
icn_clock_seek (IcnClock *self, guint32 cycle, gint64 deadline_us)
{
  IcnHistory *first = self->histories[ICN_SIDE_FIRST];

  if (self->n_runs == 1)
    return icn_history_seek (first, cycle, deadline_us);

  const gint64 half_us = (deadline_us - g_get_monotonic_time ()) / 2;
  const gboolean there = icn_history_seek (first, cycle, deadline_us - half_us);
  if (icn_history_seek (self->histories[ICN_SIDE_TWIN],
                        there ? cycle : icn_sim_get_cycle (get_sim (self, ICN_SIDE_FIRST)),
                        deadline_us))
    return there;
  icn_history_seek (first, icn_sim_get_cycle (get_sim (self, ICN_SIDE_TWIN)), G_MAXINT64);
  return FALSE;
}

guint32
icn_clock_get_cycle (const IcnClock *self)
{
  return MAX (icn_sim_get_cycle (get_sim (self, 0)),
              icn_sim_get_cycle (get_sim (self, self->n_runs - 1)));
}

gboolean
icn_clock_is_finished (const IcnClock *self)
{
  return icn_sim_is_finished (get_sim (self, 0))
         && icn_sim_is_finished (get_sim (self, self->n_runs - 1));
}

guint32
icn_clock_find_deadlock (const IcnClock *self, guint32 cycle)
{
  guint32 first = ICN_NONE;

  for (guint i = 0; i < self->n_runs; i++)
    if (icn_history_get_deadlock_cycle (self->histories[i]) > cycle)
      first = MIN (first, icn_history_get_deadlock_cycle (self->histories[i]));
  return first;
}

guint32
icn_clock_find_next_busy_cycle (const IcnClock *self)
{
  guint32 first = ICN_NONE;

  for (guint i = 0; i < self->n_runs; i++)
    if (!icn_sim_is_finished (get_sim (self, i)))
      first = MIN (first, icn_sim_find_next_busy_cycle (get_sim (self, i)));
  return first;
}

IcnMoment *
icn_clock_new_moment (const IcnClock *self, const IcnSetup *setup, const IcnSetup *twin)
{
  IcnMoment *moment = icn_moment_new (setup, self->histories[ICN_SIDE_FIRST]);

  if (self->n_runs > 1)
    moment->twin = icn_moment_new (twin, self->histories[ICN_SIDE_TWIN]);
  return moment;
}

guint32
icn_clock_find_end (const IcnSetup *setup, const IcnSetup *twin, GCancellable *cancellable)
{
  const IcnSetup *const setups[] = { setup, twin, NULL };
  guint32 end = 0;

  for (guint i = 0; setups[i] != NULL && end != ICN_NONE; i++)
    {
      g_autoptr (IcnRun) run =
          setup->traffic->pattern == NULL
              ? icn_run_new_cancellable (&setups[i]->config, ICN_DRAIN_YES, cancellable)
              : NULL;

      end = run != NULL ? MAX (end, icn_sim_get_cycle (run->sim)) : ICN_NONE;
    }
  return end;
}
