#include "figure/run/icn-moment.h"

IcnHistory *
icn_moment_new_history (const IcnSetup *setup)
{
  IcnSimConfig config = setup->config;

  config.keep_all_paths = TRUE;
  return icn_history_new (&config, ICN_HISTORY_BUDGET_MB * ICN_MB);
}

IcnMoment *
icn_moment_new (const IcnSetup *setup, const IcnHistory *history)
{
  IcnMoment *self = g_new0 (IcnMoment, 1);
  const guint32 deadlock_cycle = icn_history_get_deadlock_cycle (history);

  self->setup = setup;
  self->history = history;
  self->sim = icn_history_get_sim (history);
  self->deadlock_cycle =
      deadlock_cycle <= icn_sim_get_cycle (self->sim) ? deadlock_cycle : ICN_NONE;
  return self;
}

static void
free_side (IcnMoment *self)
{
  g_clear_pointer (&self->places, g_array_unref);
  g_clear_pointer (&self->events, g_array_unref);
  g_clear_pointer (&self->event_index, g_hash_table_unref);
  g_clear_pointer (&self->deadlock, icn_deadlock_free);
  g_free (self);
}

void
icn_moment_free (IcnMoment *self)
{
  g_clear_pointer (&self->twin, free_side);
  free_side (self);
}

GArray *
icn_moment_get_places (IcnMoment *self)
{
  if (self->places == NULL)
    self->places = icn_sim_list_places (self->sim);
  return self->places;
}

const GArray *
icn_moment_get_events (IcnMoment *self)
{
  if (self->events == NULL)
    self->events = icn_sim_foresee_events (self->sim);
  return self->events;
}

const IcnDeadlock *
icn_moment_get_deadlock (IcnMoment *self)
{
  if (self->deadlock == NULL && self->deadlock_cycle != ICN_NONE)
    self->deadlock = icn_deadlock_find (self->sim);
  return self->deadlock;
}

const IcnPlace *
icn_moment_find_place (IcnMoment *self, guint64 serial, guint32 flit)
{
  const GArray *places = icn_moment_get_places (self);

  for (guint i = 0; i < places->len; i++)
    if (g_array_index (places, IcnPlace, i).serial == serial
        && g_array_index (places, IcnPlace, i).flit == flit)
      return &g_array_index (places, IcnPlace, i);
  return NULL;
}

static guint
hash_event (gconstpointer event)
{
  return (guint) ((const IcnEvent *) event)->serial * 4099 + ((const IcnEvent *) event)->flit;
}

static gboolean
is_same_flit (gconstpointer a, gconstpointer b)
{
  return ((const IcnEvent *) a)->serial == ((const IcnEvent *) b)->serial
         && ((const IcnEvent *) a)->flit == ((const IcnEvent *) b)->flit;
}

const IcnEvent *
icn_moment_find_event (IcnMoment *self, guint64 serial, guint32 flit)
{
  const GArray *events = icn_moment_get_events (self);

  if (self->event_index == NULL)
    {
      self->event_index = g_hash_table_new (hash_event, is_same_flit);
      for (guint i = 0; i < events->len; i++)
        g_hash_table_add (self->event_index, &g_array_index (events, IcnEvent, i));
    }
  return g_hash_table_lookup (self->event_index, &(IcnEvent){ .serial = serial, .flit = flit });
}
