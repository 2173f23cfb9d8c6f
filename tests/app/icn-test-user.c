#include "icn-test-user.h"

#include "app/icn-application.h"
#include "app/icn-settings.h"
#include "app/pages/icn-page.h"
#include "app/panels/icn-panel.h"
#include "engine/scenario/keys/icn-keys.h"
#include "icn-test-input.h"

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

/* The frame clock holds events back while a frame is due, so only the second frame is sure to come
 * after all of them. */
static void
await_events (void)
{
  gdk_display_sync (gdk_display_get_default ());
  await_frame ();
  await_frame ();
}

void
user_catch_up (void)
{
  await_events ();
  USER_AWAIT (!icn_document_is_busy (user_get_document ()));
  await_frame ();
}

void
user_settle (void)
{
  await_events ();
  while (user_is_workspace_busy ())
    {
      USER_AWAIT (!user_is_workspace_busy ());
      await_events ();
    }
}

/* A panel follows the workspace, and a list follows its search entry, after a timer of their own.
 */
static gboolean
is_lagging (GtkWidget *widget) /* NOLINT(misc-no-recursion): it walks a tree */
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (ICN_IS_PANEL (widget) || GTK_IS_SEARCH_ENTRY (widget))
    return g_main_context_find_source_by_user_data (NULL, widget) != NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_lagging (child))
      return TRUE;
  return FALSE;
}

/* Waits until every result has come and is shown, so that the widgets stand still. */
static void
await_rest (void)
{
  USER_AWAIT (!user_is_workspace_busy () && !user_is_analyzer_busy ()
              && !is_lagging (GTK_WIDGET (user_get_foremost ())));
  await_events ();
}

static void
focus_foremost (void)
{
  USER_AWAIT (input_can_reach (GTK_WIDGET (user_get_foremost ())));
  input_focus (user_get_foremost ());
}

static gboolean
matches (const char *pattern, const char *text)
{
  return text != NULL && g_pattern_match_simple (pattern, text);
}

static gboolean
matches_action (const char *pattern, GtkWidget *widget)
{
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  if (action == NULL)
    return FALSE;

  g_autofree char *detailed = g_action_print_detailed_name (
      action, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)));
  return g_str_has_prefix (pattern, action) && matches (pattern, detailed);
}

