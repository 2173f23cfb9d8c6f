#include "figure/words/icn-twin-words.h"

#include "engine/base/icn-text.h"
#include "engine/scenario/icn-pairs.h"
#include "engine/sim/icn-ranks.h"
#include "figure/words/icn-program-words.h"

char *
icn_twin_words_value (const IcnParam *param, const char *text)
{
  const guint index = icn_param_find_choice (param, text);
  const char *title = index != ICN_NONE ? icn_param_get_choice (param, index).title : NULL;
  g_autofree char *name =
      param->type == ICN_PARAM_PATH && text[0] != '\0' ? g_filename_display_basename (text) : NULL;
  g_autofree char *shown = icn_text_excerpt (name != NULL      ? name
                                             : text[0] != '\0' ? text
                                                               : _ ("none"));

  if (title != NULL && param->type == ICN_PARAM_CHOICE)
    return g_strdup (_ (title));
  /* Translators: a row of the form and its value, as in "Buffer: 4". */
  return g_strdup_printf (C_ ("setting", "%s: %s"), _ (param->label),
                          title != NULL ? _ (title) : shown);
}

/* The keys that were asked to differ come with the one side, and tell for both. */
char *
icn_twin_words_name (const IcnSetup *setup, const IcnSetup *other)
{
  const char *own = icn_values_lookup (setup->values, icn_param_versus.key);
  g_autoptr (IcnValues) pairs = icn_pairs_parse (
      own != NULL ? own : icn_values_get_text (other->values, &icn_param_versus), NULL, NULL);
  g_autoptr (GArray) keys = icn_setup_list_keys (setup);
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnParam *param = g_array_index (keys, IcnKey, i).param;

      if (icn_values_lookup (pairs, param->key) == NULL)
        continue;

      g_autofree char *value = icn_setup_resolve (setup, param);
      g_autofree char *words = icn_twin_words_value (param, value != NULL ? value : "");
      g_string_append_printf (name, "%s%s", name->len > 0 ? " · " : "", words);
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
