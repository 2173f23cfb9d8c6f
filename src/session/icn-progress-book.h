/* How far the user has come in each lesson, kept in a key file in the user's state folder. */
#pragma once

#include "lesson/icn-lesson.h"

/* In order from worst to best. */
typedef enum
{
  ICN_OUTCOME_OPEN,
  ICN_OUTCOME_SHOWN, /* the answer was asked for */
  ICN_OUTCOME_RIGHT,
} IcnOutcome;

typedef struct
{
  guint step;                            /* the step that was shown last */
  guint8 outcomes[ICN_MAX_LESSON_STEPS]; /* IcnOutcome */
} IcnBookmark;

/* A step keeps its outcome when other steps are added or removed, but not when its question
 * changes. */
IcnBookmark icn_progress_book_read (const IcnLesson *lesson);

/* An answer that was only shown is not kept. Does nothing for a lesson that has no file yet. */
gboolean icn_progress_book_write (const IcnLesson *lesson, const IcnBookmark *bookmark,
                                  GError **error);

/* Returns "3 of 5 questions right", or how many there are if none has been answered. */
char *icn_progress_book_describe (const IcnLesson *lesson, const IcnBookmark *bookmark);
