/* The open scenario, built and laid out, with its file and its undo history.
 *
 * Every change is built on another thread, and takes effect completely or not at all. A change
 * that fails or is cancelled leaves the document as it was. Changes take effect in order.
 *
 * Signals:
 *   changed (IcnChange)           a change has taken effect
 *   failed (key, message, reason) a change was refused; key is NULL unless one key was being set,
 *                                 and reason is the message without that key's name
 *   adapted (GStrv)               these keys were reset to fit the latest change
 *   state-changed ()              the document became busy or idle, was saved, or has a new draft
 */
#pragma once

#include "figure/layout/icn-layout.h"
#include "figure/views/icn-view-state.h"
#include "session/icn-signal.h"

typedef enum
{
  ICN_CHANGE_NONE = 0,
  ICN_CHANGE_OPENED = 1 << 0, /* a different scenario; implies the others except DRAWN */
  ICN_CHANGE_NETWORK = 1 << 1,
  ICN_CHANGE_PLACES = 1 << 2, /* the nodes have a new layout */
  ICN_CHANGE_ROUTING = 1 << 3,
  ICN_CHANGE_RUN = 1 << 4,    /* anything that the simulator reads */
  ICN_CHANGE_ROUTER = 1 << 5, /* the routing or the router, on which a verdict depends */
  ICN_CHANGE_FAULTS = 1 << 6,
  ICN_CHANGE_DRAWN = 1 << 7, /* it was asked for by icn_document_draw() */
  ICN_CHANGE_TWIN = 1 << 8,  /* the twin was added, removed or changed; implies RUN */
} IcnChange;

#define ICN_TYPE_DOCUMENT (icn_document_get_type ())
G_DECLARE_FINAL_TYPE (IcnDocument, icn_document, ICN, DOCUMENT, GObject)

IcnDocument *icn_document_new (void);

/* Opens what a command line names: [FILE | example=ID] [key=value ...]. */
void icn_document_open (IcnDocument *self, const char *const *words);

/* Opens the scenario file @copy as unsaved changes to the file @origin, which had @checksum when
 * the changes began. Both may be NULL. */
void icn_document_open_copy (IcnDocument *self, const char *copy, const char *origin,
                             const char *checksum);

/* Opens the scenario of a lesson's step, with the view that @view_keys describe. @step must not be
 * 0. icn_document_get_step() returns it until another scenario is opened. */
void icn_document_open_step (IcnDocument *self, const IcnValues *scenario,
                             const IcnValues *view_keys, guint step);
guint icn_document_get_step (const IcnDocument *self);

/* Returns the view that was requested when the scenario was opened. Returns NULL if none was, or if
 * the network has changed since. */
const IcnViewState *icn_document_get_view_state (const IcnDocument *self);

/* Sets @key, or resets it to its default if @text is NULL. */
void icn_document_set (IcnDocument *self, const char *key, const char *text);

/* Appends @item to the key "packets". A packet that starts in cycle 0 replaces a traffic pattern
 * that is there only by default. */
void icn_document_add_packet (IcnDocument *self, const char *item, guint32 cycle);

/* Replaces the scenario with @values as one change, and takes ownership of them. Pinned paths that
 * no longer fit are dropped. */
void icn_document_replace (IcnDocument *self, IcnValues *values);

/* Moves the routers and cabinets to @placement, which must use the document's floor plan. */
void icn_document_set_placement (IcnDocument *self, const IcnPlacement *placement);

/* Replaces the network with @drawing, and keeps the other keys that still fit. */
void icn_document_draw (IcnDocument *self, const IcnDrawing *drawing);

/* Replaces the network with the one in a file, and keeps the other keys that still fit. */
void icn_document_set_network_file (IcnDocument *self, const char *path);

void icn_document_undo (IcnDocument *self);
void icn_document_redo (IcnDocument *self);
gboolean icn_document_can_undo (const IcnDocument *self);
gboolean icn_document_can_redo (const IcnDocument *self);

/* Drops the changes that have not taken effect yet. */
void icn_document_cancel (IcnDocument *self);
gboolean icn_document_is_busy (const IcnDocument *self);

/* Whether the document is busy opening another scenario. */
gboolean icn_document_is_opening (const IcnDocument *self);

/* The draft is the text in the script editor if that differs from the script in use, and otherwise
 * NULL. It is saved and opened with the scenario, but is not part of the setup. */
void icn_document_set_draft (IcnDocument *self, const char *draft);
const char *icn_document_get_draft (const IcnDocument *self);

/* Whether the routing is a script, and the editor holds a draft in place of it. */
gboolean icn_document_shows_draft (const IcnDocument *self);

/* Returns the scenario's title, or the file name for a saved scenario that has no title. */
char *icn_document_make_name (const IcnDocument *self);

/* Saving makes @path the document's file. Saving a copy changes nothing in the document. */
gboolean icn_document_save (IcnDocument *self, const char *path, GError **error);
gboolean icn_document_save_copy (const IcnDocument *self, const char *path, GError **error);
gboolean icn_document_is_modified (const IcnDocument *self);

/* Returns the scenario or network file that it came from or was saved to, or NULL. */
const char *icn_document_get_path (const IcnDocument *self);

/* Returns the checksum of that scenario file when it was opened or last saved, or NULL. */
const char *icn_document_get_checksum (const IcnDocument *self);

/* Both are NULL until a scenario is open, and are valid until the next change. */
const IcnSetup *icn_document_get_setup (const IcnDocument *self);
const IcnLayout *icn_document_get_layout (const IcnDocument *self);

/* The same for the twin, the second scenario that runs beside the first. NULL if there is none. */
const IcnSetup *icn_document_get_twin (const IcnDocument *self);
const IcnLayout *icn_document_get_twin_layout (const IcnDocument *self);
