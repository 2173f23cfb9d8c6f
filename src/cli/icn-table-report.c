#include "cli/icn-table-report.h"

#include "cli/icn-figure-output.h"
#include "engine/tables/icn-key-sweep.h"
#include "engine/tables/icn-table-text.h"
#include "figure/charts/icn-measure-plots.h"
#include "figure/page/icn-figure.h"
#include "session/rows/icn-measure-rows.h"

#define HEADING_CHARACTERS 11 /* to which the words of a column's heading are wrapped */

static GPtrArray *
wrap_heading (const char *heading)
{
  g_auto (GStrv) words = g_strsplit (heading, " ", -1);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (char **word = words; *word != NULL; word++)
    {
      char *last = lines->len > 0 ? lines->pdata[lines->len - 1] : NULL;

      if (last == NULL || **word == '('
          || g_utf8_strlen (last, -1) + 1 + g_utf8_strlen (*word, -1) > HEADING_CHARACTERS)
        g_ptr_array_add (lines, g_strdup (*word));
      else
        {
          lines->pdata[lines->len - 1] = g_strconcat (last, " ", *word, NULL);
          g_free (last);
        }
    }
  return lines;
}

static void
add_headings (const IcnMeasureTable *table, IcnReport *report)
{
  g_auto (GStrv) headings = icn_measure_table_list_headings (table, FALSE);
  g_autoptr (GPtrArray) columns =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  guint n_lines = 0;

  for (guint i = 0; headings[i] != NULL; i++)
    {
      g_ptr_array_add (columns, wrap_heading (headings[i]));
      n_lines = MAX (n_lines, ((const GPtrArray *) columns->pdata[i])->len);
    }
  for (guint line = 0; line < n_lines; line++)
    {
      g_autofree const char **cells = g_new0 (const char *, columns->len + 1);

      for (guint i = 0; i < columns->len; i++)
        {
          const GPtrArray *lines = columns->pdata[i];

          cells[i] = line < lines->len ? lines->pdata[line] : "";
        }
      icn_report_add_row (report, cells);
    }
}

/* They would make the table too wide for a terminal, so they go under it. */
static void
add_sizings (const IcnMeasureTable *table, IcnReport *report)
{
  const char *heading = _ ("The sizes of the networks:");

  for (guint i = 0; i < table->rows->len; i++)
    {
      const IcnTableRow *row = icn_measure_table_get_row (table, i);
      g_autofree char *name = icn_measure_table_name_row (table, row, NULL);

      if (row->sizing != NULL && heading != NULL)
        icn_report_add_paragraph (report, g_steal_pointer (&heading));
      if (row->sizing != NULL)
        ICN_REPORT_ROW (report, "", name, row->sizing);
    }
}

static void
add_text (const IcnMeasureTable *table, IcnReport *report)
{
  g_autoptr (GPtrArray) notes = icn_measure_table_list_notes (table);
  g_autofree char *footnotes = icn_measure_table_make_footnotes (table, notes);

  add_headings (table, report);
  for (guint i = 0; i < table->rows->len; i++)
    {
      g_auto (GStrv) cells =
          icn_measure_table_list_cells (table, table->rows->pdata[i], FALSE, notes);

      icn_report_add_row (report, (const char *const *) cells);
    }
  add_sizings (table, report);
  if (footnotes[0] != '\0')
    icn_report_add_paragraph (report, footnotes);
}

static void
add_measures (const IcnMeasureTable *table, const IcnMeasurement *cells, IcnRows *fields)
{
  icn_rows_add_field (fields, "upper_bounds", icn_data_empty_array ());
  icn_rows_add_field (fields, "notes", icn_data_object (NULL, NULL));
  for (guint i = 0; i < table->measures->len; i++)
    {
      const IcnMeasure *measure = table->measures->pdata[i];
      g_autofree char *id = g_strconcat ("measures.", measure->id, NULL);
      g_autofree char *note_id = g_strconcat ("notes.", measure->id, NULL);
      g_autofree char *note = cells != NULL ? icn_measurement_make_note (&cells[i]) : NULL;

      icn_rows_add_field (fields, id,
                          cells != NULL ? icn_data_measurement (measure, &cells[i]) : NULL);
      if (note != NULL)
        icn_rows_add_field (fields, note_id, icn_data_string (note));
      if (cells != NULL && cells[i].is_upper_bound)
        icn_rows_add_field (fields, "upper_bounds[]", icn_data_string (measure->id));
    }
}

static void
add_json_row (const IcnMeasureTable *table, const IcnTableRow *row, JsonObject *object,
              IcnReport *report)
{
  JsonObject *keys = icn_json_add_object (object, "keys");
  g_autoptr (IcnValues) values = icn_values_copy (row->keys);
  g_autoptr (IcnRows) fields = icn_rows_new (0);
  const char *key = NULL;

  if (row->sizing != NULL)
    icn_values_set_pairs (values, row->sizing);
  for (guint i = 0; (key = icn_values_get_key (values, i)) != NULL; i++)
    json_object_set_string_member (keys, key, icn_values_lookup (values, key));
  add_measures (table, icn_table_row_get_cells (row), fields);
  if (row->problem != NULL)
    icn_rows_add_field (fields, "problem", icn_data_string (row->problem));
  icn_report_add_rows_in (report, object, fields);
}

void
icn_table_report_add (const IcnMeasureTable *table, IcnReport *report)
{
  JsonArray *rows = icn_json_add_array (report->json, "rows");

  for (guint i = 0; i < table->rows->len; i++)
    add_json_row (table, table->rows->pdata[i], icn_json_append_object (rows), report);
  add_text (table, report);
}

gboolean
icn_table_report_check (const IcnMeasureTable *table, const IcnCall *call, GError **error)
{
  return call->output == NULL
         || (icn_export_find (call->output, error) != ICN_N_EXPORTS
             && icn_measure_plots_check (table, error));
}

/* The values of varied keys can name nodes, so a figure that hides their names has its own table.
 */
static IcnMeasureTable *
choose_table (const IcnMeasureTable *table, const IcnSetup *setup, const IcnValues *extras,
              GError **error)
{
  if (setup == NULL || !icn_figure_file_hides_names (setup, extras))
    return icn_measure_table_ref (table);

  g_autoptr (IcnSetup) neutral = icn_figure_file_choose_setup (setup, extras, error);
  IcnMeasureTable *other =
      neutral != NULL ? icn_key_sweep_new (neutral->values, neutral, error) : NULL;

  if (other != NULL)
    icn_measure_table_fill (other, 0, NULL);
  return other;
}

gboolean
icn_table_report_save (const IcnMeasureTable *table, const IcnCall *call, const IcnSetup *setup,
                       const IcnValues *extras, GError **error)
{
  if (call->table != NULL && !icn_measure_table_save (table, call->table, error))
    return FALSE;
  if (call->output == NULL)
    return TRUE;

  g_autoptr (IcnMeasureTable) shown = choose_table (table, setup, extras, error);
  if (shown == NULL)
    return FALSE;

  const IcnFigureRequest request = {
    .state = { .view = &icn_view_measures,
               .logarithmic = icn_values_get_boolean (extras, &icn_param_log) },
    .charts.table = shown,
    .options = icn_page_options_read (extras),
  };
  g_autoptr (IcnPicture) picture = icn_figure_draw (&request);

  if (setup == NULL)
    return icn_export_save (picture, NULL, call->output, error);
  return icn_figure_output_save (
      picture, &(IcnFigureSource){ setup, &request.state, extras, FALSE }, call->output, error);
}
