#include "engine/booksim/icn-booksim.h"

#include "engine/base/icn-text.h"
#include "engine/booksim/icn-booksim-keys.h"
#include "engine/booksim/icn-translation.h"

#define MAX_NAMED_KEYS 12
#define USUAL_WARMUP_PERIODS 3

static const IcnBooksimSetting *
get_setting (const IcnTranslation *self, guint index)
{
  return &g_array_index (self->settings, IcnBooksimSetting, index);
}

static void
translate_periods (IcnTranslation *self)
{
  const double period = icn_translation_get_integer (self, "sample_period", 1, ICN_MAX_CYCLES);
  const guint n_periods = icn_translation_get_integer (self, "max_samples", 1, ICN_MAX_CYCLES);
  const guint asked = icn_translation_get_integer (self, "warmup_periods", 0, ICN_MAX_CYCLES);
  const guint n_warming = asked > 0 ? asked : MIN (USUAL_WARMUP_PERIODS, n_periods - 1);
  /* If no period is left after the warm-up, BookSim stops at the end of the last period. */
  const gboolean cut_short = n_warming >= n_periods;

  icn_translation_set_number (self, "warmup_periods", "warmup", cut_short ? 0 : n_warming * period);
  icn_translation_set_number (self, "sample_period", "cycles",
                              (n_periods - (cut_short ? 0 : n_warming)) * period);
  if (cut_short || icn_translation_is (self, "sim_type", "throughput"))
    icn_translation_set (self, "sim_type", "drain", "false");
  if (asked == 0)
    ICN_REMARK (
        self, "warmup_periods", "warmup",
        _ ("BookSim warms up until its results are stable. Here the warm-up has a fixed length."));
  if (!icn_translation_is (self, "sim_type", "latency")
      && !icn_translation_is (self, "sim_type", "throughput"))
    icn_translation_add_gap (self, ICN_GAP_INJECTION, "sim_type", "latency", NULL);
}

static void
translate_seed (IcnTranslation *self)
{
  if (icn_translation_is (self, "seed", "time"))
    ICN_REMARK (self, "seed", "seed", _ ("The seed is fixed here, so that every run is the same."));
  else
    icn_translation_set_number (self, "seed", "seed",
                                (guint32) (gint64) icn_translation_parse (
                                    self, "seed", icn_translation_get_text (self, "seed"),
                                    ICN_WHOLE_RANGE (G_MININT32, G_MAXUINT32)));
}

static gboolean
is_default (const IcnBooksimSetting *setting, const IcnBooksimKey *key)
{
  char *end = NULL;
  const double number = g_ascii_strtod (setting->value, &end);

  return g_ascii_strcasecmp (setting->value, key->fallback) == 0
         || (*end == '\0' && !g_ascii_isalpha (key->fallback[0])
             && number == g_ascii_strtod (key->fallback, NULL));
}

static char *
join_names (GPtrArray *names)
{
  if (names->len > MAX_NAMED_KEYS)
    {
      g_ptr_array_set_size (names, MAX_NAMED_KEYS);
      g_ptr_array_add (names, g_strdup ("…"));
    }
  g_ptr_array_add (names, NULL);
  return g_strjoinv (", ", (GStrv) names->pdata);
}

static void
record_unmodelled_keys (IcnTranslation *self)
{
  for (guint i = 0; i < self->settings->len; i++)
    {
      const IcnBooksimSetting *setting = get_setting (self, i);
      const IcnBooksimKey *key = icn_booksim_find_key (setting->key);

      if (key != NULL && key->gap != ICN_GAP_NONE && !is_default (setting, key)
          && icn_translation_find (self, key->name) == setting)
        icn_translation_add_gap (self, key->gap, key->name, key->fallback, NULL);
    }
}

/* Forks of BookSim add keys. A single unknown key may also be a typing mistake. */
static void
note_unknown_keys (IcnTranslation *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *last = NULL;

  for (guint i = 0; i < self->settings->len; i++)
    if (icn_booksim_find_key (get_setting (self, i)->key) == NULL)
      {
        g_ptr_array_add (names, icn_booksim_cite_setting (get_setting (self, i)));
        last = get_setting (self, i)->key;
      }
  if (names->len == self->settings->len)
    {
      g_set_error (&self->error, ICN_ERROR, ICN_ERROR_INVALID,
                   _ ("%s: This is not a BookSim configuration: it sets none of BookSim’s keys."),
                   self->path);
      return;
    }
  if (names->len == 0)
    return;

  g_autofree char *hint = names->len == 1 ? icn_booksim_suggest_key (last) : g_strdup ("");
  g_autofree char *list = join_names (names);
  /* Translators: the second string is empty, or " Did you mean …?" */
  g_autofree char *note = g_strdup_printf (
      _ ("BookSim 2 does not know these settings, so they were ignored: %s.%s"), list, hint);

  icn_values_add_note (self->scenario, NULL, note, TRUE);
}

static void
note_missing_semicolon (IcnTranslation *self)
{
  guint n = self->settings->len;

  while (n > 0 && get_setting (self, n - 1)->line == 0)
    n--;
  if (n < 2 || !get_setting (self, n - 2)->ended || get_setting (self, n - 1)->ended)
    return;

  g_autofree char *note =
      g_strdup_printf (_ ("Line %u has no semicolon, so the file may have been cut short."),
                       get_setting (self, n - 1)->line);

  icn_values_add_note (self->scenario, NULL, note, TRUE);
}

/* The note lists only the defaults that determine the network and its load. */
static void
note_reading (IcnTranslation *self)
{
  static const char *const keys[] = { "topology",       "num_vcs",     "vc_buf_size", "traffic",
                                      "injection_rate", "packet_size", "k",           "n" };
  const guint n_keys =
      G_N_ELEMENTS (keys) - (icn_translation_is (self, "topology", "anynet") ? 2 : 0);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *file = g_filename_display_basename (self->path);

  for (guint i = 0; i < n_keys; i++)
    if (icn_translation_find (self, keys[i]) == NULL)
      g_ptr_array_add (
          names, g_strdup_printf ("%s = %s", keys[i], icn_translation_get_text (self, keys[i])));

  g_autofree char *list = join_names (names);
  g_autofree char *note =
      list[0] == '\0'
          ? g_strdup_printf (_ ("“%s” was read as a BookSim configuration."), file)
          : g_strdup_printf (
              _ ("“%s” was read as a BookSim configuration. These BookSim defaults apply: %s."),
              file, list);

  icn_values_add_note (self->scenario, NULL, note, FALSE);
}

IcnValues *
icn_booksim_open (const char *path, const char *const *overrides, GError **error)
{
  static void (*const steps[]) (IcnTranslation *) = {
    note_reading,         record_unmodelled_keys, note_unknown_keys,     note_missing_semicolon,
    icn_translate_router, icn_translate_network,  icn_translate_routing, icn_translate_pattern,
    icn_translate_load,   translate_periods,      translate_seed,
  };
  g_autoptr (GArray) settings = icn_booksim_read_settings (path, error);
  g_autoptr (IcnValues) scenario = icn_values_new ();
  IcnTranslation self = {
    .path = path, .settings = settings, .scenario = scenario, .tile_side = 1
  };

  if (settings == NULL)
    return NULL;
  for (; overrides != NULL && *overrides != NULL; overrides++)
    if (!icn_booksim_add_setting (settings, *overrides, error))
      return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (steps) && self.error == NULL; i++)
    steps[i](&self);
  if (self.error == NULL)
    return g_steal_pointer (&scenario);
  g_propagate_error (error, self.error);
  return NULL;
}
