#include "cli/icn-speedup-report.h"

#include <math.h>

#include "figure/words/icn-speedup-words.h"

static void
add_timed_point (IcnExperiment experiment, const IcnReading *reading, JsonObject *object,
                 IcnReport *report)
{
  g_auto (GStrv) cells = g_new0 (char *, ICN_TIMED_COMPLETION + 1);

  json_object_set_string_member (object, "status", icn_reading_name_status (reading));
  json_object_set_string_member (object, "reason", reading->omission);
  for (IcnTimed i = 0; i < ICN_N_TIMED; i++)
    icn_json_set_number (object, icn_program_get_names (experiment)[i], reading->numbers[i]);
  for (IcnTimed i = 0; i < ICN_TIMED_COMPLETION; i++)
    cells[i] = icn_speedup_words_value (experiment, i, reading->numbers[i]);
  icn_report_add_row (report, (const char *const *) cells);
}

static void
set_peak (const IcnCurve *curve, JsonObject *object)
{
  g_autoptr (GPtrArray) peaks = icn_program_find_peaks (curve);
  const IcnReading *first = peaks->len > 0 ? peaks->pdata[0] : NULL;
  JsonObject *peak = icn_json_add_object (object, "peak");
  JsonArray *ranks = icn_json_add_array (peak, "ranks");

  for (guint i = 0; i < peaks->len; i++)
    json_array_add_element (
        ranks, icn_json_new_number (((const IcnReading *) peaks->pdata[i])->numbers[ICN_TIMED_X]));
  icn_json_set_number (peak, "speedup", first != NULL ? first->numbers[ICN_TIMED_FIRST] : NAN);
  json_object_set_boolean_member (peak, "falls",
                                  first != NULL && icn_program_falls_after (curve, first));
}

void
icn_speedup_report_add (const IcnCurve *curve, JsonObject *object, IcnReport *report)
{
  const IcnExperiment experiment = curve->setup->experiment;
  g_autofree char *summary = icn_speedup_words_summary (curve);
  g_autofree char *omissions = icn_speedup_words_omissions (curve);
  g_autofree char *heading = g_strjoin ("\n", curve->label, summary, omissions, NULL);
  const char *names[ICN_TIMED_COMPLETION + 1] = { NULL };

  if (experiment == ICN_EXPERIMENT_MESSAGE_SIZE)
    {
      icn_json_set_number (object, "startup_ns", icn_program_find_startup (curve));
      icn_json_set_number (object, "top_bandwidth_mb_s", icn_program_find_top_bandwidth (curve));
    }
  else if (experiment == ICN_EXPERIMENT_OFFLOAD)
    {
      const IcnReading *first = icn_program_find_break_even (curve);

      icn_json_set_number (object, "break_even_digits",
                           first != NULL ? first->numbers[ICN_TIMED_X] : NAN);
    }
  else
    set_peak (curve, object);
  for (IcnTimed i = 0; i < ICN_TIMED_COMPLETION; i++)
    names[i] = icn_speedup_words_name (experiment, i);
  icn_report_add_paragraph (report, heading);
  icn_report_add_paragraph (report, NULL);
  icn_report_add_row (report, names);

  JsonArray *points = icn_json_add_array (object, "points");
  for (guint i = 0; i < curve->readings->len; i++)
    add_timed_point (experiment, curve->readings->pdata[i], icn_json_append_object (points),
                     report);
}
