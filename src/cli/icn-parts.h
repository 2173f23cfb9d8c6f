/* The parts of a sweep that was split into shards. */
#pragma once

#include "engine/sweep/icn-journal.h"

#define ICN_USUAL_PARTS_FOLDER "icn-parts"

/* Reads I/N, where I counts from 1. */
gboolean icn_parts_parse_shard (const char *text, IcnShard *shard, GError **error);
char *icn_parts_make_path (const char *folder, IcnShard shard);

/* Whether a word of a command line names a part, or a folder of them. */
gboolean icn_parts_is_place (const char *word);

/* Returns the IcnJournal pointers of @places, one at least. */
GPtrArray *icn_parts_open (const char *const *places, GError **error);

/* Makes their readings known to @sweep. Refuses them unless they are all of it, and all finished.
 */
gboolean icn_parts_merge (const GPtrArray *parts, IcnSweep *sweep, GError **error);
