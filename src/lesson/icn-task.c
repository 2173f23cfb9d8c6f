#include "lesson/icn-task.h"

#include <string.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"
#include "lesson/icn-number-answer.h"
#include "lesson/icn-shortcuts.h"

#define MAX_CONDITIONS 20
#define ROUNDING 1e-9

typedef enum
{
  SIDE_BELOW = 1 << 0,
  SIDE_EQUAL = 1 << 1,
  SIDE_ABOVE = 1 << 2,
} Sides;

/* A condition on either a measure or a key of the scenario. */
typedef struct
{
  const IcnMeasure *measure;
  const IcnParam *param;
  Sides allowed;
  double number; /* or the index of a measure's word; NAN for a key's text */
  char *text;
} Condition;

struct IcnTask
{
  IcnTaskRules rules;
  IcnFocus focus;
  GArray *conditions; /* Condition */
};

static void
clear_condition (gpointer condition)
{
  g_free (((Condition *) condition)->text);
}

static gboolean
read_wanted (Condition *self, const char *text, GError **error)
{
  const gboolean counts = self->measure != NULL ? icn_measure_is_number (self->measure)
                                                : self->param->type <= ICN_PARAM_REAL;
  const IcnParam words = { .type = ICN_PARAM_CHOICE,
                           .choices = self->measure != NULL ? self->measure->words : NULL };

  if (counts)
    {
      self->number = self->measure == NULL && self->param->unit != NULL
                         ? icn_number_parse (text, ICN_NUMBER_REAL, self->param->unit, error)
                         : icn_number_answer_parse (text, FALSE, error);
      self->text = g_strdup (text);
      return !isnan (self->number);
    }
  if ((self->measure != NULL && self->measure->kind != ICN_MEASURE_WORD)
      || (self->allowed != SIDE_EQUAL && self->allowed != (SIDE_BELOW | SIDE_ABOVE)))
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("“%s” is not a number, so it cannot be compared in this way."),
                       self->measure != NULL ? self->measure->id : self->param->key);
  self->text = icn_param_normalize (self->measure != NULL ? &words : self->param, text, error);
  self->number = self->measure != NULL && self->text != NULL
                     ? (double) icn_param_find_choice (&words, self->text)
                     : NAN;
  return self->text != NULL;
}

static gboolean
add_condition (IcnTask *self, const char *text, GError **error)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("^\\s*([\\w-]+)\\s*(<=|>=|!=|==|[<>=≤≥≠])\\s*(.*\\S)\\s*$", text, 0, 0);

  if (g_strv_length (parts) < 4 || self->conditions->len == MAX_CONDITIONS)
    {
      g_autofree char *shown = icn_text_excerpt (text);

      return icn_refuse (
          error, ICN_ERROR_INVALID,
          _ ("“%s” cannot be read. List up to %d conditions, as in “verdict=free, vcs<=2”."), shown,
          MAX_CONDITIONS);
    }

  g_autofree char *name = icn_text_fold_name (parts[1]);
  const char *sign = parts[2];
  const gboolean unequal = sign[0] == '!' || g_str_equal (sign, "≠");
  Condition condition = {
    .measure = icn_measure_get (icn_param_find_choice (&icn_param_ask, name)),
    .param = icn_keys_find (name).param,
    .allowed = (unequal || sign[0] == '<' || g_str_equal (sign, "≤") ? SIDE_BELOW : 0)
               | (unequal || sign[0] == '>' || g_str_equal (sign, "≥") ? SIDE_ABOVE : 0)
               | (unequal || g_str_equal (sign, "<") || g_str_equal (sign, ">") ? 0 : SIDE_EQUAL),
  };

  if (condition.measure == NULL && condition.param == NULL)
    {
      g_autofree char *id = icn_param_normalize (&icn_param_ask, name, error);

      if (id == NULL)
        return FALSE;
      condition.measure = icn_measure_get (icn_param_find_choice (&icn_param_ask, id));
    }

  const gboolean read = read_wanted (&condition, parts[3], error);
  g_array_append_val (self->conditions, condition);
  if (condition.measure != NULL)
    self->rules.aspects |= condition.measure->basis->aspects;
  else
    g_ptr_array_add (self->rules.named, (gpointer) condition.param);
  return read;
}

