/* Replaces the document with a file, an example, a lesson's step or an autosaved copy, once the
 * guard allows that. */
#pragma once

#include "session/icn-autosave.h"
#include "session/icn-work-guard.h"
#include "session/icn-workspace.h"

/* This word lets a figure or a lesson read files from outside its own folder. */
#define ICN_ALLOWING_WORD "allow-outside=true"

#define ICN_TYPE_OPENER (icn_opener_get_type ())
G_DECLARE_FINAL_TYPE (IcnOpener, icn_opener, ICN, OPENER, GObject)

/* @guard is borrowed. */
IcnOpener *icn_opener_new (IcnWorkspace *workspace, IcnWorkGuard *guard);

/* Opens [FILE | example=ID | lesson=ID] [key=value ...]. It fails at once for a lesson that cannot
 * be read, and with ICN_ERROR_OUTSIDE if the words need ICN_ALLOWING_WORD. The document reports any
 * other fault later. */
gboolean icn_opener_open (IcnOpener *self, const char *const *words, GError **error);

/* An example should start playing when it opens. The second function returns whether the latest
 * request was for an example. */
void icn_opener_open_example (IcnOpener *self, const char *id);
gboolean icn_opener_wants_play (const IcnOpener *self);

/* Opens step @index of @lesson, or with ICN_NONE the step that the user visited last. */
void icn_opener_open_step (IcnOpener *self, const IcnLesson *lesson, guint index);

/* Restoring opens the copy that the autosave has claimed. */
IcnAutosave *icn_opener_get_autosave (const IcnOpener *self);
void icn_opener_restore (IcnOpener *self);
