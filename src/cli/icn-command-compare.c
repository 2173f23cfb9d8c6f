/* icn compare: the scenario's network beside others of about its size. */
#include <math.h>

#include "cli/icn-table-report.h"
#include "engine/base/icn-text.h"
#include "engine/tables/icn-comparison.h"
#include "engine/tables/icn-peers.h"
#include "figure/page/icn-page-options.h"
#include "session/rows/icn-measure-rows.h"

static const IcnParam with = {
  .key = "with",
  .help = N_ (
      "The families to compare with, as in torus,fat-tree, or “all”. By default, those that large machines are built from"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
};

static gboolean
add_family (GPtrArray *families, const char *name, GError **error)
{
  const gboolean wants_all = g_ascii_strcasecmp (name, "all") == 0;
  g_autofree char *id = wants_all ? NULL : icn_param_normalize (&icn_param_topology, name, error);
  const IcnTopologyKind *kind = NULL;

  for (guint i = 0; (kind = icn_topology_get_kind (i)) != NULL; i++)
    if (g_strcmp0 (kind->id, id) == 0 && !icn_peers_can_size (kind))
      {
        g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
                     _ ("“%s” is not a family whose size can be chosen."), id);
        return FALSE;
      }
    else if ((wants_all ? icn_peers_can_size (kind) : g_strcmp0 (kind->id, id) == 0)
             && !g_ptr_array_find (families, kind, NULL))
      g_ptr_array_add (families, (gpointer) kind);
  return wants_all || id != NULL;
}

static GPtrArray *
read_families (const IcnCall *call, GError **error)
{
  g_autofree char *plain = icn_text_simplify (icn_values_get_text (call->extras, &with));
  g_auto (GStrv) names = g_strsplit_set (plain, ",;", -1);
  g_autoptr (GPtrArray) families = g_ptr_array_new ();

  for (char **name = names; *name != NULL; name++)
    if (g_strstrip (*name)[0] != '\0' && !add_family (families, *name, error))
      {
        icn_values_blame (call->extras, with.key, error);
        return NULL;
      }
  if (families->len == 0)
    return icn_comparison_list_usual_families (call->setup);
  icn_peers_sort (families);
  return g_steal_pointer (&families);
}

static void
add_network (const IcnMeasureTable *table, const IcnTableRow *row, const IcnSetup *own,
             IcnRows *fields)
{
  const IcnMeasurement *cells = icn_table_row_get_cells (row);
  g_autofree char *own_size = icn_comparison_spell_size (own);
  g_autofree char *keys =
      g_strdup_printf ("topology=%s %s", icn_values_lookup (row->keys, icn_param_topology.key),
                       row->sizing != NULL ? row->sizing : own_size);

  icn_rows_add_field (fields, "keys", icn_data_string (g_strchomp (keys)));
  if (row->setup == NULL)
    {
      icn_rows_add_field (fields, "problem", icn_data_string (row->problem));
      return;
    }
  icn_rows_add_field (fields, "topology", icn_data_string (row->setup->topology->id));
  icn_rows_add_field (fields, "routing", icn_data_string (row->setup->routing->kind->id));
  icn_rows_add_field (fields, "vcs", icn_data_number (row->setup->routing->n_vcs));
  for (guint i = 0; i < table->measures->len; i++)
    {
      const IcnMeasure *measure = table->measures->pdata[i];
      g_autofree char *field = g_strdelimit (g_strdup (measure->id), "-", '_');
      g_autofree char *exact = g_strconcat (field, "_exact", NULL);

      icn_rows_add_field (fields, field, icn_data_measurement (measure, &cells[i]));
      if (measure->is_bound != NULL)
        icn_rows_add_field (
            fields, exact, icn_data_boolean (!isnan (cells[i].number) && !cells[i].is_upper_bound));
    }
}

static IcnExit
run_compare (const IcnCall *call, IcnReport *report, GError **error)
{
  const char *chosen = icn_values_get_text (call->setup->values, &icn_param_measures);
  const char *usual =
      report->wants_json ? ICN_COMPARED_MEASURES ",deadlocked" : ICN_COMPARED_MEASURES;
  g_autoptr (GPtrArray) families = read_families (call, error);
  g_autoptr (IcnMeasureTable) table =
      families != NULL
          ? icn_comparison_new (call->setup, families, chosen[0] != '\0' ? chosen : usual, error)
          : NULL;

  if (table == NULL || !icn_table_report_check (table, call, error))
    return ICN_EXIT_WRONG_INPUT;
  icn_measure_table_fill (table, 0, NULL);
  if (!icn_table_report_save (table, call, NULL, call->extras, error))
    return ICN_EXIT_WRONG_INPUT;

  JsonArray *networks = icn_json_add_array (report->json, "networks");
  for (guint i = 0; i < table->rows->len; i++)
    {
      g_autoptr (IcnRows) fields = icn_rows_new (0);

      add_network (table, table->rows->pdata[i], call->setup, fields);
      icn_report_add_rows_in (report, icn_json_append_object (networks), fields);
    }
  icn_table_report_add (table, report);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_compare = {
  .id = "compare",
  .usage = N_ ("[FILE] [with=FAMILY,...] [measures=MEASURE,...] [key=value ...]"),
  .summary = N_ ("Compare the network with others of its size, by any measures"),
  .params = (const IcnParam *const[]){ &with, ICN_PAGE_PARAMS, NULL },
  .file_option = { "plot", 'o', N_ ("Draw a bar chart of each measure, as SVG, PDF or PNG"),
                   FALSE },
  .table_help = N_ ("Write a row for each network"),
  .run = run_compare,
};
