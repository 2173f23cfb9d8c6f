#include "session/icn-player.h"

#include "engine/scenario/editing/icn-divergence.h"
#include "engine/scenario/icn-refusal.h"
#include "figure/run/icn-clock.h"

#define USUAL_SPEED 3
#define MAX_GLIDING_RATE 10 /* cycles per second */
#define MAX_GLIDING_CHANNELS 20000
#define GLIDE_SHARE 0.7 /* of a cycle's time; for the rest, flits stand and stalls are marked */
#define MAX_IDLE_S 10
#define MAX_PASSAGE_S 12 /* the longest that playing up to a given cycle takes */
#define MAX_GLIDE_US 1500000
#define STEP_GLIDE_US 350000
#define WORK_US 6000 /* of simulation in a frame */
#define HURRIED_WORK_US 60000
#define DRAIN_STEPS 8        /* each frame extends a drain by 1 / DRAIN_STEPS */
#define SEARCH_CYCLES 100000 /* a run to a goal gives up after this many */

typedef enum
{
  MODE_PAUSED,
  MODE_PLAYING,
  MODE_RUNNING_TO
} Mode;

struct _IcnPlayer
{
  GObject parent_instance;
  IcnAnalyzer *analyzer;
  IcnSetup *setup, *twin; /* the document's */
  IcnClock *clock;
  IcnMoment *moment;

  Mode mode;
  guint speed;
  guint32 stop_cycle;   /* at which play pauses, or ICN_NONE */
  double least_rate;    /* while playing to stop_cycle */
  guint32 target_cycle; /* the cycle that the player is at or is seeking */
  gint64 ticked_us;     /* 0 before the first frame of a movement */
  double due_cycles;    /* cycles that are due but not yet simulated */
  IcnGoal goal;
  guint32 search_end_cycle;
  IcnSearch *search;

  GArray *left_places[ICN_N_SIDES]; /* of the cycle that the flits glide from; NULL at rest */
  IcnGlide glides[ICN_N_SIDES];
  double glide_progress, glide_us;
};

G_DEFINE_FINAL_TYPE (IcnPlayer, icn_player, G_TYPE_OBJECT)

double
icn_player_get_rate (guint speed)
{
  static const double rates[ICN_N_SPEEDS] = { 0.2, 0.5, 1, 2, 5, 10, 30, 100, 1000, INFINITY };

  return rates[speed];
}

guint32
icn_player_get_cycle (const IcnPlayer *self)
{
  return icn_clock_get_cycle (self->clock);
}

/* Returns the setup that refuses to run, or NULL. With such a setup the player stays in cycle 0. */
static const IcnSetup *
find_refusing_setup (const IcnPlayer *self)
{
  if (self->twin != NULL && icn_setup_refuses (self->twin, ICN_RESULT_RUN))
    return self->twin;
  return icn_setup_refuses (self->setup, ICN_RESULT_RUN) ? self->setup : NULL;
}

guint32
icn_player_get_last_cycle (const IcnPlayer *self)
{
  if (find_refusing_setup (self) != NULL)
    return 0;
  if (icn_clock_is_finished (self->clock))
    return icn_player_get_cycle (self);
  return MIN (icn_analyzer_get_end_cycle (self->analyzer), ICN_MAX_CYCLES);
}

static double
get_present_rate (const IcnPlayer *self)
{
  return fmax (icn_player_get_rate (self->speed),
               self->stop_cycle != ICN_NONE ? self->least_rate : 0);
}

static gboolean
is_gliding (const IcnPlayer *self)
{
  return self->left_places[ICN_SIDE_FIRST] != NULL;
}

static void
end_glide (IcnPlayer *self)
{
  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    g_clear_pointer (&self->left_places[side], g_array_unref);
}

static gboolean
is_at_end (const IcnPlayer *self)
{
  return icn_player_get_cycle (self) >= icn_player_get_last_cycle (self);
}

/* Whether the moment passes too quickly to work out its events, which can take several frames in a
 * large network. */
static gboolean
is_fleeting (const IcnPlayer *self)
{
  return self->target_cycle != icn_player_get_cycle (self) || self->mode == MODE_RUNNING_TO
         || (self->mode == MODE_PLAYING
             && (get_present_rate (self) > MAX_GLIDING_RATE
                 || self->setup->network->n_channels > MAX_GLIDING_CHANNELS));
}

