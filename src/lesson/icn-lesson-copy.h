/* A copy of a lesson that can be handed on, because it names no files. */
#pragma once

#include "lesson/icn-lesson.h"

/* Returns the paths of the files that the keys of a step name, in "solution" and "among" too. */
GStrv icn_lesson_list_step_files (const IcnValues *keys);

/* Saves @self in one step, with the files that it names inside it. */
gboolean icn_lesson_save_copy (const IcnLesson *self, const char *path, GError **error);

/* Saves a lesson that has been edited, and returns it as it then opens. It keeps its references
 * only if @path is its own file, and that had some. */
IcnLesson *icn_lesson_save_revision (const IcnLesson *self, const char *path, GError **error);
