/* Keeps a copy of unsaved changes in the user's state folder, for recovery after a crash. Each copy
 * has a lock file, which names the document's own file and which a running program keeps locked. */
#pragma once

#include "session/icn-document.h"

#define ICN_TYPE_AUTOSAVE (icn_autosave_get_type ())
G_DECLARE_FINAL_TYPE (IcnAutosave, icn_autosave, ICN, AUTOSAVE, GObject)

/* Disposing of the autosave deletes its own copy. */
IcnAutosave *icn_autosave_new (IcnDocument *document);

/* Claims a copy that no running program owns. Returns its time, or NULL if there is none. */
GDateTime *icn_autosave_claim (IcnAutosave *self);

/* Returns the path of the file that the claimed copy was edited from, or NULL. */
const char *icn_autosave_get_origin (const IcnAutosave *self);

/* Restoring opens the claimed copy, and deletes it only on success. Discarding deletes it. */
void icn_autosave_restore (IcnAutosave *self);
void icn_autosave_discard (IcnAutosave *self);
