#include "icn-test-user.h"

#include <gdk/x11/gdkx.h>
#include <string.h>

#include "app/icn-application.h"
#include "app/icn-settings.h"
#include "app/panels/icn-panel.h"
#include "app/window/icn-window-private.h"

#define PATIENCE_US (40 * G_TIME_SPAN_SECOND)
#define PANEL_DELAY_MS 200   /* by which a panel has caught up, and its rows stand still */
#define CHOOSER_DELAY_MS 700 /* before which the file chooser ignores Enter */

static GApplication *application;
static IcnWindow *window;

/* GLib drops its first table of quarks when it outgrows it. That is allocated before main(), from a
 * stack that no suppression can name, so the leak checker is shown a pointer to it. */
#define QUARK_TABLE_BYTES (2048 * sizeof (char *))

static const void *volatile quark_table;

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,readability-identifier-naming): the sanitizers name
 * it */
void __sanitizer_malloc_hook (const void *block, size_t size);

void
__sanitizer_malloc_hook (const void *block, size_t size)
{
  if (size == QUARK_TABLE_BYTES && quark_table == NULL)
    quark_table = block;
}

/* ASan does not watch the code of GTK and libadwaita. Filling freed memory makes their use of it
 * crash, where it would otherwise find the old contents and go on. */
const char *__asan_default_options (void);

const char *
__asan_default_options (void)
{
  return "max_free_fill_size=4096";
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,readability-identifier-naming) */

void
user_wait (gint64 since_us, const char *what)
{
  if (g_get_monotonic_time () - since_us > PATIENCE_US)
    g_error ("Waited in vain at %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
pause_for (gint64 ms)
{
  const gint64 until_us = g_get_monotonic_time () + ms * 1000;

  USER_AWAIT (g_get_monotonic_time () >= until_us);
}

GtkWindow *
user_get_foremost (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  GtkWindow *foremost = GTK_WINDOW (window);

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (toplevels, i);

      if (gtk_widget_get_visible (GTK_WIDGET (other)))
        foremost = other;
    }
  return foremost;
}

/* A reference would keep a closed dialog alive after its parent has gone, which GTK cannot bear. */
static void
await_frame (void)
{
  GtkWidget *widget = GTK_WIDGET (user_get_foremost ());
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  if (clock == NULL)
    return;

  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);
  g_object_add_weak_pointer (G_OBJECT (widget), (gpointer *) &widget);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  USER_AWAIT (widget == NULL || !gtk_widget_get_mapped (widget)
              || gdk_frame_clock_get_frame_counter (clock) > frame);
  g_clear_weak_pointer (&widget);
}

void
user_settle (void)
{
  gdk_display_sync (gdk_display_get_default ());
  await_frame ();
  await_frame ();
  USER_AWAIT (!icn_document_is_busy (window->document));
  await_frame ();
}

static void
on_finished (GObject *process, GAsyncResult *result, gpointer done)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) done = TRUE;
}

G_GNUC_PRINTF (1, 2) static void run_xdotool (const char *format, ...)
{
  g_auto (GStrv) argv = NULL;
  g_autoptr (GString) line = g_string_new ("xdotool ");
  gboolean done = FALSE;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (line, format, arguments);
  va_end (arguments);
  g_assert_true (g_shell_parse_argv (line->str, NULL, &argv, NULL));

  /* The flag lets GLib spawn with no fork, which is slow under ASan. */
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, NULL);
  g_assert_nonnull (process);
  g_subprocess_wait_check_async (process, NULL, on_finished, &done);
  USER_AWAIT (done);
}

