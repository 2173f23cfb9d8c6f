/* A step that is being written, tried in its lesson on another thread. */
#pragma once

#include "lesson/icn-lesson.h"

typedef struct
{
  IcnLesson *lesson; /* with the step in it */
  char *answer;      /* to its question, or NULL */
} IcnStepDraft;

/* Puts a step of @keys, which it takes, at @index of a copy of @lesson, in place of @n_removed
 * steps. It fails with the first fault that a student would meet. */
void icn_step_draft_try_async (gpointer source, const IcnLesson *lesson, guint index,
                               guint n_removed, IcnValues *keys, GCancellable *cancellable,
                               GAsyncReadyCallback done);
IcnStepDraft *icn_step_draft_try_finish (GAsyncResult *result, GError **error);
void icn_step_draft_free (IcnStepDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnStepDraft, icn_step_draft_free)
