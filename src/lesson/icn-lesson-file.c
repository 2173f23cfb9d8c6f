#include "lesson/icn-lesson-file.h"

#include <string.h>

#include "engine/base/icn-path.h"
#include "engine/base/icn-text.h"
#include "engine/formats/icn-format.h"
#include "engine/results/icn-measure.h"
#include "engine/scenario/files/icn-migration.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-scenario-line.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/keys/icn-keys.h"

typedef struct
{
  IcnLesson *lesson;
  const char *directory;
  IcnValues *step;       /* the step being read; NULL in the heading */
  const IcnParam *prose; /* the key that the next line may continue, or NULL */
  GString *paragraphs;   /* of that key so far */
  GString *comment;
  guint format;    /* the format that the file states, or 0 */
  gboolean begun;  /* the first group has begun */
  gboolean colons; /* the last key was followed by ":" */
} Reader;

gboolean
icn_lesson_is_lesson_path (const char *path)
{
  g_autofree char *extension = icn_format_get_extension (path);

  return g_str_equal (extension, ICN_LESSON_EXTENSION);
}

static IcnValues *
get_keys (const Reader *self)
{
  return self->step != NULL ? self->step : self->lesson->heading;
}

static void
annotate (Reader *self, const char *key, const char *origin)
{
  icn_values_annotate (get_keys (self), key, origin,
                       self->comment->len > 0 ? self->comment->str : NULL);
  g_string_truncate (self->comment, 0);
}

/* Removes empty paragraphs. Returns NULL if none is left. */
static char *
tidy_prose (const char *text)
{
  g_auto (GStrv) paragraphs = g_strsplit (text, "\n", -1);
  GString *tidy = g_string_new (NULL);

  for (guint i = 0; paragraphs[i] != NULL; i++)
    if (g_strstrip (paragraphs[i])[0] != '\0')
      g_string_append_printf (tidy, "%s%s", tidy->len > 0 ? "\n" : "", paragraphs[i]);
  return g_string_free (tidy, tidy->len == 0);
}

static void
end_prose (Reader *self)
{
  if (self->prose != NULL)
    {
      g_autofree char *text = tidy_prose (self->paragraphs->str);

      icn_values_rewrite (get_keys (self), self->prose->key, text);
    }
  self->prose = NULL;
  g_string_truncate (self->paragraphs, 0);
}

/* Format 1 saved a step's values as they were typed. It read "12,000" as twelve thousand where the
 * answer is a whole number, and as twelve elsewhere. */
static void
respell_commas (IcnValues *step)
{
  const char *asked = icn_values_lookup (step, icn_param_ask.key);
  const IcnMeasure *measure =
      asked != NULL ? icn_measure_get (icn_param_find_choice (&icn_param_ask, asked)) : NULL;
  g_autoptr (GString) expected = g_string_new (icn_values_lookup (step, icn_param_expect.key));
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (step, i)) != NULL; i++)
    icn_migration_respell (step, key);
  if (measure == NULL || !icn_measure_is_number (measure)
      || icn_values_lookup (step, icn_param_among.key) != NULL)
    return;

  const guint n_changes = measure->kind == ICN_MEASURE_REAL
                              ? g_string_replace (expected, ",", ".", 0)
                              : g_string_replace (expected, ",000", "000", 0)
                                    + g_string_replace (expected, ".000", "000", 0);
  if (n_changes > 0)
    icn_values_set (step, icn_param_expect.key, expected->str);
}

static gboolean
end_step (Reader *self, GError **error)
{
  end_prose (self);
  if (self->step != NULL && self->format == 1)
    respell_commas (self->step);
  return self->step == NULL
         || icn_lesson_add_step (self->lesson, g_steal_pointer (&self->step), error);
}

/* A step's group may have a number, which is ignored. */
static gboolean
begin_group (Reader *self, const char *line, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (line);

  if (g_regex_match_simple ("^\\[\\s*step[\\s\\d_-]*\\]", line, G_REGEX_CASELESS, 0))
    self->step = icn_values_new ();
  else if (self->begun
           || !g_regex_match_simple ("^\\[\\s*lesson\\s*\\]", line, G_REGEX_CASELESS, 0))
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("“%s” is not allowed here. A lesson has one [lesson] group, and then a [step] group for each step."),
        shown);
  self->begun = TRUE;
  return TRUE;
}

/* Repeating a key starts another paragraph. */
static void
add_prose (Reader *self, const IcnParam *param, const char *text, const char *origin)
{
  if (param != self->prose)
    {
      const char *earlier = icn_values_lookup (get_keys (self), param->key);

      g_string_assign (self->paragraphs, earlier != NULL ? earlier : "");
      if (earlier == NULL)
        {
          icn_values_set (get_keys (self), param->key, "");
          annotate (self, param->key, origin);
        }
    }
  self->prose = param;
  g_string_append_printf (self->paragraphs, "%s%s", self->paragraphs->len > 0 ? "\n" : "",
                          self->directory == NULL && text[0] != '\0' ? _ (text) : text);
}