/* A routing that leaves pairs with no route may be trivially free of deadlock. So a goal about the
 * verdict also requires every pair to be reachable, unless it has its own condition on that. */
static gboolean
read_goal (IcnTask *self, const char *goal, GError **error)
{
  g_autofree char *valid = g_strstrip (icn_text_simplify (goal));
  g_autoptr (GRegex) gap =
      g_regex_new ("(?<![\\s,;])[\\s,;]++(?:and\\s++)?+(?=[a-z][\\w-]*+\\s*+[<>=!≤≥≠]|$)",
                   G_REGEX_CASELESS, 0, NULL);
  g_auto (GStrv) items = g_regex_split_full (gap, valid, -1, 0, 0, MAX_CONDITIONS + 2, NULL);

  for (guint i = 0; items[i] != NULL; i++)
    if ((items[i][0] != '\0' || i == 0) && !add_condition (self, items[i], error))
      return FALSE;

  g_auto (GStrv) names = icn_task_list_names (self);
  return !g_strv_contains ((const char *const *) names, "verdict")
         || g_strv_contains ((const char *const *) names, "unreachable-pairs")
         || add_condition (self, "unreachable-pairs=0", error);
}

static gboolean
read_free_keys (IcnTask *self, const char *text, GError **error)
{
  g_autofree char *plain = icn_text_simplify (text);
  g_auto (GStrv) words = g_strsplit_set (plain, ",; ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *name = icn_text_fold_name (words[i]);
      const IcnParam *param = icn_keys_find (name).param;

      if (param != NULL && !g_ptr_array_find (self->rules.free, param, NULL))
        g_ptr_array_add (self->rules.free, (gpointer) param);
      else if (param == NULL && name[0] != '\0')
        {
          icn_keys_refuse (name, NULL, error);
          return FALSE;
        }
    }
  return TRUE;
}

IcnTask *
icn_task_new (const IcnLessonStep *step, const IcnSetup *start, const IcnViewState *view_state,
              GError **error)
{
  g_autoptr (IcnTask) self = g_atomic_rc_box_new (IcnTask);

  *self = (IcnTask){ { icn_setup_ref (start), g_ptr_array_new (), g_ptr_array_new (), 0 },
                     icn_view_state_get_focus (view_state),
                     g_array_new (FALSE, FALSE, sizeof (Condition)) };
  g_array_set_clear_func (self->conditions, clear_condition);
  if (!read_goal (self, icn_values_get_text (step->keys, &icn_param_goal), error))
    icn_values_blame (step->keys, icn_param_goal.key, error);
  else if (!read_free_keys (self, icn_values_get_text (step->keys, &icn_param_may_change), error))
    icn_values_blame (step->keys, icn_param_may_change.key, error);
  else
    return g_steal_pointer (&self);
  return NULL;
}

IcnTask *
icn_task_ref (const IcnTask *self)
{
  return g_atomic_rc_box_acquire ((IcnTask *) self);
}

static void
clear_task (gpointer data)
{
  const IcnTask *self = data;

  icn_setup_unref (self->rules.start);
  g_ptr_array_unref (self->rules.named);
  g_array_unref (self->conditions);
  g_ptr_array_unref (self->rules.free);
}

void
icn_task_unref (IcnTask *self)
{
  g_atomic_rc_box_release_full (self, clear_task);
}

const IcnSetup *
icn_task_get_start (const IcnTask *self)
{
  return self->rules.start;
}

static const char *
get_name (const Condition *self)
{
  return self->measure != NULL ? self->measure->id : self->param->key;
}

