/* What a step asks, with the engine's own answer to mark by. */
#pragma once

#include "lesson/icn-task.h"

typedef enum
{
  ICN_QUESTION_NUMBER,
  ICN_QUESTION_CHOICE,
  ICN_QUESTION_ROUTER, /* to click, as is the next */
  ICN_QUESTION_LINK,
  ICN_QUESTION_TASK,
} IcnQuestionKind;

typedef struct
{
  char *id, *title;
  char *result;             /* the figure that it is compared by, or NULL */
  gboolean gains_by_losses; /* that figure is the lower for leaving out lost packets */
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
  IcnSetup *solved; /* by the task's solution, or NULL */
} IcnQuestion;

/* May take seconds, on any thread. Refuses a question that the engine has no answer to. */
IcnQuestion *icn_question_new (const IcnLessonStep *step, const IcnSetup *setup,
                               const IcnViewState *view_state, GCancellable *cancellable,
                               GError **error);
void icn_question_free (IcnQuestion *self);

/* Marks an option, a router or a channel. A link counts in either direction. */
gboolean icn_question_is_right (const IcnQuestion *self, guint32 choice);

/* Marks what is typed: a number, an option by its id or title, a router, or a link as in "2-3".
 * Refuses what is none of those. */
gboolean icn_question_mark_text (const IcnQuestion *self, const char *text, gboolean *right,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnQuestion, icn_question_free)
