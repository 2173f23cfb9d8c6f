/* Tells ThreadSanitizer of the order that GLib's locks, queues and tasks give, which it cannot see
 * in a library that was not built with it. build-aux/check-threads links this into every program.
 */
#include <gio/gio.h>

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,readability-identifier-naming,misc-use-internal-linkage):
 * the sanitizer and the linker name them */
void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define WRAP(type, name, ...)                                                                      \
  type __real_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__)

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (gboolean, g_cond_wait_until, GCond *cond, GMutex *mutex, gint64 end_us)
{
  __tsan_release (mutex);

  const gboolean signalled = __real_g_cond_wait_until (cond, mutex, end_us);
  __tsan_acquire (mutex);
  return signalled;
}

WRAP (void, g_once_init_leave, volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}

WRAP (gboolean, g_once_init_enter, volatile void *location)
{
  const gboolean first = __real_g_once_init_enter (location);

  __tsan_acquire ((void *) location);
  return first;
}

static gpointer
receive (gpointer item)
{
  if (item != NULL)
    __tsan_acquire (item);
  return item;
}

WRAP (void, g_async_queue_push, GAsyncQueue *queue, gpointer item)
{
  __tsan_release (item);
  __real_g_async_queue_push (queue, item);
}

WRAP (gpointer, g_async_queue_pop, GAsyncQueue *queue)
{
  return receive (__real_g_async_queue_pop (queue));
}

WRAP (gpointer, g_async_queue_try_pop, GAsyncQueue *queue)
{
  return receive (__real_g_async_queue_try_pop (queue));
}

WRAP (gpointer, g_async_queue_timeout_pop, GAsyncQueue *queue, guint64 timeout_us)
{
  return receive (__real_g_async_queue_timeout_pop (queue, timeout_us));
}

static _Thread_local GDestroyNotify clear_box;

static void
acquire_and_clear (gpointer box)
{
  __tsan_acquire (box);
  clear_box (box);
}

WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  clear_box = clear;
  __real_g_atomic_rc_box_release_full (box, acquire_and_clear);
}

/* What the program gave to a pool or a task. It is the address that they meet at, and never freed.
 */
typedef struct
{
  GFunc serve;
  GAsyncReadyCallback done;
  GTaskThreadFunc work;
  GDestroyNotify free_order;
  gpointer data, order;
} Errand;

static void
serve (gpointer item, gpointer data)
{
  const Errand *errand = receive (data);

  errand->serve (receive (item), errand->data);
  __tsan_release (data);
}

WRAP (GThreadPool *, g_thread_pool_new, GFunc func, gpointer data, int n_threads,
      gboolean exclusive, GError **error)
{
  Errand *errand = g_memdup2 (&(Errand){ .serve = func, .data = data }, sizeof (Errand));

  __tsan_release (errand);
  return __real_g_thread_pool_new (serve, errand, n_threads, exclusive, error);
}

WRAP (gboolean, g_thread_pool_push, GThreadPool *pool, gpointer item, GError **error)
{
  __tsan_release (item);
  return __real_g_thread_pool_push (pool, item, error);
}

WRAP (void, g_thread_pool_free, GThreadPool *pool, gboolean immediate, gboolean wait)
{
  gpointer errand = pool->user_data;

  __real_g_thread_pool_free (pool, immediate, wait);
  __tsan_acquire (errand);
}

static Errand *
get_errand (GTask *task)
{
  return g_object_get_data (G_OBJECT (task), "errand");
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  const Errand *errand = receive (data);

  errand->done (source, result, errand->data);
  __tsan_release (data);
}

WRAP (GTask *, g_task_new, gpointer source, GCancellable *cancellable, GAsyncReadyCallback done,
      gpointer data)
{
  Errand *errand = g_memdup2 (&(Errand){ .done = done, .data = data }, sizeof (Errand));
  GTask *task = __real_g_task_new (source, cancellable, finish, errand);

  g_object_set_data (G_OBJECT (task), "errand", errand);
  return task;
}

static void
free_order (gpointer data)
{
  const Errand *errand = receive (data);

  if (errand->free_order != NULL)
    errand->free_order (errand->order);
}

WRAP (void, g_task_set_task_data, GTask *task, gpointer order, GDestroyNotify free_func)
{
  get_errand (task)->order = order;
  get_errand (task)->free_order = free_func;
  g_object_set_data_full (G_OBJECT (task), "order", get_errand (task), free_order);
  __real_g_task_set_task_data (task, order, NULL);
}

static void
work (GTask *task, gpointer source, gpointer order, GCancellable *cancellable)
{
  Errand *errand = receive (get_errand (task));

  errand->work (task, source, order, cancellable);
  __tsan_release (errand);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc func)
{
  get_errand (task)->work = func;
  __tsan_release (get_errand (task));
  __real_g_task_run_in_thread (task, work);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,readability-identifier-naming,misc-use-internal-linkage)
 */
