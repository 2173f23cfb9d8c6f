/* Files that a scenario holds inside itself, for the keys that cannot take a file's text directly,
 * such as those in "vary". Such a key names one as "attached:/NAME" in place of a path. */
#pragma once

#include "engine/base/icn-values.h"

/* Each file is a line with its name, and then its own lines, each after a "|". */
extern const IcnParam icn_param_attachments;

gboolean icn_attachments_is_reference (const char *path);

/* Adds @text under a name that is like @name and not yet taken. Returns the reference to it. */
char *icn_attachments_add (IcnValues *scenario, const char *name, const char *text);

/* Returns the text of an attachment of @scenario, or of the file at @path if that is no reference.
 * A file may have up to @limit_mb. */
char *icn_attachments_load (const IcnValues *scenario, const char *path, int limit_mb,
                            GError **error);

/* Returns a digest of the contents of that attachment or file, or NULL if it cannot be read. */
char *icn_attachments_digest (const IcnValues *scenario, const char *path);
