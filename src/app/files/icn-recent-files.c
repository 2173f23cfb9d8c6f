#include "app/files/icn-recent-files.h"

#include "app/icn-widgets.h"
#include "engine/scenario/files/icn-scenario.h"

#define MAX_RECENT 10

void
icn_recent_files_add (const char *path)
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
  icn_menu_append (menu, label->str, "win.open-file", g_variant_new_bytestring (path));
}

static GStrv
list_paths (void)
{
  GList *infos =
      g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_ages);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  guint n_files = 0;
  for (const GList *link = infos; link != NULL && n_files < MAX_RECENT; link = link->next)
    {
      g_autofree char *path =
          g_filename_from_uri (gtk_recent_info_get_uri (link->data), NULL, NULL);

      if (path == NULL || !gtk_recent_info_has_application (link->data, ICN_APP_ID)
          || !gtk_recent_info_exists (link->data))
        continue;
      g_strv_builder_add (paths, path);
      n_files++;
    }
  g_list_free_full (infos, (GDestroyNotify) gtk_recent_info_unref);
  return g_strv_builder_end (paths);
}

/* The desktop reports changes late, and for every program. An open menu loses a click if it is
 * rebuilt, so this rebuilds the menu only when the list has changed. */
static void
fill_menu (GMenu *menu)
{
  g_auto (GStrv) paths = list_paths ();
  const char *const *shown = g_object_get_data (G_OBJECT (menu), "paths");

  if (shown != NULL && g_strv_equal (shown, (const char *const *) paths))
    return;
  g_menu_remove_all (menu);
  for (guint i = 0; paths[i] != NULL; i++)
    append_file (menu, paths[i]);
  /* An item whose action does not exist is dimmed. */
  if (paths[0] == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
  g_object_set_data_full (G_OBJECT (menu), "paths", g_steal_pointer (&paths),
                          (GDestroyNotify) g_strfreev);
}

static void
on_changed (const IcnWorkspace *workspace, IcnChange change)
{
  const IcnTutorial tutorial = icn_tutor_get_state (icn_workspace_get_tutor (workspace));
  const char *path = tutorial.on_stage
                         ? tutorial.lesson->path
                         : icn_document_get_path (icn_workspace_get_document (workspace));

  if ((change & ICN_CHANGE_OPENED) && path != NULL)
    icn_recent_files_add (path);
}

void
icn_recent_files_follow (IcnWorkspace *workspace, GMenu *menu)
{
  g_signal_connect (workspace, "changed", G_CALLBACK (on_changed), NULL);
  ICN_LISTEN (gtk_recent_manager_get_default (), "changed", fill_menu, menu);
  fill_menu (menu);
}