GStrv
icn_task_list_names (const IcnTask *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < self->conditions->len; i++)
    g_strv_builder_add (names, get_name (&g_array_index (self->conditions, Condition, i)));
  return g_strv_builder_end (names);
}

char *
icn_task_describe_freedom (const IcnTask *self)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  if (self->rules.free->len == 0)
    return g_strdup (_ ("You may change anything under Routing and Router."));
  for (guint i = 0; i < self->rules.free->len; i++)
    g_string_append_printf (labels, "%s%s", i > 0 ? ", " : "",
                            _ (((const IcnParam *) self->rules.free->pdata[i])->label));
  /* Translators: the string is a list of the form's rows. */
  return g_strdup_printf (_ ("You may change: %s."), labels->str);
}

static char *
describe_wanted (const Condition *self)
{
  g_autofree char *value = self->measure != NULL && self->measure->kind == ICN_MEASURE_WORD
                               ? icn_number_answer_spell (self->measure, self->number)
                               : g_strdup (self->text);
  static const char *const signs[] = { [SIDE_BELOW] = "< ",
                                       [SIDE_EQUAL] = "",
                                       [SIDE_BELOW | SIDE_EQUAL] = "≤ ",
                                       [SIDE_ABOVE] = "> ",
                                       [SIDE_ABOVE | SIDE_BELOW] = "≠ ",
                                       [SIDE_ABOVE | SIDE_EQUAL] = "≥ " };

  return g_strconcat (signs[self->allowed], value, NULL);
}

/* Returns 0 for a @number that is not defined. */
static Sides
find_side (const Condition *self, double number, const char *text)
{
  if (isnan (self->number))
    return g_strcmp0 (text, self->text) == 0 ? SIDE_EQUAL : SIDE_ABOVE;
  if (isnan (number))
    return 0;
  if (fabs (number - self->number) <= ROUNDING)
    return SIDE_EQUAL;
  return number < self->number ? SIDE_BELOW : SIDE_ABOVE;
}

static void
add_remark (GString *remarks, const char *sentence)
{
  if (sentence != NULL)
    icn_language_append_gap (g_string_append (remarks, sentence));
}

static char *
describe_shortfall (const Condition *self, const char *title, const char *found)
{
  g_autofree char *wanted = describe_wanted (self);

  if (self->measure != NULL && self->measure->kind == ICN_MEASURE_WORD)
    /* Translators: as in "Verdict: “Can deadlock”. The goal is “Deadlock-free”." */
    return g_strdup_printf (_ ("%s: “%s”. The goal is “%s”."), title, found, wanted);
  /* Translators: as in "Diameter: 8. The goal is ≤ 6." */
  return g_strdup_printf (_ ("%s: %s. The goal is %s."), title, found, wanted);
}

/* Returns the value in its machine-readable spelling, and sets *@remark if the condition is not
 * met. So does evaluate_key(). */
static char *
evaluate_measure (const Condition *self, const IcnSetup *attempt, const IcnMeasureQuery *query,
                  char **remark)
{
  g_autoptr (GError) refusal = NULL;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (!icn_measure_check (self->measure, attempt, &refusal))
    {
      *remark = g_strdup (refusal->message);
      return g_strdup ("");
    }

  g_auto (IcnMeasurement) measurement = icn_measure_read (self->measure, query);
  const double number = self->measure->get_for_goal != NULL
                            ? self->measure->get_for_goal (query)
                            : icn_number_answer_get_exact (&measurement);
  g_autofree char *found = icn_number_answer_spell (self->measure, number);

  if ((find_side (self, number, NULL) & self->allowed) == 0)
    *remark = describe_shortfall (self, _ (self->measure->title), found);
  if (isnan (number))
    return g_strdup ("");
  return g_strdup (self->measure->kind == ICN_MEASURE_WORD
                       ? self->measure->words[(guint) number].id
                       : g_ascii_formatd (digits, sizeof digits, "%.10g", number));
}

