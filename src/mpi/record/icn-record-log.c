/* This rank's events, and the clock that measures the gaps between them. The time from one place to
 * the next counts as computation, minus the time that the thread which takes the second place has
 * spent in MPI. One thread's computation is thus counted while another thread waits, and no time is
 * counted twice. */

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "mpi/record/icn-record.h"

#define FIRST_CAPACITY 1024
#define MAX_EVENTS (1 << 24)

typedef struct
{
  guint depth;      /* calls in progress; a callback may nest one inside another */
  gint64 since_ns;  /* inside_ns has been counted up to this time */
  gint64 inside_ns; /* its time in MPI since the latest place was taken */
  guint32 n_places; /* the number of places taken when inside_ns was counted */
  gboolean is_paused, has_communicated;
} Thread;

static _Thread_local Thread thread;

static int is_on; /* atomic */

static GMutex lock;
static IcnRecordLog current;
static guint32 capacity, n_places;
static gint64 placed_ns; /* when the latest place was taken */

static gint64
read_clock_ns (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000 + now.tv_nsec;
}

void
icn_record_start_log (void)
{
  current.unmodelled = g_tree_new ((GCompareFunc) strcmp);
  placed_ns = read_clock_ns ();
  g_atomic_int_set (&is_on, TRUE);
}

gboolean
icn_record_is_on (void)
{
  return g_atomic_int_get (&is_on) && !thread.is_paused;
}

void
icn_record_pause (gboolean is_paused)
{
  thread.is_paused = is_paused;
}

/* Updates this thread's time in MPI, and returns the current time. */
static gint64
count_time_inside (void)
{
  const gint64 now = read_clock_ns ();

  if (thread.n_places != n_places)
    thread.inside_ns = 0;
  if (thread.depth > 0)
    thread.inside_ns += now - MAX (thread.since_ns, placed_ns);
  thread.n_places = n_places;
  thread.since_ns = now;
  return now;
}

int
icn_record_enter (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  count_time_inside ();
  thread.depth++;
  return 0;
}

void
icn_record_leave (const int *entered)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  count_time_inside ();
  thread.depth--;
}

/* Running out of memory must end the recording, not the program. */
static gboolean
grow (void)
{
  const guint32 wanted = MAX (2 * capacity, FIRST_CAPACITY);
  IcnEvent *events = wanted <= MAX_EVENTS ? g_try_renew (IcnEvent, current.events, wanted) : NULL;

  if (events == NULL)
    return FALSE;
  current.events = events;
  capacity = wanted;
  return TRUE;
}

static void
append (guint32 place, IcnEvent event)
{
  if (!g_atomic_int_get (&is_on) || current.overflowed)
    return;
  current.overflowed = current.n_events == capacity && !grow ();
  if (current.overflowed)
    return;
  event.place = place;
  event.serial = current.n_events;
  current.events[current.n_events++] = event;
}

static guint32
take_place (void)
{
  const gint64 now = count_time_inside ();
  const gint64 computed_ns = now - placed_ns - thread.inside_ns;

  if (computed_ns > 0)
    append (n_places++, (IcnEvent){ .kind = ICN_EVENT_COMPUTE, .amount = computed_ns });
  placed_ns = now;
  return n_places++;
}

guint32
icn_record_take_place (void)
{
  if (!icn_record_is_on ())
    return ICN_NONE;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  current.n_threads += !thread.has_communicated;
  thread.has_communicated = TRUE;
  return take_place ();
}

gboolean
icn_record_accepts (guint32 place, int result)
{
  int class = MPI_SUCCESS;

  if (place == ICN_NONE)
    return FALSE;
  if (result != MPI_SUCCESS)
    PMPI_Error_class (result, &class);
  if (class == MPI_ERR_TRUNCATE || class == MPI_ERR_IN_STATUS)
    icn_record_count ("failed_receive");
  return result == MPI_SUCCESS;
}

void
icn_record_add (guint32 place, IcnEvent event)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (event.kind != ICN_EVENT_VOID)
    append (place, event);
}

void
icn_record_complete (guint32 place, IcnEventKind kind)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  append (take_place (), (IcnEvent){ .kind = kind, .amount = place });
}

void
icn_record_count (const char *name)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (icn_record_is_on ())
    g_tree_insert (
        current.unmodelled, (gpointer) name,
        GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_tree_lookup (current.unmodelled, name)) + 1));
}

static int
compare_events (const void *a, const void *b)
{
  const IcnEvent *first = a, *second = b;

  if (first->place != second->place)
    return first->place < second->place ? -1 : 1;
  return (first->serial > second->serial) - (first->serial < second->serial);
}

IcnRecordLog
icn_record_take_log (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  take_place ();
  g_atomic_int_set (&is_on, FALSE);
  if (current.n_events > 0)
    qsort (current.events, current.n_events, sizeof (IcnEvent), compare_events);
  return current;
}
