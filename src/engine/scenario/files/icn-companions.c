#include "engine/scenario/files/icn-companions.h"

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-lft.h"
#include "engine/routing/icn-forwarding.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/files/icn-scenario.h"

#define MAX_FILES 2000 /* the most files that are examined in one folder */

/* A table in the program's own format is recognised by its header, but a scenario or a script may
 * quote that header too. */
gboolean
icn_companions_is_table (const char *path)
{
  return !icn_scenario_is_scenario_path (path) && !g_str_has_suffix (path, ".lua")
         && icn_forwarding_is_table (path);
}

gboolean
icn_companions_apply (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR) || icn_companions_is_table (path);
}

static gboolean
is_fabric (const char *path)
{
  return icn_format_begins_like (path, icn_format_ibnet.signature);
}

static GPtrArray *
list_files (const char *folder, gboolean (*wanted) (const char *path))
{
  g_autoptr (GDir) directory = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name = NULL;

  for (guint i = 0;
       directory != NULL && i < MAX_FILES && (name = g_dir_read_name (directory)) != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (name[0] != '.' && !g_str_has_suffix (name, "~") && wanted (path))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  g_ptr_array_sort (paths, icn_text_compare_items);
  return paths;
}

static void
note_file (IcnValues *scenario, const char *key, const char *path, guint n_others)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *note =
      n_others > 0
          ? g_strdup_printf (
              ngettext ("The tables were read from “%s”. The folder has %u other file of tables.",
                        "The tables were read from “%s”. The folder has %u other files of tables.",
                        n_others),
              name, n_others)
          : g_strdup_printf (_ ("“%s” was found in the same folder, and was opened too."), name);

  icn_values_add_note (scenario, key, note, FALSE);
}

IcnValues *
icn_companions_open (const char *path, GError **error)
{
  const gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = is_folder ? g_strdup (absolute) : g_path_get_dirname (absolute);
  g_autoptr (GPtrArray) fabrics = list_files (folder, is_fabric);
  g_autoptr (GPtrArray) tables = is_folder ? list_files (folder, icn_companions_is_table) : NULL;

  if (fabrics->len != 1 && (is_folder || icn_lft_is_dump (path)))
    {
      icn_refuse_line (
          error, ICN_ERROR_INVALID, path, 0, "%s",
          fabrics->len > 1
              ? _ ("The folder holds several fabrics. Open one of them, and then its tables.")
          : is_folder
              ? _ (
                  "This is a folder, and it holds no InfiniBand fabric. Open one of the files in it.")
              : _ (
                  "These are forwarding tables, but their folder has no fabric file. Open the output of ibnetdiscover first, and then the tables."));
      return NULL;
    }

  IcnValues *scenario = icn_values_new ();
  if (fabrics->len == 1)
    {
      icn_values_set (scenario, "topology", "file");
      icn_values_set (scenario, "file", fabrics->pdata[0]);
    }
  if (!is_folder || tables->len > 0)
    icn_values_set (scenario, icn_param_table.key, is_folder ? tables->pdata[0] : absolute);
  if (is_folder && tables->len > 1)
    note_file (scenario, icn_param_table.key, tables->pdata[0], tables->len - 1);
  else if (!is_folder && fabrics->len == 1)
    note_file (scenario, "file", fabrics->pdata[0], 0);
  return scenario;
}
