#include "session/icn-work.h"

static void
release_on_main_thread (gpointer source)
{
  g_idle_add_once (g_object_unref, source);
}

/* An object's data are freed last, after the task has dropped its own reference to the source. */
void
icn_work_run (GTask *task, gpointer job, GDestroyNotify free_job, GTaskThreadFunc work)
{
  gpointer source = g_task_get_source_object (task);

  if (source != NULL)
    g_object_set_data_full (G_OBJECT (task), "source", g_object_ref (source),
                            release_on_main_thread);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, work);
}
