#include "lesson/icn-task.h"

#include <string.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/icn-adapt.h"
#include "lesson/icn-number-answer.h"

#define MAX_CONDITIONS 20
#define ROUNDING 1e-9

typedef enum
{
  SIDE_BELOW = 1 << 0,
  SIDE_EQUAL = 1 << 1,
  SIDE_ABOVE = 1 << 2,
} Sides;

/* It is about a measure, or else about a key of the scenario. */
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
  IcnSetup *start;
  IcnShot shot;
  GArray *conditions; /* Condition */
  GPtrArray *free;    /* IcnParam that may be changed; with none, those of routing and routers */
};

static void
clear_condition (gpointer condition)
{
  g_free (((Condition *) condition)->text);
}

static gboolean
read_wanted (Condition *self, const char *text, GError **error)
{
  const gboolean counts = self->measure != NULL ? self->measure->kind <= ICN_MEASURE_REAL
                                                : self->param->type <= ICN_PARAM_REAL;
  const IcnParam words = { .type = ICN_PARAM_CHOICE,
                           .choices = self->measure != NULL ? self->measure->words : NULL };

  if (counts)
    {
      self->number = icn_number_answer_parse (text, FALSE, error);
      self->text = g_strdup (text);
      return !isnan (self->number);
    }
  if ((self->measure != NULL && self->measure->kind != ICN_MEASURE_WORD)
      || (self->allowed != SIDE_EQUAL && self->allowed != (SIDE_BELOW | SIDE_ABOVE)))
    {
      g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID, _ ("“%s” is no number to compare."),
                   self->measure != NULL ? self->measure->id : self->param->key);
      return FALSE;
    }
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

      g_set_error (
          error, ICN_ERROR, ICN_ERROR_INVALID,
          _ ("“%s” cannot be read. List up to %d conditions, as in “verdict=free, vcs<=2”."), shown,
          MAX_CONDITIONS);
      return FALSE;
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
      g_free (icn_param_normalize (&icn_param_ask, name, error));
      return FALSE;
    }

  const gboolean read = read_wanted (&condition, parts[3], error);
  g_array_append_val (self->conditions, condition);
  return read;
}

/* A routing that leaves pairs with no route is trivially free of deadlock, so a goal about the
 * verdict rules that out, unless it speaks of them itself. */
static gboolean
read_goal (IcnTask *self, const char *goal, GError **error)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (goal, -1));
  g_auto (GStrv) items =
      g_regex_split_simple ("(?<![\\s,;])[\\s,;]++(?:and\\s++)?+(?=[a-z][\\w-]*+\\s*+[<>=!≤≥≠]|$)",
                            valid, G_REGEX_CASELESS, 0);

  for (guint i = 0; items[i] != NULL; i++)
    if ((items[i][0] != '\0' || i == 0) && !add_condition (self, items[i], error))
      return FALSE;

  g_auto (GStrv) names = icn_task_list_names (self);
  return !g_strv_contains ((const char *const *) names, "verdict")
         || g_strv_contains ((const char *const *) names, "unreachable-pairs")
         || add_condition (self, "unreachable-pairs=0", error);
}

static gboolean
read_freedom (IcnTask *self, const char *text, GError **error)
{
  g_autofree char *plain = icn_text_simplify (text);
  g_auto (GStrv) words = g_strsplit_set (plain, ",; ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *name = icn_text_fold_name (words[i]);
      const IcnParam *param = icn_keys_find (name).param;

      if (param != NULL && !g_ptr_array_find (self->free, param, NULL))
        g_ptr_array_add (self->free, (gpointer) param);
      else if (param == NULL && name[0] != '\0')
        {
          icn_keys_refuse (name, NULL, error);
          return FALSE;
        }
    }
  return TRUE;
}

