/* icn place: the cabinets, cables, cost and power of the network on a machine room's floor. */

#include "cli/icn-command.h"
#include "cli/icn-progress.h"
#include "engine/placement/icn-cable-list.h"
#include "engine/placement/icn-optimizer.h"
#include "engine/scenario/files/icn-scenario.h"
#include "session/panels/icn-placement-rows.h"

static void
show_progress (double share, gpointer progress)
{
  icn_progress_show_share (progress, share);
}

static IcnSetup *
optimize (const IcnSetup *setup, IcnRows *rows, GError **error)
{
  g_auto (IcnProgress) progress = icn_progress_begin ();
  const IcnPlacement *start = icn_setup_get_placement (setup);
  g_autoptr (IcnPlacement) found = icn_optimizer_run (start, show_progress, &progress, NULL);
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  const double before_m = icn_placement_measure_total (start, start->row_length);

  icn_rows_set_number (rows, "optimized.from_total_cable_m", before_m);
  icn_rows_take_note (rows, icn_placement_words_optimized (
                                before_m, icn_placement_measure_total (found, found->row_length)));
  icn_placement_store (found, values);
  return icn_setup_new (values, setup, error);
}

static IcnExit
run_place (const IcnCall *call, IcnReport *report, GError **error)
{
  if (call->output != NULL && !icn_scenario_is_scenario_path (call->output))
    return ICN_REFUSE_INPUT (
        error,
        _ ("-o saves a scenario, so its name must end in .icn. --csv saves the cable list."));

  g_autoptr (IcnRows) rows = icn_rows_new (0);

  icn_rows_take_note (rows, icn_setup_make_title (call->setup));
  icn_rows_add_field (rows, "optimized", NULL);

  g_autoptr (IcnSetup) setup =
      call->flag ? optimize (call->setup, rows, error) : icn_setup_ref (call->setup);

  if (setup == NULL
      || (call->output != NULL && !icn_scenario_save (setup->values, call->output, error))
      || (call->table != NULL
          && !icn_cable_list_save (icn_setup_get_placement (setup), call->table, error)))
    return ICN_EXIT_WRONG_INPUT;

  g_autoptr (IcnResults) results = icn_results_new (setup, call->results);

  icn_rows_add_placement (rows, results);
  icn_rows_add_note (rows, icn_placement_words_caveat ());
  icn_report_add_rows (report, rows);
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
            .help = N_ ("Move routers and cabinets so that they need less cable") },
  .results = ICN_RESULT_STRUCTURE,
  .run = run_place,
};
