#include "figure/charts/icn-measure-plots.h"

#include "engine/tables/icn-table-text.h"

#define MAX_TICK_CHARACTERS 56 /* of all the names under a plot's bars together */

/* How the rows are spread over a plot. */
typedef struct
{
  const IcnMeasureTable *table;
  guint axis_key;    /* the index of the key along the x axis, or ICN_NONE for bars */
  gboolean by_size;  /* the x axis is the number of terminals */
  gboolean *on_axis; /* for each key, whether the x axis stands for it */
  gboolean logarithmic;
} Plan;

static const IcnParam *
get_key (const Plan *self, guint index)
{
  return self->table->keys->pdata[index];
}

/* Returns NAN if the row has no place on the x axis. */
static double
find_x (const Plan *self, const IcnTableRow *row)
{
  if (self->by_size)
    return row->setup != NULL ? (double) row->setup->network->n_terminals : NAN;

  const char *text = icn_values_lookup (row->keys, get_key (self, self->axis_key)->key);
  char *end = NULL;
  const double x = g_ascii_strtod (text != NULL ? text : "", &end);

  return text != NULL && end != text && *end == '\0' ? x : NAN;
}

/* Whether every row has a place on the axis that no other row of its line has. */
static gboolean
spreads_rows (const Plan *self)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->table->rows->len; i++)
    {
      const IcnTableRow *row = icn_measure_table_get_row (self->table, i);
      g_autofree char *line = icn_measure_table_name_row (self->table, row, self->on_axis);

      if (isnan (find_x (self, row))
          || !g_hash_table_add (places, g_strdup_printf ("%s %a", line, find_x (self, row))))
        return FALSE;
    }
  return TRUE;
}

static gboolean
try_axis (Plan *self, guint index)
{
  const IcnParam *param = get_key (self, index);
  const IcnTableRow *first = icn_measure_table_get_row (self->table, 0);
  gboolean differs = FALSE;

  self->axis_key = index;
  self->by_size = param->sets_size;
  for (guint i = 0; i < self->table->keys->len; i++)
    self->on_axis[i] = i == index || (self->by_size && get_key (self, i)->sets_size);
  for (guint i = 1; i < self->table->rows->len; i++)
    differs |= find_x (self, icn_measure_table_get_row (self->table, i)) != find_x (self, first);
  return differs && spreads_rows (self);
}

static void
choose_axis (Plan *self)
{
  for (guint i = self->table->keys->len; i-- > 0;)
    if (try_axis (self, i))
      return;
  self->axis_key = ICN_NONE;
}

static IcnDatum
make_datum (const Plan *self, guint index, guint column, double x)
{
  const IcnMeasurement *cells =
      icn_table_row_get_cells (icn_measure_table_get_row (self->table, index));
  const IcnMeasurement *cell = cells != NULL ? &cells[column] : &(IcnMeasurement){ .number = NAN };

  return (IcnDatum){ .x = x,
                     .y = cell->number,
                     .hollow =
                         !isnan (cell->number) && (cell->is_upper_bound || cell->caveat != NULL),
                     .target = { ICN_TARGET_DATUM, column, index } };
}

static gint
compare_x (gconstpointer a, gconstpointer b)
{
  return (((const IcnDatum *) a)->x > ((const IcnDatum *) b)->x)
         - (((const IcnDatum *) a)->x < ((const IcnDatum *) b)->x);
}

static IcnTrace *
find_line (IcnPlot *plot, const char *name)
{
  const char *label = name[0] != '\0' ? name : NULL;

  for (guint i = 0; i < plot->traces->len; i++)
    if (g_strcmp0 (((const IcnTrace *) plot->traces->pdata[i])->label, label) == 0)
      return plot->traces->pdata[i];
  return icn_plot_add_trace (plot, ICN_TRACE_LINE, label, icn_look_of_series (plot->traces->len));
}

static void
add_lines (const Plan *self, guint column, IcnPlot *plot)
{
  const IcnParam *key = get_key (self, self->axis_key);
  gboolean has_hollow = FALSE;
  gboolean x_is_positive = TRUE;

  for (guint i = 0; i < self->table->rows->len; i++)
    {
      const IcnTableRow *row = icn_measure_table_get_row (self->table, i);
      g_autofree char *name = icn_measure_table_name_row (self->table, row, self->on_axis);
      const IcnDatum datum = make_datum (self, i, column, find_x (self, row));

      icn_trace_add (find_line (plot, name), datum);
      has_hollow |= datum.hollow;
      x_is_positive &= datum.x > 0;
      plot->axes[ICN_AXIS_Y].logarithmic &= !(datum.y <= 0);
    }
  for (guint i = 0; i < plot->traces->len; i++)
    g_array_sort (((IcnTrace *) plot->traces->pdata[i])->data, compare_x);
  if (has_hollow)
    icn_plot_add_trace (
        plot, ICN_TRACE_LINE, _ ("See the note on this value"),
        (IcnLook){ .ink = ICN_INK_DIM_TEXT, .marker = ICN_MARKER_CIRCLE, .hollow = TRUE });
  plot->axes[ICN_AXIS_X].whole = self->by_size || key->type == ICN_PARAM_INTEGER;
  plot->axes[ICN_AXIS_X].logarithmic = self->logarithmic && x_is_positive;
}