static void
mark_fleeting (IcnPlayer *self)
{
  for (IcnMoment *moment = self->moment; moment != NULL; moment = moment->twin)
    moment->fleeting = is_fleeting (self);
}

static void
renew_moment (IcnPlayer *self)
{
  end_glide (self);
  g_clear_pointer (&self->moment, icn_moment_free);
  self->moment = icn_clock_new_moment (self->clock, self->setup, self->twin);
  mark_fleeting (self);
}

static void
set_mode (IcnPlayer *self, Mode mode)
{
  g_clear_pointer (&self->search, icn_search_free);
  self->mode = mode;
  self->stop_cycle = ICN_NONE;
  mark_fleeting (self);
  g_signal_emit_by_name (self, "state-changed");
}

/* Goes towards the target for as long as a frame allows. */
static void
approach_target (IcnPlayer *self)
{
  const guint32 start = icn_player_get_cycle (self);

  if (icn_clock_seek (self->clock, self->target_cycle,
                      g_get_monotonic_time ()
                          + (self->mode == MODE_PLAYING ? WORK_US : HURRIED_WORK_US)))
    self->target_cycle = icn_player_get_cycle (self);

  const guint32 deadlock_cycle = icn_clock_find_deadlock (self->clock, start);
  /* Listed packets play on until they stand still, unless the deadlock is what was asked for. */
  const gboolean watching = (self->mode != MODE_PAUSED && self->setup->traffic->pattern != NULL)
                            || (self->mode == MODE_RUNNING_TO && self->goal >= ICN_GOAL_ROUND);
  const gboolean locked = watching && deadlock_cycle <= icn_player_get_cycle (self);
  if (locked)
    {
      self->target_cycle = deadlock_cycle;
      icn_clock_seek (self->clock, deadlock_cycle, G_MAXINT64);
    }
  renew_moment (self);
  if (locked)
    set_mode (self, MODE_PAUSED);
}

/* Moves by one cycle, with the flits gliding for @glide_us. */
static void
glide_to (IcnPlayer *self, guint32 cycle, double glide_us)
{
  const guint32 start = icn_player_get_cycle (self);
  const guint n_runs = self->twin != NULL ? ICN_N_SIDES : 1;
  const guint n_sides = self->setup->network->n_channels > MAX_GLIDING_CHANNELS ? 0 : n_runs;
  GArray *places[ICN_N_SIDES];

  for (IcnSide side = 0; side < n_sides; side++)
    places[side] = g_array_ref (icn_moment_get_places (icn_moment_get_side (self->moment, side)));
  self->target_cycle = cycle;
  approach_target (self);
  for (IcnSide side = 0; side < n_sides; side++)
    {
      const GArray *reached = icn_moment_get_places (icn_moment_get_side (self->moment, side));

      self->glides[side] = cycle > start ? (IcnGlide){ places[side], reached, 0 }
                                         : (IcnGlide){ reached, places[side], 1 };
      self->left_places[side] = places[side];
    }
  self->glide_progress = 0;
  self->glide_us = glide_us;
  if (icn_player_get_cycle (self) != cycle)
    end_glide (self);
  g_signal_emit_by_name (self, "moved");
}

static void
move_to (IcnPlayer *self, guint32 cycle)
{
  self->target_cycle = cycle;
  approach_target (self);
  g_signal_emit_by_name (self, "moved");
}

/* Goes as far towards @cycle as one frame allows, and no further. */
static void
hurry_to (IcnPlayer *self, guint32 cycle)
{
  move_to (self, MIN (MIN (cycle, self->stop_cycle), icn_player_get_last_cycle (self)));
  self->target_cycle = icn_player_get_cycle (self);
}

static void
advance_glide (IcnPlayer *self, double elapsed_us)
{
  const double t = self->glide_progress =
      fmin (self->glide_progress + elapsed_us / self->glide_us, 1);
  const double eased = t * t * (3 - 2 * t);

  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    self->glides[side].phase =
        self->glides[side].earlier == self->left_places[side] ? eased : 1 - eased;
  if (t >= 1)
    end_glide (self);
  g_signal_emit_by_name (self, "glided");
}