/* A condition on "auto" tests the value as it is set. Any other tests the effective value. */
static char *
evaluate_key (const Condition *self, const IcnSetup *attempt, char **remark)
{
  const char *title = _ (self->param->label);
  const gboolean on_auto = g_str_equal (self->text, "auto");
  g_autofree char *text = on_auto ? g_strdup (icn_values_get_text (attempt->values, self->param))
                                  : icn_setup_resolve (attempt, self->param);
  const Sides side = find_side (self, text != NULL ? g_ascii_strtod (text, NULL) : NAN, text);

  if ((side & self->allowed) != 0)
    return g_strdup (text != NULL ? text : "");
  if (on_auto && side == SIDE_EQUAL)
    *remark = g_strdup_printf (
        _ ("%s is set to “Automatic”. Open its list, and make the choice yourself."), title);
  else if (!isnan (self->number) && side == SIDE_ABOVE && (self->allowed & SIDE_BELOW) != 0)
    /* The bound on a key may be the answer itself, so it is not revealed. */
    *remark = g_strdup_printf (_ ("%s: %s is too high."), title, text);
  else
    *remark = describe_shortfall (self, title, text != NULL ? text : _ ("none"));
  return g_strdup (text != NULL ? text : "");
}

static GStrv
evaluate_goal (const IcnTask *self, const IcnSetup *attempt, const IcnMeasureQuery *query,
               GString *remarks)
{
  GStrv values = g_new0 (char *, self->conditions->len + 1);

  for (guint i = 0; i < self->conditions->len; i++)
    {
      const Condition *condition = &g_array_index (self->conditions, Condition, i);
      g_autofree char *remark = NULL;

      values[i] = condition->measure != NULL ? evaluate_measure (condition, attempt, query, &remark)
                                             : evaluate_key (condition, attempt, &remark);
      add_remark (remarks, remark);
    }
  return values;
}

gboolean
icn_task_is_met (const IcnTask *self, const IcnSetup *attempt, GCancellable *cancellable)
{
  g_autoptr (IcnResults) results = icn_results_new (attempt, NULL);
  const IcnMeasureQuery query = { results, self->focus, .cancellable = cancellable };
  g_autoptr (GString) remarks = g_string_new (NULL);

  g_strfreev (evaluate_goal (self, attempt, &query, remarks));
  return remarks->len == 0;
}

/* Returns the shortcuts that the goal accepts, given that these @values meet it. */
static IcnShortcuts
find_accepted_shortcuts (const IcnTask *self, const char *const *values)
{
  static const struct
  {
    const char *name, *value_pattern;
    IcnShortcuts shortcut;
  } signs[] = {
    { "unreachable-pairs", "[1-9].*", ICN_SHORTCUT_LOSSES },
    { "packets-lost", "[1-9].*", ICN_SHORTCUT_LOSSES | ICN_SHORTCUT_MORE_DROPS },
    { "accepted", ".+", ICN_SHORTCUT_MORE_DROPS },
    { "packets-delivered", ".+", ICN_SHORTCUT_MORE_DROPS },
    { "saturation", ".+", ICN_SHORTCUT_MORE_DROPS },
    { "throughput", ".+", ICN_SHORTCUT_MORE_DROPS },
    { "load", ".+", ICN_SHORTCUT_MORE_DROPS },
    { "path-count", "0", ICN_SHORTCUT_LOSSES },
    { "flow-control", "drop", ICN_SHORTCUT_LOSSES },
    { "status", "deadlocked", ICN_SHORTCUT_DEADLOCK },
    { "verdict", "deadlocks", ICN_SHORTCUT_DEADLOCK },
    { "deadlock-cycle", ".+", ICN_SHORTCUT_DEADLOCK },
    { "drain", "false", ICN_SHORTCUT_EARLY_END },
    { "terminals", ".+", ICN_SHORTCUT_FEWER_TERMINALS },
    { "routers", ".+", ICN_SHORTCUT_FEWER_ROUTERS },
  };
  IcnShortcuts accepted = 0;

  for (guint i = 0; i < self->conditions->len; i++)
    for (guint k = 0; k < G_N_ELEMENTS (signs); k++)
      if (g_str_equal (get_name (&g_array_index (self->conditions, Condition, i)), signs[k].name)
          && g_regex_match_simple (signs[k].value_pattern, values[i], G_REGEX_ANCHORED, 0))
        accepted |= signs[k].shortcut;
  return accepted;
}

