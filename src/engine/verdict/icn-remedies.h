/* The changes to a scenario that are proven to end its deadlocks, or win back pairs that it has
 * lost. */

#pragma once

#include "engine/verdict/icn-verdict.h"

typedef struct
{
  char *title;
  const char *price; /* what it costs, as a translated sentence */
  char *keys;        /* "routing=dor vcs=auto", where "auto" takes a key away */
  char *changes;     /* "routing=dor vcs=2": what that comes to */
  gboolean unpins;   /* pinned paths would defeat it */
} IcnRemedy;

/* Returns IcnRemedy pointers, the least change first. Each gives a verdict of free with no more
 * lost pairs than @verdict has, and with fewer if that is free already. Returns NULL when
 * cancelled. */
GPtrArray *icn_remedies_find (const IcnVerdict *verdict, GCancellable *cancellable);

/* Returns the scenario of @setup with the remedy's keys. */
IcnValues *icn_remedy_apply (const IcnRemedy *self, const IcnSetup *setup);
