#include "lesson/icn-question.h"

#include <string.h>

#include "engine/base/icn-attachments.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/editing/icn-adapt.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "engine/scenario/keys/icn-variation.h"
#include "figure/words/icn-twin-words.h"
#include "figure/words/icn-words.h"
#include "lesson/icn-number-answer.h"

#define USUAL_TOLERANCE 0.02 /* of a number that is not whole */
#define ROUNDING 1e-9
#define MAX_OPTIONS 12
#define MAX_NAMED_PLACES 8

static void
clear_option (gpointer data)
{
  const IcnOption *option = data;

  g_free (option->id);
  g_free (option->title);
  g_free (option->result);
}

static gboolean
refuse_undefined (const IcnLessonStep *step, GError **error)
{
  return icn_values_refuse (
      step->keys, icn_param_ask.key, error,
      _ ("This step has no such result. Give it the pair, router, packet, cycle or traffic that the question is about."));
}

static gboolean
ask_number (IcnQuestion *self, const IcnLessonStep *step, const IcnMeasure *measure, GError **error)
{
  const char *tolerance = icn_values_lookup (step->keys, icn_param_tolerance.key);

  self->kind = ICN_QUESTION_NUMBER;
  self->whole = measure->kind == ICN_MEASURE_WHOLE;
  self->answer = icn_number_answer_spell (measure, self->number);
  self->tolerance = self->whole ? 0 : USUAL_TOLERANCE * self->number;
  if (tolerance != NULL)
    self->tolerance =
        icn_number_answer_parse (tolerance, FALSE, error)
        * (strchr (tolerance, '%') != NULL || strstr (tolerance, "％") != NULL ? self->number : 1);
  return !isnan (self->tolerance) || icn_values_blame (step->keys, icn_param_tolerance.key, error);
}

/* The verdict "unproven" is offered only if it is the answer. */
static void
ask_word (IcnQuestion *self, const IcnMeasure *measure)
{
  self->kind = ICN_QUESTION_CHOICE;
  for (guint i = 0; measure->words[i].id != NULL; i++)
    {
      if (i == (guint) self->number)
        g_array_append_val (self->right, self->options->len);
      else if (g_str_equal (measure->words[i].id, "unproven"))
        continue;
      g_array_append_vals (self->options,
                           &(IcnOption){ g_strdup (measure->words[i].id),
                                         g_strdup (_ (measure->words[i].title)), NULL, FALSE },
                           1);
    }
}

static gboolean
ask_measure (IcnQuestion *self, const IcnLessonStep *step, const IcnViewState *view_state,
             GCancellable *cancellable, GError **error)
{
  const IcnMeasure *measure = icn_measure_get (icn_values_get_choice (step->keys, &icn_param_ask));
  g_autoptr (IcnResults) results = icn_results_new (self->setup, NULL);
  const IcnMeasureQuery query = { results, icn_view_state_get_focus (view_state),
                                  .cancellable = cancellable };

  if (!icn_measure_check (measure, self->setup, error))
    return icn_values_blame (step->keys, icn_param_ask.key, error);
  if (measure->list != NULL)
    {
      self->kind = measure->kind == ICN_MEASURE_ROUTERS ? ICN_QUESTION_ROUTER : ICN_QUESTION_LINK;
      measure->list (&query, self->right);
      return self->right->len > 0 || refuse_undefined (step, error);
    }

  g_auto (IcnMeasurement) measurement = icn_measure_read (measure, &query);
  self->number = icn_number_answer_get_exact (&measurement);
  if (!isfinite (self->number))
    return refuse_undefined (step, error);
  self->caveat = g_steal_pointer (&measurement.caveat);
  if (measure->kind != ICN_MEASURE_WORD)
    return ask_number (self, step, measure, error);
  ask_word (self, measure);
  return TRUE;
}

/* Conflicting keys are reset, as they would be in the form. */
static IcnSetup *
change (const IcnSetup *setup, const IcnValues *pairs, GError **error)
{
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  g_autoptr (GStrvBuilder) reset_keys = g_strv_builder_new ();

  icn_pairs_apply (pairs, values);
  return icn_adapt_scenario (values, setup, icn_values_get_key (pairs, 0), reset_keys, error);
}

/* Adds a line for the last option, if its value has a caveat. */
static void
add_caveat (IcnQuestion *self, const char *sentence)
{
  if (sentence == NULL)
    return;

  g_autofree char *earlier = self->caveat;
  self->caveat = g_strdup_printf (
      "%s%s%s — %s", earlier != NULL ? earlier : "", earlier != NULL ? "\n" : "",
      g_array_index (self->options, IcnOption, self->options->len - 1).title, sentence);
}