static gulong
get_xid (gpointer widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

/* With no window manager, nobody else gives a window the keyboard. */
static void
focus_foremost (void)
{
  USER_AWAIT (gtk_widget_get_mapped (GTK_WIDGET (user_get_foremost ())));
  if (!gtk_window_is_active (user_get_foremost ()))
    run_xdotool ("windowfocus %lu", get_xid (user_get_foremost ()));
}

static void
move_to (GtkWidget *widget, IcnPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  IcnPoint corner = { 0 };

  gtk_native_get_surface_transform (native, &corner.x, &corner.y);
  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), point.x, point.y, &point.x,
                                    &point.y);
  run_xdotool ("mousemove --window %lu %.0f %.0f", get_xid (widget), corner.x + point.x,
               corner.y + point.y);
}

static gboolean
matches (const char *pattern, const char *text)
{
  return text != NULL && g_pattern_match_simple (pattern, text);
}

/* Later children come first, since menus are among them. */
static GtkWidget *
search (GtkWidget *widget, const char *pattern) /* NOLINT(misc-no-recursion): it walks a tree */
{
  GtkWidget *found = NULL;

  /* A tooltip that is up has the words of its widget, and cannot be clicked. */
  if (!gtk_widget_get_mapped (widget) || g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
    return NULL;
  if (matches (pattern, gtk_widget_get_name (widget))
      || matches (pattern, gtk_widget_get_tooltip_text (widget))
      || (GTK_IS_LABEL (widget) && matches (pattern, gtk_label_get_text (GTK_LABEL (widget))))
      || (GTK_IS_INSCRIPTION (widget)
          && matches (pattern, gtk_inscription_get_text (GTK_INSCRIPTION (widget)))))
    return widget;
  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_prev_sibling (child))
    found = search (child, pattern);
  return found;
}

GtkWidget *
user_find (const char *pattern)
{
  return search (GTK_WIDGET (user_get_foremost ()), pattern);
}

GtkWidget *
user_see (const char *pattern)
{
  for (const gint64 since_us = g_get_monotonic_time (); user_find (pattern) == NULL;)
    user_wait (since_us, pattern);
  return user_find (pattern);
}

void
user_click_at (GtkWidget *widget, IcnPoint point)
{
  move_to (widget, point);
  focus_foremost ();
  run_xdotool ("mousedown 1 mouseup 1");
  user_settle ();
}

void
user_double_click_at (GtkWidget *widget, IcnPoint point)
{
  move_to (widget, point);
  run_xdotool ("click --repeat 2 --delay 60 1");
  user_settle ();
}

static void
reveal (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);

  if (scroller != NULL)
    {
      GtkAdjustment *adjustment =
          gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
      double top = 0;

      gtk_widget_translate_coordinates (widget, scroller, 0, gtk_adjustment_get_value (adjustment),
                                        NULL, &top);
      gtk_adjustment_clamp_page (adjustment, top, top + gtk_widget_get_height (widget));
      user_settle ();
    }
}

static void
click_middle (GtkWidget *widget)
{
  user_click_at (widget, (IcnPoint){ gtk_widget_get_width (widget) / 2.0,
                                     gtk_widget_get_height (widget) / 2.0 });
}

/* The widget is looked for anew after each wait, in which a list may have been built again. */
void
user_click (const char *pattern)
{
  if (gtk_widget_get_ancestor (user_see (pattern), ICN_TYPE_PANEL) != NULL)
    pause_for (PANEL_DELAY_MS);
  user_settle ();
  reveal (user_see (pattern));
  click_middle (user_see (pattern));
}

void
user_drag (GtkWidget *widget, IcnPoint from, IcnPoint to)
{
  move_to (widget, from);
  run_xdotool ("mousedown 1");
  move_to (widget, icn_point_mix (from, to, 0.5));
  move_to (widget, to);
  user_settle ();
  run_xdotool ("mouseup 1");
  user_settle ();
}

void
user_scroll (GtkWidget *widget, IcnPoint point, int notches_up)
{
  move_to (widget, point);
  run_xdotool ("click --repeat %d --delay 10 %d", ABS (notches_up), notches_up > 0 ? 4 : 5);
  user_settle ();
}