/* Later children come first, since menus are among them. */
static GtkWidget *
search (GtkWidget *widget, const char *pattern) /* NOLINT(misc-no-recursion): it walks a tree */
{
  GtkWidget *found = NULL;

  /* A tooltip that is up has the words of its widget, and cannot be clicked. */
  if (!gtk_widget_get_mapped (widget) || g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
    return NULL;
  if (matches (pattern, gtk_widget_get_name (widget)) || matches_action (pattern, widget)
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
  for (const gint64 since_us = user_begin_waiting (); user_find (pattern) == NULL;)
    user_wait (since_us, pattern);
  return user_find (pattern);
}

void
user_see_no (const char *pattern)
{
  await_rest ();
  if (user_find (pattern) != NULL)
    g_error ("“%s” should not be on show", pattern);
}

/* The program draws a frame between the clicks. */
static void
click (GtkWidget *widget, IcnPoint point, guint n_clicks)
{
  g_autoptr (GdkSurface) surface =
      g_object_ref (gtk_native_get_surface (gtk_widget_get_native (widget)));

  input_move (widget, point);
  focus_foremost ();
  for (guint i = 0; i < n_clicks; i++)
    {
      if (i > 0)
        await_frame ();
      input_click (surface, i > 0);
    }
}

void
user_click_at (GtkWidget *widget, IcnPoint point)
{
  click (widget, point, 1);
  user_settle ();
}

void
user_click_quickly (GtkWidget *widget, IcnPoint point, guint n_clicks)
{
  click (widget, point, n_clicks);
  user_catch_up ();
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
      await_frame ();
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
  user_see (pattern);
  await_rest ();
  USER_AWAIT (input_can_reach (user_see (pattern)));
  reveal (user_see (pattern));
  click_middle (user_see (pattern));
}

const char *
user_name_choice (const char *key, const char *id)
{
  const IcnParam *param = icn_keys_find (key).param;

  for (guint i = 0; icn_param_get_choice (param, i).id != NULL; i++)
    if (g_str_equal (icn_param_get_choice (param, i).id, id))
      return icn_param_get_choice (param, i).title;
  g_error ("The key %s has no choice “%s”", key, id);
}

void
user_choose (const char *key, const char *id)
{
  user_click (key);
  user_click (user_name_choice (key, id));
}

static gboolean
offers_response (gpointer dialog, const char *response)
{
  return ADW_IS_MESSAGE_DIALOG (dialog) && adw_message_dialog_has_response (dialog, response);
}

void
user_respond (const char *response)
{
  USER_AWAIT (offers_response (user_get_foremost (), response));

  g_autoptr (GString) label = g_string_new (
      adw_message_dialog_get_response_label (ADW_MESSAGE_DIALOG (user_get_foremost ()), response));
  g_string_replace (label, "_", "", 0);
  user_click (label->str);
}

void
user_drag (GtkWidget *widget, IcnPoint from, IcnPoint to)
{
  input_move (widget, from);
  input_send ("mousedown 1");
  input_move (widget, icn_point_mix (from, to, 0.5));
  await_events ();
  input_move (widget, to);
  await_events ();
  input_send ("mouseup 1");
  user_settle ();
}

void
user_scroll (GtkWidget *widget, IcnPoint point, int notches_up)
{
  input_move (widget, point);
  input_send ("click --repeat %d --delay 0 %d", ABS (notches_up), notches_up > 0 ? 4 : 5);
  user_settle ();
}

IcnPoint
user_locate_node (guint32 node)
{
  await_rest ();
  return icn_viewport_to_page (icn_canvas_get_viewport (user_get_canvas ()),
                               icn_document_get_layout (user_get_document ())->nodes[node].centre);
}

void
user_click_node (guint32 node)
{
  user_click_at (GTK_WIDGET (user_get_canvas ()), user_locate_node (node));
}

static void
press_each (const char *keys, void (*await_effect) (void))
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    {
      focus_foremost ();
      input_send ("key --delay 0 %s", names[i]);
      await_effect ();
    }
}

void
user_press (const char *keys)
{
  press_each (keys, user_settle);
}

void
user_press_quickly (const char *keys)
{
  press_each (keys, await_frame);
  user_catch_up ();
}

void
user_hold (const char *key, guint n_repeats)
{
  focus_foremost ();
  input_hold (key, n_repeats);
  user_catch_up ();
}

void
user_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  focus_foremost ();
  input_send ("type --delay 0 -- %s", quoted);
  user_settle ();
}

void
user_edit (const char *key, const char *text)
{
  user_see (key);
  await_rest ();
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

/* The chooser ignores Enter until it has noticed the name and has enabled its button. */
static gboolean
is_ready_to_accept (GtkWindow *chooser, const char *path)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));

  return file != NULL && g_strcmp0 (g_file_peek_path (file), path) == 0
         && gtk_widget_is_sensitive (
             gtk_dialog_get_widget_for_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT));
}

void
user_choose_file (const char *path)
{
  USER_AWAIT (GTK_IS_FILE_CHOOSER (user_get_foremost ()));

  g_autoptr (GtkWindow) chooser = g_object_ref (user_get_foremost ());
  const gboolean opens =
      gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_OPEN;

  /* It shows a busy cursor while it lists a folder, and then puts the first file's name in place of
   * whatever has been typed. */
  await_events ();
  USER_AWAIT (input_can_reach (GTK_WIDGET (chooser))
              && gtk_widget_get_cursor (GTK_WIDGET (chooser)) == NULL);
  user_press (opens ? "ctrl+l" : "ctrl+a");
  /* Typing would race with the chooser's completion. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (chooser)), path);
  user_press ("ctrl+v");
  USER_AWAIT (is_ready_to_accept (chooser, path));
  user_press ("Return");
  USER_AWAIT (user_get_foremost () != chooser);
  user_settle ();
}

IcnWindow *
user_get_window (void)
{
  return window;
}

IcnWorkspace *
user_get_workspace (void)
{
  return icn_shell_get_workspace (icn_window_get_shell (window));
}

IcnCanvas *
user_get_canvas (void)
{
  return icn_page_get_canvas (icn_page_get_current (icn_window_get_shell (window)), ICN_SIDE_FIRST);
}

void
user_open (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);

  icn_opening_open (icn_window_get_shell (window), (const char *const *) words);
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
  focus_foremost ();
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
  focus_foremost ();
  user_settle ();
  ((void (*) (void)) test) ();
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&window)));
  gdk_display_sync (gdk_display_get_default ());
  USER_AWAIT (!g_main_context_pending (NULL));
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
  input_init ();
}

int
user_run_tests (void)
{
  const int status = g_test_run ();

  g_clear_object (&application);
  return status;
}
