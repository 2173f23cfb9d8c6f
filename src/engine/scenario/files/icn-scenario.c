#include "engine/scenario/files/icn-scenario.h"

#include <string.h>

#include "engine/base/icn-attachments.h"
#include "engine/base/icn-path.h"
#include "engine/base/icn-text.h"
#include "engine/booksim/icn-booksim.h"
#include "engine/formats/icn-format.h"
#include "engine/routing/icn-dor.h"
#include "engine/scenario/files/icn-companions.h"
#include "engine/scenario/files/icn-migration.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-scenario-line.h"
#include "engine/scenario/files/icn-svg-scenario.h"
#include "engine/scenario/keys/icn-keys.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "engine/workload/icn-trace.h"

static gboolean
has_extension (const char *path, const char *wanted)
{
  const char *extension = strrchr (path, '.');

  return extension != NULL && g_ascii_strcasecmp (extension, wanted) == 0;
}

gboolean
icn_scenario_is_scenario_path (const char *path)
{
  return has_extension (path, ".icn");
}

/* If @directory is a symbolic link, ".." leads to the parent of the real folder. If the file is not
 * there, ".." is applied to the path as written, which is how the first release saved it. */
static char *
resolve_path (const char *text, const char *directory)
{
  if (icn_attachments_is_reference (text))
    return g_strdup (text);

  g_autofree char *real_folder =
      directory != NULL && g_str_has_prefix (text, "..") ? icn_path_resolve (directory) : NULL;
  g_autofree char *real = real_folder != NULL ? g_canonicalize_filename (text, real_folder) : NULL;

  return real != NULL && g_file_test (real, G_FILE_TEST_EXISTS)
             ? g_steal_pointer (&real)
             : g_canonicalize_filename (text, directory);
}

typedef struct
{
  char *(*move) (const char *path, const char *directory);
  const char *directory;
} Mover;

static char *
move_path (const IcnParam *param, const char *text, gpointer data)
{
  const Mover *mover = data;

  return param->type == ICN_PARAM_PATH ? mover->move (text, mover->directory) : NULL;
}

/* Pairs are not parsed here, because parsing would resolve their paths from the current folder. */
static char *
move_paths (const IcnParam *param, const char *text, Mover mover)
{
  if (param->syntax == ICN_SYNTAX_PAIRS)
    return icn_pairs_move_paths (text, mover.move, mover.directory);
  return icn_references_change_value (param, text, move_path, &mover);
}

char *
icn_scenario_resolve_value (const IcnParam *param, const char *text, const char *directory)
{
  if (param->syntax == ICN_SYNTAX_VARIATIONS && directory == NULL)
    return g_strdup (text);
  return move_paths (param, text, (Mover){ resolve_path, directory });
}

gboolean
icn_scenario_set (IcnValues *scenario, const char *key, const char *text, const char *directory,
                  const char *const *others, GError **error)
{
  g_autofree char *name = icn_text_fold_name (key);
  const IcnParam *param = icn_keys_find (name).param;

  if (param == NULL)
    {
      icn_keys_refuse (name, others, error);
      return FALSE;
    }
  if (!icn_param_check_length (param, text, error))
    return icn_error_blame (error, name);
  if (param == &icn_param_routing && icn_dor_set_by_letters (scenario, text))
    return TRUE;

  g_autofree char *value = icn_scenario_resolve_value (param, text, directory);
  icn_values_set (scenario, name, value);
  return TRUE;
}

guint
icn_scenario_read_format (const char *text, const char *kind, guint newest, GError **error)
{
  const IcnParam format = { .type = ICN_PARAM_INTEGER, .min = 1, .max = G_MAXINT };
  g_autofree char *number = icn_param_normalize (&format, text, error);

  if (number == NULL)
    icn_error_blame (error, ICN_FORMAT_KEY);
  else if (g_ascii_strtoull (number, NULL, 10) <= newest)
    return (guint) g_ascii_strtoull (number, NULL, 10);
  else
    icn_refuse (
        error, ICN_ERROR_INVALID,
        /* Translators: the first string is "scenario" or "lesson". */
        _ ("This %s has format %s, but this version of ICN Explorer reads formats 1 to %u. Open it with a later version."),
        kind, number, newest);
  return 0;
}

static void
add_comment (GString *comment, const char *prefix, const char *text)
{
  g_string_append_printf (comment, "%s%s%s", comment->len > 0 ? "\n" : "", prefix, text);
}

/* Returns the number of lines above the first group, if all of them are prose or comments: a title
 * that someone has typed there. */