IcnPoint
user_locate_node (guint32 node)
{
  user_settle ();
  return icn_viewport_to_page (icn_canvas_get_viewport (user_get_canvas ()),
                               icn_document_get_layout (window->document)->nodes[node].centre);
}

void
user_click_node (guint32 node)
{
  user_click_at (GTK_WIDGET (user_get_canvas ()), user_locate_node (node));
}

void
user_press (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    {
      focus_foremost ();
      run_xdotool ("key %s", names[i]);
      user_settle ();
    }
}

void
user_press_quickly (const char *keys)
{
  focus_foremost ();
  run_xdotool ("key --delay 30 %s", keys);
  user_settle ();
}

void
user_hold (const char *key, guint ms)
{
  /* The letter goes up before its modifiers, or it would repeat alone. */
  const char *letter = strchr (key, '+') != NULL ? strrchr (key, '+') + 1 : key;

  focus_foremost ();
  run_xdotool ("keydown %s sleep %u.%03u keyup %s %s", key, ms / 1000, ms % 1000, letter, key);
  user_settle ();
}

void
user_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  focus_foremost ();
  run_xdotool ("type -- %s", quoted);
  user_settle ();
}

void
user_edit (const char *key, const char *text)
{
  reveal (search (user_see (key), "GtkText"));
  click_middle (search (user_see (key), "GtkText"));
  user_press ("ctrl+a BackSpace");
  user_type (text);
}

void
user_fill (const char *key, const char *text)
{
  user_edit (key, text);
  user_press ("Return");
}

void
user_choose_file (const char *path)
{
  USER_AWAIT (GTK_IS_FILE_CHOOSER (user_get_foremost ()));

  g_autoptr (GtkWindow) chooser = g_object_ref (user_get_foremost ());
  pause_for (CHOOSER_DELAY_MS);
  user_press (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser))
                      == GTK_FILE_CHOOSER_ACTION_OPEN
                  ? "ctrl+l"
                  : "ctrl+a");
  /* Typing would race with the chooser's completion. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (chooser)), path);
  user_press ("ctrl+v");
  pause_for (CHOOSER_DELAY_MS);
  user_press ("Return");
  USER_AWAIT (user_get_foremost () != chooser);
  user_settle ();
}

char *
user_make_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

char *
user_read_file (const char *path)
{
  char *text = NULL;

  USER_AWAIT (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

IcnWindow *
user_get_window (void)
{
  return window;
}

IcnWorkspace *
user_get_workspace (void)
{
  return icn_window_get_workspace (window);
}

IcnCanvas *
user_get_canvas (void)
{
  return icn_window_get_canvas (window);
}

guint32
user_get_cycle (void)
{
  return icn_player_get_cycle (window->player);
}

const char *
user_get_value (const char *key)
{
  return icn_values_lookup (icn_document_get_setup (window->document)->values, key);
}

void
user_open (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);

  icn_window_open (window, (const char *const *) words);
  user_settle ();
}

static void
open_window (void)
{
  window = icn_window_new (GTK_APPLICATION (application));
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_window_removed (GtkApplication *source, const GtkWindow *removed)
{
  if (removed == GTK_WINDOW (window))
    open_window ();
}

void
user_reopen_window (void)
{
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&window)));
  open_window ();
  user_settle ();
}

static void
forget_settings (void)
{
  g_autoptr (GSettings) settings = icn_settings_open (NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
}

static void
run_test (gconstpointer test)
{
  forget_settings ();
  open_window ();
  user_settle ();
  ((void (*) (void)) test) ();
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&window)));
  pause_for (100);
}

void
user_add_test (const char *path, void (*test) (void))
{
  g_test_add_data_func (path, test, run_test);
}

void
user_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE); /* Never forget a real user's settings. */
  application = icn_application_new ();
  g_assert_true (g_application_register (application, NULL, NULL));
  g_signal_connect_after (application, "window-removed", G_CALLBACK (on_window_removed), NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

int
user_run_tests (void)
{
  const int status = g_test_run ();

  g_clear_object (&application);
  return status;
}
