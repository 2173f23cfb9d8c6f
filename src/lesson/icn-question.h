/* A step's question, with the answer that the engine has computed for marking. */
#pragma once

#include "lesson/icn-task.h"

typedef enum
{
  ICN_QUESTION_NUMBER,
  ICN_QUESTION_CHOICE,
  ICN_QUESTION_ROUTER, /* the student clicks a router or a link */
  ICN_QUESTION_LINK,
  ICN_QUESTION_TASK,
} IcnQuestionKind;

typedef struct
{
  char *id, *title;
  char *result;             /* the value that options are compared by, or NULL */
  gboolean gains_by_losses; /* the value is lower because lost packets are left out */
} IcnOption;

typedef struct
{
  IcnQuestionKind kind;
  IcnSetup *setup;
  char *answer; /* for people; NULL for a task with no solution */
  char *caveat; /* lines on what the answer leaves out, such as lost packets; or NULL */

  double number, tolerance;
  gboolean whole;
  GArray *options; /* IcnOption */
  GArray *right;   /* guint32: options, routers or channels */
  IcnTask *task;
  IcnSetup *solved; /* the setup with the task's solution applied, or NULL */
} IcnQuestion;

/* May take seconds, on any thread. Refuses a question that the engine has no answer to. */
IcnQuestion *icn_question_new (const IcnLessonStep *step, const IcnSetup *setup,
                               const IcnViewState *view_state, GCancellable *cancellable,
                               GError **error);
void icn_question_free (IcnQuestion *self);

/* Marks an option, a router or a channel. A link counts in either direction. */
gboolean icn_question_is_right (const IcnQuestion *self, guint32 choice);

/* Marks a typed answer: a number, the id or title of an option, a router, or a link such as "2-3".
 * Refuses any other text. */
gboolean icn_question_mark_text (const IcnQuestion *self, const char *text, gboolean *right,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnQuestion, icn_question_free)
