#include "engine/scenario/icn-refusal.h"

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"
#include "engine/booksim/icn-booksim-gaps.h"
#include "engine/scenario/icn-kept-unmodelled.h"

const IcnParam icn_param_simplify = {
  .key = "simplify",
  .label = N_ ("Simplify"),
  .help = N_ (
      "The unmodelled features that may be ignored, so that results are shown for a simpler model. When a result is refused, the message gives the word to write here"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
};

static gboolean
is_accepted (const IcnSetup *setup, const char *id)
{
  g_autofree char *wanted = icn_text_fold_name (id);
  g_auto (GStrv) words =
      g_strsplit_set (icn_values_get_text (setup->values, &icn_param_simplify), ",; ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *word = icn_text_fold_name (words[i]);

      if (g_str_equal (word, wanted))
        return TRUE;
    }
  return FALSE;
}

/* Adds the results that are wrong in @setup because @kinds are. */
static IcnResultKinds
add_implied (const IcnSetup *setup, IcnResultKinds kinds)
{
  const IcnTraffic *traffic = setup->traffic;
  const gboolean loaded =
      traffic != NULL && (traffic->pattern != NULL || traffic->workload != NULL);

  if (kinds & ICN_RESULT_STRUCTURE)
    kinds |= ICN_RESULT_CUTS;
  if ((kinds & ICN_RESULT_RUN) || (loaded && (kinds & ICN_RESULT_LOADED_RUN)))
    kinds |= ICN_RESULT_RUN | ICN_RESULT_LOADED_RUN;
  return kinds;
}

static void
add_unmodelled (IcnSetup *setup, const GPtrArray *list)
{
  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      const IcnUnmodelled *item = list->pdata[i];
      const gboolean accepted = is_accepted (setup, item->id);
      const IcnResultKinds wrong = add_implied (setup, item->wrong);

      if (g_str_equal (item->id, ICN_UNMODELLED_LATENCIES)
          && icn_values_lookup (setup->values, icn_param_link_latency.key) != NULL)
        continue;
      if (!accepted)
        setup->refused |= wrong;
      icn_unmodelled_add (accepted ? &setup->simplified : &setup->unmodelled, item->id, wrong,
                          item->reason, item->step);
    }
}

gboolean
icn_refusal_gather (IcnSetup *setup, GError **error)
{
  const gboolean bare = setup->traffic == NULL;
  g_autoptr (GPtrArray) saved = NULL;

  if (!icn_values_check (setup->values, &icn_param_simplify, error)
      || !icn_booksim_gaps_read (setup->values, bare ? NULL : &setup->config, &saved, error)
      || (setup->topology == &icn_topology_drawn
          && !icn_kept_unmodelled_read (setup->values, &saved, error)))
    return FALSE;
  add_unmodelled (setup, saved);
  add_unmodelled (setup, setup->network->unmodelled);
  if (!bare && setup->traffic->workload != NULL)
    add_unmodelled (setup, setup->traffic->workload->unmodelled);
  return TRUE;
}

/* Returns the IcnUnmodelled of @self that make any of @kinds wrong. They are borrowed. */
static GPtrArray *
list_causes (const IcnSetup *self, IcnResultKinds kinds)
{
  GPtrArray *causes = g_ptr_array_new ();

  for (guint i = 0; self->unmodelled != NULL && i < self->unmodelled->len; i++)
    if ((((const IcnUnmodelled *) self->unmodelled->pdata[i])->wrong & kinds) != 0)
      g_ptr_array_add (causes, self->unmodelled->pdata[i]);
  return causes;
}

/* The headline names the first refused result, because the others follow from it. */
static const char *
get_headline (const IcnSetup *self, IcnResultKinds kinds)
{
  static const struct
  {
    IcnResultKinds kind;
    const char *sentence;
  } headlines[] = {
    { ICN_RESULT_STRUCTURE, N_ ("The network’s measures would be wrong, so they are not shown.") },
    { ICN_RESULT_PATHS, N_ ("The routes would be wrong, so no result is shown for them.") },
    { ICN_RESULT_VERDICT, N_ ("The verdict could be wrong, so it is not shown.") },
    { ICN_RESULT_CUTS,
      N_ ("The bisection, the connectivity and the throughput would be wrong, so they are not shown.") },
    { ICN_RESULT_RUN, N_ ("The results of a run would be wrong, so they are not shown.") },
    { ICN_RESULT_LOADED_RUN, N_ ("The results under load would be wrong, so they are not shown.") },
    { ICN_RESULT_BOUND, N_ ("The ideal throughput would be wrong, so it is not shown.") },
    { ICN_RESULT_ZERO_LOAD, N_ ("The latency would be wrong, so it is not shown.") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (headlines); i++)
    if (icn_setup_refuses (self, kinds & headlines[i].kind))
      return _ (headlines[i].sentence);
  return NULL;
}

char *
icn_setup_explain_refusal (const IcnSetup *self, IcnResultKinds kinds)
{
  g_autoptr (GPtrArray) causes = list_causes (self, kinds);

  if (causes->len == 0)
    return NULL;

  GString *text = g_string_new (get_headline (self, kinds));
  for (guint i = 0; i < causes->len; i++)
    g_string_append (icn_language_append_gap (text),
                     ((const IcnUnmodelled *) causes->pdata[i])->reason);
  return g_string_free (text, FALSE);
}

static void
append_word (GString *text, const char *separator, const char *word)
{
  g_auto (GStrv) words = g_strsplit (text->str, separator, -1);

  if (!g_strv_contains ((const char *const *) words, word))
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", word);
}

static void
append_ids (GString *text, const GPtrArray *list)
{
  for (guint i = 0; list != NULL && i < list->len; i++)
    append_word (text, ",", ((const IcnUnmodelled *) list->pdata[i])->id);
}

char *
icn_setup_spell_simplify (const IcnSetup *self)
{
  GString *ids = g_string_new (NULL);

  append_ids (ids, self->simplified);
  append_ids (ids, self->unmodelled);
  return g_string_free (ids, FALSE);
}

/* A later "simplify" replaces an earlier one, so the step repeats what is accepted already. */
static char *
spell_steps (const IcnSetup *self, const GPtrArray *causes)
{
  GString *steps = g_string_new (NULL);
  g_autoptr (GString) ids = g_string_new (NULL);

  append_ids (ids, self->simplified);

  const gsize accepted_length = ids->len;
  for (guint i = 0; i < causes->len; i++)
    {
      const IcnUnmodelled *cause = causes->pdata[i];

      if (cause->step != NULL)
        append_word (steps, " ", cause->step);
      else
        append_word (ids, ",", cause->id);
    }
  if (ids->len > accepted_length)
    g_string_append_printf (steps, "%s%s=%s", steps->len > 0 ? " " : "", icn_param_simplify.key,
                            ids->str);
  return g_string_free (steps, FALSE);
}

gboolean
icn_setup_check_results (const IcnSetup *self, IcnResultKinds kinds, GError **error)
{
  g_autoptr (GPtrArray) causes = list_causes (self, kinds);

  if (causes->len == 0)
    return TRUE;

  g_autofree char *explanation = icn_setup_explain_refusal (self, kinds);
  g_autofree char *steps = spell_steps (self, causes);
  g_autofree char *advice = g_strdup_printf (
      _ ("To use the simpler model, add “%s” to the command, or press “Use the Simpler Model” in the window."),
      steps);
  g_autofree char *message = ICN_JOIN_SENTENCES (explanation, advice);

  return icn_refuse (error, ICN_ERROR_UNMODELLED, "%s", message);
}
