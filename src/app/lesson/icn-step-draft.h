/* A step that is being written. It is tested in its lesson on another thread. */
#pragma once

#include "lesson/icn-lesson.h"

typedef struct
{
  IcnLesson *lesson; /* contains the step */
  char *answer;      /* the answer to the step's question, or NULL */
} IcnStepDraft;

/* Replaces @n_removed steps at @index in a copy of @lesson by a step with @keys, and takes
 * ownership of @keys. The task fails with the first problem that a student would meet. */
void icn_step_draft_try_async (gpointer source, const IcnLesson *lesson, guint index,
                               guint n_removed, IcnValues *keys, GCancellable *cancellable,
                               GAsyncReadyCallback done);
IcnStepDraft *icn_step_draft_try_finish (GAsyncResult *result, GError **error);
void icn_step_draft_free (IcnStepDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnStepDraft, icn_step_draft_free)
