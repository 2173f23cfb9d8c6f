/* Reads and writes a .lesson file: a [lesson] group, and then a [step] group for each step. */
#pragma once

#include "lesson/icn-lesson.h"

/* Whether @path ends in .lesson, in any letter case. */
gboolean icn_lesson_is_lesson_path (const char *path);

/* Where the files that a lesson names may be. */
typedef enum
{
  ICN_REACH_OWN_FOLDER, /* a file elsewhere causes ICN_ERROR_OUTSIDE */
  ICN_REACH_ANYWHERE,
} IcnReach;

IcnLesson *icn_lesson_open (const char *path, IcnReach reach, GError **error);

/* @name is for messages, and @directory for relative paths. With a NULL @directory the lesson is
 * the program's own, and its prose is translated. */
IcnLesson *icn_lesson_parse (const char *const *lines, const char *name, const char *directory,
                             IcnReach reach, GError **error);

/* Returns the text of the file, with its paths relative to @directory. */
char *icn_lesson_spell (const IcnLesson *self, const char *directory);

/* Saves atomically, so a failure leaves the old file intact. */
gboolean icn_lesson_save (const IcnLesson *self, const char *path, GError **error);
