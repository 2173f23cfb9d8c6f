/* What a student has changed in a task's scenario. The goal is judged on the step's own scenario
 * with only the permitted changes. Other changes cannot help, and harmless ones are not
 * penalised. */
#pragma once

#include "engine/scenario/icn-setup.h"
#include "engine/scenario/keys/icn-keys.h"

typedef struct
{
  IcnSetup *start;    /* the step's own scenario */
  GPtrArray *free;    /* IcnParam that may change; if empty, all routing and router keys */
  GPtrArray *named;   /* IcnParam that the goal has conditions on */
  IcnAspects aspects; /* the aspects that the goal's measures depend on */
} IcnTaskRules;

typedef struct
{
  IcnSetup *setup; /* the step's scenario with the permitted changes; NULL if they do not fit it */

  /* Each is a sentence, or NULL. */
  char *misfit;    /* why there is no setup */
  char *forbidden; /* the student's other changes that could affect the goal */
  char *restored;  /* such changes that the program made, which were undone */

  gboolean rewires; /* a forbidden change is to the links, or to what fails */
} IcnAttempt;

gboolean icn_task_rules_allow (const IcnTaskRules *self, const IcnKey *key);

IcnAttempt icn_attempt_read (const IcnTaskRules *rules, const IcnSetup *handed_in);
void icn_attempt_clear (IcnAttempt *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnAttempt, icn_attempt_clear)
