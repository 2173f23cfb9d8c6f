/* The lessons of data/lessons, which are compiled in. A file is named NN-ID.lesson, where NN gives
 * its place in the course. */
#pragma once

#include "lesson/icn-lesson-file.h"

/* Returns the ids, in the order of the course. */
GStrv icn_builtin_lessons_list (void);

/* Opens the lesson whose id is @word, translated. */
IcnLesson *icn_builtin_lessons_open_id (const char *word, GError **error);

/* Opens the file that @word names, or else the built-in lesson with that id. */
IcnLesson *icn_builtin_lessons_open (const char *word, IcnReach reach, GError **error);
