/* A copy of unsaved changes in the user's state folder, for after a crash. Beside each copy lies a
 * file that names the document's own, and that a running program keeps locked. */
#pragma once

#include "session/icn-document.h"

#define ICN_TYPE_AUTOSAVE (icn_autosave_get_type ())
G_DECLARE_FINAL_TYPE (IcnAutosave, icn_autosave, ICN, AUTOSAVE, GObject)

/* Its own copy goes when it is disposed of. */
IcnAutosave *icn_autosave_new (IcnDocument *document);

/* Claims a copy that no running program owns. Returns when it was made, or NULL if there is none.
 */
GDateTime *icn_autosave_claim (IcnAutosave *self);

/* Returns the file that the claimed copy has changes to, or NULL. */
const char *icn_autosave_get_origin (const IcnAutosave *self);

/* The first opens the claimed copy, and removes it only if that succeeds. */
void icn_autosave_restore (IcnAutosave *self);
void icn_autosave_discard (IcnAutosave *self);
