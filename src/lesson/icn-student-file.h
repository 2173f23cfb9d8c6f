/* Marking a scenario file that a student has handed in. The file is not trusted: it may name other
 * people's files, or take for ever to run. */
#pragma once

#include "lesson/icn-task.h"

/* Marks the scenario at @path, which may name only files in its own folder and those that the step
 * itself names. Gives up after @max_seconds. */
IcnTaskMark *icn_student_file_mark (const IcnTask *task, const char *path, guint max_seconds,
                                    GError **error);
