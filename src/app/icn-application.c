#include "app/icn-application.h"

#include "app/files/icn-opening.h"
#include "app/icn-settings.h"
#include "app/window/icn-window.h"
#include "icn-ui-resources.h"

struct _IcnApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (IcnApplication, icn_application, ADW_TYPE_APPLICATION)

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
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ICN_RESOURCE_PATH "/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, gtk_application_get_active_window (application));
  gtk_window_present (window);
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
  static const char *const shortcuts[][2] = {
    { "win.new", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.save", "<Control>s" },
    { "win.save-as", "<Control><Shift>s" },
    { "win.export", "<Control>e" },
    { "win.examples", "<Control>g" },
    { "win.lessons", "<Control>l" },
    { "win.lesson-next", "<Alt>Right" },
    { "win.lesson-back", "<Alt>Left" },
    { "win.add-step", "<Control><Shift>l" },
    { "win.side-by-side", "<Control>b" },
    { "win.focus-view", "F6" },
    { "win.left-pane", "F9" },
    { "win.right-pane", "<Shift>F9" },
    { "win.show::network", "<Alt>1" },
    { "win.show::timeline", "<Alt>2" },
    { "win.show::dependencies", "<Alt>3" },
    { "win.show::floor", "<Alt>4" },
    { "win.show::charts", "<Alt>5" },
    { "win.show::permutation", "<Alt>6" },
    { "win.sweep", "<Control>r" },
    { "win.show::verdict", "<Control>d" },
    { "win.show::inspect", "<Control>i" },
    { "win.show::metrics", "<Control>m" },
    { "window.close", "<Control>w" },
    { "app.shortcuts", "<Control>question" },
    { "app.quit", "<Control>q" },
  };

  G_APPLICATION_CLASS (icn_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (ICN_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i][0],
                                           (const char *const[]){ shortcuts[i][1], NULL });
  /* A clicker's start button sends either. */
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "win.present",
                                         (const char *const[]){ "F5", "<Shift>F5", NULL });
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

static void
icn_application_class_init (IcnApplicationClass *class)
{
  G_APPLICATION_CLASS (class)->startup = startup;
  G_APPLICATION_CLASS (class)->handle_local_options = handle_local_options;
  G_APPLICATION_CLASS (class)->command_line = command_line;
  g_resources_register (icn_ui_get_resource ());
}

static void
icn_application_init (IcnApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_add_main_option (application, G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                 "", _ ("[FILE | example=ID | lesson=ID] [key=value…]"));
  g_application_set_option_context_summary (
      application,
      _ ("Opens a scenario, a lesson, an exported SVG figure, a BookSim configuration or a network file. “icn list keys” lists the keys."));
}

GApplication *
icn_application_new (void)
{
  /* Cairo paints the views, so OpenGL has little to add, and with no GPU it takes a second to
   * start. */
  if (g_getenv ("GSK_RENDERER") == NULL)
    {
      g_setenv ("GSK_RENDERER", "cairo", TRUE);
      if (gtk_get_minor_version () >= 16)
        g_setenv ("GDK_DISABLE", "gl", FALSE);
      else
        g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
    }
  g_set_application_name (_ ("ICN Explorer"));
  return g_object_new (ICN_TYPE_APPLICATION, "application-id", ICN_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