/* A word such as "free" is too coarse to show that a change has had no effect. */
static gboolean
has_only_numbers (const IcnTask *self)
{
  for (guint i = 0; i < self->conditions->len; i++)
    {
      const IcnMeasure *measure = g_array_index (self->conditions, Condition, i).measure;

      if (measure != NULL && !icn_measure_is_number (measure))
        return FALSE;
    }
  return TRUE;
}

/* @fault is a sentence that explains why the attempt fails regardless of the goal, or NULL.
 * @footnote is added to the remarks if the attempt fails. */
static IcnTaskMark *
mark_setup (const IcnTask *self, const IcnSetup *setup, const char *fault, const char *footnote,
            GCancellable *cancellable)
{
  g_autoptr (IcnResults) results = icn_results_new (setup, NULL);
  const IcnMeasureQuery query = { results, self->focus, .cancellable = cancellable };
  IcnTaskMark *mark = g_new0 (IcnTaskMark, 1);
  GString *remarks = g_string_new (NULL);

  mark->values = evaluate_goal (self, setup, &query, remarks);
  add_remark (remarks, fault);

  const IcnShortcuts accepted = find_accepted_shortcuts (self, (const char *const *) mark->values);
  g_autofree char *shortcut =
      remarks->len == 0 ? icn_shortcuts_find (&self->rules, accepted, &query) : NULL;

  add_remark (remarks, shortcut);
  mark->passed = remarks->len == 0;
  if (!mark->passed)
    add_remark (remarks, footnote);
  mark->remarks = g_strchomp (g_string_free (remarks, FALSE));
  return mark;
}

IcnTaskMark *
icn_task_mark (const IcnTask *self, const IcnSetup *handed_in, GCancellable *cancellable)
{
  g_auto (IcnAttempt) attempt = icn_attempt_read (&self->rules, handed_in);

  /* The scenario does not fit the step, so remarks about the goal's values would be meaningless. */
  if (attempt.forbidden == NULL && attempt.setup == NULL)
    {
      IcnTaskMark *mark = mark_setup (self, handed_in, attempt.misfit, NULL, cancellable);

      g_free (mark->remarks);
      mark->remarks = g_steal_pointer (&attempt.misfit);
      return mark;
    }
  if (attempt.forbidden == NULL)
    {
      IcnTaskMark *mark = mark_setup (self, attempt.setup, NULL, attempt.restored, cancellable);

      mark->restored = attempt.restored != NULL ? icn_setup_ref (attempt.setup) : NULL;
      return mark;
    }

  /* On the step's own network, a forbidden change is harmless after all if the goal's numbers are
   * the same without it. */
  g_autoptr (IcnTaskMark) failed =
      mark_setup (self, handed_in, attempt.forbidden, NULL, cancellable);
  g_autoptr (IcnTaskMark) without = !attempt.rewires && has_only_numbers (self)
                                        ? mark_setup (self, attempt.setup, NULL, NULL, cancellable)
                                        : NULL;

  return without != NULL && without->passed
                 && g_strv_equal ((const char *const *) without->values,
                                  (const char *const *) failed->values)
             ? g_steal_pointer (&without)
             : g_steal_pointer (&failed);
}

void
icn_task_mark_free (IcnTaskMark *self)
{
  g_free (self->remarks);
  g_strfreev (self->values);
  g_clear_pointer (&self->restored, icn_setup_unref);
  g_free (self);
}
