/* The Measures view: the scenario's measures, plotted against the keys that it varies. */
#include "engine/base/icn-language.h"
#include "engine/tables/icn-key-sweep.h"
#include "engine/tables/icn-table-text.h"
#include "figure/charts/icn-measure-plots.h"
#include "figure/charts/icn-plot-view.h"
#include "figure/scene/icn-paragraph.h"

#define MAX_CAPTION_NOTES 4

/* Returns NULL if the scenario's table cannot be built. */
static const IcnMeasureTable *
get_table (const IcnFigureRequest *request)
{
  if (request->charts.table != NULL)
    return request->charts.table;

  const IcnKeySweep *sweep = icn_results_peek (request->results, &icn_result_measured_key_sweep);
  return sweep != NULL ? sweep->table : NULL;
}

static gboolean
read_keys (IcnViewState *state, const IcnSetup *setup, const IcnValues *keys, GError **error)
{
  g_autoptr (IcnMeasureTable) table = icn_key_sweep_new (setup->values, setup, error);

  state->logarithmic = icn_values_get_boolean (keys, &icn_param_log);
  return table != NULL && icn_measure_plots_check (table, error);
}

static void
spell_keys (const IcnViewState *state, const IcnSetup *setup, IcnValues *keys)
{
  icn_values_set (keys, icn_param_log.key, state->logarithmic ? "true" : NULL);
}

static GPtrArray *
make_plots (const IcnFigureRequest *request)
{
  return get_table (request) != NULL
             ? icn_measure_plots_new (get_table (request), request->state.logarithmic)
             : g_ptr_array_new ();
}

static void
draw_message (const char *text, const IcnViewport *viewport, IcnScene *scene)
{
  icn_scene_add_paragraph (scene, icn_box_centre (icn_viewport_get_page (viewport)), text,
                           &(IcnFont){ .size = 14, .ink = ICN_INK_DIM_TEXT },
                           0.7 * viewport->width);
}

static void
draw (const IcnFigureRequest *request, const IcnViewport *viewport, IcnScene *scene)
{
  const IcnMeasureTable *table = get_table (request);
  g_autoptr (GPtrArray) plots = make_plots (request);
  g_autoptr (GError) error = NULL;

  if (table != NULL && table->keys->len == 0)
    draw_message (
        _ ("To draw a chart, click Add beside Vary, choose a key such as the size, and tick its values."),
        viewport, scene);
  else if (table != NULL && !icn_measure_plots_check (table, &error))
    draw_message (error->message, viewport, scene);
  else
    icn_plot_view_draw (plots, viewport, scene);
}

static IcnBox
draw_figure (const IcnFigureRequest *request, IcnScene *scene)
{
  g_autoptr (GPtrArray) plots = make_plots (request);

  return icn_plot_view_draw_figure (plots, request, scene);
}

static char *
explain (const IcnFigureRequest *request, IcnTarget target)
{
  return get_table (request) != NULL ? icn_measure_plots_explain (get_table (request), target)
                                     : NULL;
}

/* Rows of different networks have no one title. */
static char *
make_title (const IcnFigureRequest *request)
{
  const IcnMeasureTable *table = get_table (request);
  g_autofree char *title = NULL;

  for (guint i = 0; table != NULL && i < table->rows->len; i++)
    {
      const IcnSetup *setup = icn_measure_table_get_row (table, i)->setup;
      g_autofree char *own = setup != NULL ? icn_setup_make_title (setup) : NULL;

      if (i > 0 && g_strcmp0 (title, own) != 0)
        return g_strdup (_ ("Comparison of networks"));
      if (i == 0)
        title = g_steal_pointer (&own);
    }
  return title != NULL ? g_steal_pointer (&title) : g_strdup (_ ("Measures"));
}

/* Returns the distinct notes on the plotted values, each after the title of its measure. */
static GPtrArray *
list_notes (const IcnMeasureTable *table)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < table->rows->len * table->measures->len; i++)
    {
      const IcnMeasure *measure = table->measures->pdata[i / table->rows->len];
      const IcnMeasurement *cells =
          icn_table_row_get_cells (table->rows->pdata[i % table->rows->len]);
      g_autofree char *note = cells != NULL && icn_measure_is_number (measure)
                                  ? icn_measurement_make_note (&cells[i / table->rows->len])
                                  : NULL;
      /* Translators: the title of a measure, and a sentence. */
      g_autofree char *line = note != NULL ? g_strdup_printf (_ ("Note on some values of “%s”: %s"),
                                                              _ (measure->title), note)
                                           : NULL;

      if (line != NULL && !g_ptr_array_find_with_equal_func (notes, line, g_str_equal, NULL))
        g_ptr_array_add (notes, g_steal_pointer (&line));
    }
  return notes;
}

static char *
make_caption (const IcnFigureRequest *request)
{
  const IcnMeasureTable *table = get_table (request);

  if (table == NULL)
    return g_strdup ("");

  g_autoptr (GPtrArray) notes = list_notes (table);
  const char *more = notes->len > MAX_CAPTION_NOTES ? _ ("The table has more notes.") : NULL;
  g_autofree char *listed =
      icn_language_join ((const char *const *) notes->pdata, MIN (notes->len, MAX_CAPTION_NOTES));

  return ICN_JOIN_SENTENCES (table->method, listed, more);
}

const IcnViewKind icn_view_measures = {
  .id = "measures",
  .title = N_ ("Measures"),
  .tab = &icn_view_charts,
  .needs = (const IcnResultType *const[]){ &icn_result_measured_key_sweep, NULL },
  .waiting = N_ ("Measuring…"),
  .params = (const IcnParam *const[]){ &icn_param_log, NULL },
  .read_keys = read_keys,
  .spell_keys = spell_keys,
  .fit = icn_plot_view_fit,
  .get_max_scale = icn_plot_view_get_max_scale,
  .draw = draw,
  .draw_figure = draw_figure,
  .explain = explain,
  .figure_title = make_title,
  .caption = make_caption,
};
