/* Plays a user who has no window: it calls the workspace's own functions, and reads the rows of the
 * panels. Each function that changes something returns once the workspace is at rest. */
#pragma once

#include "icn-test-workspace.h"
#include "session/panels/icn-panels.h"

void reader_init (int *argc, char ***argv);

/* Adds a test that starts with an empty workspace and an empty home. */
void reader_add_test (const char *path, void (*test) (void));

/* Replaces the workspace with an empty one, as a new window has. */
void reader_start_again (void);

/* Waits until every change is built and every result has come, and runs the player until it stops.
 * The player's time is simulated, so playing takes no longer than seeking. */
void reader_settle (void);

/* Opens a command line's words, given in one string. */
void reader_open (const char *line);
/* Sets @key, or with a NULL @text puts it back to its default. The change must be accepted. */
void reader_set (const char *key, const char *text);
void reader_undo (void);
void reader_step (int n_cycles);
void reader_seek (guint32 cycle);
void reader_run_to (IcnGoal goal);
void reader_click (IcnTargetKind kind, guint64 id);
/* Returns the channel from one router to another, which must exist. */
guint32 reader_find_channel (guint32 from, guint32 to);

/* Returns the first row of @panel whose id, action or any text matches @pattern, in which * stands
 * for anything; or NULL. The row lasts until the next is asked for. */
const IcnRow *reader_find (const IcnPanelKind *panel, const char *pattern);
/* The same, but the test fails if there is none, and prints the panel. */
const IcnRow *reader_see (const IcnPanelKind *panel, const char *pattern);

/* Sets the key that a click on that row sets. */
void reader_choose (const IcnPanelKind *panel, const char *pattern);

/* Checks what the player has said since the last such check. */
void reader_hear (const char *pattern);
/* Whether the latest change reset @key to make it fit. */
gboolean reader_saw_reset (const char *key);

void reader_assert_matches (const char *text, const char *pattern);
