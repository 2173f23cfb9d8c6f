#include "engine/sweep/icn-sweep-table.h"

#include <math.h>

#include "engine/base/icn-text.h"
#include "engine/sweep/icn-experiment-kind.h"

/* An undefined number leaves its cell empty. */
static void
append_number (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_c (text, ',');
  if (isfinite (number))
    g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.10g", number));
}

static void
append_heading (GString *text, const IcnExperimentKind *experiment)
{
  const IcnCurveFigure *figure = NULL;

  g_string_append (text, "label,status");
  for (const IcnPointColumn *column = experiment->columns; column->name != NULL; column++)
    if (!column->json_only)
      g_string_append_printf (text, ",%s", column->name);
  for (guint i = 0; (figure = icn_experiment_get_figure (experiment, i)) != NULL; i++)
    if (figure->in_csv)
      g_string_append_printf (text, ",%s", figure->name);
  g_string_append_c (text, '\n');
}

static void
append_row (GString *text, const IcnCurve *curve, const IcnReading *reading)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;
  const IcnCurveFigure *figure = NULL;

  icn_text_append_cell (text, curve->label);
  g_string_append_printf (text, ",%s", icn_reading_name_status (reading));
  for (guint i = 0; experiment->columns[i].name != NULL; i++)
    if (!experiment->columns[i].json_only)
      append_number (text, icn_curve_read (curve, reading, i));
  for (guint i = 0; (figure = icn_experiment_get_figure (experiment, i)) != NULL; i++)
    if (figure->in_csv)
      append_number (text, figure->find (curve));
  g_string_append_c (text, '\n');
}

gboolean
icn_sweep_table_save (const GPtrArray *curves, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_heading (text, curves->len > 0 ? ((const IcnCurve *) curves->pdata[0])->setup->experiment
                                        : icn_experiment_get_kind (0));
  for (guint i = 0; i < curves->len; i++)
    {
      const IcnCurve *curve = curves->pdata[i];

      for (guint k = 0; k < curve->readings->len; k++)
        append_row (text, curve, icn_curve_get_reading (curve, k));
    }
  return icn_text_save (path, text->str, text->len, error);
}