IcnTask *
icn_task_new (const IcnLessonStep *step, const IcnSetup *start, const IcnShot *shot, GError **error)
{
  g_autoptr (IcnTask) self = g_atomic_rc_box_new (IcnTask);

  *self = (IcnTask){ icn_setup_ref (start), *shot, g_array_new (FALSE, FALSE, sizeof (Condition)),
                     g_ptr_array_new () };
  g_array_set_clear_func (self->conditions, clear_condition);
  if (!read_goal (self, icn_values_get_text (step->keys, &icn_param_goal), error))
    icn_values_blame (step->keys, icn_param_goal.key, error);
  else if (!read_freedom (self, icn_values_get_text (step->keys, &icn_param_may_change), error))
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

  icn_setup_unref (self->start);
  g_array_unref (self->conditions);
  g_ptr_array_unref (self->free);
}

void
icn_task_unref (IcnTask *self)
{
  g_atomic_rc_box_release_full (self, clear_task);
}

GStrv
icn_task_list_names (const IcnTask *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < self->conditions->len; i++)
    {
      const Condition *condition = &g_array_index (self->conditions, Condition, i);

      g_strv_builder_add (names, condition->measure != NULL ? condition->measure->id
                                                            : condition->param->key);
    }
  return g_strv_builder_end (names);
}

char *
icn_task_describe_freedom (const IcnTask *self)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  if (self->free->len == 0)
    return g_strdup (_ ("You may change anything under Routing and Router."));
  for (guint i = 0; i < self->free->len; i++)
    g_string_append_printf (labels, "%s%s", i > 0 ? ", " : "",
                            _ (((const IcnParam *) self->free->pdata[i])->label));
  /* Translators: the string is a list of the form's rows. */
  return g_strdup_printf (_ ("You may change: %s."), labels->str);
}

static char *
describe_wanted (const Condition *self)
{
  g_autofree char *value = self->measure != NULL && self->measure->kind == ICN_MEASURE_WORD
                               ? icn_measure_spell (self->measure, self->number)
                               : g_strdup (self->text);
  static const char *const signs[] = { [SIDE_BELOW] = "< ",
                                       [SIDE_EQUAL] = "",
                                       [SIDE_BELOW | SIDE_EQUAL] = "≤ ",
                                       [SIDE_ABOVE] = "> ",
                                       [SIDE_ABOVE | SIDE_BELOW] = "≠ ",
                                       [SIDE_ABOVE | SIDE_EQUAL] = "≥ " };

  return g_strconcat (signs[self->allowed], value, NULL);
}

/* Returns the value as scripts spell it, and adds to @remarks if it falls short. */
static char *
weigh (const Condition *self, const IcnSetup *attempt, IcnMeter *meter, GString *remarks)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *text = self->measure == NULL ? icn_setup_resolve (attempt, self->param) : NULL;
  const double number = self->measure != NULL ? self->measure->find (meter, self->measure->detail)
                        : text != NULL        ? g_ascii_strtod (text, NULL)
                                              : NAN;
  const Sides side = isnan (self->number)
                         ? (g_strcmp0 (text, self->text) == 0 ? SIDE_EQUAL : SIDE_ABOVE)
                     : isnan (number)                           ? 0
                     : fabs (number - self->number) <= ROUNDING ? SIDE_EQUAL
                     : number < self->number                    ? SIDE_BELOW
                                                                : SIDE_ABOVE;

  if ((side & self->allowed) == 0)
    {
      g_autofree char *value =
          self->measure != NULL ? icn_measure_spell (self->measure, number) : NULL;
      g_autofree char *wanted = describe_wanted (self);

      /* Translators: as in "Virtual channels: 3, where the goal is ≤ 2." */
      g_string_append_printf (remarks, _ ("%s: %s, where the goal is %s."),
                              _ (self->measure != NULL ? self->measure->title : self->param->label),
                              value != NULL  ? value
                              : text != NULL ? text
                                             : _ ("none"),
                              wanted);
      icn_language_append_gap (remarks);
    }
  if (self->measure == NULL || isnan (number))
    return g_strdup (text != NULL ? text : "");
  return g_strdup (self->measure->kind == ICN_MEASURE_WORD
                       ? self->measure->words[(guint) number].id
                       : g_ascii_formatd (digits, sizeof digits, "%.10g", number));
}

