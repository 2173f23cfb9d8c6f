/* Students' scenarios, marked against a task. */
#pragma once

#include "cli/icn-command.h"
#include "lesson/icn-task.h"

/* Marks each of @paths, which is a file or a folder. Folders are searched for scenarios, including
 * their subfolders. A file that cannot be read fails, with the reason. @table is the CSV file to
 * write, or NULL. */
IcnExit icn_marking_run (const IcnTask *task, const char *const *paths, const char *table,
                         IcnReport *report, GError **error);
