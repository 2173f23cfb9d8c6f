#include "engine/base/icn-values.h"

typedef struct
{
  char *key;
  char *text;
  char *origin;
  char *comment;
} Entry;

struct IcnValues
{
  GArray *entries; /* a few dozen at most, so they are searched in turn */
  GArray *notes;
  GStrv unapproved; /* or NULL */
  guint old_format;
};

static void
clear_note (gpointer data)
{
  IcnNote *note = data;

  g_free (note->key);
  g_free (note->text);
}

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_free (entry->key);
  g_free (entry->text);
  g_free (entry->origin);
  g_free (entry->comment);
}

static Entry *
find_entry (const IcnValues *self, const char *key)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_str_equal (g_array_index (self->entries, Entry, i).key, key))
      return &g_array_index (self->entries, Entry, i);
  return NULL;
}

static void
replace_text (char **place, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*place);
  *place = copy;
}

IcnValues *
icn_values_new (void)
{
  IcnValues *self = g_new0 (IcnValues, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  self->notes = g_array_new (FALSE, FALSE, sizeof (IcnNote));
  g_array_set_clear_func (self->notes, clear_note);
  return self;
}

IcnValues *
icn_values_copy (const IcnValues *self)
{
  IcnValues *copy = icn_values_new ();

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      icn_values_set (copy, entry->key, entry->text);
      icn_values_annotate (copy, entry->key, entry->origin, entry->comment);
    }
  for (guint i = 0; i < self->notes->len; i++)
    {
      const IcnNote *note = icn_values_get_note (self, i);

      icn_values_add_note (copy, note->key, note->text, note->warns);
    }
  copy->old_format = self->old_format;
  copy->unapproved = g_strdupv (self->unapproved);
  return copy;
}

void
icn_values_free (IcnValues *self)
{
  g_array_unref (self->entries);
  g_array_unref (self->notes);
  g_strfreev (self->unapproved);
  g_free (self);
}

void
icn_values_set (IcnValues *self, const char *key, const char *text)
{
  Entry *entry = find_entry (self, key);

  for (guint i = self->notes->len; i-- > 0;)
    if (g_strcmp0 (icn_values_get_note (self, i)->key, key) == 0)
      g_array_remove_index (self->notes, i);
  if (entry == NULL && text != NULL)
    {
      const Entry added = { .key = g_strdup (key), .text = g_strdup (text) };

      g_array_append_val (self->entries, added);
    }
  else if (entry != NULL && text == NULL)
    g_array_remove_index (self->entries,
                          (guint) (entry - &g_array_index (self->entries, Entry, 0)));
  else if (entry != NULL)
    {
      replace_text (&entry->text, text);
      replace_text (&entry->origin, NULL);
    }
}

void
icn_values_rewrite (IcnValues *self, const char *key, const char *text)
{
  Entry *entry = find_entry (self, key);

  if (text != NULL)
    replace_text (&entry->text, text);
  else
    icn_values_set (self, key, NULL);
}

void
icn_values_annotate (IcnValues *self, const char *key, const char *origin, const char *comment)
{
  Entry *entry = find_entry (self, key);

  g_return_if_fail (entry != NULL);
  replace_text (&entry->origin, origin);
  replace_text (&entry->comment, comment);
}

void
icn_values_add_note (IcnValues *self, const char *key, const char *text, gboolean warns)
{
  const IcnNote added = { g_strdup (key), g_strdup (text), warns };

  g_array_append_val (self->notes, added);
}

const IcnNote *
icn_values_get_note (const IcnValues *self, guint index)
{
  return index < self->notes->len ? &g_array_index (self->notes, IcnNote, index) : NULL;
}

void
icn_values_set_unapproved (IcnValues *self, const char *const *paths)
{
  g_strfreev (self->unapproved);
  self->unapproved = g_strdupv ((GStrv) paths);
}

gboolean
icn_values_is_unapproved (const IcnValues *self, const char *path)
{
  return self->unapproved != NULL && g_strv_contains ((const char *const *) self->unapproved, path);
}

void
icn_values_set_old_format (IcnValues *self, guint format)
{
  self->old_format = format;
}

