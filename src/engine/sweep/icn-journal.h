/* A file of a sweep's readings, one per line, appended as they are measured. An interrupted sweep
 * resumes from it, and a shard delivers its results in it. Truncated lines are ignored. */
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

/* Adds the journal's readings to @sweep, and returns how many there are. Returns −1 with an error
 * if the journal belongs to another sweep. */
int icn_journal_recall (IcnJournal *self, IcnSweep *sweep, GError **error);

/* Opens the journal at @path for appending. Creates the file and its folder if necessary. */
IcnJournal *icn_journal_begin (const char *path, const IcnSweep *sweep, IcnShard shard,
                               const char *const *words, GError **error);
gboolean icn_journal_add (IcnJournal *self, guint curve, const IcnReading *reading, GError **error);
gboolean icn_journal_finish (IcnJournal *self, GError **error);
void icn_journal_free (IcnJournal *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnJournal, icn_journal_free)
