#include "icn-test-input.h"

#include <X11/extensions/XI2.h>
#include <gdk/x11/gdkx.h>

#include "icn-test-workspace.h"

#define DOUBLE_CLICK_PIXELS 5

/* How many of each have reached the program. */
static guint n_button_presses;
static guint n_key_presses;

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static gboolean
count_event (GdkDisplay *display, const XEvent *event)
{
  if (event->type == GenericEvent)
    {
      n_button_presses += event->xgeneric.evtype == XI_ButtonPress;
      n_key_presses += event->xgeneric.evtype == XI_KeyPress;
    }
  return GDK_EVENT_PROPAGATE;
}

static void
let_keys_repeat (gboolean repeat)
{
  XKeyboardControl control = { .auto_repeat_mode = repeat ? AutoRepeatModeOn : AutoRepeatModeOff };

  XChangeKeyboardControl (get_display (), KBAutoRepeatMode, &control);
  XSync (get_display (), False);
}

/* GTK forgets a press after the double-click time, and a list then ignores the release. So that
 * time has no end here, and the distance alone tells a double click from two clicks. */
void
input_init (void)
{
  let_keys_repeat (FALSE);
  g_signal_connect (gdk_display_get_default (), "xevent", G_CALLBACK (count_event), NULL);
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT,
                "gtk-double-click-distance", 0, "gtk-long-press-time", G_MAXINT / 2, NULL);
}

gboolean
input_can_reach (GtkWidget *widget)
{
  XWindowAttributes attributes;

  return gtk_widget_get_mapped (widget) && gtk_widget_get_width (widget) > 0
         && XGetWindowAttributes (get_display (), gdk_x11_surface_get_xid (get_surface (widget)),
                                  &attributes)
         && attributes.map_state == IsViewable;
}

/* Returns NULL if no window of the program has the keyboard. */
static GdkSurface *
find_focus (void)
{
  Window focus = None;
  int revert_to = 0;

  XGetInputFocus (get_display (), &focus, &revert_to);
  return gdk_x11_surface_lookup_for_display (gdk_display_get_default (), focus);
}

void
input_focus (GtkWindow *window)
{
  GdkSurface *surface = get_surface (GTK_WIDGET (window));

  if (find_focus () != surface)
    XSetInputFocus (get_display (), gdk_x11_surface_get_xid (surface), RevertToParent, CurrentTime);
  XSync (get_display (), False);
}

/* The server has dealt with all of xdotool's requests by the time that it ends. */
void
input_send (const char *format, ...)
{
  g_auto (GStrv) argv = NULL;
  g_autoptr (GString) line = g_string_new ("xdotool ");
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (line, format, arguments);
  va_end (arguments);
  g_assert_true (g_shell_parse_argv (line->str, NULL, &argv, NULL));

  /* The flag lets GLib spawn with no fork, which is slow under ASan. */
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, NULL);
  g_assert_nonnull (process);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  XSync (get_display (), False);
}

void
input_move (GtkWidget *widget, IcnPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  IcnPoint corner = { 0 };

  gtk_native_get_surface_transform (native, &corner.x, &corner.y);
  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), point.x, point.y, &point.x,
                                    &point.y);
  XWarpPointer (get_display (), None, gdk_x11_surface_get_xid (get_surface (widget)), 0, 0, 0, 0,
                (int) lround (corner.x + point.x), (int) lround (corner.y + point.y));
  XSync (get_display (), False);
}

/* A window manager holds a click back until it has looked at it. */
void
input_click (GdkSurface *surface, gboolean is_second)
{
  const guint n_before = n_button_presses;

  g_object_set (gtk_settings_get_default (), "gtk-double-click-distance",
                is_second ? DOUBLE_CLICK_PIXELS : 0, NULL);
  input_send ("mousedown 1 mouseup 1");
  USER_AWAIT (n_button_presses > n_before || !gdk_surface_get_mapped (surface));
  XSync (get_display (), False);
}

/* The repeats of a key that has closed its own window go nowhere until another has the keyboard. */
static gboolean
has_heard (guint n_presses)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (toplevels); i > 0 && find_focus () == NULL; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i - 1);

      if (input_can_reach (GTK_WIDGET (window)))
        input_focus (window);
    }
  return n_key_presses >= n_presses;
}

void
input_hold (const char *key, guint n_repeats)
{
  g_auto (GStrv) parts = g_strsplit (key, "+", -1);
  const guint n_parts = g_strv_length (parts);
  const guint n_presses = n_key_presses + n_parts + n_repeats;

  let_keys_repeat (TRUE);
  input_send ("keydown --delay 0 %s", key);
  USER_AWAIT (has_heard (n_presses));
  /* The letter goes up before its modifiers, or it would repeat alone. */
  input_send ("keyup --delay 0 %s %s", parts[n_parts - 1], key);
  let_keys_repeat (FALSE);
}
