#include "engine/sweep/icn-sweep-table.h"

#include <math.h>

#include "engine/base/icn-text.h"
#include "engine/sweep/icn-program-curve.h"

/* What is undefined leaves its cell empty. */
static void
append_number (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_c (text, ',');
  if (isfinite (number))
    g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.10g", number));
}

static guint
count_columns (IcnExperiment experiment)
{
  return experiment == ICN_EXPERIMENT_LOAD ? (guint) ICN_READ_BIN_START : (guint) ICN_N_TIMED;
}

static void
append_row (GString *text, const IcnCurve *curve, const IcnReading *reading)
{
  const double load = reading->numbers[ICN_READ_LOAD];

  icn_text_append_cell (text, curve->label);
  g_string_append_printf (text, ",%s", icn_reading_name_status (reading));
  for (guint i = 0; i < count_columns (curve->setup->experiment); i++)
    append_number (text, reading->numbers[i]);
  if (curve->setup->experiment == ICN_EXPERIMENT_LOAD)
    {
      append_number (text, icn_curve_estimate_latency (curve, load));
      append_number (text, icn_curve_find_patel (curve, load));
      append_number (text, curve->theory->bound);
      append_number (text, icn_curve_find_saturation (curve));
    }
  g_string_append_c (text, '\n');
}

gboolean
icn_sweep_table_save (const GPtrArray *curves, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new ("label,status");
  const IcnExperiment experiment = curves->len > 0
                                       ? ((const IcnCurve *) curves->pdata[0])->setup->experiment
                                       : ICN_EXPERIMENT_LOAD;
  const gboolean loads = experiment == ICN_EXPERIMENT_LOAD;

  for (guint i = 0; i < count_columns (experiment); i++)
    g_string_append_printf (text, ",%s",
                            (loads ? icn_read_names : icn_program_get_names (experiment))[i]);
  g_string_append (text,
                   loads ? ",md1_latency,patel_throughput,ideal_throughput,saturation\n" : "\n");
  for (guint i = 0; i < curves->len; i++)
    {
      const IcnCurve *curve = curves->pdata[i];

      for (guint k = 0; k < curve->readings->len; k++)
        append_row (text, curve, curve->readings->pdata[k]);
    }
  return icn_text_save (path, text->str, text->len, error);
}
