#include "app/icn-application.h"

#include "app/files/icn-opening.h"
#include "app/icn-settings.h"
#include "app/window/icn-accelerators.h"
#include "app/window/icn-window.h"
#include "icn-ui-resources.h"

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (
      gtk_application_get_active_window (application), "application-name",
      g_get_application_name (), "application-icon", ICN_APP_ID, "version", ICN_VERSION, "comments",
      _ ("See how supercomputer and on-chip networks work"), "license-type", GTK_LICENSE_GPL_3_0,
      /* Translators: who or what made the translation. */
      "translator-credits", _ ("translator-credits"), NULL);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  icn_accelerators_show_help (gtk_application_get_active_window (application));
}

static void
on_dark (GSimpleAction *action, GVariant *dark, gpointer application)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_variant_get_boolean (dark) ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                   : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

static void
follow_style (GActionMap *application)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (application, "dark")),
      g_variant_new_boolean (adw_style_manager_get_dark (adw_style_manager_get_default ())));
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_close (gtk_application_get_active_window (application));
}

static void
startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { .name = "about", .activate = on_about },
    { .name = "shortcuts", .activate = on_shortcuts },
    { .name = "dark", .state = "false", .change_state = on_dark },
    { .name = "quit", .activate = on_quit },
  };

  gtk_window_set_default_icon_name (ICN_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  icn_accelerators_install (GTK_APPLICATION (application));
  ICN_LISTEN (adw_style_manager_get_default (), "notify::dark", follow_style, application);
  follow_style (G_ACTION_MAP (application));
  icn_settings_attach (GTK_APPLICATION (application));
}

static int
handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("icn-explorer %s\n", ICN_VERSION);
  return 0;
}

static int
command_line (GApplication *application, GApplicationCommandLine *line)
{
  g_autofree const char **words = NULL;
  IcnWindow *window = icn_window_new (GTK_APPLICATION (application));

  if (g_variant_dict_lookup (g_application_command_line_get_options_dict (line), G_OPTION_REMAINING,
                             "^a&ay", &words))
    icn_opening_open (icn_window_get_shell (window), words);
  gtk_window_present (GTK_WINDOW (window));
  icn_opening_offer_autosave (icn_window_get_shell (window));
  return 0;
}

GApplication *
icn_application_new (void)
{
  /* Cairo paints the views, so OpenGL adds little, and it takes a second to start without a GPU. */
  if (g_getenv ("GSK_RENDERER") == NULL)
    {
      g_setenv ("GSK_RENDERER", "cairo", TRUE);
      if (gtk_get_minor_version () >= 16)
        g_setenv ("GDK_DISABLE", "gl", FALSE);
      else
        g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
    }
  g_set_application_name (_ ("ICN Explorer"));
  g_resources_register (icn_ui_get_resource ());

  GApplication *application = G_APPLICATION (adw_application_new (
      ICN_APP_ID, G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_COMMAND_LINE));

  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_add_main_option (application, G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                 "", _ ("[FILE | example=ID | lesson=ID] [key=value…]"));
  g_application_set_option_context_summary (
      application,
      _ ("Opens a scenario, a lesson, an exported SVG figure, a BookSim configuration or a network file. “icn list keys” lists the keys."));
  g_signal_connect (application, "startup", G_CALLBACK (startup), NULL);
  g_signal_connect (application, "handle-local-options", G_CALLBACK (handle_local_options), NULL);
  g_signal_connect (application, "command-line", G_CALLBACK (command_line), NULL);
  return application;
}
