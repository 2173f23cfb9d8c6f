#include "figure/words/icn-sweep-words.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/keys/icn-variation.h"
#include "figure/words/icn-words.h"

gboolean
icn_sweep_words_shows_column (const IcnCurve *curve, guint column)
{
  const IcnPointColumn *described = &curve->setup->experiment->columns[column];

  return described->title != NULL && (described->applies == NULL || described->applies (curve));
}

/* Takes ownership of @number, which shows @value. @unit may be NULL. */
static char *
add_unit (char *number, double value, const char *unit)
{
  g_autofree char *bare = number;

  if (unit == NULL || !isfinite (value))
    return g_steal_pointer (&bare);
  return g_strconcat (bare, " ", _ (unit), NULL);
}

char *
icn_sweep_words_value (const IcnCurve *curve, const IcnReading *reading, guint column)
{
  const IcnPointColumn *described = &curve->setup->experiment->columns[column];
  const double value = icn_curve_read (curve, reading, column);
  const double half_width = described->interval > 0 ? reading->numbers[described->interval] : NAN;

  return add_unit (column == ICN_COLUMN_X
                       ? g_strdup_printf ("%.10g", value)
                       : icn_number_words_interval (value, half_width, described->decimals),
                   value, described->unit);
}

char *
icn_sweep_words_figure (const IcnCurve *curve, const IcnCurveFigure *figure)
{
  const double value = figure->is_theory || curve->complete ? figure->find (curve) : NAN;

  return add_unit (icn_number_words_decimal (value, figure->decimals), value, figure->unit);
}

static char *
name_point (const IcnCurve *curve, const IcnReading *reading)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;
  const double x = reading->numbers[ICN_COLUMN_X];

  return experiment->name_point != NULL ? experiment->name_point (x)
                                        : g_strdup_printf ("%s=%.10g", experiment->axis->key, x);
}

static const char *
explain_omission (const IcnReading *reading)
{
  return reading->status == ICN_RUN_DEADLOCKED ? _ ("The network deadlocks.") : reading->omission;
}

char *
icn_sweep_words_point (const IcnCurve *curve, const IcnReading *reading)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;

  if (experiment->describe_point != NULL)
    return experiment->describe_point (curve, reading);

  g_autofree char *place = name_point (curve, reading);
  /* Translators: a curve's label, and "16 processors" or "64 bytes". */
  g_autofree char *heading = g_strdup_printf (_ ("%s, with %s"), curve->title, place);
  if (explain_omission (reading) != NULL)
    return g_strjoin ("\n", heading, explain_omission (reading), NULL);

  GString *text = g_string_new (heading);
  for (guint i = ICN_COLUMN_X + 1; experiment->columns[i].name != NULL; i++)
    if (icn_sweep_words_shows_column (curve, i))
      {
        g_autofree char *value = icn_sweep_words_value (curve, reading, i);

        g_string_append_printf (g_string_append_c (text, '\n'), _ ("%s: %s"),
                                _ (experiment->columns[i].title), value);
      }
  return g_string_free (text, FALSE);
}

char *
icn_sweep_words_legend (const IcnCurve *curve)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;

  return experiment->make_legend != NULL ? experiment->make_legend (curve)
                                         : g_strdup (curve->title);
}

char *
icn_sweep_words_summary (const IcnCurve *curve)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;

  return experiment->summarize != NULL ? experiment->summarize (curve) : NULL;
}

char *
icn_sweep_words_omissions (const IcnCurve *curve)
{
  const IcnReading *first = NULL;
  guint count = 0;

  for (guint i = curve->readings->len; i-- > 0;)
    if (explain_omission (curve->readings->pdata[i]) != NULL)
      {
        first = curve->readings->pdata[i];
        count++;
      }
  /* An experiment that gives each point's status reports its deadlocks there. */
  if (first == NULL || curve->setup->experiment->describe_status != NULL)
    return NULL;

  g_autofree char *place = name_point (curve, first);
  /* Translators: the strings are as in "16 processors" and "The network deadlocks." */
  return g_strdup_printf (ngettext ("%u point has no result: the one with %s. %s",
                                    "%u points have no result. The first is the one with %s. %s",
                                    count),
                          count, place, explain_omission (first));
}