static void
advance_play (IcnPlayer *self, double elapsed_us)
{
  const double rate = get_present_rate (self);
  const guint32 cycle = icn_player_get_cycle (self);

  self->due_cycles += isinf (rate) ? ICN_MAX_CYCLES : rate * elapsed_us / G_USEC_PER_SEC;
  if (self->due_cycles < 1)
    return;

  const guint32 n_cycles = (guint32) fmin (self->due_cycles, ICN_MAX_CYCLES);
  self->due_cycles = fmod (self->due_cycles, 1);

  /* Skip long stretches in which a program only computes and the network is empty. */
  const guint32 busy_cycle = icn_clock_find_next_busy_cycle (self->clock);

  if (self->setup->traffic->workload != NULL && busy_cycle != ICN_NONE
      && busy_cycle - cycle > MAX (n_cycles, MAX_IDLE_S * rate))
    hurry_to (self, busy_cycle);
  else if (rate <= MAX_GLIDING_RATE)
    glide_to (self, cycle + 1, fmin (GLIDE_SHARE * G_USEC_PER_SEC / rate, MAX_GLIDE_US));
  else
    hurry_to (self, cycle + n_cycles);
}

static void
give_up (IcnPlayer *self, const char *sentence)
{
  set_mode (self, MODE_PAUSED);
  g_signal_emit_by_name (self, "said", sentence);
}

/* If the run is refused, tells the user why and returns TRUE. */
static gboolean
refuse_run (IcnPlayer *self)
{
  const IcnSetup *setup = find_refusing_setup (self);
  g_autofree char *sentences =
      setup != NULL ? icn_setup_explain_refusal (setup, ICN_RESULT_RUN) : NULL;

  if (sentences != NULL)
    give_up (self, sentences);
  return sentences != NULL;
}

static void
advance_search (IcnPlayer *self)
{
  if (self->search == NULL)
    {
      hurry_to (self, self->search_end_cycle);
      return;
    }
  icn_search_continue (self->search, MIN (self->search_end_cycle, icn_player_get_last_cycle (self)),
                       g_get_monotonic_time () + HURRIED_WORK_US / 2);
  move_to (self, self->search->cycle);
}

/* Like "icn run", a run to the end waits for the measured packets. The slowest of them arrive last,
 * so the mean latency would otherwise be too low. */
static void
extend_to_drain (IcnPlayer *self)
{
  const guint32 cycle = icn_player_get_cycle (self);

  if (self->goal != ICN_GOAL_END || cycle < self->search_end_cycle
      || self->setup->drain == ICN_DRAIN_NO)
    return;
  for (const IcnMoment *side = self->moment; side != NULL; side = side->twin)
    if (side->deadlock_cycle == ICN_NONE && icn_run_is_draining (side->sim))
      self->search_end_cycle =
          cycle + 1 + (cycle - self->setup->config.measure_until) / DRAIN_STEPS;
}

static void
end_search (IcnPlayer *self)
{
  const char *const misses[] = {
    [ICN_GOAL_STALL] = _ ("No other packet stalls before the run ends."),
    [ICN_GOAL_DELIVERY] = _ ("No other packet arrives before the run ends."),
    [ICN_GOAL_ROUND] = _ ("No other round finishes before the run ends."),
    [ICN_GOAL_DEADLOCK] = _ ("The run ends with no deadlock."),
    [ICN_GOAL_END] = _ ("The run is over."),
  };

  extend_to_drain (self);
  if (self->search != NULL && self->search->found)
    {
      g_autoptr (IcnSearch) search = g_steal_pointer (&self->search);

      set_mode (self, MODE_PAUSED);
      g_signal_emit_by_name (self, "found", search);
    }
  else if (is_at_end (self))
    give_up (self, misses[self->goal]);
  else if (icn_player_get_cycle (self) >= self->search_end_cycle && self->goal == ICN_GOAL_END)
    give_up (self, _ ("The measured cycles are over. The Metrics panel shows the results."));
  else if (icn_player_get_cycle (self) >= self->search_end_cycle)
    {
      g_autofree char *sentence = g_strdup_printf (
          _ ("This has not happened by cycle %u. A higher load makes it more likely."),
          self->search_end_cycle);

      give_up (self, sentence);
    }
}

