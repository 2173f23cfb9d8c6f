/* The changes to a scenario that are proven to end its deadlocks, or that restore lost routes. */

#pragma once

#include "engine/verdict/icn-verdict.h"

typedef struct
{
  char *title;
  const char *price; /* what it costs, as a translated sentence */
  char *keys;        /* "routing=dor vcs=auto", where "auto" removes a key */
  char *changes;     /* "routing=dor vcs=2": the effective values */
  gboolean unpins;   /* pinned paths would defeat it */
} IcnRemedy;

/* Returns IcnRemedy pointers, with the smallest change first. Each makes the scenario deadlock-free
 * without losing more pairs than @verdict does, and loses fewer if @verdict is already free.
 * Returns NULL when cancelled. */
GPtrArray *icn_remedies_find (const IcnVerdict *verdict, GCancellable *cancellable);

/* Returns the scenario of @setup with the remedy's keys. */
IcnValues *icn_remedy_apply (const IcnRemedy *self, const IcnSetup *setup);
