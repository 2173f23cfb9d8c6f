#include "engine/booksim/icn-translation.h"

#include "engine/booksim/icn-booksim-keys.h"

const IcnBooksimSetting *
icn_translation_find (const IcnTranslation *self, const char *key)
{
  for (guint i = self->settings->len; i-- > 0;)
    if (g_str_equal (g_array_index (self->settings, IcnBooksimSetting, i).key, key))
      return &g_array_index (self->settings, IcnBooksimSetting, i);
  return NULL;
}

const char *
icn_translation_get_text (const IcnTranslation *self, const char *key)
{
  const IcnBooksimSetting *setting = icn_translation_find (self, key);

  return setting != NULL ? setting->value : icn_booksim_find_key (key)->fallback;
}

gboolean
icn_translation_is (const IcnTranslation *self, const char *key, const char *word)
{
  return g_ascii_strcasecmp (icn_translation_get_text (self, key), word) == 0;
}

guint
icn_translation_get_integer (IcnTranslation *self, const char *key, guint min, guint max)
{
  return (guint) icn_translation_parse (self, key, icn_translation_get_text (self, key),
                                        ICN_WHOLE_RANGE (min, max));
}

gboolean
icn_translation_get_flag (IcnTranslation *self, const char *key)
{
  return icn_translation_get_integer (self, key, 0, 1) == 1;
}

char *
icn_translation_get_item (IcnTranslation *self, const char *key, guint class)
{
  g_auto (GStrv) items = icn_booksim_split_list (icn_translation_get_text (self, key));

  if (items[0] != NULL)
    return g_strdup (items[MIN (class, g_strv_length (items) - 1)]);
  icn_translation_refuse (self, key, _ ("The list is empty."));
  return g_strdup (icn_booksim_find_key (key)->fallback);
}

static char *
locate (const IcnTranslation *self, const char *key)
{
  const IcnBooksimSetting *setting = icn_translation_find (self, key);
  g_autofree char *name = g_filename_display_name (self->path);

  return setting != NULL && setting->line > 0 ? g_strdup_printf ("%s:%u", name, setting->line)
                                              : g_steal_pointer (&name);
}

static void
fail (IcnTranslation *self, const char *key, GError *error)
{
  g_autofree char *origin = locate (self, key);

  if (self->error == NULL)
    g_propagate_prefixed_error (&self->error, error, "%s: %s: ", origin, key);
  else
    g_error_free (error);
}

double
icn_translation_parse (IcnTranslation *self, const char *key, const char *text, IcnParam range)
{
  GError *error = NULL;
  g_autofree char *normal = icn_param_normalize (&range, text, &error);

  if (normal != NULL)
    return g_ascii_strtod (normal, NULL);
  fail (self, key, error);
  return range.min;
}

void
icn_translation_set (IcnTranslation *self, const char *key, const char *ours, const char *text)
{
  g_autofree char *origin = locate (self, key);

  icn_values_set (self->scenario, ours, text);
  icn_values_annotate (self->scenario, ours, origin, NULL);
}

void
icn_translation_set_number (IcnTranslation *self, const char *key, const char *ours, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  icn_translation_set (self, key, ours, g_ascii_formatd (text, sizeof text, "%.10g", number));
}

/* Returns a new string with the name and value of @key, and where it is set. */
static char *
cite (const IcnTranslation *self, const char *key)
{
  const IcnBooksimSetting *setting = icn_translation_find (self, key);

  return setting != NULL ? icn_booksim_cite_setting (setting)
                         : g_strdup_printf (_ ("%s = %s (BookSim’s default)"), key,
                                            icn_translation_get_text (self, key));
}

void
icn_translation_add_note (IcnTranslation *self, gboolean warns, const char *key, const char *ours,
                          const char *format, ...)
{
  g_autofree char *setting = cite (self, key);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *note = g_strconcat (setting, ": ", sentence, NULL);

  icn_values_add_note (self->scenario, ours, note, warns);
}

static void
record_gap (IcnTranslation *self, IcnGapKind kind, const char *key, const char *step,
            const char *ours)
{
  g_autofree char *setting = g_strconcat (key, "=", icn_translation_get_text (self, key), NULL);

  icn_booksim_gaps_add (self->scenario, kind, setting, step, ours);
}

void
icn_translation_add_gap (IcnTranslation *self, IcnGapKind kind, const char *key,
                         const char *modelled, const char *ours)
{
  g_autofree char *step = g_strconcat (key, "=", modelled, NULL);

  record_gap (self, kind, key, step, ours);
}

void
icn_translation_add_stand_in (IcnTranslation *self, IcnGapKind kind, const char *key,
                              const char *ours)
{
  g_autofree char *step = g_strconcat (ours, "=", icn_values_lookup (self->scenario, ours), NULL);

  record_gap (self, kind, key, step, ours);
}

void
icn_translation_refuse (IcnTranslation *self, const char *key, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  fail (self, key, g_error_new_valist (ICN_ERROR, ICN_ERROR_INVALID, format, arguments));
  va_end (arguments);
}