static const IcnSetup *
get_setup (const GPtrArray *curves, guint index)
{
  return ((const IcnCurve *) curves->pdata[index])->setup;
}

/* Names the keys that override the host interface's preset in every curve, or returns NULL. */
static char *
describe_edits (const GPtrArray *curves)
{
  const IcnValues *first = get_setup (curves, 0)->values;
  g_autoptr (GString) pairs = g_string_new (NULL);

  if (get_setup (curves, 0)->traffic->workload == NULL)
    return NULL;
  for (const IcnParam *const *param = icn_host_params; *param != NULL; param++)
    {
      const char *key = (*param)->key;
      const char *text = icn_values_lookup (first, key);
      gboolean shared = text != NULL && icn_host_get_preset (first, *param) != NULL;

      for (guint i = 1; i < curves->len && shared; i++)
        shared = g_strcmp0 (text, icn_values_lookup (get_setup (curves, i)->values, key)) == 0;
      if (shared)
        g_string_append_printf (pairs, "%s%s=%s", pairs->len > 0 ? " " : "", key, text);
    }
  /* Translators: the string is as in "send-overhead=500". */
  return pairs->len > 0 ? g_strdup_printf (_ ("Every host interface is edited to %s."), pairs->str)
                        : NULL;
}

/* Warns that networks of different families differ in size too, or returns NULL. */
static char *
describe_sizes (const GPtrArray *curves)
{
  guint32 least = G_MAXUINT32, most = 0;
  gboolean one_family = TRUE;

  for (guint i = 0; i < curves->len; i++)
    {
      least = MIN (least, get_setup (curves, i)->network->n_terminals);
      most = MAX (most, get_setup (curves, i)->network->n_terminals);
      one_family &= get_setup (curves, i)->topology == get_setup (curves, 0)->topology;
    }
  if (one_family || least == most)
    return NULL;
  return g_strdup_printf (_ ("The networks differ in size, from %u to %u terminals."), least, most);
}

static char *
describe_method (const IcnCurve *curve)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;

  return experiment->describe_method != NULL ? experiment->describe_method (curve) : NULL;
}

char *
icn_sweep_words_method (const GPtrArray *curves)
{
  const IcnExperimentKind *experiment = get_setup (curves, 0)->experiment;
  g_autofree char *sizes = describe_sizes (curves);
  g_autofree char *shared = describe_method (curves->pdata[0]);
  g_autofree char *rest =
      experiment->describe_curves != NULL ? experiment->describe_curves (curves) : NULL;
  g_autofree char *edits = describe_edits (curves);

  for (guint i = 1; i < curves->len && shared != NULL; i++)
    {
      g_autofree char *other = describe_method (curves->pdata[i]);

      if (g_strcmp0 (shared, other) != 0)
        g_clear_pointer (&shared, g_free);
    }
  return ICN_JOIN_SENTENCES (sizes, shared, rest, edits);
}

char *
icn_sweep_words_bottleneck (const IcnSetup *setup, const IcnChannelLoad *loads)
{
  if (loads != NULL && loads->shared_medium)
    return g_strdup (_ ("The bottleneck is the bus."));
  if (loads == NULL || loads->bottleneck->len == 0)
    return NULL;

  const guint n_others = loads->bottleneck->len - 1;
  g_autofree char *name = icn_words_channel (setup, g_array_index (loads->bottleneck, guint32, 0));
  if (loads->ranking != NULL)
    return g_strdup_printf (_ ("The marked links have the most routes: %.10g each."),
                            loads->loads[g_array_index (loads->bottleneck, guint32, 0)]);
  if (n_others == 0)
    return g_strdup_printf (_ ("The bottleneck is %s."), name);
  return g_strdup_printf (ngettext ("The bottleneck is %s, and %u more channel.",
                                    "The bottleneck is %s, and %u more channels.", n_others),
                          name, n_others);
}

