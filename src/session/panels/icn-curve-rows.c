#include "session/panels/icn-curve-rows.h"

#include "engine/results/icn-measure.h"
#include "figure/words/icn-sweep-words.h"

static void
add_bound (IcnRows *rows, const IcnCurve *curve, const IcnCurveFigure *figure)
{
  const IcnMeasure *measure = icn_measure_find ("ideal-throughput");
  g_autofree char *value =
      icn_measure_format (measure, &(IcnMeasurement){ .number = figure->find (curve) });
  g_autofree char *explanation = icn_ideal_throughput_explain (curve->setup, curve->theory->loads);
  g_autofree char *bottleneck = icn_sweep_words_bottleneck (curve->setup, curve->theory->loads);

  ICN_ROWS_ADD (rows, .id = figure->name, .data = icn_data_number (figure->find (curve)),
                .title = _ (measure->title),
                .subtitle = bottleneck != NULL ? bottleneck : explanation, .value = value,
                .tooltip = _ (measure->meaning));
  if (bottleneck != NULL)
    ICN_ROWS_ADD_BUTTON (rows, _ ("Show the bottleneck"), "win.watch-bottleneck");
}

static void
add_figure (IcnRows *rows, const IcnCurve *curve, const IcnCurveFigure *figure)
{
  g_autofree char *value = icn_sweep_words_figure (curve, figure);

  ICN_ROWS_ADD (rows, .kind = figure->title != NULL ? ICN_ROW_ITEM : ICN_ROW_FIELD,
                .id = figure->name, .data = icn_data_number (figure->find (curve)),
                .title = figure->title != NULL ? _ (figure->title) : NULL, .value = value);
}

static void
add_fields (IcnRows *rows, const IcnCurve *curve)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  curve->setup->experiment->add_fields (curve, &builder);

  g_autoptr (GVariant) fields = g_variant_ref_sink (g_variant_builder_end (&builder));
  GVariantIter iter;
  const char *name = NULL;
  GVariant *data = NULL;

  g_variant_iter_init (&iter, fields);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &data))
    icn_rows_add_field (rows, name, data);
}

void
icn_curve_rows_add_summary (IcnRows *rows, const IcnCurve *curve)
{
  const IcnExperimentKind *experiment = curve->setup->experiment;
  const IcnCurveFigure *figure = NULL;

  for (guint i = 0; (figure = icn_experiment_get_figure (experiment, i)) != NULL; i++)
    if (figure->is_bound)
      add_bound (rows, curve, figure);
    else
      add_figure (rows, curve, figure);
  if (experiment->add_fields != NULL)
    add_fields (rows, curve);
  icn_rows_take_note (rows, icn_sweep_words_omissions (curve));
}
