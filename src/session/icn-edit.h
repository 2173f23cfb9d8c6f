/* One change to a document: the request, and the slow work of building its result. */
#pragma once

#include "figure/layout/icn-layout.h"
#include "figure/views/icn-view-state.h"

typedef enum
{
  ICN_EDIT_OPEN,
  ICN_EDIT_SET,
  ICN_EDIT_ADD_PACKET,
  ICN_EDIT_SET_FILE,
  ICN_EDIT_DRAW,
  ICN_EDIT_REPLACE,
  ICN_EDIT_UNDO,
  ICN_EDIT_REDO,
} IcnEditKind;

typedef struct
{
  IcnEditKind kind;
  GStrv words; /* to open */
  char *key, *text;
  gboolean at_start;    /* the packet to add starts in cycle 0 */
  IcnValues *values;    /* to replace, undo or redo, or to open in place of words */
  IcnValues *view_keys; /* that come with what is opened */
  guint step;           /* see icn_document_open_step() */
  gboolean is_copy;     /* an autosaved copy is opened; text names the original file, if any */

  IcnValues *drawn; /* the keys of a drawing */

  /* These hold the document's state, if any, before icn_edit_build(), and the result after it. */
  IcnSetup *setup;
  IcnLayout *layout;
  IcnSetup *twin; /* or NULL, as is its layout */
  IcnLayout *twin_layout;
  IcnViewState view_state; /* of the view keys */

  char *path;     /* that was opened */
  char *checksum; /* of that file if it is a scenario; for a copy it is given beforehand */
  char *draft;    /* of a script, taken out of what was opened */
  GStrv reset_keys;
} IcnEdit;

IcnEdit *icn_edit_new (IcnEditKind kind, const char *key, const char *text);
void icn_edit_free (IcnEdit *self);

/* May take seconds, and may run on any thread. */
gboolean icn_edit_build (IcnEdit *self, GCancellable *cancellable, GError **error);
