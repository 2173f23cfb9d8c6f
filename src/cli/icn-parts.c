#include "cli/icn-parts.h"

#include "engine/base/icn-text.h"

#define MAX_SHARDS 100000
#define MAX_NAMED_SHARDS 10

gboolean
icn_parts_parse_shard (const char *text, IcnShard *shard, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, "/", 2);
  g_autofree char *shown = icn_text_excerpt (text);
  guint64 index = 0;
  guint64 count = 0;

  if (g_strv_length (halves) == 2
      && g_ascii_string_to_unsigned (g_strstrip (halves[1]), 10, 1, MAX_SHARDS, &count, NULL)
      && g_ascii_string_to_unsigned (g_strstrip (halves[0]), 10, 1, count, &index, NULL))
    {
      *shard = (IcnShard){ (guint) index - 1, (guint) count };
      return TRUE;
    }
  return icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("--shard: “%s” is not I/N, as in 1/4. I must be from 1 to N, and N at most %u."), shown,
      MAX_SHARDS);
}

char *
icn_parts_make_path (const char *folder, IcnShard shard)
{
  g_autofree char *name =
      g_strdup_printf ("%u-of-%u" ICN_JOURNAL_SUFFIX, shard.index + 1, shard.count);

  return g_build_filename (folder, name, NULL);
}

gboolean
icn_parts_is_place (const char *word)
{
  return g_str_has_suffix (word, ICN_JOURNAL_SUFFIX) || g_file_test (word, G_FILE_TEST_IS_DIR);
}

static gboolean
add_part (GPtrArray *parts, const char *path, GError **error)
{
  IcnJournal *part = icn_journal_open (path, error);

  if (part != NULL)
    g_ptr_array_add (parts, part);
  return part != NULL;
}

static gboolean
add_folder (GPtrArray *parts, const char *path, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autofree char *shown = g_filename_display_name (path);
  const guint n_before = parts->len;

  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      if (g_str_has_suffix (name, ICN_JOURNAL_SUFFIX) && name[0] != '.'
          && !add_part (parts, file, error))
        return FALSE;
    }
  return parts->len > n_before
         || icn_refuse (
             error, ICN_ERROR_INVALID,
             _ ("There are no parts in “%s”. Use --shard to create them, or --parts to name their folder."),
             shown);
}

static gint
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 ((*(const IcnJournal *const *) a)->path, (*(const IcnJournal *const *) b)->path);
}

GPtrArray *
icn_parts_open (const char *const *places, GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_journal_free);

  for (; *places != NULL; places++)
    if (g_file_test (*places, G_FILE_TEST_IS_DIR) || !g_str_has_suffix (*places, ICN_JOURNAL_SUFFIX)
            ? !add_folder (parts, *places, error)
            : !add_part (parts, *places, error))
      return NULL;
  g_ptr_array_sort (parts, compare_paths);
  return g_steal_pointer (&parts);
}

static gboolean
check_whole (const gboolean *present, guint count, GError **error)
{
  g_autoptr (GString) missing = g_string_new (NULL);
  guint n_missing = 0;

  for (guint i = 0; i < count; i++)
    if (!present[i] && n_missing++ < MAX_NAMED_SHARDS)
      g_string_append_printf (missing, "%s%u/%u", missing->len > 0 ? ", " : "", i + 1, count);
  return n_missing == 0
         || icn_refuse (error, ICN_ERROR_INVALID,
                        ngettext ("Part %s%s is missing. Run that shard first.",
                                  "Parts %s%s are missing. Run those shards first.", n_missing),
                        missing->str, n_missing > MAX_NAMED_SHARDS ? ", …" : "");
}

gboolean
icn_parts_merge (const GPtrArray *parts, IcnSweep *sweep, GError **error)
{
  const IcnJournal *first = parts->pdata[0];
  g_autofree char *first_name = g_filename_display_name (first->path);
  g_autofree gboolean *present = g_new0 (gboolean, MAX_SHARDS);

  for (guint i = 0; i < parts->len; i++)
    {
      IcnJournal *part = parts->pdata[i];
      g_autofree char *name = g_filename_display_name (part->path);

      if (icn_journal_recall (part, sweep, error) < 0)
        return FALSE;
      if (part->shard.count != first->shard.count || part->shard.count > MAX_SHARDS)
        return icn_refuse (
            error, ICN_ERROR_INVALID,
            _ ("%s is one of %u parts, but %s is one of %u. Remove one of the two sets of parts."),
            name, part->shard.count, first_name, first->shard.count);
      if (!part->finished)
        return icn_refuse (
            error, ICN_ERROR_INVALID,
            _ ("%s: This part is not finished. Run --shard %u/%u again to resume it."), name,
            part->shard.index + 1, part->shard.count);
      present[part->shard.index] = TRUE;
    }
  return check_whole (present, first->shard.count, error);
}
