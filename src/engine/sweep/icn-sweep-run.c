/* Hands a sweep's runs to threads, round by round. Only the calling thread touches the curves. */
#include "engine/sweep/icn-sweep.h"

#include <math.h>

typedef struct
{
  guint index;       /* of the curve */
  double x;          /* NAN for the theory */
  IcnTheory *theory; /* the result is one of these, or neither if it was cancelled */
  IcnReading *reading;
} Job;

typedef struct
{
  guint n_running;
  gboolean filled; /* the last round, or the listed points, have been started */
} Course;

typedef struct
{
  IcnSweep *sweep;
  const IcnSweepOptions *options;
  IcnShard shard;
  Course *courses; /* by curve */
  GThreadPool *pool;
  GAsyncQueue *done;
  guint n_running;
} Runner;

static void
work (gpointer item, gpointer data)
{
  Job *job = item;
  const Runner *self = data;
  const IcnCurve *curve = self->sweep->curves->pdata[job->index];
  GCancellable *cancellable = self->options->cancellable;

  if (!g_cancellable_is_cancelled (cancellable) && isnan (job->x))
    job->theory = icn_theory_new (curve->setup, cancellable);
  else if (!g_cancellable_is_cancelled (cancellable))
    job->reading = icn_curve_simulate (curve, job->x, cancellable);
  g_async_queue_push (self->done, job);
}

static void
start_job (Runner *self, guint index, double x)
{
  const Job job = { .index = index, .x = x };

  self->courses[index].n_running++;
  self->n_running++;
  g_thread_pool_push (self->pool, g_memdup2 (&job, sizeof job), NULL);
}

/* Listed points are divided among the shards one by one. Planned points depend on each other, so
 * whole curves are divided. If there are more shards than curves, all the shards of a curve search
 * for its knee, and then divide its last round. */
static gboolean
takes_curve (const Runner *self, guint index)
{
  const guint n_hands = MIN (self->shard.count, self->sweep->curves->len);

  return self->sweep->points->len > 0 || index % n_hands == self->shard.index % n_hands;
}

static gboolean
takes_point (const Runner *self, guint index, guint place)
{
  const guint n_curves = self->sweep->curves->len;
  const IcnShard shard = self->shard;

  if (self->sweep->points->len > 0)
    return (index * self->sweep->points->len + place) % shard.count == shard.index;
  return shard.count <= n_curves
         || place % ((shard.count - index + n_curves - 1) / n_curves) == shard.index / n_curves;
}

/* Starts the next round of a curve. Returns FALSE if it has no more. */
static gboolean
start_round (Runner *self, guint index)
{
  IcnCurve *curve = self->sweep->curves->pdata[index];
  const IcnExperimentKind *experiment = curve->setup->experiment;
  const GArray *listed = self->sweep->points;
  Course *course = &self->courses[index];
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (double));

  if (listed->len == 0)
    experiment->plan (curve, points);

  const gboolean searching = points->len > 0;
  if (!searching && (course->filled || self->options->knee_only))
    return FALSE;
  if (listed->len > 0)
    g_array_append_vals (points, listed->data, listed->len);
  else if (!searching && experiment->fill != NULL)
    experiment->fill (curve, points);
  course->filled |= !searching;
  for (guint i = 0; i < points->len; i++)
    {
      const double x = g_array_index (points, double, i);
      const IcnReading *known = icn_curve_find (self->sweep->known->pdata[index], x);

      if (known != NULL)
        icn_curve_add (curve, known);
      else if (searching || takes_point (self, index, i))
        start_job (self, index, x);
    }
  return TRUE;
}

static void
finish_job (Runner *self, Job *job)
{
  const IcnSweepOptions *options = self->options;
  const gboolean cancelled = g_cancellable_is_cancelled (options->cancellable);
  IcnCurve *curve = self->sweep->curves->pdata[job->index];
  Course *course = &self->courses[job->index];

  self->n_running--;
  course->n_running--;
  if (job->theory != NULL && !cancelled)
    curve->theory = g_steal_pointer (&job->theory);
  if (job->reading != NULL)
    icn_curve_add (curve, job->reading);
  while (!cancelled && course->n_running == 0 && !curve->complete)
    curve->complete = !start_round (self, job->index);
  if (options->listener != NULL && (!cancelled || job->reading != NULL))
    options->listener (self->sweep, job->index, job->reading, options->data);
  g_clear_pointer (&job->theory, icn_theory_unref);
  g_clear_pointer (&job->reading, icn_reading_unref);
  g_free (job);
}

gboolean
icn_sweep_run (IcnSweep *self, const IcnSweepOptions *options)
{
  g_autofree Course *courses = g_new0 (Course, self->curves->len);
  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  Runner runner = { .sweep = self,
                    .options = options,
                    .shard = { options->shard.index, MAX (options->shard.count, 1) },
                    .courses = courses,
                    .done = done };

  runner.pool = g_thread_pool_new (
      work, &runner, (gint) (options->n_threads > 0 ? options->n_threads : g_get_num_processors ()),
      FALSE, NULL);
  for (guint i = 0; i < self->curves->len; i++)
    if (takes_curve (&runner, i))
      start_job (&runner, i, NAN);
    else
      ((IcnCurve *) self->curves->pdata[i])->complete = TRUE;
  while (runner.n_running > 0)
    finish_job (&runner, g_async_queue_pop (done));
  g_thread_pool_free (runner.pool, FALSE, TRUE);
  return !g_cancellable_is_cancelled (options->cancellable);
}