gboolean
icn_player_is_moving (const IcnPlayer *self)
{
  return self->clock != NULL
         && (self->mode != MODE_PAUSED || is_gliding (self)
             || self->target_cycle != icn_player_get_cycle (self));
}

void
icn_player_tick (IcnPlayer *self, gint64 now_us)
{
  const double elapsed_us = self->ticked_us > 0 ? (double) (now_us - self->ticked_us) : 0;

  if (is_gliding (self))
    advance_glide (self, elapsed_us);
  if (self->target_cycle != icn_player_get_cycle (self))
    move_to (self, self->target_cycle);
  else if (self->mode == MODE_PLAYING && !is_at_end (self))
    advance_play (self, elapsed_us);
  else if (self->mode == MODE_RUNNING_TO)
    advance_search (self);

  if (self->mode == MODE_PLAYING
      && (is_at_end (self) || icn_player_get_cycle (self) >= self->stop_cycle))
    set_mode (self, MODE_PAUSED);
  if (self->mode == MODE_RUNNING_TO && self->target_cycle == icn_player_get_cycle (self))
    end_search (self);
  self->ticked_us = icn_player_is_moving (self) ? now_us : 0;
}

void
icn_player_play (IcnPlayer *self)
{
  const gboolean again = is_at_end (self);

  if (refuse_run (self))
    return;
  if (again && icn_player_get_cycle (self) == 0)
    {
      give_up (self, _ ("There is nothing to send. Click two nodes, or choose a traffic pattern."));
      return;
    }
  if (again)
    icn_player_seek (self, 0);
  self->due_cycles = again ? 0 : 1 - fmin (0.15 * icn_player_get_rate (self->speed), 1);
  set_mode (self, MODE_PLAYING);
}

void
icn_player_replay (IcnPlayer *self)
{
  icn_player_seek (self, 0);
  icn_player_play (self);
  self->due_cycles = 0;
}

void
icn_player_play_until (IcnPlayer *self, guint32 cycle)
{
  if (cycle <= self->target_cycle || is_at_end (self))
    return;
  self->due_cycles = 0;
  self->least_rate = (double) (MIN (cycle, icn_player_get_last_cycle (self))
                               - MIN (self->target_cycle, icn_player_get_last_cycle (self)))
                     / MAX_PASSAGE_S;
  set_mode (self, MODE_PLAYING);
  self->stop_cycle = cycle;
}

void
icn_player_pause (IcnPlayer *self)
{
  self->target_cycle = icn_player_get_cycle (self);
  set_mode (self, MODE_PAUSED);
}

gboolean
icn_player_is_playing (const IcnPlayer *self)
{
  return self->mode != MODE_PAUSED || self->target_cycle != icn_player_get_cycle (self);
}

gboolean
icn_player_is_hurrying (const IcnPlayer *self)
{
  return self->mode != MODE_PLAYING && icn_player_is_playing (self);
}

void
icn_player_step (IcnPlayer *self, int n_cycles)
{
  const gint64 cycle = (gint64) icn_player_get_cycle (self) + n_cycles;

  icn_player_pause (self);
  if (!refuse_run (self) && cycle >= 0 && (n_cycles < 0 || !is_at_end (self)))
    glide_to (self, (guint32) cycle, STEP_GLIDE_US);
}

void
icn_player_seek (IcnPlayer *self, guint32 cycle)
{
  set_mode (self, MODE_PAUSED);
  move_to (self, MIN (cycle, MAX (icn_player_get_last_cycle (self), icn_player_get_cycle (self))));
}

void
icn_player_run_to (IcnPlayer *self, IcnGoal goal)
{
  const IcnVerdict *verdict = icn_analyzer_get_verdict (self->analyzer);

  if (refuse_run (self))
    return;
  if (goal == ICN_GOAL_DEADLOCK && self->moment->deadlock_cycle != ICN_NONE)
    icn_player_seek (self, self->moment->deadlock_cycle);
  else if (goal == ICN_GOAL_DEADLOCK && self->twin == NULL && verdict != NULL
           && verdict->kind == ICN_VERDICT_FREE
           && !icn_verdict_leaves_out_pinned_packets (verdict, self->setup))
    give_up (self, _ ("This routing cannot deadlock."));
  else
    {
      self->goal = goal;
      if (self->setup->traffic->pattern == NULL)
        self->search_end_cycle = ICN_MAX_CYCLES;
      else if (goal == ICN_GOAL_END)
        self->search_end_cycle =
            MAX (self->setup->config.measure_until, icn_player_get_cycle (self));
      else
        self->search_end_cycle = MIN (icn_player_get_cycle (self) + SEARCH_CYCLES, ICN_MAX_CYCLES);
      self->target_cycle = icn_player_get_cycle (self);
      set_mode (self, MODE_RUNNING_TO);
      if (goal < ICN_GOAL_DEADLOCK)
        self->search = icn_search_new (self->moment->sim, goal);
    }
}