/* Adds an option and returns its score, or NAN with an error. The highest score is correct. */
static double
add_option (IcnQuestion *self, const IcnLessonStep *step, const IcnViewState *view_state,
            const IcnParam *param, const char *text, GCancellable *cancellable, GError **error)
{
  const IcnMeasure *measure = icn_measure_get (icn_values_get_choice (step->keys, &icn_param_ask));
  g_autoptr (IcnValues) pairs = icn_values_new ();

  icn_values_set (pairs, param->key, text);

  g_autoptr (IcnSetup) setup = change (self->setup, pairs, error);
  if (setup == NULL || (measure != NULL && !icn_measure_check (measure, setup, error)))
    return NAN;

  g_autoptr (IcnResults) results = icn_results_new (setup, NULL);
  const IcnMeasureQuery query = { results, icn_view_state_get_focus (view_state),
                                  .cancellable = cancellable };
  g_auto (IcnMeasurement) measurement =
      measure != NULL ? icn_measure_read (measure, &query) : (IcnMeasurement){ .number = NAN };
  const double value = icn_number_answer_get_exact (&measurement);
  const gboolean wants_highest =
      g_str_equal (icn_values_get_text (step->keys, &icn_param_pick), "highest");

  g_array_append_vals (
      self->options,
      &(IcnOption){ g_strdup (text), icn_twin_words_value (param, text),
                    measure != NULL ? icn_number_answer_spell (measure, value) : NULL,
                    measure != NULL && !wants_highest && measure->losses == ICN_LOSSES_FLATTER
                        && measurement.lost_share > 0 },
      1);
  if (measure == NULL)
    return icn_task_is_met (self->task, setup, cancellable) ? 0 : -INFINITY;
  add_caveat (self, measurement.caveat);
  if (isnan (value))
    return -INFINITY;
  return wants_highest ? value : -value;
}

/* An option must not win by losing packets if another option delivers them all. Returns the best of
 * the remaining @scores. */
static double
rule_out_losers (const IcnQuestion *self, double *scores)
{
  const IcnOption *options = &g_array_index (self->options, IcnOption, 0);
  gboolean some_delivers = FALSE;
  double best = -INFINITY;

  for (guint i = 0; i < self->options->len; i++)
    some_delivers |= !options[i].gains_by_losses && scores[i] > -INFINITY;
  for (guint i = 0; i < self->options->len; i++)
    {
      if (some_delivers && options[i].gains_by_losses)
        scores[i] = -INFINITY;
      best = fmax (best, scores[i]);
    }
  return best;
}

static gboolean
ask_among (IcnQuestion *self, const IcnLessonStep *step, const IcnViewState *view_state,
           GCancellable *cancellable, GError **error)
{
  const IcnMeasure *measure = icn_measure_get (icn_values_get_choice (step->keys, &icn_param_ask));
  g_autoptr (GPtrArray) variations =
      icn_variations_parse (icn_values_get_text (step->keys, &icn_param_among), error);
  const IcnVariation *variation =
      variations != NULL && variations->len == 1 ? variations->pdata[0] : NULL;
  const guint n_options = variation != NULL ? g_strv_length (variation->texts) : 0;
  double scores[MAX_OPTIONS] = { 0 };

  self->kind = ICN_QUESTION_CHOICE;
  if (variations == NULL)
    return icn_values_blame (step->keys, icn_param_among.key, error);
  if (n_options < 2 || n_options > MAX_OPTIONS
      || (measure != NULL && !icn_measure_is_number (measure)))
    return icn_values_refuse (
        step->keys, icn_param_among.key, error,
        _ ("List 2 to %d values of one key, as in vcs=1,2,4, and ask for a number or set a goal."),
        MAX_OPTIONS);
  for (guint i = 0; i < n_options; i++)
    {
      scores[i] = add_option (self, step, view_state, variation->param, variation->texts[i],
                              cancellable, error);
      if (isnan (scores[i]))
        return icn_values_blame (step->keys, icn_param_among.key, error);
    }

  const double best = rule_out_losers (self, scores);
  for (guint32 i = 0; i < n_options && best > -INFINITY; i++)
    if (scores[i] >= best - ROUNDING)
      g_array_append_val (self->right, i);
  return self->right->len > 0
         || icn_values_refuse (step->keys, icn_param_among.key, error,
                               _ ("None of these choices is right."));
}

static gboolean
set_task (IcnQuestion *self, const IcnLessonStep *step, GError **error)
{
  g_autoptr (IcnValues) pairs =
      icn_pairs_parse (icn_values_get_text (step->keys, &icn_param_solution), NULL, error);
  g_autoptr (GString) answer = g_string_new (NULL);
  const char *key = NULL;

  self->kind = ICN_QUESTION_TASK;
  if (pairs != NULL && icn_values_get_key (pairs, 0) == NULL)
    return TRUE;
  self->solved = pairs != NULL ? change (self->setup, pairs, error) : NULL;
  if (self->solved == NULL)
    return icn_values_blame (step->keys, icn_param_solution.key, error);
  for (guint i = 0; (key = icn_values_get_key (pairs, i)) != NULL; i++)
    {
      g_autofree char *words =
          icn_twin_words_value (icn_keys_find (key).param, icn_values_lookup (pairs, key));

      g_string_append_printf (answer, "%s%s", i > 0 ? " · " : "", words);
    }
  self->answer = g_strdup (answer->str);
  return TRUE;
}

