/* A sweep's readings on disk, a line each, added as they are made. It is what an interrupted sweep
 * resumes from, and what a shard hands in. A line that a kill has cut short is passed over. */
#pragma once

#include "engine/sweep/icn-sweep.h"

#define ICN_JOURNAL_SUFFIX ".part"

typedef struct
{
  char *path;
  char *fingerprint;
  IcnShard shard;
  GStrv words;       /* the command line that describes its sweep */
  gboolean finished; /* set by icn_journal_recall() */

  /* Private. */
  GOutputStream *stream;
} IcnJournal;

/* Reads the heading of a journal that exists. */
IcnJournal *icn_journal_open (const char *path, GError **error);

/* Makes its readings known to @sweep, and returns how many there are. Refuses, with −1, the journal
 * of another sweep. */
int icn_journal_recall (IcnJournal *self, IcnSweep *sweep, GError **error);

/* Opens the journal at @path for adding, and makes it and its folder first if need be. */
IcnJournal *icn_journal_begin (const char *path, const IcnSweep *sweep, IcnShard shard,
                               const char *const *words, GError **error);
gboolean icn_journal_add (IcnJournal *self, guint curve, const IcnReading *reading, GError **error);
gboolean icn_journal_finish (IcnJournal *self, GError **error);
void icn_journal_free (IcnJournal *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnJournal, icn_journal_free)
