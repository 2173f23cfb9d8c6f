#include "figure/words/icn-speedup-words.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/workload/icn-offload.h"
#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-program-words.h"
#include "figure/words/icn-words.h"

const char *
icn_speedup_words_name (IcnExperiment experiment, IcnTimed number)
{
  static const char *const names[][ICN_TIMED_COMPLETION] = {
    { N_ ("Processors"), N_ ("Speedup"), N_ ("Efficiency"), N_ ("Amdahl"), N_ ("Gustafson"),
      N_ ("Serial"), N_ ("Parallel"), N_ ("Communication") },
    { N_ ("Bytes"), N_ ("Latency"), N_ ("Bandwidth"), N_ ("Formula’s latency"),
      N_ ("Formula’s bandwidth"), N_ ("Software"), N_ ("Host bus"), N_ ("Network") },
    { N_ ("Digits"), N_ ("Offloaded"), N_ ("Gain"), N_ ("On the host"),
      N_ ("Lone client’s formula"), N_ ("Communication"), N_ ("Optical processor"),
      N_ ("Waiting") },
  };

  return _ (names[icn_experiment_number_axis (experiment)][number]);
}

char *
icn_speedup_words_value (IcnExperiment experiment, IcnTimed number, double value)
{
  if (number == ICN_TIMED_X || isnan (value))
    return icn_metric_words_format (value, 0);
  if (experiment == ICN_EXPERIMENT_MESSAGE_SIZE)
    return number == ICN_TIMED_SECOND || number == ICN_TIMED_THEORY + 1
               ? g_strdup_printf (_ ("%.1f MB/s"), value)
               : g_strdup_printf (_ ("%.1f ns"), value);
  if (experiment == ICN_EXPERIMENT_OFFLOAD && number != ICN_TIMED_SECOND)
    return g_strdup_printf (_ ("%.1f ns"), value);
  return number >= ICN_TIMED_PARTS ? g_strdup_printf (_ ("%.0f cycles"), value)
                                   : g_strdup_printf ("%.3f", value);
}

static char *
name_place (IcnExperiment experiment, const IcnReading *reading)
{
  const guint count = (guint) reading->numbers[ICN_TIMED_X];

  return g_strdup_printf (
      experiment == ICN_EXPERIMENT_MESSAGE_SIZE ? ngettext ("%u byte", "%u bytes", count)
      : experiment == ICN_EXPERIMENT_OFFLOAD    ? ngettext ("%u digit", "%u digits", count)
                                                : ngettext ("%u processor", "%u processors", count),
      count);
}

static const char *
explain_omission (const IcnReading *reading)
{
  return reading->status == ICN_RUN_DEADLOCKED ? _ ("The network deadlocks.") : reading->omission;
}

