#include "engine/tables/icn-measure-table.h"

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"

static const IcnMeasure *
parse_measure (const char *name, GError **error)
{
  static const IcnParam any = { .type = ICN_PARAM_CHOICE, .get_choice = icn_measure_get_choice };
  g_autofree char *id = icn_param_normalize (&any, name, error);
  const IcnMeasure *measure = id != NULL ? icn_measure_find (id) : NULL;

  if (measure == NULL || icn_measure_suits_table (measure))
    return measure;
  g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
               _ ("“%s” is a set of routers or links, so it cannot be a column of a table."), id);
  return NULL;
}

GPtrArray *
icn_measures_parse (const char *text, GError **error)
{
  g_autofree char *plain = icn_text_simplify (text);
  g_auto (GStrv) names = g_strsplit_set (plain, ",; ", 4 * ICN_MAX_TABLE_MEASURES);
  g_autoptr (GPtrArray) measures = g_ptr_array_new ();

  for (char **name = names; *name != NULL; name++)
    {
      if (**name == '\0')
        continue;

      const IcnMeasure *measure = parse_measure (*name, error);
      if (measure == NULL)
        return NULL;
      if (!g_ptr_array_find (measures, measure, NULL))
        g_ptr_array_add (measures, (gpointer) measure);
    }
  if (measures->len > 0)
    return g_steal_pointer (&measures);
  g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                       _ ("Name at least one measure, as in diameter,bisection."));
  return NULL;
}

IcnMeasureTable *
icn_measure_table_new (GPtrArray *measures)
{
  IcnMeasureTable *self = g_atomic_rc_box_new (IcnMeasureTable);

  *self = (IcnMeasureTable){ g_ptr_array_new (), measures, g_ptr_array_new (), NULL };
  return self;
}

IcnMeasureTable *
icn_measure_table_ref (const IcnMeasureTable *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
free_cells (const IcnMeasureTable *self, IcnMeasurement *cells)
{
  for (guint i = 0; cells != NULL && i < self->measures->len; i++)
    icn_measurement_clear (&cells[i]);
  g_free (cells);
}

static void
clear_table (gpointer data)
{
  const IcnMeasureTable *self = data;

  for (guint i = 0; i < self->rows->len; i++)
    {
      IcnTableRow *row = self->rows->pdata[i];

      free_cells (self, row->cells);
      icn_values_free (row->keys);
      g_clear_pointer (&row->scenario, icn_values_free);
      g_clear_pointer (&row->setup, icn_setup_unref);
      g_free (row->sizing);
      g_free (row->problem);
      g_free (row);
    }
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->measures);
  g_ptr_array_unref (self->keys);
  g_free (self->method);
}

void
icn_measure_table_unref (IcnMeasureTable *self)
{
  g_atomic_rc_box_release_full (self, clear_table);
}

IcnTableRow *
icn_measure_table_add_row (IcnMeasureTable *self)
{
  IcnTableRow *row = g_new0 (IcnTableRow, 1);

  row->keys = icn_values_new ();
  g_ptr_array_add (self->rows, row);
  return row;
}

gboolean
icn_measure_table_check (const IcnMeasureTable *self, const IcnSetup *setup, GError **error)
{
  for (guint i = 0; i < self->measures->len; i++)
    if (!icn_measure_check (self->measures->pdata[i], setup, error))
      return FALSE;
  return TRUE;
}

/* Returns the traffic of a row if all rows have the same pattern and load, and otherwise NULL. */
static const IcnTraffic *
find_common_traffic (const IcnMeasureTable *self)
{
  const IcnTraffic *common = NULL;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const IcnSetup *setup = icn_measure_table_get_row (self, i)->setup;

      if (setup == NULL)
        continue;
      if (setup->traffic->pattern == NULL
          || (common != NULL
              && (common->pattern != setup->traffic->pattern
                  || common->load != setup->traffic->load)))
        return NULL;
      common = setup->traffic;
    }
  return common;
}

char *
icn_measure_table_describe_conditions (const IcnMeasureTable *self)
{
  const IcnTraffic *traffic = find_common_traffic (self);
  g_autofree char *load = NULL;
  const char *pair = NULL;

  for (guint i = 0; i < self->measures->len; i++)
    {
      const IcnMeasureBasis *basis = ((const IcnMeasure *) self->measures->pdata[i])->basis;

      if (basis->result == &icn_result_run && traffic != NULL && load == NULL)
        /* Translators: the string is a traffic pattern. */
        load = g_strdup_printf (
            _ ("The measures of a single run are for the pattern “%s” at a load of %g."),
            _ (traffic->pattern->title), traffic->load);
      if (basis->kinds == ICN_RESULT_PATHS)
        pair = _ ("The pair is the first terminal and the last.");
    }
  return ICN_JOIN_SENTENCES (load, pair);
}

typedef struct
{
  const IcnMeasureTable *table;
  GCancellable *cancellable;
} Filling;

/* A row's results are dropped as soon as its cells are read, so that few are in memory at once. */
static void
measure_row (gpointer item, gpointer data)
{
  IcnTableRow *row = item;
  const Filling *filling = data;
  const GPtrArray *measures = filling->table->measures;
  g_autoptr (IcnResults) results = icn_results_new (row->setup, NULL);
  const IcnMeasureQuery query = { results,
                                  { 0, row->setup->network->n_terminals - 1, ICN_NONE, 0, 0 },
                                  .cancellable = filling->cancellable };
  IcnMeasurement *cells = g_new0 (IcnMeasurement, measures->len);

  for (guint i = 0; i < measures->len && !g_cancellable_is_cancelled (query.cancellable); i++)
    cells[i] = icn_measure_read (measures->pdata[i], &query);
  if (g_cancellable_is_cancelled (query.cancellable)
      || !g_atomic_pointer_compare_and_exchange (&row->cells, NULL, cells))
    free_cells (filling->table, cells);
}

gboolean
icn_measure_table_fill (const IcnMeasureTable *self, guint n_threads, GCancellable *cancellable)
{
  Filling filling = { self, cancellable };
  GThreadPool *pool =
      g_thread_pool_new (measure_row, &filling,
                         (gint) (n_threads > 0 ? n_threads : g_get_num_processors ()), FALSE, NULL);

  for (guint i = 0; i < self->rows->len; i++)
    {
      IcnTableRow *row = self->rows->pdata[i];

      if (row->setup != NULL && icn_table_row_get_cells (row) == NULL)
        g_thread_pool_push (pool, row, NULL);
    }
  g_thread_pool_free (pool, FALSE, TRUE);
  return !g_cancellable_is_cancelled (cancellable);
}
