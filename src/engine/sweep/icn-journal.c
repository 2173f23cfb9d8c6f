#include "engine/sweep/icn-journal.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define MAGIC "icn sweep 1 "
#define HEADING_TYPE "(suuaay)" /* the fingerprint, the shard and the words */
/* GLib's parser assumes that a string is valid UTF-8, even after its escapes are expanded. */
#define HEADING_START "^" MAGIC "\\('[0-9a-f]+',"
#define MAX_HEADING_BYTES 1048576
#define LAST_LINE "finished"
#define DIGEST_LENGTH 40
#define MAX_COUNT 0x1p53 /* the most that a double counts exactly */

void
icn_journal_free (IcnJournal *self)
{
  g_clear_object (&self->stream);
  g_free (self->path);
  g_free (self->fingerprint);
  g_strfreev (self->words);
  g_free (self);
}

static GDataInputStream *
read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) bytes = g_file_read (file, NULL, error);
  GDataInputStream *lines = bytes != NULL ? g_data_input_stream_new (G_INPUT_STREAM (bytes)) : NULL;

  if (lines != NULL)
    g_data_input_stream_set_newline_type (lines, G_DATA_STREAM_NEWLINE_TYPE_ANY);
  return lines;
}

IcnJournal *
icn_journal_open (const char *path, GError **error)
{
  g_autoptr (GDataInputStream) input = read_file (path, error);
  g_autofree char *start = g_malloc0 (MAX_HEADING_BYTES + 1);

  if (input == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (input), start, MAX_HEADING_BYTES, NULL, NULL,
                                   error))
    return NULL;
  start[strcspn (start, "\r\n")] = '\0';

  g_autoptr (GVariant) heading = g_regex_match_simple (HEADING_START, start, G_REGEX_RAW, 0)
                                     ? g_variant_parse (G_VARIANT_TYPE (HEADING_TYPE),
                                                        start + strlen (MAGIC), NULL, NULL, NULL)
                                     : NULL;
  g_autoptr (IcnJournal) self = g_new0 (IcnJournal, 1);
  g_autofree char *name = g_filename_display_name (path);

  self->path = g_strdup (path);
  if (heading != NULL)
    g_variant_get (heading, "(suu^aay)", &self->fingerprint, &self->shard.index, &self->shard.count,
                   &self->words);
  if (self->shard.index < self->shard.count)
    return g_steal_pointer (&self);
  icn_refuse (error, ICN_ERROR_INVALID,
              _ ("%s: This file does not hold partial results of a sweep."), name);
  return NULL;
}

/* Returns what follows the digest of @line, or NULL if the two do not agree. */
static const char *
unseal (const char *line)
{
  if (strlen (line) <= DIGEST_LENGTH)
    return NULL;

  const char *body = line + DIGEST_LENGTH + 1;
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, body, -1);
  return g_str_has_prefix (line, digest) ? body : NULL;
}

static gboolean
is_within (double number, double most)
{
  return number >= 0 && number <= most;
}

/* Whether the numbers that are later converted to integers are in range. */
static gboolean
is_possible (const IcnReading *reading, const IcnExperimentKind *experiment)
{
  const IcnParam *axis = experiment->axis;

  for (guint i = 0; experiment->columns[i].name != NULL; i++)
    if (experiment->columns[i].is_count && !is_within (reading->numbers[i], MAX_COUNT))
      return FALSE;
  return is_within (reading->numbers[ICN_COLUMN_X],
                    axis->type == ICN_PARAM_INTEGER ? G_MAXUINT32 : axis->max);
}

/* Returns whether the line holds a reading. */
static gboolean
recall_line (IcnJournal *self, IcnSweep *sweep, const char *line)
{
  const char *body = unseal (line);
  char *rest = NULL;

  if (body == NULL)
    return FALSE;
  self->finished |= g_str_equal (body, LAST_LINE);

  const guint64 index = g_ascii_strtoull (body, &rest, 10);
  g_autoptr (IcnReading) reading = icn_reading_parse (rest);
  if (reading == NULL || index >= sweep->known->len || !is_possible (reading, sweep->experiment))
    return FALSE;
  icn_curve_add (sweep->known->pdata[index], reading);
  return TRUE;
}

int
icn_journal_recall (IcnJournal *self, IcnSweep *sweep, GError **error)
{
  g_autofree char *fingerprint = icn_sweep_make_fingerprint (sweep);
  g_autoptr (GError) failure = NULL;
  int count = 0;

  if (!g_str_equal (fingerprint, self->fingerprint))
    {
      g_autofree char *name = g_filename_display_name (self->path);
      g_autofree char *command = g_strjoinv (" ", self->words);
      g_autofree char *shown = g_utf8_make_valid (command, -1);

      icn_refuse (
          error, ICN_ERROR_INVALID,
          _ ("%s: These partial results belong to another sweep, or the scenario, its files or the program have changed. They were written by “icn sweep %s”. Remove the file, or use another folder."),
          name, shown);
      return -1;
    }

  g_autoptr (GDataInputStream) input = read_file (self->path, &failure);
  for (char *line = NULL;
       input != NULL
       && (line = g_data_input_stream_read_line (input, NULL, NULL, &failure)) != NULL;
       g_free (line))
    count += recall_line (self, sweep, line);
  if (failure == NULL)
    return count;
  g_propagate_error (error, g_steal_pointer (&failure));
  return -1;
}

static gboolean
create (const char *path, const IcnSweep *sweep, IcnShard shard, const char *const *words,
        GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *fingerprint = icn_sweep_make_fingerprint (sweep);
  g_autoptr (GVariant) heading = g_variant_ref_sink (
      g_variant_new ("(suu^aay)", fingerprint, shard.index, shard.count, words));
  g_autofree char *text = g_variant_print (heading, FALSE);
  g_autofree char *line = g_strconcat (MAGIC, text, NULL);

  g_mkdir_with_parents (folder, 0777); /* if this fails, so does the saving, which says why */
  return icn_text_save (path, line, strlen (line), error);
}

IcnJournal *
icn_journal_begin (const char *path, const IcnSweep *sweep, IcnShard shard,
                   const char *const *words, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS) && !create (path, sweep, shard, words, error))
    return NULL;

  g_autoptr (IcnJournal) self = icn_journal_open (path, error);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (self == NULL)
    return NULL;
  self->stream = G_OUTPUT_STREAM (g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error));
  return self->stream != NULL ? g_steal_pointer (&self) : NULL;
}

/* Each line begins with its line break, so that it never joins a truncated line. */
static gboolean
add_line (IcnJournal *self, const char *body, GError **error)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, body, -1);
  g_autofree char *line = g_strconcat ("\n", digest, " ", body, NULL);
  g_autofree char *name = g_filename_display_name (self->path);

  if (g_output_stream_write_all (self->stream, line, strlen (line), NULL, NULL, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
icn_journal_add (IcnJournal *self, guint curve, const IcnReading *reading, GError **error)
{
  g_autofree char *text = icn_reading_print (reading);
  g_autofree char *body = g_strdup_printf ("%u %s", curve, text);

  /* An omitted point is not saved, so that its reason is rebuilt in the reader's language. */
  return reading->omission != NULL || add_line (self, body, error);
}

gboolean
icn_journal_finish (IcnJournal *self, GError **error)
{
  return self->finished || add_line (self, LAST_LINE, error);
}
