/* The open lesson: its present step, the marking of answers, and the user's progress.
 *
 * Signals:
 *   changed ()    anything has changed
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
  const char *remark; /* about the latest answer or an error; may be NULL */
  gboolean concluded; /* the question was settled since the step was entered */
  gboolean working;
  gboolean on_stage; /* the document came from the step, whatever has been changed since */
  guint serial;      /* changes each time that a step is entered */
} IcnTutorial;

#define ICN_TYPE_TUTOR (icn_tutor_get_type ())
G_DECLARE_FINAL_TYPE (IcnTutor, icn_tutor, ICN, TUTOR, GObject)

IcnTutor *icn_tutor_new (IcnDocument *document);

/* The pointers in the result are valid until "changed". */
IcnTutorial icn_tutor_get_state (const IcnTutor *self);

/* Opens step @index of @lesson as the document, or with ICN_NONE the step that was visited last. */
void icn_tutor_enter (IcnTutor *self, const IcnLesson *lesson, guint index);
void icn_tutor_close (IcnTutor *self);

/* Forgets the answers of the present step, or of all. */
void icn_tutor_forget (IcnTutor *self, gboolean all);

/* Whether the student has yet to make a prediction, so that the views must not show the answer. */
gboolean icn_tutor_is_veiled (const IcnTutor *self);

/* Whether the student should answer by clicking on the network. */
gboolean icn_tutor_wants_click (const IcnTutor *self);

/* These answer the question. Each does nothing unless it suits the kind of question. */
void icn_tutor_answer (IcnTutor *self, const char *text);
void icn_tutor_choose (IcnTutor *self, guint option);
void icn_tutor_click (IcnTutor *self, IcnTarget target);
void icn_tutor_hand_in (IcnTutor *self);

/* Shows the answer. For a task, the solution replaces the document. */
void icn_tutor_reveal (IcnTutor *self);
