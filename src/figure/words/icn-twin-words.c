#include "figure/words/icn-twin-words.h"

#include "engine/base/icn-text.h"
#include "engine/scenario/editing/icn-twin.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "figure/words/icn-program-words.h"

static char *
make_labelled_value (const IcnParam *param, const char *text)
{
  const guint index = icn_param_find_choice (param, text);
  g_autofree char *shown = NULL;

  if (index != ICN_NONE)
    shown = g_strdup (_ (icn_param_get_choice (param, index).title));
  else if (text[0] == '\0')
    shown = g_strdup (_ ("none"));
  else
    {
      g_autofree char *name =
          param->type == ICN_PARAM_PATH ? g_filename_display_basename (text) : g_strdup (text);

      shown = icn_text_excerpt (name);
    }
  /* Translators: a row of the form and its value, as in "Buffer: 4". */
  return g_strdup_printf (C_ ("setting", "%s: %s"), _ (param->label), shown);
}

char *
icn_twin_words_value (const IcnParam *param, const char *text)
{
  const guint index = icn_param_find_choice (param, text);

  if (index != ICN_NONE && param->type == ICN_PARAM_CHOICE)
    return g_strdup (_ (icn_param_get_choice (param, index).title));
  return make_labelled_value (param, text);
}

static void
append_setting (GString *name, const IcnSetup *setup, const IcnParam *param,
                char *(*make_words) (const IcnParam *, const char *) )
{
  g_autofree char *value = icn_setup_resolve (setup, param);
  g_autofree char *words = make_words (param, value != NULL ? value : "");

  g_string_append_printf (name, "%s%s", name->len > 0 ? " · " : "", words);
}

/* The keys that were asked to differ come first. Only one side has "versus", which lists them. */
char *
icn_twin_words_name (const IcnSetup *setup, const IcnSetup *other)
{
  const char *own = icn_values_lookup (setup->values, icn_param_versus.key);
  g_autoptr (IcnValues) asked = icn_pairs_parse (
      own != NULL ? own : icn_values_get_text (other->values, &icn_param_versus), NULL, NULL);
  g_autoptr (GArray) keys = icn_setup_list_keys (setup);
  g_autoptr (GPtrArray) differences = icn_twin_list_differences (setup, other);
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnParam *param = g_array_index (keys, IcnKey, i).param;

      if (icn_values_lookup (asked, param->key) != NULL)
        append_setting (name, setup, param, icn_twin_words_value);
    }
  for (guint i = 0; i < differences->len; i++)
    {
      const IcnParam *param = differences->pdata[i];

      if (icn_values_lookup (asked, param->key) == NULL)
        append_setting (name, setup, param, make_labelled_value);
    }
  return name->len > 0 ? g_strdup (name->str) : icn_setup_make_title (setup);
}

char *
icn_twin_words_score (const IcnMoment *moment)
{
  const IcnTally *total = icn_sim_get_total (moment->sim);
  const gulong n_delivered = total->delivered, n_made = total->created;

  if (moment->deadlock_cycle != ICN_NONE)
    return g_strdup_printf (_ ("Deadlock since cycle %u. %lu of %lu packets delivered."),
                            moment->deadlock_cycle, n_delivered, n_made);
  if (moment->setup->traffic->workload != NULL)
    return icn_program_words_state (moment->sim);
  if (n_delivered == 0)
    return g_strdup (_ ("No packet delivered yet."));
  return g_strdup_printf (_ ("%lu of %lu packets delivered. Mean latency %.1f cycles."),
                          n_delivered, n_made,
                          icn_run_get_total_means (moment->sim).latency_cycles);
}
