#include "app/icn-settings.h"

#include "app/icn-schema-dir.h"
#include "app/window/icn-window.h"
#include "session/icn-signal.h"

GSettings *
icn_settings_open (GError **error)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (icn_schema_dir, NULL, FALSE, error);

  if (source == NULL)
    return NULL;

  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, ICN_APP_ID, FALSE);
  if (schema != NULL)
    return g_settings_new_full (schema, NULL, NULL);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               "The schema %s has not been compiled. Run: glib-compile-schemas %s", ICN_APP_ID,
               icn_schema_dir);
  return NULL;
}

static gboolean
read_style (GValue *scheme, GVariant *setting, gpointer data)
{
  const char *style = g_variant_get_string (setting, NULL);

  g_value_set_enum (scheme, g_str_equal (style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                            : g_str_equal (style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                           : ADW_COLOR_SCHEME_DEFAULT);
  return TRUE;
}

static GVariant *
write_style (const GValue *value, const GVariantType *type, gpointer data)
{
  const AdwColorScheme scheme = g_value_get_enum (value);

  return g_variant_new_string (scheme == ADW_COLOR_SCHEME_FORCE_DARK    ? "dark"
                               : scheme == ADW_COLOR_SCHEME_FORCE_LIGHT ? "light"
                                                                        : "system");
}

/* Takes ownership of @value, which is floating. */
static void
store_if_changed (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) now = g_variant_ref_sink (value);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, key);

  if (!g_variant_equal (now, stored))
    g_settings_set_value (settings, key, now);
}

/* The default size is the one that the window has when it is not maximised. */
static void
remember_window (GSettings *settings, GtkWindow *window)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (window, &width, &height);
  store_if_changed (settings, "window-width", g_variant_new_int32 (width));
  store_if_changed (settings, "window-height", g_variant_new_int32 (height));
  store_if_changed (settings, "window-maximized",
                    g_variant_new_boolean (gtk_window_is_maximized (window)));
}

static void
remember_speed (GSettings *settings, const IcnPlayer *player)
{
  store_if_changed (settings, "speed", g_variant_new_uint32 (icn_player_get_speed (player)));
}

/* The player cannot be used until the workspace has its first scenario. */
static void
restore_speed (GSettings *settings, IcnChange change, IcnWorkspace *workspace)
{
  IcnPlayer *player = icn_workspace_get_player (workspace);

  g_signal_handlers_disconnect_by_func (workspace, restore_speed, settings);
  icn_player_set_speed (player, g_settings_get_uint (settings, "speed"));
  ICN_LISTEN (player, "state-changed", remember_speed, settings);
}

static void
restore_window (GtkApplication *application, GtkWindow *window, GSettings *settings)
{
  if (!ICN_IS_WINDOW (window))
    return;
  gtk_window_set_default_size (window, g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
  ICN_LISTEN (icn_shell_get_workspace (icn_window_get_shell (ICN_WINDOW (window))), "changed",
              restore_speed, settings);
  ICN_LISTEN (window, "unmap", remember_window, settings);
}

void
icn_settings_attach (GtkApplication *application)
{
  g_autoptr (GError) error = NULL;
  GSettings *settings = icn_settings_open (&error);

  if (settings == NULL)
    {
      g_message ("Settings will not be remembered. %s", error->message);
      return;
    }

  g_autoptr (GAction) style = g_settings_create_action (settings, "style");
  g_action_map_add_action (G_ACTION_MAP (application), style);
  g_settings_bind_with_mapping (settings, "style", adw_style_manager_get_default (), "color-scheme",
                                G_SETTINGS_BIND_DEFAULT, read_style, write_style, NULL, NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (restore_window), settings);
  g_object_set_data_full (G_OBJECT (application), "icn-settings", settings, g_object_unref);
}
