/* A copy of a lesson that can be shared, because it refers to no other files. */
#pragma once

#include "lesson/icn-lesson.h"

/* Returns the paths of the files that the keys of a step name, in "solution" and "among" too. */
GStrv icn_lesson_list_step_files (const IcnValues *keys);

/* Saves @self atomically, with the files that it names stored inside it. */
gboolean icn_lesson_save_copy (const IcnLesson *self, const char *path, GError **error);

/* Saves an edited lesson, and returns it as it is read back. References to other files are kept
 * only if @path is the lesson's own file, and that file already had some. */
IcnLesson *icn_lesson_save_revision (const IcnLesson *self, const char *path, GError **error);
