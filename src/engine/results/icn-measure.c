#include "engine/results/icn-measure.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "engine/scenario/icn-refusal.h"

static const IcnTopic *const topics[] = {
  &icn_topic_network,   &icn_topic_routing,     &icn_topic_run,
  &icn_topic_usage,     &icn_topic_program,     &icn_topic_sweep,
  &icn_topic_placement, &icn_topic_permutation, &icn_topic_focus,
};

const IcnChoice icn_measure_booleans[] = { { "false", N_ ("no") },
                                           { "true", N_ ("yes") },
                                           { NULL, NULL } };

const IcnTopic *
icn_topic_get (guint index)
{
  return index < G_N_ELEMENTS (topics) ? topics[index] : NULL;
}

const IcnMeasure *
icn_measure_get (guint index)
{
  for (guint i = 0; i < G_N_ELEMENTS (topics); index -= topics[i++]->n_measures)
    if (index < topics[i]->n_measures)
      return &topics[i]->measures[index];
  return NULL;
}

const IcnMeasure *
icn_measure_find (const char *id)
{
  guint index = 0;

  while (icn_measure_get (index) != NULL && !g_str_equal (icn_measure_get (index)->id, id))
    index++;
  return icn_measure_get (index);
}

IcnChoice
icn_measure_get_choice (guint index)
{
  const IcnMeasure *measure = icn_measure_get (index);

  return measure != NULL ? (IcnChoice){ measure->id, measure->title } : (IcnChoice){ NULL, NULL };
}

gboolean
icn_measure_check (const IcnMeasure *self, const IcnSetup *setup, GError **error)
{
  return icn_setup_check_results (setup, self->basis->kinds, error);
}

static char *
make_caveat (const IcnMeasure *self, const IcnMeasureQuery *query, double lost_share)
{
  if (lost_share == 0)
    return self->qualify != NULL ? self->qualify (query) : NULL;

  g_autofree char *remark = self->qualify != NULL ? self->qualify (query) : NULL;
  g_autofree char *share = icn_number_words_share (lost_share);
  g_autofree char *losses = g_strdup_printf (
      _ ("%s of the packets are lost or have no route, and are not counted."), share);

  return ICN_JOIN_SENTENCES (remark, losses);
}

IcnMeasurement
icn_measure_read (const IcnMeasure *self, const IcnMeasureQuery *query)
{
  IcnMeasurement measurement = { .number = NAN };

  if (self->explain != NULL)
    measurement.explanation = self->explain (query, self->detail);
  if (self->get == NULL || icn_setup_refuses (icn_query_get_setup (query), self->basis->kinds))
    return measurement;
  measurement.number = self->get (query, self->detail);
  measurement.is_upper_bound = self->is_bound != NULL && self->is_bound (query, self->detail);
  if (self->basis->find_lost_share != NULL && self->losses != ICN_LOSSES_COUNTED)
    measurement.lost_share = self->basis->find_lost_share (query);
  measurement.caveat = make_caveat (self, query, measurement.lost_share);
  return measurement;
}

void
icn_measurement_clear (IcnMeasurement *self)
{
  g_clear_pointer (&self->explanation, g_free);
  g_clear_pointer (&self->caveat, g_free);
}

char *
icn_measure_format (const IcnMeasure *self, const IcnMeasurement *measurement)
{
  const double number = measurement->number;

  if (self->kind == ICN_MEASURE_WORD && !isnan (number))
    return g_strdup (_ (self->words[(guint) number].title));

  /* A small number gets more decimals, so that it keeps its significant digits. */
  const gboolean is_small = number != 0 && fabs (number) < pow (10, 1 - self->decimals);

  if (!isfinite (number) || fabs (number) >= 1e15)
    return icn_number_words_decimal (number, 0);
  return g_strdup_printf ("%s%.*f", measurement->is_upper_bound ? "≤ " : "",
                          is_small ? 2 * self->decimals : self->decimals, number);
}

char *
icn_heading_with_unit (const char *title, const char *unit)
{
  if (unit == NULL)
    return g_strdup (_ (title));
  return g_strdup_printf (C_ ("a measure and its unit", "%s (%s)"), _ (title), _ (unit));
}

char *
icn_measure_make_heading (const IcnMeasure *self)
{
  return icn_heading_with_unit (self->title, self->unit);
}

char *
icn_measure_make_definition (const IcnMeasure *self)
{
  if (self->unit == NULL)
    return g_strdup (_ (self->meaning));
  return g_strdup_printf (C_ ("a quantity and its unit", "%s, in %s"), _ (self->meaning),
                          _ (self->unit));
}

char *
icn_measure_make_field (const IcnMeasure *self)
{
  return g_strdelimit (g_strdup (self->field != NULL ? self->field : self->id), "-", '_');
}

void
icn_measure_add_place (GArray *places, guint32 place)
{
  for (guint i = 0; i < places->len; i++)
    if (g_array_index (places, guint32, i) == place)
      return;
  g_array_append_val (places, place);
}

const IcnRun *
icn_query_get_run (const IcnMeasureQuery *query)
{
  const IcnFinishedRun *finished = icn_query_get (query, &icn_result_run);

  return finished != NULL ? finished->run : NULL;
}

const IcnSim *
icn_query_get_sim (const IcnMeasureQuery *query)
{
  if (query->sim != NULL)
    return query->sim;

  const IcnRun *run = icn_query_get_run (query);
  return run != NULL ? run->sim : NULL;
}

double
icn_query_find_lost_share (const IcnMeasureQuery *query)
{
  const IcnSim *sim = icn_query_get_sim (query);
  const IcnTally *total = sim != NULL ? icn_sim_get_total (sim) : &(IcnTally){ 0 };

  return (double) icn_tally_count_lost (total) / (double) MAX (total->created, 1);
}
