#include "figure/words/icn-sweep-words.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/keys/icn-variation.h"
#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-speedup-words.h"
#include "figure/words/icn-words.h"

const struct IcnLatencyPart icn_latency_parts[] = {
  { N_ ("Queueing"), N_ ("At the source, before the head leaves") },
  { N_ ("Hops"), N_ ("The head’s way through an empty network") },
  { N_ ("Serialisation"), N_ ("The tail’s lag behind the head") },
  { N_ ("Contention"), N_ ("Waiting for other packets on the way") },
};

const char *const icn_percentile_titles[] = {
  N_ ("Median"),
  /* xgettext:no-c-format */
  N_ ("90%"),
  /* xgettext:no-c-format */
  N_ ("99%"),
};

char *
icn_sweep_words_interval (double value, double half_width, int decimals)
{
  if (!isfinite (value))
    return icn_metric_words_format (NAN, 0);
  return isnan (half_width)
             ? g_strdup_printf ("%.*f", decimals, value)
             : g_strdup_printf ("%.*f ± %.*f", decimals, value, decimals, half_width);
}

char *
icn_sweep_words_run (const IcnCurve *curve, const IcnReading *reading)
{
  const double load = reading->numbers[ICN_READ_LOAD];
  g_autofree char *label = icn_sweep_words_legend (curve);

  if (reading->status == ICN_RUN_DEADLOCKED)
    return g_strdup_printf (_ ("%s, at a load of %g: deadlocked in cycle %.0f"), label, load,
                            reading->numbers[ICN_READ_CYCLES]);
  return g_strdup_printf (reading->status == ICN_RUN_SATURATED
                              ? _ ("%s, at a load of %g: saturated")
                              : _ ("%s, at a load of %g"),
                          label, load);
}

char *
icn_sweep_words_latency (const IcnReading *reading)
{
  const double *numbers = reading->numbers;
  const double missing = numbers[ICN_READ_CREATED] - numbers[ICN_READ_DELIVERED];
  g_autofree char *mean =
      icn_sweep_words_interval (numbers[ICN_READ_LATENCY], numbers[ICN_READ_LATENCY_CI], 2);

  if (reading->status == ICN_RUN_SATURATED && numbers[ICN_READ_UNDELIVERED] > 0)
    return g_strdup_printf (
        _ ("Mean latency %s cycles, with %.0f of %.0f packets undelivered; with them, at least %.0f"),
        mean, missing, numbers[ICN_READ_CREATED], floor (numbers[ICN_READ_LEAST_LATENCY]));
  if (missing > numbers[ICN_READ_UNDELIVERED])
    return g_strdup_printf (
        _ ("Mean latency %s cycles, with %.0f of %.0f packets undelivered, and %.0f lost or with no route"),
        mean, numbers[ICN_READ_UNDELIVERED], numbers[ICN_READ_CREATED],
        missing - numbers[ICN_READ_UNDELIVERED]);
  return g_strdup_printf (_ ("Mean latency %s cycles, with %.0f of %.0f packets undelivered"), mean,
                          missing, numbers[ICN_READ_CREATED]);
}

char *
icn_sweep_words_undelivered (guint64 n_packets)
{
  if (n_packets == 0)
    return g_strdup (_ ("Below saturation no measured packet was left on its way."));
  return g_strdup_printf (ngettext ("Below saturation %lu measured packet was left on its way.",
                                    "Below saturation %lu measured packets were left on their way.",
                                    n_packets),
                          (gulong) n_packets);
}

static char *
describe_knee (const IcnCurve *curve)
{
  const IcnKnee knee = icn_curve_find_knee (curve);
  const double saturation = icn_curve_find_saturation (curve);

  if (knee.failed == NULL)
    return g_strdup_printf (_ ("It is not saturated at %g."), knee.carried);
  if (knee.failed->status == ICN_RUN_DEADLOCKED)
    return g_strdup_printf (_ ("It carries %g, and deadlocks at %g."), knee.carried,
                            knee.failed->numbers[ICN_READ_LOAD]);
  if (isnan (saturation))
    return g_strdup_printf (_ ("It saturates between %g and %g."), knee.carried,
                            knee.failed->numbers[ICN_READ_LOAD]);
  return g_strdup_printf (_ ("It saturates at %g."), saturation);
}

