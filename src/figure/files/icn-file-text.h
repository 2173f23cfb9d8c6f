/* The text that replaces a network, script, table or trace file inside a scenario. */
#pragma once

#include "engine/scenario/icn-setup.h"

typedef struct
{
  const GPtrArray *variants; /* from icn_file_text_list_variants() */
  const IcnSetup *setup;     /* of the first variant, or NULL; it saves reading files again */
  gboolean strips;           /* comments are left out */
  gboolean numbers_nodes;    /* tables give their nodes by number */
  IcnValues *unmodelled;     /* receives the key that records what a drawing cannot hold */
} IcnFileSource;

/* Returns key number @index of those that name a file, or NULL after the last. */
const IcnParam *icn_file_text_get_path_key (guint index);

/* Whether @path_key names a file, and @param is one of the keys that can hold its text. */
gboolean icn_file_text_is_held_by (const IcnParam *path_key, const IcnParam *param);

/* Whether the file of @path_key may hold the names of nodes. */
gboolean icn_file_text_names_nodes (const IcnParam *path_key);

gboolean icn_file_text_uses_network_file (const IcnValues *scenario);

/* Returns an array of IcnValues: @scenario, and then each other combination of network and tables
 * that follows from its "vary" and "versus", or from those of @alternatives, which may be NULL. */
GPtrArray *icn_file_text_list_variants (const IcnValues *scenario, const IcnValues *alternatives);

/* Returns the text for the @value of a path key or a text key. Fails if no one text suits all the
 * variants that have that value. */
char *icn_file_text_make (const IcnFileSource *source, const IcnParam *param, const char *value,
                          GError **error);
