/* The X server's own pointer and keyboard. When one of these functions returns, its events are in
 * the program's queue or have been handled. The program does not run while they are being made, so
 * a widget cannot move away between the aim and the click. */
#pragma once

#include <gtk/gtk.h>

#include "figure/scene/icn-geometry.h"

void input_init (void);

/* Whether @widget has a size, and the X server shows its window. */
gboolean input_can_reach (GtkWidget *widget);

/* Gives @window the keyboard. With no window manager, nobody else does. */
void input_focus (GtkWindow *window);

/* Runs xdotool with these words, which a shell could have quoted. */
void input_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

void input_move (GtkWidget *widget, IcnPoint point);

/* Clicks where the pointer is, which is over @surface. It makes a double click with the click
 * before it if @is_second, and otherwise never does. */
void input_click (GdkSurface *surface, gboolean is_second);

/* Holds @key down until the X server has repeated it @n_repeats times. No other key repeats. */
void input_hold (const char *key, guint n_repeats);
