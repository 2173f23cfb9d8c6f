/* A goal that a scenario must meet, as in "verdict=free, vcs<=2", and what may be changed for it.
 */
#pragma once

#include "engine/results/icn-measure.h"
#include "figure/views/icn-view-state.h"
#include "lesson/icn-lesson.h"

typedef struct IcnTask IcnTask;

typedef struct
{
  gboolean passed;
  char *remarks;      /* sentences on each unmet condition; empty if there is none */
  GStrv values;       /* the values that the goal tests, in machine-readable spelling */
  IcnSetup *restored; /* what was marked, if the program's own changes had to be undone; or NULL */
} IcnTaskMark;

/* @start is the step's own scenario. */
IcnTask *icn_task_new (const IcnLessonStep *step, const IcnSetup *start,
                       const IcnViewState *view_state, GError **error);
IcnTask *icn_task_ref (const IcnTask *self);
void icn_task_unref (IcnTask *self);

/* Returns a borrowed pointer to the step's own scenario. */
const IcnSetup *icn_task_get_start (const IcnTask *self);

/* Returns the names of the measures and keys that the goal tests. */
GStrv icn_task_list_names (const IcnTask *self);

/* Returns a sentence on the rows of the form that may be changed. */
char *icn_task_describe_freedom (const IcnTask *self);

/* These may take seconds, and may run on any thread. icn_task_is_met() tests only the goal, and
 * ignores forbidden changes and shortcuts. */
IcnTaskMark *icn_task_mark (const IcnTask *self, const IcnSetup *handed_in,
                            GCancellable *cancellable);
gboolean icn_task_is_met (const IcnTask *self, const IcnSetup *attempt, GCancellable *cancellable);
void icn_task_mark_free (IcnTaskMark *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnTask, icn_task_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnTaskMark, icn_task_mark_free)