/* The one bar of a table with no keys is named by the figure's title. */
static char *
name_bar (const Plan *self, guint index)
{
  if (self->table->keys->len == 0)
    return g_strdup ("");
  return icn_measure_table_name_row (self->table, icn_measure_table_get_row (self->table, index),
                                     NULL);
}

static gboolean
names_fit_under_bars (const Plan *self)
{
  for (guint i = 0; i < self->table->rows->len; i++)
    {
      g_autofree char *name = name_bar (self, i);

      if (g_utf8_strlen (name, -1) * self->table->rows->len > MAX_TICK_CHARACTERS)
        return FALSE;
    }
  return TRUE;
}

/* Long names go in the legend, and the bars are then numbered. */
static void
add_bars (const Plan *self, guint column, IcnPlot *plot)
{
  const gboolean named = names_fit_under_bars (self);
  gboolean has_hatching = FALSE;

  for (guint i = 0; i < self->table->rows->len; i++)
    {
      g_autofree char *name = name_bar (self, i);
      g_autofree char *label = named ? NULL : g_strdup_printf ("%u  %s", i + 1, name);
      const IcnDatum datum = make_datum (self, i, column, i);
      const IcnInk ink = icn_look_of_series (i).ink;

      icn_plot_add_trace (plot, ICN_TRACE_BARS, label, (IcnLook){ .ink = ink });

      IcnTrace *bar = icn_plot_add_trace (plot, ICN_TRACE_BARS, NULL,
                                          (IcnLook){ .ink = ink, .hatched = datum.hollow });

      /* A bar stands on those with its index in earlier traces, so each gets an index of its own.
       */
      for (guint k = 0; k < i; k++)
        icn_trace_add (bar, (IcnDatum){ .x = k });
      icn_trace_add (bar, datum);
      has_hatching |= datum.hollow;
      g_ptr_array_add (plot->axes[ICN_AXIS_X].categories,
                       named ? g_strdup (name) : g_strdup_printf ("%u", i + 1));
    }
  if (has_hatching)
    icn_plot_add_trace (plot, ICN_TRACE_BARS, _ ("See the note on this value"),
                        (IcnLook){ .ink = ICN_INK_DIM_TEXT, .hatched = TRUE });
}

/* An axis borrows its title, so this one is interned. */
static const char *
name_x_axis (const Plan *self)
{
  if (self->axis_key == ICN_NONE)
    return "";
  if (self->by_size)
    return _ ("Terminals");

  const IcnParam *key = get_key (self, self->axis_key);
  g_autofree char *title = key->unit != NULL
                               ? g_strdup_printf (C_ ("a quantity and its unit", "%s, in %s"),
                                                  _ (key->label), _ (key->unit))
                               : g_strdup (_ (key->label));
  return g_intern_string (title);
}

GPtrArray *
icn_measure_plots_new (const IcnMeasureTable *table, gboolean logarithmic)
{
  GPtrArray *plots = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_plot_free);
  g_autofree gboolean *on_axis = g_new0 (gboolean, table->keys->len);
  Plan plan = { table, .on_axis = on_axis, .logarithmic = logarithmic };

  choose_axis (&plan);
  for (guint i = 0; i < table->measures->len; i++)
    {
      const IcnMeasure *measure = table->measures->pdata[i];

      /* The terminals against the terminals would say nothing. */
      if (!icn_measure_is_number (measure)
          || (plan.axis_key != ICN_NONE && plan.by_size && table->measures->len > 1
              && measure == icn_measure_find ("terminals")))
        continue;

      IcnPlot *plot = icn_plot_new (name_x_axis (&plan), _ (measure->title));
      plot->note = measure->unit != NULL ? g_strdup (_ (measure->unit)) : NULL;
      plot->axes[ICN_AXIS_Y].whole = measure->kind == ICN_MEASURE_WHOLE;
      plot->axes[ICN_AXIS_Y].logarithmic = logarithmic && plan.axis_key != ICN_NONE;
      if (plan.axis_key != ICN_NONE)
        add_lines (&plan, i, plot);
      else
        add_bars (&plan, i, plot);
      g_ptr_array_add (plots, plot);
    }
  return plots;
}

gboolean
icn_measure_plots_check (const IcnMeasureTable *table, GError **error)
{
  for (guint i = 0; i < table->measures->len; i++)
    if (icn_measure_is_number (table->measures->pdata[i]))
      return TRUE;
  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("None of these measures is a number, so there is nothing to plot."));
}

char *
icn_measure_plots_explain (const IcnMeasureTable *table, IcnTarget target)
{
  const IcnTableRow *row = target.kind == ICN_TARGET_DATUM && target.id < table->rows->len
                               ? table->rows->pdata[target.id]
                               : NULL;

  if (row == NULL || target.flit >= table->measures->len || icn_table_row_get_cells (row) == NULL)
    return NULL;

  const IcnMeasure *measure = table->measures->pdata[target.flit];
  const IcnMeasurement *cell = &icn_table_row_get_cells (row)[target.flit];
  g_autofree char *name = icn_measure_table_name_row (table, row, NULL);
  g_autofree char *heading = icn_measure_make_heading (measure);
  g_autofree char *value = icn_measure_format (measure, cell);
  g_autofree char *line = g_strconcat (heading, ": ", value, NULL);
  g_autofree char *note = icn_measurement_make_note (cell);

  return g_strjoin ("\n", name, line, note, NULL);
}
