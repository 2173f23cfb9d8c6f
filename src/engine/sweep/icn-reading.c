#include "engine/sweep/icn-reading.h"

#include <math.h>
#include <string.h>

#define LINE_TYPE "(uaad)" /* the status; the numbers, and then each series */

const IcnChoice icn_run_statuses[] = {
  [ICN_RUN_FINISHED] = { "finished", N_ ("Finished") },
  [ICN_RUN_SATURATED] = { "saturated", N_ ("Saturated") },
  [ICN_RUN_DEADLOCKED] = { "deadlocked", N_ ("Deadlocked") },
};

const char *
icn_reading_name_status (const IcnReading *self)
{
  return self->omission != NULL ? "omitted" : icn_run_statuses[self->status].id;
}

IcnReading *
icn_reading_new (IcnRunStatus status)
{
  IcnReading *self = g_atomic_rc_box_new0 (IcnReading);

  self->status = status;
  for (guint i = 0; i < ICN_N_NUMBERS; i++)
    self->numbers[i] = NAN;
  for (guint i = 0; i < ICN_N_SERIES; i++)
    self->series[i] = g_array_new (FALSE, TRUE, sizeof (double));
  return self;
}

IcnReading *
icn_reading_ref (const IcnReading *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_reading (gpointer self)
{
  g_free (((IcnReading *) self)->omission);
  for (guint i = 0; i < ICN_N_SERIES; i++)
    g_array_unref (((IcnReading *) self)->series[i]);
}

void
icn_reading_unref (IcnReading *self)
{
  g_atomic_rc_box_release_full (self, clear_reading);
}

static GVariant *
pack (gconstpointer numbers, guint count)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, numbers, count, sizeof (double));
}

char *
icn_reading_print (const IcnReading *self)
{
  GVariant *rows[1 + ICN_N_SERIES] = { pack (self->numbers, ICN_N_NUMBERS) };

  for (guint i = 0; i < ICN_N_SERIES; i++)
    rows[1 + i] = pack (self->series[i]->data, self->series[i]->len);

  g_autoptr (GVariant) line = g_variant_ref_sink (g_variant_new (
      "(u@aad)", self->status, g_variant_new_array (NULL, rows, G_N_ELEMENTS (rows))));
  return g_variant_print (line, FALSE);
}

IcnReading *
icn_reading_parse (const char *line)
{
  g_autoptr (GVariant) whole = g_variant_parse (G_VARIANT_TYPE (LINE_TYPE), line, NULL, NULL, NULL);
  g_autoptr (GVariant) rows = NULL;
  guint32 status = 0;

  if (whole != NULL)
    g_variant_get (whole, "(u@aad)", &status, &rows);
  if (whole == NULL || status > ICN_RUN_DEADLOCKED
      || g_variant_n_children (rows) != 1 + ICN_N_SERIES)
    return NULL;

  g_autoptr (IcnReading) self = icn_reading_new (status);
  for (guint i = 0; i <= ICN_N_SERIES; i++)
    {
      g_autoptr (GVariant) row = g_variant_get_child_value (rows, i);
      gsize count = 0;
      const double *numbers = g_variant_get_fixed_array (row, &count, sizeof (double));

      if (i > 0)
        g_array_append_vals (self->series[i - 1], numbers, (guint) count);
      else if (count == ICN_N_NUMBERS)
        memcpy (self->numbers, numbers, sizeof self->numbers);
      else
        return NULL;
    }
  return g_steal_pointer (&self);
}

guint32
icn_round_up_to_step (double least)
{
  guint32 power = 1;

  while (5.0 * power < least && power < ICN_MAX_CYCLES)
    power *= 10;
  return power * (power >= least ? 1 : 2.0 * power >= least ? 2 : 5);
}
