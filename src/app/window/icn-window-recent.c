/* The menu of recent files, which the desktop keeps for us. */
#include "app/window/icn-window-private.h"

#include "engine/scenario/icn-scenario.h"

#define MAX_RECENT 10

void
icn_window_remember (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const GtkRecentData data = { .mime_type = (char *) (icn_scenario_is_scenario_path (path)
                                                          ? "application/x-icn-scenario"
                                                          : "text/plain"),
                               .app_name = (char *) ICN_APP_ID,
                               .app_exec = (char *) "icn-explorer %f" };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
append_file (GMenu *menu, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *directory = g_path_get_dirname (path);
  g_autofree char *folder = g_filename_display_basename (directory);
  g_autoptr (GString) label = g_string_new (NULL);

  /* Translators: a file, and its folder. */
  g_string_printf (label, _ ("%s, in %s"), name, folder);
  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, "win.open-file", g_variant_new_bytestring (path));
  g_menu_append_item (menu, item);
}

static void
fill_menu (GMenu *menu)
{
  GList *infos =
      g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_ages);
  guint n_files = 0;

  g_menu_remove_all (menu);
  for (const GList *link = infos; link != NULL && n_files < MAX_RECENT; link = link->next)
    {
      g_autofree char *path =
          g_filename_from_uri (gtk_recent_info_get_uri (link->data), NULL, NULL);

      if (path == NULL || !gtk_recent_info_has_application (link->data, ICN_APP_ID)
          || !gtk_recent_info_exists (link->data))
        continue;
      append_file (menu, path);
      n_files++;
    }
  /* An item of no action is dimmed. */
  if (n_files == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
  g_list_free_full (infos, (GDestroyNotify) gtk_recent_info_unref);
}

void
icn_window_add_recent (IcnWindow *self)
{
  ICN_LISTEN (gtk_recent_manager_get_default (), "changed", fill_menu, self->recent_menu);
  fill_menu (self->recent_menu);
}
