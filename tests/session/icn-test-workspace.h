/* What the suites "session" and "app" share: waiting for a condition, the workspace under test, and
 * files in the test's own home. */
#pragma once

#include "icn-test-phrases.h"
#include "session/icn-workspace.h"

/* Runs the main loop until @condition holds, and fails the test if it never does. No test waits in
 * any other way. */
#define USER_AWAIT(condition)                                                                      \
  for (const gint64 since_us = user_begin_waiting (); !(condition);)                               \
  user_wait (since_us, G_STRLOC ": " #condition)

gint64 user_begin_waiting (void);
void user_wait (gint64 since_us, const char *what);

/* Each suite defines this. */
IcnWorkspace *user_get_workspace (void);

IcnDocument *user_get_document (void);
IcnPlayer *user_get_player (void);
IcnSweeper *user_get_sweeper (void);
guint user_count_curves (void);
IcnTutor *user_get_tutor (void);
IcnHighlights user_get_highlights (void);
/* The first returns NULL until a document is open, and the rest need one. */
const IcnSetup *user_get_setup (void);
const IcnSim *user_get_sim (void);
guint32 user_get_cycle (void);
/* Returns what the scenario says for @key, or NULL. */
const char *user_get_value (const char *key);

/* Whether a change is being built, an answer is being marked, or the player is seeking a cycle. */
gboolean user_is_workspace_busy (void);
/* Whether any result of the analyzer is still to come. */
gboolean user_is_analyzer_busy (void);

/* Waits until no sweep is under way, and @count curves are on show. */
void user_await_curves (guint count);

/* Returns the path of @name in the test's own home. */
char *user_make_path (const char *name);
/* Writes a file there, with any folders that it needs, and returns its path. */
char *user_write_file (const char *name, const char *text);
/* Waits for the file, and returns its text. */
char *user_read_file (const char *path);