guint
icn_player_get_speed (const IcnPlayer *self)
{
  return self->speed;
}

void
icn_player_set_speed (IcnPlayer *self, guint speed)
{
  self->speed = MIN (speed, ICN_N_SPEEDS - 1);
  g_signal_emit_by_name (self, "state-changed");
}

IcnMoment *
icn_player_get_moment (const IcnPlayer *self)
{
  return self->moment;
}

const IcnSetup *
icn_player_get_running_setup (const IcnPlayer *self, IcnSide side)
{
  return icn_clock_get_setup (self->clock, side);
}

const IcnGlide *
icn_player_get_glide (const IcnPlayer *self, IcnSide side)
{
  return self->left_places[side] != NULL ? &self->glides[side] : NULL;
}

/* This emits nothing, because the document's own signal tells the views of the new moment. */
static void
on_document_changed (IcnPlayer *self, IcnChange change, const IcnDocument *document)
{
  g_autoptr (IcnSetup) earlier = self->setup;
  g_autoptr (IcnSetup) earlier_twin = self->twin;

  self->setup = icn_setup_ref (icn_document_get_setup (document));
  self->twin = icn_document_get_twin (document) != NULL
                   ? icn_setup_ref (icn_document_get_twin (document))
                   : NULL;

  const gboolean rewinds = (change & ICN_CHANGE_OPENED) != 0 || find_refusing_setup (self) != NULL;
  if (rewinds || (change & ICN_CHANGE_RUN))
    {
      self->target_cycle = rewinds ? 0
                                   : MIN (icn_player_get_cycle (self),
                                          icn_divergence_find_cycle (earlier, self->setup));
      if (self->mode == MODE_RUNNING_TO || rewinds)
        self->mode = MODE_PAUSED;
      self->due_cycles = 0;
      g_clear_pointer (&self->search, icn_search_free);
      self->stop_cycle = ICN_NONE;
      g_clear_pointer (&self->clock, icn_clock_free);
      self->clock = icn_clock_new (self->setup, self->twin);
      icn_clock_seek (self->clock, self->target_cycle, g_get_monotonic_time () + WORK_US);
    }
  renew_moment (self);
}

static void
finalize (GObject *object)
{
  IcnPlayer *self = ICN_PLAYER (object);

  end_glide (self);
  g_clear_pointer (&self->search, icn_search_free);
  g_clear_pointer (&self->moment, icn_moment_free);
  g_clear_pointer (&self->clock, icn_clock_free);
  g_clear_pointer (&self->twin, icn_setup_unref);
  g_clear_pointer (&self->setup, icn_setup_unref);
  g_object_unref (self->analyzer);
  G_OBJECT_CLASS (icn_player_parent_class)->finalize (object);
}

static void
icn_player_class_init (IcnPlayerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "moved", 0);
  ICN_SIGNAL_NEW (class, "glided", 0);
  ICN_SIGNAL_NEW (class, "state-changed", 0);
  ICN_SIGNAL_NEW (class, "found", 1, G_TYPE_POINTER);
  ICN_SIGNAL_NEW (class, "said", 1, G_TYPE_STRING);
}

static void
icn_player_init (IcnPlayer *self)
{
  self->speed = USUAL_SPEED;
  self->stop_cycle = ICN_NONE;
}

IcnPlayer *
icn_player_new (IcnDocument *document, IcnAnalyzer *analyzer)
{
  IcnPlayer *self = g_object_new (ICN_TYPE_PLAYER, NULL);

  self->analyzer = g_object_ref (analyzer);
  ICN_LISTEN (document, "changed", on_document_changed, self);
  return self;
}