static char *
format_lost_share (const IcnCurve *curve)
{
  return icn_metric_words_format_share (icn_curve_find_lost_share (curve));
}

static char *
describe_losses (const IcnCurve *curve)
{
  const IcnKnee knee = icn_curve_find_knee (curve);
  const IcnReading *last = icn_curve_find (curve, knee.carried);
  g_autofree char *share = format_lost_share (curve);
  g_autofree char *losses = g_strdup_printf (
      _ ("No load is carried in full: %s of the packets are lost or have no route."), share);
  g_autofree char *rest = NULL;

  if (knee.failed != NULL && knee.failed->status == ICN_RUN_DEADLOCKED)
    rest = g_strdup_printf (_ ("The others deadlock at a load of %g."),
                            knee.failed->numbers[ICN_READ_LOAD]);
  else if (knee.failed != NULL && last != NULL)
    rest = g_strdup_printf (_ ("The others saturate when %.2f is delivered."),
                            last->numbers[ICN_READ_ACCEPTED]);
  return ICN_JOIN_SENTENCES (losses, rest);
}

char *
icn_sweep_words_saturation (const IcnCurve *curve)
{
  const IcnReading *highest = icn_curve_find_nearest (curve, 1);

  if (highest == NULL)
    return g_strdup (_ ("No load has been run."));
  if (icn_curve_drops (curve) && highest->numbers[ICN_READ_CREATED] > 0)
    return g_strdup_printf (_ ("It delivers %.3f of a load of %g, and loses the rest."),
                            highest->numbers[ICN_READ_ACCEPTED], highest->numbers[ICN_READ_LOAD]);
  if (icn_curve_always_loses (curve))
    return describe_losses (curve);

  g_autofree char *knee = describe_knee (curve);
  g_autofree char *share = format_lost_share (curve);
  g_autofree char *losses = icn_curve_find_lost_share (curve) > 0
                                ? g_strdup_printf (_ ("Faults destroyed %s of the packets."), share)
                                : NULL;
  return ICN_JOIN_SENTENCES (knee, losses);
}

char *
icn_sweep_words_summary (const IcnCurve *curve)
{
  const double peak = icn_curve_find_peak (curve);
  g_autofree char *saturation = icn_sweep_words_saturation (curve);
  g_autofree char *most = !isnan (peak) && !icn_curve_drops (curve)
                              ? g_strdup_printf (_ ("The most that it carried is %.3f."), peak)
                              : NULL;

  return ICN_JOIN_SENTENCES (saturation, most);
}

char *
icn_sweep_words_legend (const IcnCurve *curve)
{
  g_autofree char *share = format_lost_share (curve);

  if (icn_curve_find_lost_share (curve) == 0)
    return g_strdup (curve->label);
  if (icn_curve_drops (curve))
    return g_strdup_printf (_ ("%s (drops packets)"), curve->label);
  /* Translators: a curve's label, and a percentage. */
  return g_strdup_printf (_ ("%s (%s of packets lost)"), curve->label, share);
}

