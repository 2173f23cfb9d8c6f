/* icn place: the cabinets, cables, cost and power of the network on a machine room's floor. */

#include <unistd.h>

#include "cli/icn-command.h"
#include "engine/placement/icn-cable-list.h"
#include "engine/placement/icn-optimizer.h"
#include "engine/scenario/files/icn-scenario.h"
#include "figure/words/icn-placement-words.h"

static void
add_sentence (IcnReport *report, char *sentence)
{
  icn_report_add_paragraph (report, sentence);
  g_free (sentence);
}

static void
add_tally (JsonObject *parent, const char *name, const IcnCableTally *tally)
{
  JsonObject *object = icn_json_add_object (parent, name);

  icn_json_set_number (object, "cables", tally->n_cables);
  icn_json_set_number (object, "total_m", tally->total_m);
  icn_json_set_number (object, "mean_m", tally->mean_m);
  icn_json_set_number (object, "longest_m", tally->longest_m);
}

static void
add_floor (JsonObject *object, const IcnFloorFigures *floor)
{
  icn_json_set_number (object, "cabinets_per_row", floor->row_length);
  icn_json_set_number (object, "rows", floor->n_rows);
  icn_json_set_number (object, "cables", floor->all.n_cables);
  icn_json_set_number (object, "total_cable_m", floor->all.total_m);
  icn_json_set_number (object, "mean_cable_m", floor->all.mean_m);
  icn_json_set_number (object, "longest_cable_m", floor->all.longest_m);
  add_tally (object, "between_cabinets", &floor->between_cabinets);
  add_tally (object, "copper", &floor->kinds[ICN_CABLE_COPPER]);
  add_tally (object, "optical", &floor->kinds[ICN_CABLE_OPTICAL]);
  icn_json_set_number (object, "cost", floor->cost);
  icn_json_set_number (object, "switch_cost", floor->switch_cost);
  icn_json_set_number (object, "cable_cost", floor->cable_cost);
  icn_json_set_number (object, "power_w", floor->power_w);
  icn_json_set_number (object, "floor_area_m2", floor->area_m2);
  icn_json_set_number (object, "zero_load_ns", floor->zero_load_ns);
  icn_json_set_number (object, "zero_load_cycles", floor->zero_load_cycles);
  icn_json_set_number (object, "in_cables_ns", floor->flight_ns);
}

static void
add_histogram (IcnReport *report, const IcnFloorFigures *floor)
{
  JsonArray *bins = icn_json_add_array (report->json, "histogram");

  if (floor->n_bins > 0)
    icn_report_add_paragraph (report, _ ("Cables by length:"));
  for (guint i = 0; i < floor->n_bins; i++)
    {
      JsonObject *bin = icn_json_append_object (bins);
      g_autofree char *range = icn_placement_words_bin (floor, i);
      g_autofree char *count = g_strdup_printf ("%u", floor->bins[i]);

      icn_json_set_number (bin, "over_m", i * floor->bin_m);
      icn_json_set_number (bin, "up_to_m", (i + 1) * floor->bin_m);
      icn_json_set_number (bin, "cables", floor->bins[i]);
      ICN_REPORT_ROW (report, "", range, count);
    }
}

