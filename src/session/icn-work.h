/* Work on another thread. */
#pragma once

#include <gio/gio.h>

/* Runs @work with @job, which @free_job may free on either thread. The task's source object is
 * always finalized on the main thread, which GTask alone does not guarantee. */
void icn_work_run (GTask *task, gpointer job, GDestroyNotify free_job, GTaskThreadFunc work);