guint
icn_values_get_old_format (const IcnValues *self)
{
  return self->old_format;
}

const char *
icn_values_lookup (const IcnValues *self, const char *key)
{
  const Entry *entry = find_entry (self, key);

  return entry != NULL ? entry->text : NULL;
}

const char *
icn_values_get_origin (const IcnValues *self, const char *key)
{
  const Entry *entry = find_entry (self, key);

  return entry != NULL ? entry->origin : NULL;
}

const char *
icn_values_get_comment (const IcnValues *self, const char *key)
{
  const Entry *entry = find_entry (self, key);

  return entry != NULL ? entry->comment : NULL;
}

const char *
icn_values_get_key (const IcnValues *self, guint index)
{
  return index < self->entries->len ? g_array_index (self->entries, Entry, index).key : NULL;
}

static gboolean
is_subset (const IcnValues *a, const IcnValues *b, const char *const *ignored)
{
  for (guint i = 0; i < a->entries->len; i++)
    {
      const Entry *entry = &g_array_index (a->entries, Entry, i);

      if (g_strcmp0 (entry->text, icn_values_lookup (b, entry->key)) != 0
          && (ignored == NULL || !g_strv_contains (ignored, entry->key)))
        return FALSE;
    }
  return TRUE;
}

gboolean
icn_values_equal (const IcnValues *a, const IcnValues *b, const char *const *ignored)
{
  return is_subset (a, b, ignored) && is_subset (b, a, ignored);
}

gboolean
icn_values_check (IcnValues *self, const IcnParam *param, GError **error)
{
  Entry *entry = find_entry (self, param->key);

  if (entry == NULL)
    return TRUE;
  if (param->fallback == NULL && g_ascii_strcasecmp (entry->text, "auto") == 0)
    {
      icn_values_set (self, param->key, NULL);
      return TRUE;
    }

  g_autofree char *normal = icn_param_normalize (param, entry->text, error);
  if (normal == NULL)
    return icn_values_blame (self, param->key, error);
  replace_text (&entry->text, normal);
  return TRUE;
}

const char *
icn_values_get_text (const IcnValues *self, const IcnParam *param)
{
  const char *text = icn_values_lookup (self, param->key);

  return text != NULL ? text : param->fallback;
}

double
icn_values_get_real (const IcnValues *self, const IcnParam *param)
{
  const char *text = icn_values_get_text (self, param);

  return text != NULL ? g_ascii_strtod (text, NULL) : 0;
}

guint
icn_values_get_integer (const IcnValues *self, const IcnParam *param)
{
  return (guint) icn_values_get_real (self, param);
}

gboolean
icn_values_get_boolean (const IcnValues *self, const IcnParam *param)
{
  return g_strcmp0 (icn_values_get_text (self, param), "true") == 0;
}

guint
icn_values_get_choice (const IcnValues *self, const IcnParam *param)
{
  const char *text = icn_values_get_text (self, param);

  return text != NULL ? icn_param_find_choice (param, text) : ICN_NONE;
}

GArray *
icn_values_copy_numbers (const IcnValues *self, const IcnParam *param)
{
  g_auto (GStrv) parts = g_strsplit_set (icn_values_get_text (self, param), "x,", -1);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; parts[i] != NULL; i++)
    {
      const guint number = (guint) g_ascii_strtoull (parts[i], NULL, 10);

      g_array_append_val (numbers, number);
    }
  return numbers;
}

gboolean
icn_values_blame (const IcnValues *self, const char *key, GError **error)
{
  const Entry *entry = find_entry (self, key);

  icn_error_blame (error, key);
  if (entry != NULL && entry->origin != NULL)
    g_prefix_error (error, "%s: ", entry->origin);
  return FALSE;
}

gboolean
icn_values_refuse (const IcnValues *self, const char *key, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (ICN_ERROR, ICN_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return icn_values_blame (self, key, error);
}

void
icn_values_set_pairs (IcnValues *self, const char *pairs)
{
  g_auto (GStrv) words = g_strsplit (pairs, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (words[i], "=", 2);

      icn_values_set (self, pair[0], g_str_equal (pair[1], "auto") ? NULL : pair[1]);
    }
}
