/* The open scenario, built and laid out, with its file and its undo history.
 *
 * Every change is built on another thread, and takes effect whole or not at all: one that fails or
 * is cancelled leaves the document as it was. Changes take effect in the order of asking.
 *
 * Signals:
 *   changed (IcnChange)           a change has taken effect
 *   failed (key, message, reason) it was refused; key is NULL unless one key was being set, and
 *                                 reason is the message without that key's name
 *   adapted (GStrv)               these keys were reset, to fit the change just made
 *   state-changed ()              it has become busy or idle, was saved, or has another draft */
#pragma once

#include "figure/layout/icn-layout.h"
#include "figure/views/icn-view-state.h"
#include "session/icn-signal.h"

typedef enum
{
  ICN_CHANGE_OPENED = 1 << 0, /* another scenario altogether; the others are then set too */
  ICN_CHANGE_NETWORK = 1 << 1,
  ICN_CHANGE_PLACES = 1 << 2, /* the nodes have been laid out afresh */
  ICN_CHANGE_ROUTING = 1 << 3,
  ICN_CHANGE_RUN = 1 << 4,    /* anything that the simulator reads */
  ICN_CHANGE_ROUTER = 1 << 5, /* the routing or the router: anything that a verdict rests on */
  ICN_CHANGE_FAULTS = 1 << 6,
  ICN_CHANGE_DRAWN = 1 << 7, /* it was asked for by icn_document_draw() */
  ICN_CHANGE_TWIN = 1 << 8,  /* it has come, gone or changed, and so has the run */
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

/* Opens the scenario of a lesson's step, to be looked at as its @view_keys say. Until something
 * else is opened, icn_document_get_step() returns @step, which is not 0. */
void icn_document_open_step (IcnDocument *self, const IcnValues *scenario,
                             const IcnValues *view_keys, guint step);
guint icn_document_get_step (const IcnDocument *self);

/* Returns how what was opened asks to be looked at. It is NULL if it does not, or if the network
 * has changed since. */
const IcnViewState *icn_document_get_view_state (const IcnDocument *self);

/* Sets @key, or with a NULL @text puts it back to its default. */
void icn_document_set (IcnDocument *self, const char *key, const char *text);

/* Adds one item, in the notation of the key "packets", to that key. If it starts in cycle 0, it
 * takes the place of a pattern that is there only by default. */
void icn_document_add_packet (IcnDocument *self, const char *item, guint32 cycle);

/* Goes to the scenario @values, which it takes, as one change. Pinned paths give way to it. */
void icn_document_replace (IcnDocument *self, IcnValues *values);

/* Puts the routers and cabinets where @placement has them. It must be of the document's plan. */
void icn_document_set_placement (IcnDocument *self, const IcnPlacement *placement);

/* Takes the network from @drawing, and keeps whatever else fits it. */
void icn_document_draw (IcnDocument *self, const IcnDrawing *drawing);

/* Takes the network from a file, and keeps whatever else fits it. */
void icn_document_set_network_file (IcnDocument *self, const char *path);

void icn_document_undo (IcnDocument *self);
void icn_document_redo (IcnDocument *self);
gboolean icn_document_can_undo (const IcnDocument *self);
gboolean icn_document_can_redo (const IcnDocument *self);

/* Drops the changes that have not taken effect yet. */
void icn_document_cancel (IcnDocument *self);
gboolean icn_document_is_busy (const IcnDocument *self);

/* Whether what it is busy with is another scenario. */
gboolean icn_document_is_opening (const IcnDocument *self);

/* The draft is the text of the script editor while that is not the script in use, and otherwise
 * NULL. It is saved and opened with the scenario, but is no part of the setup. */
void icn_document_set_draft (IcnDocument *self, const char *draft);
const char *icn_document_get_draft (const IcnDocument *self);

/* Whether the routing is a script, and the editor holds a draft in place of it. */
gboolean icn_document_shows_draft (const IcnDocument *self);

/* Returns the open scenario's title. A saved scenario with no title goes by its file's name. */
char *icn_document_make_name (const IcnDocument *self);

/* After the first, @path is the document's file. The second changes nothing in the document. */
gboolean icn_document_save (IcnDocument *self, const char *path, GError **error);
gboolean icn_document_save_copy (const IcnDocument *self, const char *path, GError **error);
gboolean icn_document_is_modified (const IcnDocument *self);

/* Returns the scenario or network file that it came from or was saved to, or NULL. */
const char *icn_document_get_path (const IcnDocument *self);

/* Returns the checksum of that scenario file when it was opened or last saved, or NULL. */
const char *icn_document_get_checksum (const IcnDocument *self);

/* Both are NULL until something is open, and last until the next change. */
const IcnSetup *icn_document_get_setup (const IcnDocument *self);
const IcnLayout *icn_document_get_layout (const IcnDocument *self);

/* The same for what runs beside it, and NULL if nothing does. */
const IcnSetup *icn_document_get_twin (const IcnDocument *self);
const IcnLayout *icn_document_get_twin_layout (const IcnDocument *self);