static char *
name_right_choices (const IcnQuestion *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (self->right->len, MAX_NAMED_PLACES); i++)
    {
      const guint32 choice = g_array_index (self->right, guint32, i);
      g_autofree char *name =
          self->kind == ICN_QUESTION_CHOICE
              ? g_strdup (g_array_index (self->options, IcnOption, choice).title)
          : self->kind == ICN_QUESTION_ROUTER ? icn_words_router (self->setup, choice)
                                              : icn_words_channel (self->setup, choice);

      /* Translators: it stands between answers that are all right. */
      g_string_append_printf (text, "%s%s", i > 0 ? _ (" or ") : "", name);
    }
  return g_string_free (g_string_append (text, self->right->len > MAX_NAMED_PLACES ? " …" : ""),
                        FALSE);
}

IcnQuestion *
icn_question_new (const IcnLessonStep *step, const IcnSetup *setup, const IcnViewState *view_state,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr (IcnQuestion) self = g_new (IcnQuestion, 1);

  *self = (IcnQuestion){ .setup = icn_setup_ref (setup),
                         .options = g_array_new (FALSE, FALSE, sizeof (IcnOption)),
                         .right = g_array_new (FALSE, FALSE, sizeof (guint32)) };
  g_array_set_clear_func (self->options, clear_option);
  if (icn_lesson_step_has (step, &icn_param_goal))
    {
      self->task = icn_task_new (step, setup, view_state, error);
      if (self->task == NULL)
        return NULL;
    }
  if (!(icn_lesson_step_has (step, &icn_param_among)
            ? ask_among (self, step, view_state, cancellable, error)
        : self->task != NULL ? set_task (self, step, error)
                             : ask_measure (self, step, view_state, cancellable, error)))
    return NULL;
  if (self->right->len > 0)
    self->answer = name_right_choices (self);
  return g_steal_pointer (&self);
}

void
icn_question_free (IcnQuestion *self)
{
  icn_setup_unref (self->setup);
  g_free (self->answer);
  g_free (self->caveat);
  g_array_unref (self->options);
  g_array_unref (self->right);
  g_clear_pointer (&self->task, icn_task_unref);
  g_clear_pointer (&self->solved, icn_setup_unref);
  g_free (self);
}

gboolean
icn_question_is_right (const IcnQuestion *self, guint32 choice)
{
  const IcnChannel *channels = self->setup->network->channels;

  for (guint i = 0; i < self->right->len; i++)
    {
      const guint32 right = g_array_index (self->right, guint32, i);

      if (self->kind == ICN_QUESTION_LINK ? channels[right].link == channels[choice].link
                                          : right == choice)
        return TRUE;
    }
  return FALSE;
}

static guint32
find_option (const IcnQuestion *self, const char *text, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (text);
  g_autofree char *name = icn_text_fold_name (text);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint32 i = 0; i < self->options->len; i++)
    {
      const IcnOption *option = &g_array_index (self->options, IcnOption, i);
      g_autofree char *id = icn_text_fold_name (option->id);
      g_autofree char *title = icn_text_fold_name (option->title);
      const gboolean is_file = g_path_is_absolute (id) || icn_attachments_is_reference (id);
      g_autofree char *file_name = g_path_get_basename (id);

      if (g_str_equal (name, id) || g_str_equal (name, title)
          || (is_file && g_str_equal (name, file_name)))
        return i;
      g_string_append_printf (ids, "%s%s", i > 0 ? "; " : "", is_file ? file_name : option->id);
    }
  icn_refuse (error, ICN_ERROR_INVALID, _ ("“%s” is not one of the choices, which are: %s"), shown,
              ids->str);
  return ICN_NONE;
}

gboolean
icn_question_mark_text (const IcnQuestion *self, const char *text, gboolean *right, GError **error)
{
  if (self->kind == ICN_QUESTION_TASK)
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("This step sets a task, so the answer must be a scenario."));
  if (self->kind == ICN_QUESTION_NUMBER)
    {
      const double number = icn_number_answer_parse (text, self->whole, error);

      *right = fabs (number - self->number) <= self->tolerance + ROUNDING;
      return !isnan (number);
    }

  const guint32 choice = self->kind == ICN_QUESTION_CHOICE ? find_option (self, text, error)
                         : self->kind == ICN_QUESTION_ROUTER
                             ? icn_labels_parse (self->setup->network, ICN_NODE_ROUTER, text, error)
                             : icn_view_state_find_channel (self->setup->network, text, error);
  *right = choice != ICN_NONE && icn_question_is_right (self, choice);
  return choice != ICN_NONE;
}
