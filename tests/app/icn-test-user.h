/* Plays the user of the real window: it finds things by the words on the screen, and works them
 * with the X server's own pointer and keyboard. */
#pragma once

#include "app/canvas/icn-canvas.h"
#include "app/files/icn-opening.h"
#include "app/window/icn-window.h"
#include "icn-test-workspace.h"

void user_init (int *argc, char ***argv);

/* Adds a test that starts with a new window on the gallery. */
void user_add_test (const char *path, void (*test) (void));
int user_run_tests (void);

/* Closes the window, and opens a new one on the gallery. */
void user_reopen_window (void);

/* Opens a command line's words, given in one string. */
void user_open (const char *line);

/* Waits until every change has taken effect and has been drawn. The first does not wait for the
 * player to reach a distant cycle, or for an answer to be marked. */
void user_catch_up (void);
void user_settle (void);

/* If the user closes the window, a new one opens on the gallery. */
IcnWindow *user_get_window (void);
/* Returns the latest dialog that is open, or else the window. */
GtkWindow *user_get_foremost (void);
IcnCanvas *user_get_canvas (void);

/* Returns the widget on show in the foremost window whose text, tooltip, name or action matches
 * @pattern, in which * stands for anything; or NULL. An action is written as in "win.undo" or
 * "win.graph::alone". A row of the form is named after its key. */
GtkWidget *user_find (const char *pattern);
/* The same, but it waits for the widget. */
GtkWidget *user_see (const char *pattern);
/* Waits until every result is shown, and checks that there is no such widget. */
void user_see_no (const char *pattern);

void user_click (const char *pattern);
void user_click_at (GtkWidget *widget, IcnPoint point);
/* Makes a single or a double click, and then only catches up. */
void user_click_quickly (GtkWidget *widget, IcnPoint point, guint n_clicks);
/* Returns the words in a menu for the choice @id of @key. */
const char *user_name_choice (const char *key, const char *id);
/* Picks that choice in the form. */
void user_choose (const char *key, const char *id);
/* Waits for an alert that offers @response, such as "close" or "save", and clicks its button. */
void user_respond (const char *response);
void user_drag (GtkWidget *widget, IcnPoint from, IcnPoint to);
void user_scroll (GtkWidget *widget, IcnPoint point, int notches_up);
/* Returns where the Network view has a node. */
IcnPoint user_locate_node (guint32 node);
void user_click_node (guint32 node);

/* @keys are xdotool's names, with spaces between them. */
void user_press (const char *keys);
/* Presses them a frame apart, and does not wait for their effects between them. */
void user_press_quickly (const char *keys);
/* Holds a key down until the X server has repeated it @n_repeats times. */
void user_hold (const char *key, guint n_repeats);
void user_type (const char *text);
/* These type @text into the form's row for @key, and the second presses Enter. */
void user_edit (const char *key, const char *text);
void user_fill (const char *key, const char *text);
/* Answers the file chooser that is about to open. */
void user_choose_file (const char *path);
