#include "session/rows/icn-measure-rows.h"

#include <math.h>

#include "engine/scenario/icn-refusal.h"

GVariant *
icn_data_measurement (const IcnMeasure *measure, const IcnMeasurement *measurement)
{
  if (measure->kind != ICN_MEASURE_WORD || isnan (measurement->number))
    return icn_data_number (measurement->number);
  if (g_str_equal (measure->words[0].id, "false"))
    return icn_data_boolean (measurement->number != 0);
  return icn_data_string (measure->words[(guint) measurement->number].id);
}

static gboolean
is_shown (const IcnMeasure *measure, const IcnMeasurement *measurement, const IcnSetup *setup)
{
  if (measure->listing == ICN_LISTED_IF_POSITIVE)
    return measurement->number > 0;
  return !icn_setup_refuses (setup, measure->basis->kinds) || measurement->explanation != NULL;
}

/* A plain count needs no definition beside it, so that is left to its tooltip. */
static char *
make_subtitle (const IcnMeasure *measure, const IcnMeasurement *measurement)
{
  if (measure->unit == NULL && measure->explain == NULL)
    return NULL;

  g_autofree char *meaning = icn_measure_make_definition (measure);
  return g_strjoin ("\n", meaning, measurement->explanation, NULL);
}

/* Returns the caveat, or NULL. */
static char *
add_row (IcnRows *self, const char *prefix, const IcnMeasure *measure, const IcnMeasureQuery *query)
{
  g_auto (IcnMeasurement) measurement = icn_measure_read (measure, query);
  g_autofree char *field = icn_measure_make_field (measure);
  g_autofree char *id = g_strconcat (prefix, field, NULL);
  g_autofree char *subtitle = make_subtitle (measure, &measurement);
  g_autofree char *value = icn_measure_format (measure, &measurement);
  const gboolean shown = is_shown (measure, &measurement, icn_query_get_setup (query));

  ICN_ROWS_ADD (self, .kind = shown ? ICN_ROW_ITEM : ICN_ROW_FIELD, .id = id,
                .data = icn_data_measurement (measure, &measurement), .title = _ (measure->title),
                .subtitle = subtitle, .value = value,
                .tooltip = subtitle == NULL ? _ (measure->meaning) : NULL);
  return g_steal_pointer (&measurement.caveat);
}

void
icn_rows_add_measure (IcnRows *self, const char *prefix, const IcnMeasure *measure,
                      const IcnMeasureQuery *query)
{
  icn_rows_take_note (self, add_row (self, prefix, measure, query));
}

void
icn_rows_add_topic (IcnRows *self, const char *prefix, const IcnTopic *topic,
                    const IcnMeasureQuery *query)
{
  g_autoptr (GPtrArray) caveats = g_ptr_array_new_with_free_func (g_free);

  for (const IcnMeasure *measure = topic->measures; measure < topic->measures + topic->n_measures;
       measure++)
    {
      g_autofree char *caveat =
          measure->listing != ICN_LISTED_NEVER ? add_row (self, prefix, measure, query) : NULL;

      if (caveat != NULL && !g_ptr_array_find_with_equal_func (caveats, caveat, g_str_equal, NULL))
        g_ptr_array_add (caveats, g_steal_pointer (&caveat));
    }
  for (guint i = 0; i < caveats->len; i++)
    icn_rows_add_note (self, caveats->pdata[i]);
}