static char *
describe_method (const GPtrArray *curves)
{
  const IcnSetup *first = curves->len > 0 ? ((const IcnCurve *) curves->pdata[0])->setup : NULL;
  gboolean alike = first != NULL;
  guint64 n_undelivered = 0;
  guint64 n_gone = 0;

  if (first != NULL && first->experiment != ICN_EXPERIMENT_LOAD)
    return icn_speedup_words_method (curves);

  for (guint i = 0; i < curves->len; i++)
    {
      const IcnCurve *curve = curves->pdata[i];

      alike = alike && curve->setup->traffic->pattern == first->traffic->pattern
              && curve->setup->traffic->seed == first->traffic->seed
              && curve->setup->config.measure_from == first->config.measure_from
              && curve->setup->config.measure_until == first->config.measure_until;
      for (guint k = 0; k < curve->readings->len; k++)
        {
          const IcnReading *reading = curve->readings->pdata[k];

          n_undelivered += reading->status == ICN_RUN_FINISHED
                               ? (guint64) reading->numbers[ICN_READ_UNDELIVERED]
                               : 0;
          n_gone += (guint64) icn_reading_count_lost (reading);
        }
    }

  g_autofree char *undelivered = icn_sweep_words_undelivered (n_undelivered);
  g_autofree char *runs =
      alike ? g_strdup_printf (_ ("%s traffic, seed %lu, cycles %u to %u."),
                               _ (first->traffic->pattern->title), (gulong) first->traffic->seed,
                               first->config.measure_from, first->config.measure_until - 1)
            : g_strdup ("");
  /* xgettext:no-c-format */
  const char *intervals = _ ("Intervals are of 95% confidence.");
  return ICN_JOIN_SENTENCES (
      runs, intervals, undelivered,
      n_gone > 0 ? _ ("Packets that were lost or had no route have no latency.") : NULL);
}

char *
icn_sweep_words_method (const GPtrArray *curves)
{
  g_autofree char *method = describe_method (curves);
  guint32 least = G_MAXUINT32, most = 0;
  gboolean one_family = TRUE;

  for (guint i = 0; i < curves->len; i++)
    {
      const IcnSetup *setup = ((const IcnCurve *) curves->pdata[i])->setup;

      least = MIN (least, setup->network->n_terminals);
      most = MAX (most, setup->network->n_terminals);
      one_family &= setup->topology == ((const IcnCurve *) curves->pdata[0])->setup->topology;
    }
  if (one_family || least == most)
    return g_steal_pointer (&method);

  g_autofree char *sizes =
      g_strdup_printf (_ ("The networks differ in size, from %u to %u terminals."), least, most);

  return ICN_JOIN_SENTENCES (sizes, method);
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
    set |= icn_values_lookup (((const IcnCurve *) curves->pdata[i])->setup->values, param->key)
           != NULL;
  for (guint i = 0; i < curves->len && set && !differs; i++)
    {
      g_autofree char *text =
          icn_setup_resolve (((const IcnCurve *) curves->pdata[i])->setup, param);

      differs = i > 0 && g_strcmp0 (first, text) != 0;
      if (i == 0)
        first = g_steal_pointer (&text);
    }
  return differs;
}

void
icn_sweep_words_relabel (const GPtrArray *curves)
{
  g_autoptr (GHashTable) asked = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) telling = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < curves->len; i++)
    {
      IcnCurve *curve = curves->pdata[i];
      g_autoptr (GArray) keys = icn_setup_list_keys (curve->setup);
      g_autoptr (GString) label = g_string_new (NULL);

      for (guint k = 0; k < keys->len; k++)
        {
          const IcnKey *key = &g_array_index (keys, IcnKey, k);

          if (g_hash_table_add (asked, (gpointer) key->param) && icn_variation_suits (key)
              && !icn_experiment_sets (curve->setup->experiment, key->param)
              && tells_apart (curves, key->param))
            g_hash_table_add (telling, (gpointer) key->param);

          g_autofree char *text = g_hash_table_contains (telling, key->param)
                                      ? icn_setup_resolve (curve->setup, key->param)
                                      : NULL;
          g_autofree char *shown = text == NULL ? NULL
                                   : key->param->type == ICN_PARAM_PATH
                                       ? g_filename_display_basename (text)
                                       : icn_text_excerpt (text);

          if (shown != NULL && shown[0] != '\0')
            g_string_append_printf (label, "%s%s=%s", label->len > 0 ? " " : "", key->param->key,
                                    shown);
        }
      g_free (curve->label);
      curve->label = label->len > 0 ? g_strdup (label->str) : icn_setup_make_title (curve->setup);
    }
}
