/* The parts of a sweep that was split into shards. */
#pragma once

#include "engine/sweep/icn-journal.h"

#define ICN_USUAL_PARTS_FOLDER "icn-parts"

/* Reads I/N, where I counts from 1. */
gboolean icn_parts_parse_shard (const char *text, IcnShard *shard, GError **error);
char *icn_parts_make_path (const char *folder, IcnShard shard);

/* Whether a word of a command line names a part, or a folder of them. */
gboolean icn_parts_is_place (const char *word);

/* Returns the parts (IcnJournal) found in @places. It fails if there are none. */
GPtrArray *icn_parts_open (const char *const *places, GError **error);

/* Gives the readings of @parts to @sweep. It fails if any part is missing or unfinished. */
gboolean icn_parts_merge (const GPtrArray *parts, IcnSweep *sweep, GError **error);
