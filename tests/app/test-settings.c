/* What the window remembers. */
#include "app/icn-settings.h"
#include "icn-test-user.h"

static void
test_size (void)
{
  gtk_window_set_default_size (GTK_WINDOW (user_get_window ()), 1400, 850);
  user_settle ();
  user_reopen_window ();

  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (user_get_window ()));
  g_assert_cmpint (gdk_surface_get_width (surface), ==, 1400);
  g_assert_cmpint (gdk_surface_get_height (surface), ==, 850);
}

/* Only a window manager can grant this, so the window is asked before it is shown. */
static void
test_maximized (void)
{
  g_autoptr (GSettings) settings = icn_settings_open (NULL);

  g_settings_set_boolean (settings, "window-maximized", TRUE);

  GtkWindow *next = GTK_WINDOW (icn_window_new (GTK_APPLICATION (g_application_get_default ())));
  g_assert_true (gtk_window_is_maximized (next));
  gtk_window_destroy (next);
  user_reopen_window ();
  g_assert_false (g_settings_get_boolean (settings, "window-maximized"));
}

static double
get_rate (void)
{
  return icn_player_get_rate (icn_player_get_speed (user_get_player ()));
}

static void
test_speed (void)
{
  user_open ("size=2x2");
  g_assert_cmpfloat (get_rate (), ==, 2);
  user_press ("bracketright bracketright");
  user_reopen_window ();
  user_reopen_window (); /* One that never leaves the gallery forgets nothing. */
  user_open ("size=2x2");
  g_assert_cmpfloat (get_rate (), ==, 10);
}

static void
test_style (void)
{
  g_autoptr (GSettings) settings = icn_settings_open (NULL);
  GActionGroup *actions = G_ACTION_GROUP (g_application_get_default ());
  AdwStyleManager *manager = adw_style_manager_get_default ();

  g_action_group_activate_action (actions, "dark", NULL);

  g_autofree char *style = g_settings_get_string (settings, "style");
  g_assert_cmpstr (style, ==, "dark");
  g_settings_set_string (settings, "style", "light");
  USER_AWAIT (adw_style_manager_get_color_scheme (manager) == ADW_COLOR_SCHEME_FORCE_LIGHT);
  g_action_group_activate_action (actions, "style", g_variant_new_string ("system"));
  USER_AWAIT (adw_style_manager_get_color_scheme (manager) == ADW_COLOR_SCHEME_DEFAULT);
}

static void
test_shortcuts (void)
{
  user_press ("ctrl+question");
  user_see ("Run to the next stall");
  g_assert_true (GTK_IS_SHORTCUTS_WINDOW (user_get_foremost ()));
  user_press ("Escape");
  USER_AWAIT (user_get_foremost () == GTK_WINDOW (user_get_window ()));
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/settings/size", test_size);
  user_add_test ("/app/settings/maximized", test_maximized);
  user_add_test ("/app/settings/speed", test_speed);
  user_add_test ("/app/settings/style", test_style);
  user_add_test ("/app/settings/shortcuts", test_shortcuts);
  return user_run_tests ();
}
