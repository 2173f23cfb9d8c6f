/* A copy of unsaved changes in the user's state folder, for after a crash. Beside each copy lies a
 * file that names the document's own, and that a running program keeps locked. */
#pragma once

#include "app/model/icn-document.h"

#define ICN_TYPE_RESCUE (icn_rescue_get_type ())
G_DECLARE_FINAL_TYPE (IcnRescue, icn_rescue, ICN, RESCUE, GObject)

/* Its own copy goes when it is disposed of. */
IcnRescue *icn_rescue_new (IcnDocument *document);

/* Claims a copy that no running program owns. Returns when it was made, or NULL if there is none.
 */
GDateTime *icn_rescue_claim (IcnRescue *self);

/* Returns the file that the claimed copy has changes to, or NULL. */
const char *icn_rescue_get_origin (const IcnRescue *self);

/* The first opens the claimed copy, and removes it only if that succeeds. */
void icn_rescue_restore (IcnRescue *self);
void icn_rescue_discard (IcnRescue *self);