static guint
measure_heading (const char *const *lines)
{
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = g_strstrip (g_strdup (lines[i]));

      if (icn_scenario_line_is_group (line))
        return i;
      if (line[0] != '\0' && !icn_scenario_line_is_comment (line)
          && !icn_scenario_line_is_prose (line))
        break;
    }
  return 0;
}

/* The comment lines above a key are attached to it, so that they are saved again. */
static gboolean
parse_line (IcnValues *scenario, const char *line, const char *origin, const char *directory,
            GString *comment, guint *format, GError **error)
{
  g_autofree char *key = NULL;
  g_autofree char *text = NULL;

  if (icn_scenario_line_is_comment (line))
    {
      add_comment (comment, "", line + 1);
      return TRUE;
    }
  if (line[0] == '\0' || icn_scenario_line_is_group (line))
    return TRUE;
  if (!icn_scenario_line_split (line, &key, &text, error))
    return FALSE;
  if (g_str_equal (key, ICN_FORMAT_KEY))
    {
      *format = icn_scenario_read_format (text, _ ("scenario"), ICN_SCENARIO_FORMAT, error);
      return *format != 0;
    }
  if (!icn_scenario_set (scenario, key, text, directory, NULL, error))
    return FALSE;
  icn_values_annotate (scenario, key, origin, comment->len > 0 ? comment->str : NULL);
  g_string_truncate (comment, 0);
  return TRUE;
}

IcnValues *
icn_scenario_parse (const char *const *lines, const char *name, const char *directory,
                    GError **error)
{
  g_autoptr (IcnValues) scenario = icn_values_new ();
  g_autoptr (GString) comment = g_string_new (NULL);
  const guint n_heading_lines = measure_heading (lines);
  gboolean blank = TRUE;
  guint format = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = g_strstrip (g_strdup (lines[i]));
      g_autofree char *origin = g_strdup_printf ("%s:%u", name, i + 1);

      blank &= line[0] == '\0';
      if (i < n_heading_lines && line[0] != '\0' && !icn_scenario_line_is_comment (line))
        add_comment (comment, " ", line);
      else if (!parse_line (scenario, line, origin, directory, comment, &format, error))
        {
          g_prefix_error (error, "%s: ", origin);
          return NULL;
        }
    }
  icn_migration_note_scenario (scenario, format);
  if (!blank)
    return g_steal_pointer (&scenario);
  icn_refuse (error, ICN_ERROR_INVALID, _ ("%s: The file is empty."), name);
  return NULL;
}

static gboolean
lacks_files (const IcnValues *scenario)
{
  g_auto (GStrv) paths = icn_references_list (scenario);

  for (char **path = paths; *path != NULL; path++)
    if (!g_file_test (*path, G_FILE_TEST_EXISTS))
      return TRUE;
  return FALSE;
}

/* If the scenario is a symbolic link, its files may be beside the link or beside the real file. */
IcnValues *
icn_scenario_parse_file (const char *const *lines, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *directory = g_path_get_dirname (absolute);
  g_autofree char *target =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? icn_path_resolve (path) : NULL;
  g_autofree char *real_folder = target != NULL ? g_path_get_dirname (target) : NULL;
  g_autoptr (IcnValues) real =
      real_folder != NULL ? icn_scenario_parse (lines, name, real_folder, NULL) : NULL;

  return real != NULL && !lacks_files (real) ? g_steal_pointer (&real)
                                             : icn_scenario_parse (lines, name, directory, error);
}

IcnValues *
icn_scenario_open (const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  if (icn_scenario_is_scenario_path (path))
    {
      g_auto (GStrv) lines = icn_text_load_few_lines (path, ICN_MAX_KEY_LINES, error);

      return lines != NULL ? icn_scenario_parse_file ((const char *const *) lines, path, error)
                           : NULL;
    }

  if (icn_svg_scenario_is_svg_path (path))
    return icn_svg_scenario_open (path, NULL, error);
  if (icn_trace_is_trace (path))
    {
      IcnValues *replay = icn_values_new ();

      icn_trace_add_to_scenario (path, replay);
      return replay;
    }
  if (icn_companions_apply (path))
    return icn_companions_open (path, error);
  if (icn_format_is_booksim_configuration (path))
    return icn_booksim_open (path, NULL, error);

  IcnValues *scenario = icn_values_new ();

  if (has_extension (path, ".lua"))
    {
      icn_values_set (scenario, "script", absolute);
      return scenario;
    }
  icn_values_set (scenario, "topology", "file");
  icn_values_set (scenario, "file", absolute);
  return scenario;
}