static void
set_own_key (Reader *self, const IcnParam *param, char *text, const char *origin)
{
  icn_scenario_line_tidy (param, text);

  g_autofree char *value =
      text[0] == '\0' ? NULL : icn_scenario_resolve_value (param, text, self->directory);
  icn_values_set (self->step, param->key, value);
  if (value != NULL)
    annotate (self, param->key, origin);
}

static gboolean
set_scenario_key (Reader *self, const char *line, const char *origin, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *key = NULL;
  g_autofree char *text = NULL;

  for (const IcnParam *const *param = icn_lesson_keys_list (); *param != NULL; param++)
    g_strv_builder_add (builder, (*param)->key);

  g_auto (GStrv) others = g_strv_builder_end (builder);
  if (!icn_scenario_line_split (line, &key, &text, error)
      || !icn_scenario_set (self->step, key, text, self->directory, (const char *const *) others,
                            error))
    return FALSE;
  annotate (self, key, origin);
  return TRUE;
}

static gboolean
read_format (Reader *self, char *text, GError **error)
{
  icn_scenario_line_tidy (NULL, text);
  self->format = icn_scenario_read_format (text, _ ("lesson"), ICN_LESSON_FORMAT, error);
  self->lesson->old_format = self->format < ICN_LESSON_FORMAT ? self->format : 0;
  return self->format != 0;
}

/* Prose may continue on lines that do not begin with a key. A continuation line must be indented if
 * it contains "=" or looks like "load: the flits…". The latter is read as a key even when indented
 * if the previous key was written with a colon. */
static gboolean
read_key (Reader *self, const char *typed, gboolean indented, const char *origin, GError **error)
{
  g_autofree char *line =
      self->prose != NULL && indented ? g_strdup (typed) : icn_text_simplify_key (typed);
  const gsize length = strcspn (line, ":=");
  g_autofree char *word = g_strndup (line, length);
  g_autofree char *name = icn_text_fold_name (word);
  g_autofree char *text = g_strstrip (g_strdup (line[length] != '\0' ? line + length + 1 : ""));
  const IcnParam *param = line[length] != '\0' ? icn_lesson_keys_find (name) : NULL;
  const gboolean keyed =
      param != NULL
      || (line[length] != '\0'
          && (icn_keys_find (name).param != NULL || g_str_equal (name, ICN_FORMAT_KEY)));
  const gboolean colon = line[length] == ':';

  if (self->prose != NULL
      && (keyed ? indented && colon && !self->colons : indented || strchr (typed, '=') == NULL))
    {
      g_string_append_printf (self->paragraphs, " %s", typed);
      return TRUE;
    }
  self->colons = colon;
  if (param != self->prose)
    end_prose (self);
  if (keyed && g_str_equal (name, ICN_FORMAT_KEY))
    return read_format (self, text, error);
  if (self->step == NULL && param != &icn_param_title && param != &icn_param_description)
    {
      g_autofree char *shown = icn_text_excerpt (line);

      return icn_refuse (
          error, ICN_ERROR_INVALID,
          _ ("“%s” belongs in a [step]. Only the format, the title and the description may come before the first step."),
          shown);
    }
  if (param == NULL)
    return set_scenario_key (self, line, origin, error);
  if (!icn_param_check_length (param, text, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  if (icn_lesson_keys_is_prose (param))
    add_prose (self, param, text, origin);
  else
    set_own_key (self, param, text, origin);
  return TRUE;
}

static gboolean
read_line (Reader *self, const char *typed, const char *origin, GError **error)
{
  g_autofree char *line = g_strstrip (g_strdup (typed));
  const gboolean is_heading =
      !self->begun && self->prose == NULL && icn_scenario_line_is_prose (line);

  if (line[0] == '\0')
    return TRUE;
  if (icn_scenario_line_is_comment (line) || is_heading)
    {
      g_string_append_printf (self->comment, "%s%s", self->comment->len > 0 ? "\n" : "",
                              line + icn_scenario_line_is_comment (line));
      return TRUE;
    }
  if (icn_scenario_line_is_group (line) && !end_step (self, error))
    return FALSE;
  if (icn_scenario_line_is_group (line)
          ? begin_group (self, line, error)
          : read_key (self, line, g_ascii_isspace (typed[0]), origin, error))
    return TRUE;
  g_prefix_error (error, "%s: ", origin);
  return FALSE;
}

IcnLesson *
icn_lesson_parse (const char *const *lines, const char *name, const char *directory, IcnReach reach,
                  GError **error)
{
  g_autoptr (IcnLesson) lesson = icn_lesson_new ();
  g_autoptr (GPtrArray) outside = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GString) paragraphs = g_string_new (NULL);
  g_autoptr (GString) comment = g_string_new (NULL);
  Reader reader = {
    .lesson = lesson, .directory = directory, .paragraphs = paragraphs, .comment = comment
  };

  lesson->folder = reach == ICN_REACH_OWN_FOLDER ? directory : NULL;
  lesson->outside = outside;
  lesson->old_format = 1; /* unless it says otherwise */
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *origin = g_strdup_printf ("%s:%u", name, i + 1);

      if (!read_line (&reader, lines[i], origin, error))
        {
          g_clear_pointer (&reader.step, icn_values_free);
          return NULL;
        }
    }
  if (!end_step (&reader, error)
      || !icn_references_refuse_outside (name, (const char *const *) outside->pdata, error))
    return NULL;
  lesson->folder = NULL;
  lesson->outside = NULL;
  if (lesson->steps->len > 0)
    return g_steal_pointer (&lesson);
  icn_refuse (error, ICN_ERROR_INVALID, _ ("%s: The lesson has no [step]."), name);
  return NULL;
}

