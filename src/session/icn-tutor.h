/* The lesson in hand: its present step, the marking of answers, and the user's progress.
 *
 * Signals:
 *   changed ()    anything has
 *   revealed ()   the step's question has just been answered, or its answer asked for */
#pragma once

#include "lesson/icn-question.h"
#include "session/icn-document.h"
#include "session/icn-progress-book.h"

typedef struct
{
  const IcnLesson *lesson; /* NULL if there is none, and then the rest is zero */
  const IcnBookmark *bookmark;
  const IcnLessonStep *step;
  const IcnQuestion *question; /* NULL if the step has none, or it is not worked out yet */
  IcnOutcome outcome;
  const char *remark; /* on the latest try or on a fault, or NULL */
  gboolean concluded; /* since the step was entered */
  gboolean working;
  gboolean on_stage; /* the document came from the step, whatever has been changed since */
  guint serial;      /* another for each time that a step is entered */
} IcnTutorial;

#define ICN_TYPE_TUTOR (icn_tutor_get_type ())
G_DECLARE_FINAL_TYPE (IcnTutor, icn_tutor, ICN, TUTOR, GObject)

IcnTutor *icn_tutor_new (IcnDocument *document);

/* What it points to lasts until "changed". */
IcnTutorial icn_tutor_get_state (const IcnTutor *self);

/* Opens step @index of @lesson as the document, or with ICN_NONE the step that was left last. */
void icn_tutor_enter (IcnTutor *self, const IcnLesson *lesson, guint index);
void icn_tutor_close (IcnTutor *self);

/* Forgets the answers of the present step, or of all. */
void icn_tutor_forget (IcnTutor *self, gboolean all);

/* Whether a prediction is awaited, so that the views must not give it away. */
gboolean icn_tutor_is_veiled (const IcnTutor *self);

/* Whether a click on the network is awaited. */
gboolean icn_tutor_wants_click (const IcnTutor *self);

/* Answers. They do nothing unless they suit the question. */
void icn_tutor_answer (IcnTutor *self, const char *text);
void icn_tutor_choose (IcnTutor *self, guint option);
void icn_tutor_click (IcnTutor *self, IcnTarget target);
void icn_tutor_hand_in (IcnTutor *self);

/* Gives the answer away. A task's solution becomes the document. */
void icn_tutor_reveal (IcnTutor *self);
