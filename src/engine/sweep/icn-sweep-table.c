#include "engine/sweep/icn-sweep-table.h"

#include <math.h>

#include "engine/base/icn-text.h"

/* What is undefined leaves its cell empty. */
static void
append_number (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_c (text, ',');
  if (isfinite (number))
    g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.10g", number));
}

static void
append_row (GString *text, const IcnCurve *curve, const IcnReading *reading)
{
  const double load = reading->numbers[ICN_READ_LOAD];

  icn_text_append_cell (text, curve->label);
  g_string_append_printf (text, ",%s", icn_run_statuses[reading->status].id);
  for (guint i = 0; i < ICN_READ_BIN_START; i++)
    append_number (text, reading->numbers[i]);
  append_number (text, icn_curve_estimate_latency (curve, load));
  append_number (text, icn_curve_find_patel (curve, load));
  append_number (text, curve->theory->bound);
  append_number (text, icn_curve_find_saturation (curve));
  g_string_append_c (text, '\n');
}

gboolean
icn_sweep_table_save (const GPtrArray *curves, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new ("label,status");

  for (guint i = 0; i < ICN_READ_BIN_START; i++)
    g_string_append_printf (text, ",%s", icn_read_names[i]);
  g_string_append (text, ",md1_latency,patel_throughput,ideal_throughput,saturation\n");
  for (guint i = 0; i < curves->len; i++)
    {
      const IcnCurve *curve = curves->pdata[i];

      for (guint k = 0; k < curve->readings->len; k++)
        append_row (text, curve, curve->readings->pdata[k]);
    }
  return icn_text_save (path, text->str, text->len, error);
}