/* Whether some curve sets the key, and another has a different value in force. */
static gboolean
tells_apart (const GPtrArray *curves, const IcnParam *param)
{
  g_autofree char *first = NULL;
  gboolean set = FALSE;
  gboolean differs = FALSE;

  for (guint i = 0; i < curves->len; i++)
    set |= icn_values_lookup (get_setup (curves, i)->values, param->key) != NULL;
  for (guint i = 0; i < curves->len && set && !differs; i++)
    {
      g_autofree char *text = icn_setup_resolve (get_setup (curves, i), param);

      differs = i > 0 && g_strcmp0 (first, text) != 0;
      if (i == 0)
        first = g_steal_pointer (&text);
    }
  return differs;
}

const char *
icn_sweep_words_name_key (const IcnParam *param)
{
  return param->label != NULL ? _ (param->label) : param->key;
}

/* A file is named without its folders, and a long text is shortened. */
static char *
shorten_value (const IcnParam *param, const char *text)
{
  return param->type == ICN_PARAM_PATH ? g_filename_display_basename (text)
                                       : icn_text_excerpt (text);
}

char *
icn_sweep_words_name_value (const IcnParam *param, const char *text)
{
  const guint choice = icn_param_find_choice (param, text);

  if (text[0] == '\0')
    return g_strdup (_ ("Default"));
  if (choice != ICN_NONE && icn_param_get_choice (param, choice).title != NULL)
    return g_strdup (_ (icn_param_get_choice (param, choice).title));
  if (param->type == ICN_PARAM_BOOLEAN
      && (g_str_equal (text, "true") || g_str_equal (text, "false")))
    return g_strdup (g_str_equal (text, "true") ? _ ("On") : _ ("Off"));
  return shorten_value (param, text);
}

/* Names @curve by its values of the keys in the set @telling. */
static void
name_curve (IcnCurve *curve, const GArray *keys, GHashTable *telling)
{
  g_autoptr (GString) label = g_string_new (NULL);
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) values = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnParam *param = g_array_index (keys, IcnKey, i).param;
      g_autofree char *text =
          g_hash_table_contains (telling, param) ? icn_setup_resolve (curve->setup, param) : NULL;

      if (text == NULL || text[0] == '\0')
        continue;

      g_autofree char *shown = shorten_value (param, text);
      g_autofree char *value = icn_sweep_words_name_value (param, text);
      const gboolean first = label->len == 0;

      g_string_append_printf (label, "%s%s=%s", first ? "" : " ", param->key, shown);
      g_string_append_printf (g_string_append (title, first ? "" : ", "), _ ("%s: %s"),
                              icn_sweep_words_name_key (param), value);
      g_string_append_printf (values, "%s%s", first ? "" : ", ", value);
    }

  g_autofree char *own_title = icn_setup_make_title (curve->setup);
  icn_curve_set_label (curve, label->len > 0 ? label->str : own_title);
  if (label->len == 0)
    return;
  g_free (curve->title);
  g_free (curve->short_title);
  curve->title = g_strdup (title->str);
  curve->short_title = g_strdup (values->str);
}

void
icn_sweep_words_relabel (const GPtrArray *curves)
{
  g_autoptr (GHashTable) asked = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) telling = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < curves->len; i++)
    {
      g_autoptr (GArray) keys = icn_setup_list_keys (get_setup (curves, i));

      for (guint k = 0; k < keys->len; k++)
        {
          const IcnKey *key = &g_array_index (keys, IcnKey, k);

          if (g_hash_table_add (asked, (gpointer) key->param) && icn_variation_suits (key)
              && !icn_experiment_sets (get_setup (curves, i)->experiment, key->param)
              && tells_apart (curves, key->param))
            g_hash_table_add (telling, (gpointer) key->param);
        }
      name_curve (curves->pdata[i], keys, telling);
    }
}