static GStrv
weigh_all (const IcnTask *self, const IcnSetup *attempt, GCancellable *cancellable,
           GString *remarks)
{
  g_autoptr (IcnMeter) meter = icn_meter_new (attempt, &self->shot, cancellable);
  GStrv values = g_new0 (char *, self->conditions->len + 1);

  for (guint i = 0; i < self->conditions->len; i++)
    values[i] = weigh (&g_array_index (self->conditions, Condition, i), attempt, meter, remarks);
  return values;
}

gboolean
icn_task_is_met (const IcnTask *self, const IcnSetup *attempt, GCancellable *cancellable)
{
  g_autoptr (GString) remarks = g_string_new (NULL);

  g_strfreev (weigh_all (self, attempt, cancellable, remarks));
  return remarks->len == 0;
}

static gboolean
may_change (const IcnTask *self, const IcnKey *key)
{
  for (guint i = 0; i < self->free->len; i++)
    if (g_str_equal (((const IcnParam *) self->free->pdata[i])->key, key->param->key))
      return TRUE;
  return key->group == ICN_GROUP_SCENARIO || key->group == ICN_GROUP_VIEW
         || (self->free->len == 0
             && (key->group == ICN_GROUP_ROUTING || key->group == ICN_GROUP_ROUTER));
}

/* Returns what a key comes to. A student's copy of a file lies elsewhere, and a new routing may
 * have made packets give up their pinned paths. */
static char *
resolve (const IcnSetup *setup, const IcnParam *param)
{
  if (param->type == ICN_PARAM_PATH)
    {
      g_autoptr (GBytes) bytes =
          icn_text_load_bytes (icn_values_get_text (setup->values, param), NULL);

      return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
    }
  if (param != &icn_param_packets)
    return icn_setup_resolve (setup, param);

  g_autoptr (IcnValues) unpinned = icn_values_new ();
  icn_adapt_unpin_packets (unpinned, setup);
  return g_strdup (icn_values_lookup (unpinned, param->key));
}

/* A default may follow from what may change. Keys that the start has no use for belong to it too.
 */
static void
check_changes (const IcnTask *self, const IcnSetup *attempt, GString *remarks)
{
  g_autoptr (GArray) keys = icn_setup_list_keys (self->start);
  g_autoptr (GArray) own = icn_setup_list_keys (attempt);
  g_autoptr (GString) labels = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);
      gboolean shared = FALSE;

      for (guint k = 0; k < own->len; k++)
        shared |= g_array_index (own, IcnKey, k).param == key->param;
      if (!shared || may_change (self, key)
          || g_strcmp0 (icn_values_lookup (self->start->values, key->param->key),
                        icn_values_lookup (attempt->values, key->param->key))
                 == 0)
        continue;

      g_autofree char *before = resolve (self->start, key->param);
      g_autofree char *after = resolve (attempt, key->param);
      if (g_strcmp0 (before, after) != 0)
        g_string_append_printf (labels, "%s%s", labels->len > 0 ? ", " : "", _ (key->param->label));
    }
  if (labels->len > 0)
    /* Translators: the string is a list of the form's rows. */
    g_string_append_printf (remarks, _ ("Changed, though the task does not allow it: %s."),
                            labels->str);
}

IcnTaskMark *
icn_task_mark (const IcnTask *self, const IcnSetup *attempt, GCancellable *cancellable)
{
  IcnTaskMark *mark = g_new (IcnTaskMark, 1);
  GString *remarks = g_string_new (NULL);

  mark->values = weigh_all (self, attempt, cancellable, remarks);
  check_changes (self, attempt, remarks);
  mark->passed = remarks->len == 0;
  mark->remarks = g_strchomp (g_string_free (remarks, FALSE));
  return mark;
}

void
icn_task_mark_free (IcnTaskMark *self)
{
  g_free (self->remarks);
  g_strfreev (self->values);
  g_free (self);
}
