#include "cli/icn-program-report.h"

#include <math.h>

#include "cli/icn-offload-report.h"
#include "figure/words/icn-program-words.h"

#define MAX_PRINTED_ROUNDS 32
#define MAX_LISTED_ROUNDS 10000

static void
add_rounds (const IcnWorkload *workload, const IcnSim *sim, IcnReport *report)
{
  JsonArray *ends = icn_json_add_array (report->json, "round_end_cycles");
  const guint n_done = icn_sim_get_ranks_tally (sim)->round;

  for (guint32 round = 0; round < MIN (n_done, MAX_LISTED_ROUNDS); round++)
    json_array_add_int_element (ends, icn_sim_get_round_end (sim, round));
  if (n_done == 0 || n_done > MAX_PRINTED_ROUNDS)
    return;
  icn_report_add_paragraph (report, NULL);
  ICN_REPORT_ROW (report, _ ("Round"), _ ("Messages"), _ ("Over by cycle"));
  for (guint32 round = 0; round < n_done; round++)
    {
      g_autofree char *number = g_strdup_printf ("%u", round + 1);
      g_autofree char *count =
          g_strdup_printf ("%u", icn_workload_find_round (workload, round + 1)
                                     - icn_workload_find_round (workload, round));
      g_autofree char *end = g_strdup_printf ("%u", icn_sim_get_round_end (sim, round));

      ICN_REPORT_ROW (report, number, count, end);
    }
}

static void
add_parts (const IcnRanksTally *tally, IcnReport *report)
{
  JsonObject *parts = icn_json_add_object (report->json, "message_cycles");
  const double count = tally->n_delivered > 0 ? (double) tally->n_delivered : NAN;

  icn_json_set_number (parts, "software", (double) tally->software_cycles / count);
  icn_json_set_number (parts, "host_bus", (double) tally->bus_cycles / count);
  icn_json_set_number (parts, "network", (double) tally->network_cycles / count);
  if (tally->n_delivered > 0)
    icn_report_add_fact (report, _ ("Mean message"),
                         _ ("%.1f cycles of software + %.1f of host bus + %.1f of network"),
                         (double) tally->software_cycles / count,
                         (double) tally->bus_cycles / count,
                         (double) tally->network_cycles / count);
}

void
icn_program_report_add (const IcnSetup *setup, const IcnSim *sim, IcnReport *report)
{
  const IcnWorkload *workload = setup->traffic->workload;
  const IcnRanksTally *tally = icn_sim_get_ranks_tally (sim);
  const double completion =
      tally->completion_cycle != ICN_NONE ? (double) tally->completion_cycle : NAN;
  g_autofree char *title = icn_program_words_title (workload);
  g_autofree char *ending = isnan (completion) ? icn_program_words_state (sim)
                                               : icn_program_words_time (workload, completion);
  g_autofree char *formula = icn_program_words_formula (setup);

  json_object_set_string_member (report->json, "workload", workload->kind->id);
  json_object_set_string_member (report->json, "algorithm", workload->algorithm);
  icn_json_set_number (report->json, "ranks", workload->n_ranks);
  icn_json_set_number (report->json, "ranks_finished", tally->n_finished_ranks);
  icn_json_set_number (report->json, "completion_cycles", completion);
  icn_json_set_number (report->json, "completion_ns", completion / workload->host.clock_ghz);
  icn_json_set_number (report->json, "formula_cycles", setup->program_time.cycles);
  icn_json_set_number (report->json, "messages", workload->messages->len);
  icn_json_set_number (report->json, "messages_delivered", tally->n_delivered);
  icn_json_set_number (report->json, "bytes", (double) workload->n_bytes);
  icn_json_set_number (
      report->json, "rounds",
      workload->n_rounds > 0 || workload->algorithm != NULL ? (double) workload->n_rounds : NAN);

  icn_report_add_paragraph (report, title);
  icn_report_add_paragraph (report, NULL);
  icn_report_add_fact (report, isnan (completion) ? _ ("Not completed") : _ ("Completion"), "%s",
                       ending);
  if (formula != NULL)
    icn_report_add_fact (report, _ ("By the formula"), _ ("%.0f cycles = %s"),
                         setup->program_time.cycles, formula);
  icn_report_add_fact (report, _ ("Messages"), _ ("%u, of %.0f bytes in all; %u delivered"),
                       workload->messages->len, (double) workload->n_bytes, tally->n_delivered);
  add_parts (tally, report);
  add_rounds (workload, sim, report);
  if (workload->n_servers > 0)
    icn_offload_report_add (sim, report);
}
