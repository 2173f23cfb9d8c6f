/* Work on another thread. */
#pragma once

#include <gio/gio.h>

/* Runs @work with @order, which @free_order may free on either thread. The task's source object is
 * never finalized but on the main thread, which GTask alone does not promise. */
void icn_work_run (GTask *task, gpointer order, GDestroyNotify free_order, GTaskThreadFunc work);