static void
add_figures (IcnReport *report, const IcnSetup *setup)
{
  const IcnPlacementFigures figures = icn_setup_measure_placement (setup);
  const IcnFloorShape shape = setup->floor_plan->shape;
  g_autoptr (GArray) rows = icn_placement_words_compare (&figures);
  JsonObject *json = report->json;

  json_object_set_string_member (json, "placement",
                                 icn_param_get_choice (&icn_param_placement, shape).id);
  icn_json_set_number (json, "cabinets", figures.n_cabinets);
  icn_json_set_number (json, "routers_per_cabinet", figures.routers_per_cabinet);
  icn_json_set_number (json, "ports", figures.n_ports);
  add_floor (json, &figures.floor);
  json_object_set_boolean_member (json, "zero_load_exact", figures.latency_exact);
  icn_json_set_number (json, "lost_share", figures.lost_share);
  add_floor (icn_json_add_object (json, "line"), &figures.shapes[ICN_FLOOR_LINE]);
  add_floor (icn_json_add_object (json, "grid"), &figures.shapes[ICN_FLOOR_GRID]);

  JsonObject *best = icn_json_add_object (json, "best_row");

  icn_json_set_number (best, "cabinets_per_row", figures.best_row_length);
  icn_json_set_number (best, "total_cable_m", figures.best_total_m);
  json_object_set_boolean_member (best, "exact", figures.tried_all_rows);
  json_object_set_boolean_member (json, "buffers_too_small", icn_setup_has_starved_cables (setup));

  icn_report_add_paragraph (report, NULL);
  icn_report_add_fact (report, _ ("Cabinets"), "%u", figures.n_cabinets);
  icn_report_add_fact (report, _ ("Routers per cabinet"), "%u", figures.routers_per_cabinet);
  icn_report_add_fact (report, _ ("Switch ports"), "%u", figures.n_ports);
  icn_report_add_paragraph (report, NULL);
  ICN_REPORT_ROW (report, "", shape == ICN_FLOOR_LINE ? _ ("Line (chosen)") : _ ("Line"),
                  shape == ICN_FLOOR_GRID ? _ ("Grid (chosen)") : _ ("Grid"));
  for (guint i = 0; i < rows->len; i++)
    {
      const IcnFloorRow *row = &g_array_index (rows, IcnFloorRow, i);

      ICN_REPORT_ROW (report, row->name, row->values[ICN_FLOOR_LINE], row->values[ICN_FLOOR_GRID]);
    }
  add_sentence (report, icn_placement_words_best_row (&figures));
  if (!icn_report_add_refusal (report, setup, ICN_RESULT_ZERO_LOAD))
    add_sentence (report, icn_placement_words_latency (&figures));
  add_histogram (report, &figures.floor);
  icn_report_add_paragraph (report, icn_placement_words_caveat ());
}

static void
show_progress (double fraction, gpointer data)
{
  g_printerr ("\r");
  g_printerr (_ ("Optimising: %.0f%%"), 100 * fraction);
}

static IcnSetup *
optimize (const IcnSetup *setup, IcnReport *report, GError **error)
{
  const gboolean watched = isatty (STDERR_FILENO);
  const IcnPlacement *start = icn_setup_get_placement (setup);
  g_autoptr (IcnPlacement) found =
      icn_optimizer_run (start, watched ? show_progress : NULL, NULL, NULL);
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  const double before_m = icn_placement_measure_total (start, start->row_length);

  if (watched)
    g_printerr ("\r\033[K");
  icn_json_set_number (icn_json_add_object (report->json, "optimized"), "from_total_cable_m",
                       before_m);
  add_sentence (report, icn_placement_words_optimized (
                            before_m, icn_placement_measure_total (found, found->row_length)));
  icn_placement_store (found, values);
  return icn_setup_new (values, setup, error);
}

static IcnExit
run_place (const IcnCall *call, IcnReport *report, GError **error)
{
  if (call->output != NULL && !icn_scenario_is_scenario_path (call->output))
    {
      g_set_error_literal (
          error, ICN_ERROR, ICN_ERROR_INVALID,
          _ ("-o saves a scenario, so its name must end in .icn. --csv saves the cable list."));
      return ICN_EXIT_WRONG_INPUT;
    }
  add_sentence (report, icn_setup_make_title (call->setup));
  json_object_set_null_member (report->json, "optimized");

  g_autoptr (IcnSetup) setup =
      call->flag ? optimize (call->setup, report, error) : icn_setup_ref (call->setup);

  if (setup == NULL
      || (call->output != NULL && !icn_scenario_save (setup->values, call->output, error))
      || (call->table != NULL
          && !icn_cable_list_save (icn_setup_get_placement (setup), call->table, error)))
    return ICN_EXIT_WRONG_INPUT;
  add_figures (report, setup);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_place = {
  .id = "place",
  .usage = N_ ("[FILE] [key=value ...] [--optimize] [-o OUT.icn] [--csv OUT]"),
  .summary = N_ ("Put the routers in cabinets, and count cable, cost and power"),
  .file_option = { .name = "output",
                   .letter = 'o',
                   .help = N_ ("Save the scenario with its placement") },
  .table_help = N_ ("Save the list of cables"),
  .flag = { .name = "optimize",
            .help = N_ ("Move routers and cabinets so that they take less cable") },
  .results = ICN_RESULT_STRUCTURE,
  .run = run_place,
};
