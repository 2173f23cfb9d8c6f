/* Files that are stored inside a scenario, for the keys that cannot contain a file's text directly,
 * such as the keys in "vary". Such a key has "attached:/NAME" in place of a path. */
#pragma once

#include "engine/base/icn-values.h"

/* Each file is stored as a line with its name, followed by its own lines, each prefixed with
 * "|". */
extern const IcnParam icn_param_attachments;

gboolean icn_attachments_is_reference (const char *path);

/* Adds @text under an unused name that is based on @name. Returns the reference to the file. */
char *icn_attachments_add (IcnValues *scenario, const char *name, const char *text);

/* Returns the text of the attachment that @path refers to, or else of the file at @path. A file
 * that is larger than @limit_mb is refused. */
char *icn_attachments_load (const IcnValues *scenario, const char *path, int limit_mb,
                            GError **error);

/* Returns a digest of the contents of that attachment or file, or NULL if it cannot be read. */
char *icn_attachments_digest (const IcnValues *scenario, const char *path);