/* Returns @path with the symbolic links to its folder followed. */
static GFile *
find_in_real_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = icn_path_resolve (folder);
  g_autofree char *name = g_path_get_basename (path);

  return g_file_new_build_filename (real_folder != NULL ? real_folder : folder, name, NULL);
}

/* Returns @path relative to @directory. A path that leads upwards goes through the real folders, so
 * that it is correct even if the scenario is opened through a symbolic link. */
static char *
make_relative (const char *path, const char *directory)
{
  if (icn_attachments_is_reference (path))
    return g_strdup (path);

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) folder = g_file_new_for_path (directory);
  if (g_file_has_prefix (file, folder))
    return g_file_get_relative_path (folder, file);

  g_autofree char *real_folder = icn_path_resolve (directory);
  g_autoptr (GFile) target = find_in_real_folder (g_file_peek_path (file));
  g_autoptr (GFile) base = g_file_new_for_path (real_folder != NULL ? real_folder : directory);
  g_autoptr (GString) ups = g_string_new (NULL);

  while (base != NULL && !g_file_has_prefix (target, base))
    {
      g_autoptr (GFile) parent = g_file_get_parent (base);

      g_set_object (&base, parent);
      g_string_append (ups, "../");
    }
  if (base == NULL)
    return g_file_get_path (file);

  g_autofree char *rest = g_file_get_relative_path (base, target);
  return g_strconcat (ups->str, rest, NULL);
}

/* GKeyFile escapes white space only at the start of a value, but the reader strips both ends. */
void
icn_scenario_put (GKeyFile *file, const char *group, const char *key, const char *text)
{
  g_autofree char *protected = icn_scenario_line_protect (icn_keys_find (key).param, text);

  g_key_file_set_string (file, group, key, protected);

  g_autofree char *escaped = g_key_file_get_value (file, group, key, NULL);
  const gboolean spaced = g_str_has_suffix (escaped, " ");
  if (!spaced && !g_str_has_suffix (escaped, "\t"))
    return;
  escaped[strlen (escaped) - 1] = '\0';

  g_autofree char *value = g_strconcat (escaped, spaced ? "\\s" : "\\t", NULL);
  g_key_file_set_value (file, group, key, value);
}

/* The notes become a comment at the top. */
static void
keep_notes (GKeyFile *file, const IcnValues *scenario)
{
  g_autoptr (GString) comment = g_string_new (NULL);

  for (guint i = 0; icn_values_get_note (scenario, i) != NULL; i++)
    add_comment (comment, " ", icn_values_get_note (scenario, i)->text);
  if (comment->len > 0)
    g_key_file_set_comment (file, NULL, NULL, comment->str, NULL);
}

char *
icn_scenario_spell_value (const IcnParam *param, const char *text, const char *directory)
{
  if (param->type == ICN_PARAM_PATH && !g_path_is_absolute (text))
    return g_strdup (text);
  return move_paths (param, text, (Mover){ make_relative, directory });
}

char *
icn_scenario_spell (const IcnValues *scenario, const char *directory)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const GArray *keys = icn_keys_list_all ();
  const guint old_format = icn_values_get_old_format (scenario);

  g_key_file_set_integer (file, icn_keys_get_group (ICN_GROUP_SCENARIO).id, ICN_FORMAT_KEY,
                          old_format != 0 ? (int) old_format : ICN_SCENARIO_FORMAT);
  keep_notes (file, scenario);
  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);
      const char *group = icn_keys_get_group (key->group).id;
      const char *text = icn_values_lookup (scenario, key->param->key);
      const char *comment = icn_values_get_comment (scenario, key->param->key);

      if (text == NULL)
        continue;

      g_autofree char *value = icn_scenario_spell_value (key->param, text, directory);
      icn_scenario_put (file, group, key->param->key, value);
      if (comment != NULL)
        g_key_file_set_comment (file, group, key->param->key, comment, NULL);
    }

  return g_key_file_to_data (file, NULL, NULL);
}

gboolean
icn_scenario_save (const IcnValues *scenario, const char *path, GError **error)
{
  g_autofree char *target =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? icn_path_resolve (path) : NULL;
  g_autofree char *absolute = g_canonicalize_filename (target != NULL ? target : path, NULL);
  g_autofree char *directory = g_path_get_dirname (absolute);
  g_autofree char *text = icn_scenario_spell (scenario, directory);

  return icn_text_check_readable (text, error) && icn_text_save (path, text, strlen (text), error);
}