IcnLesson *
icn_lesson_open (const char *path, IcnReach reach, GError **error)
{
  g_auto (GStrv) lines = icn_text_load_few_lines (path, ICN_MAX_KEY_LINES, error);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *directory = g_path_get_dirname (absolute);
  g_autofree char *name = g_filename_display_name (path);
  IcnLesson *self =
      lines != NULL ? icn_lesson_parse ((const char *const *) lines, name, directory, reach, error)
                    : NULL;

  if (self != NULL)
    {
      self->path = g_steal_pointer (&absolute);
      self->checksum = icn_path_make_checksum (path);
    }
  return self;
}

/* Puts @prefix before each line of @text that is not empty. */
static void
append_lines (GString *file, const char *prefix, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text != NULL ? text : "", "\r\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (lines[i][0] != '\0')
      g_string_append_printf (file, "%s%s\n", prefix, lines[i]);
}

static void
append_key (GString *file, const IcnValues *keys, const char *key, const char *directory)
{
  const IcnParam *own = icn_lesson_keys_find (key);
  const char *text = icn_values_lookup (keys, key);
  g_autofree char *prefix = g_strconcat (key, "=", NULL);
  g_autofree char *value =
      icn_scenario_spell_value (own != NULL ? own : icn_keys_find (key).param, text, directory);

  append_lines (file, "#", icn_values_get_comment (keys, key));
  if (own != NULL)
    {
      g_autofree char *protected = icn_scenario_line_protect (own, value);

      append_lines (file, prefix, icn_lesson_keys_is_prose (own) ? value : protected);
      return;
    }

  g_autoptr (GKeyFile) escaper = g_key_file_new ();
  icn_scenario_put (escaper, key, key, value);

  g_autofree char *escaped = g_key_file_get_value (escaper, key, key, NULL);
  g_string_append_printf (file, "%s%s\n", prefix, escaped);
}

/* The scenario's keys are written between the step's prose and its view keys. */
static void
append_keys (GString *file, const IcnValues *keys, const char *directory)
{
  for (const IcnParam *const *param = icn_lesson_keys_list (); *param != NULL; param++)
    {
      const char *key = NULL;

      if (icn_values_lookup (keys, (*param)->key) != NULL)
        append_key (file, keys, (*param)->key, directory);
      for (guint i = 0;
           *param == &icn_param_scenario && (key = icn_values_get_key (keys, i)) != NULL; i++)
        if (icn_lesson_keys_find (key) == NULL)
          append_key (file, keys, key, directory);
    }
}

char *
icn_lesson_spell (const IcnLesson *self, const char *directory)
{
  GString *file = g_string_new (NULL);

  g_string_printf (file, "[lesson]\n" ICN_FORMAT_KEY "=%u\n",
                   self->old_format != 0 ? self->old_format : ICN_LESSON_FORMAT);
  append_keys (file, self->heading, directory);
  for (guint i = 0; i < self->steps->len; i++)
    {
      g_string_append (file, "\n[step]\n");
      append_keys (file, icn_lesson_get_step (self, i)->keys, directory);
    }
  return g_string_free (file, FALSE);
}

gboolean
icn_lesson_save (const IcnLesson *self, const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *directory = g_path_get_dirname (absolute);
  g_autofree char *text = icn_lesson_spell (self, directory);

  return icn_text_check_readable (text, error) && icn_text_save (path, text, strlen (text), error);
}
