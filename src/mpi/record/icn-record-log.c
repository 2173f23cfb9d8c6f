/* This rank's events, and the clock that measures the gaps between its calls. */

#include <string.h>
#include <time.h>

#include "mpi/record/icn-record.h"

#define MAX_EVENTS (1 << 24)

static GMutex lock;
static IcnRecordLog current;
static GArray *free_requests; /* guint32: numbers to use again, which keeps the file small */
static guint32 n_requests;
static guint n_inside;     /* calls under way */
static gint64 left_ns;     /* when the last of them ended */
static gint64 computed_ns; /* since the last event */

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
  current.events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  current.unmodelled = g_tree_new ((GCompareFunc) strcmp);
  free_requests = g_array_new (FALSE, FALSE, sizeof (guint32));
  left_ns = read_clock_ns ();
}

int
icn_record_enter (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (n_inside++ == 0)
    computed_ns += read_clock_ns () - left_ns;
  return 0;
}

void
icn_record_leave (const int *entered)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (--n_inside == 0)
    left_ns = read_clock_ns ();
}

static void
append (IcnEvent event)
{
  current.overflowed |= current.events->len == MAX_EVENTS;
  if (!current.overflowed)
    g_array_append_val (current.events, event);
}

static void
append_computation (void)
{
  if (computed_ns > 0)
    append ((IcnEvent){ .kind = ICN_EVENT_COMPUTE, .amount = computed_ns });
  computed_ns = 0;
}

IcnRecordLog
icn_record_take_log (void)
{
  ICN_RECORD_CALL;

  append_computation ();
  g_clear_pointer (&free_requests, g_array_unref);
  return (IcnRecordLog){ g_steal_pointer (&current.events), g_steal_pointer (&current.unmodelled),
                         current.overflowed };
}

void
icn_record_add (IcnEvent event)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (event.kind == ICN_EVENT_VOID)
    return;
  append_computation ();
  append (event);
}

guint32
icn_record_post (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  const guint n_free = free_requests->len;

  append ((IcnEvent){ .request = n_free > 0 ? g_array_index (free_requests, guint32, n_free - 1)
                                            : n_requests++ });
  g_array_set_size (free_requests, MAX (n_free, 1) - 1);
  return current.events->len - 1;
}

void
icn_record_complete (guint32 place, const IcnEvent *receive)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  IcnEvent *posted = &g_array_index (current.events, IcnEvent, place);
  const guint32 request = posted->request;

  g_array_append_val (free_requests, request);
  if (receive == NULL || receive->kind == ICN_EVENT_VOID || current.overflowed)
    return;
  *posted = *receive;
  posted->kind = ICN_EVENT_IRECV;
  posted->request = request;
  append_computation ();
  append ((IcnEvent){ .kind = ICN_EVENT_WAIT, .request = request });
}

void
icn_record_count (const char *name)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  g_tree_insert (
      current.unmodelled, (gpointer) name,
      GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_tree_lookup (current.unmodelled, name)) + 1));
}
