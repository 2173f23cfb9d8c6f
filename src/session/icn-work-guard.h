/* Delays a step until it cannot lose any of the user's work. The step waits until the document
 * has built its changes. A step that leaves the document also waits until the user has dealt with
 * an unsaved scenario, and then with unsaved curves. A refused change cancels the step.
 *
 * Signals:
 *   settling ()         text that is being typed should be put into the document now
 *   ask (IcnUnsaved)    the user must be asked, and icn_work_guard_answer() called
 *   save (IcnUnsaved)   this must be saved, and icn_work_guard_finish_saving() called */
#pragma once

#include "session/icn-sweeper.h"

typedef enum
{
  ICN_UNSAVED_SCENARIO,
  ICN_UNSAVED_CURVES,
} IcnUnsaved;

typedef enum
{
  ICN_UNSAVED_CANCEL,
  ICN_UNSAVED_DISCARD,
  ICN_UNSAVED_SAVE,
  ICN_UNSAVED_KEEP, /* for curves, which then stay beside the next scenario */
} IcnUnsavedAnswer;

/* @data is borrowed. It must live until the step is taken or replaced, or the guard is disposed of.
 */
typedef void (*IcnGuardedStep) (gpointer data);

#define ICN_TYPE_WORK_GUARD (icn_work_guard_get_type ())
G_DECLARE_FINAL_TYPE (IcnWorkGuard, icn_work_guard, ICN, WORK_GUARD, GObject)

IcnWorkGuard *icn_work_guard_new (IcnDocument *document, IcnSweeper *sweeper);

/* Takes @step once the document is idle, which may be at once. It replaces a step that waits. */
void icn_work_guard_when_idle (IcnWorkGuard *self, IcnGuardedStep step, gpointer data);

/* The same, but it first emits "settling", and cancels the opening of another document. */
void icn_work_guard_settle (IcnWorkGuard *self, IcnGuardedStep step, gpointer data);

/* These settle, and then ask about unsaved work. Leaving is followed by another document, and
 * closing is not. */
void icn_work_guard_leave (IcnWorkGuard *self, IcnGuardedStep step, gpointer data);
void icn_work_guard_close (IcnWorkGuard *self, IcnGuardedStep step, gpointer data);
gboolean icn_work_guard_is_closing (const IcnWorkGuard *self);

void icn_work_guard_answer (IcnWorkGuard *self, IcnUnsavedAnswer answer);

/* Continues to leave the document if it was @saved, and otherwise cancels the step. */
void icn_work_guard_finish_saving (IcnWorkGuard *self, gboolean saved);