char *
icn_speedup_words_point (const IcnCurve *curve, const IcnReading *reading)
{
  const IcnExperiment experiment = curve->setup->experiment;
  g_autofree char *place = name_place (experiment, reading);
  GString *text = g_string_new (NULL);

  /* Translators: a curve's label, and "16 processors" or "64 bytes". */
  g_string_printf (text, _ ("%s, with %s"), curve->label, place);
  if (explain_omission (reading) != NULL)
    g_string_append_printf (text, "\n%s", explain_omission (reading));
  for (IcnTimed i = ICN_TIMED_FIRST; i < ICN_TIMED_COMPLETION && explain_omission (reading) == NULL;
       i++)
    {
      g_autofree char *value = icn_speedup_words_value (experiment, i, reading->numbers[i]);

      g_string_append_printf (g_string_append_c (text, '\n'), _ ("%s: %s"),
                              icn_speedup_words_name (experiment, i), value);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_break_even (const IcnCurve *curve)
{
  const IcnReading *first = icn_program_find_break_even (curve);
  g_autofree char *place =
      name_place (ICN_EXPERIMENT_OFFLOAD,
                  first != NULL ? first : curve->readings->pdata[curve->readings->len - 1]);

  /* Translators: the string is as in "200 digits". */
  return g_strdup_printf (first != NULL ? _ ("Offloading starts to pay at %s.")
                                        : _ ("Offloading does not pay, up to %s."),
                          place);
}

char *
icn_speedup_words_summary (const IcnCurve *curve)
{
  g_autoptr (GPtrArray) peaks = icn_program_find_peaks (curve);

  if (peaks->len == 0)
    return g_strdup (_ ("No run has finished."));
  if (curve->setup->experiment == ICN_EXPERIMENT_OFFLOAD)
    return describe_break_even (curve);
  if (curve->setup->experiment == ICN_EXPERIMENT_MESSAGE_SIZE)
    {
      const double startup = icn_program_find_startup (curve);
      const double top = icn_program_find_top_bandwidth (curve);

      return g_strdup_printf (
          _ ("By the formula it starts in %.6g ns and nears %.0f MB/s, with half of that at %.0f bytes."),
          startup, top, startup * top / 1000);
    }

  const IcnReading *first = peaks->pdata[0];
  const IcnReading *last = peaks->pdata[peaks->len - 1];
  const double speedup = first->numbers[ICN_TIMED_FIRST];
  g_autofree char *place = name_place (curve->setup->experiment, first);

  if (!icn_program_falls_after (curve, first))
    /* Translators: the string is as in "16 processors". */
    return g_strdup_printf (_ ("It reaches %.2f with %s, and has not yet fallen."), speedup, place);
  if (peaks->len == 2)
    return g_strdup_printf (_ ("It peaks at %.2f, where %.0f and %.0f processors tie."), speedup,
                            first->numbers[ICN_TIMED_X], last->numbers[ICN_TIMED_X]);
  return g_strdup_printf (_ ("It peaks at %.2f with %s."), speedup, place);
}

char *
icn_speedup_words_omissions (const IcnCurve *curve)
{
  const IcnReading *first = NULL;
  guint count = 0;

  for (guint i = curve->readings->len; i-- > 0;)
    if (explain_omission (curve->readings->pdata[i]) != NULL)
      {
        first = curve->readings->pdata[i];
        count++;
      }
  if (first == NULL)
    return NULL;

  g_autofree char *place = name_place (curve->setup->experiment, first);
  /* Translators: the strings are as in "16 processors" and "The network deadlocks." */
  return g_strdup_printf (ngettext ("%u point has no time, that with %s. %s",
                                    "%u points have no time, the first with %s. %s", count),
                          count, place, explain_omission (first));
}

static char *
describe_method (const IcnSetup *setup)
{
  const IcnWorkload *workload = setup->traffic->workload;

  if (setup->experiment == ICN_EXPERIMENT_MESSAGE_SIZE)
    {
      g_autofree char *from = icn_words_terminal (setup, workload->terminals[0]);
      g_autofree char *to = icn_words_terminal (setup, workload->terminals[1]);

      return g_strdup_printf (
          _ ("One message from terminal %s to %s, in an empty network at %g GHz."), from, to,
          workload->host.clock_ghz);
    }
  if (setup->experiment == ICN_EXPERIMENT_OFFLOAD)
    {
      g_autofree char *title = icn_program_words_title (workload);
      const IcnOffload *offload = icn_offload_get (workload);

      return g_strdup_printf (
          _ ("%s. In cycles, a step takes %u, a reconfiguration %u, and a digit on the host %g."),
          title, offload->step_cycles, offload->reconfiguration_cycles, offload->host_digit_cycles);
    }
  return g_strdup_printf (
      setup->experiment == ICN_EXPERIMENT_SPEEDUP
          ? _ ("%s. The problem is of fixed size: %u cycles of work, with a serial fraction of %g.")
          : _ (
              "%s. The problem grows: %u cycles of work for each processor, with a serial fraction of %g."),
      _ (workload->kind->title), icn_values_get_integer (setup->values, &icn_param_work_cycles),
      icn_values_get_real (setup->values, &icn_param_serial_fraction));
}

/* Names the keys that replace figures of every curve's host interface. */
static char *
describe_edits (const GPtrArray *curves)
{
  const IcnValues *first = ((const IcnCurve *) curves->pdata[0])->setup->values;
  g_autoptr (GString) pairs = g_string_new (NULL);

  for (const IcnParam *const *param = icn_host_params; *param != NULL; param++)
    {
      const char *text = icn_values_lookup (first, (*param)->key);
      gboolean shared = text != NULL && icn_host_get_preset (first, *param) != NULL;

      for (guint i = 1; i < curves->len && shared; i++)
        shared = g_strcmp0 (text,
                            icn_values_lookup (((const IcnCurve *) curves->pdata[i])->setup->values,
                                               (*param)->key))
                 == 0;
      if (shared)
        g_string_append_printf (pairs, "%s%s=%s", pairs->len > 0 ? " " : "", (*param)->key, text);
    }
  /* Translators: the string is as in "send-overhead=500". */
  return pairs->len > 0 ? g_strdup_printf (_ ("Every host interface is edited to %s."), pairs->str)
                        : NULL;
}

char *
icn_speedup_words_method (const GPtrArray *curves)
{
  g_autofree char *edits = describe_edits (curves);
  const IcnSetup *first = ((const IcnCurve *) curves->pdata[0])->setup;
  g_autofree char *method = describe_method (first);

  for (guint i = 1; i < curves->len && method[0] != '\0'; i++)
    {
      g_autofree char *other = describe_method (((const IcnCurve *) curves->pdata[i])->setup);

      if (!g_str_equal (method, other))
        method[0] = '\0';
    }
  return ICN_JOIN_SENTENCES (
      method,
      first->experiment == ICN_EXPERIMENT_MESSAGE_SIZE
          ? _ ("The formula is both overheads + the head’s journey + bytes / min(host bus, link).")
      : first->experiment == ICN_EXPERIMENT_OFFLOAD
          ? _ (
              "The time includes connecting and waiting. The optical computer is a reconstruction.")
          : _ ("Communication is simulated; Amdahl’s and Gustafson’s laws leave it out."),
      edits);
}
