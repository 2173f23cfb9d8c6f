/* icn run: a simulation to its end. */
#include <math.h>

#include "cli/icn-command.h"
#include "cli/icn-progress.h"
#include "cli/icn-sweep-report.h"
#include "engine/analysis/icn-patel.h"
#include "engine/base/icn-language.h"
#include "engine/experiments/icn-recorder.h"
#include "engine/scenario/editing/icn-twin.h"
#include "engine/sim/icn-journey.h"
#include "engine/sim/icn-ranks.h"
#include "figure/words/icn-twin-words.h"
#include "figure/words/icn-words.h"
#include "session/panels/icn-inspect.h"
#include "session/panels/icn-panels.h"
#include "session/words/icn-run-words.h"
#include "session/words/icn-stray-words.h"

#define MAX_PRINTED_PACKETS 100

static void
add_status (IcnRows *rows, const IcnRun *run, gboolean stranded)
{
  const char *status = _ (icn_run_statuses[run->status].title);

  if (run->status == ICN_RUN_SATURATED)
    status = _ ("Saturated, and not deadlocked");
  else if (run->status == ICN_RUN_FINISHED && stranded)
    status = _ ("Stopped before the end of the program");
  ICN_ROWS_ADD (rows, .id = "status", .data = icn_data_string (icn_run_statuses[run->status].id),
                .title = _ ("Status"), .value = status);
}

static void
add_totals (IcnRows *rows, const IcnSetup *setup, const IcnSim *sim)
{
  const double patel =
      icn_patel_find_throughput (setup->routing, setup->traffic, setup->traffic->load);

  icn_rows_add_count (rows, "cycles", _ ("Cycles"), NULL, icn_sim_get_cycle (sim));
  icn_rows_add_count (rows, "seed", _ ("Seed"), NULL, setup->traffic->seed);
  icn_rows_set_number (rows, "flit_hops", (double) icn_sim_count_flit_hops (sim));
  if (setup->traffic->pattern != NULL)
    icn_rows_add_number (rows, NULL, _ ("Offered load"), NULL, setup->traffic->load, 4);
  if (!isnan (patel))
    icn_rows_add_number (rows, "patel_throughput", _ ("Throughput by Patel’s formula"), NULL, patel,
                         4);
}

/* A deadlock may come before the measured cycles, so a deadlocked run is reported as a whole. */
static void
add_measures (IcnResults *results, const IcnFinishedRun *finished, IcnReport *report)
{
  const IcnRun *run = finished->run;
  g_autoptr (IcnRows) packets = icn_rows_new (0);
  g_autoptr (IcnRows) rest = icn_rows_new (0);

  icn_rows_add_run (packets, "", results, run->sim, run->status == ICN_RUN_DEADLOCKED);
  icn_report_add_rows (report, packets);
  if (finished->reading != NULL)
    {
      icn_report_add_paragraph (report, NULL);
      icn_sweep_report_add_details (finished->reading, report);
    }
  if (report->wants_json)
    icn_rows_add_run (rest, "total.", results, run->sim, TRUE);
  icn_rows_add_usage (rest, results, run->sim);
  icn_report_add_rows (report, rest);
}

static void
add_saturation (IcnResults *results, IcnReport *report)
{
  const IcnChannelLoad *loads = icn_results_get (results, &icn_result_channel_loads, NULL);
  g_autofree char *sentence = icn_run_words_saturation (icn_results_get_setup (results), loads);

  icn_json_set_number (report->json, "ideal_throughput", loads != NULL ? loads->bound : NAN);
  icn_report_add_paragraph (report, sentence);
}

static void
add_comparison (const IcnWeighing *weighing, JsonObject *packet)
{
  JsonObject *object = icn_json_add_object (packet, "comparison");

  icn_json_set_number (object, "router", weighing->router);
  icn_json_set_number (object, "third_group", weighing->group);
  icn_json_set_number (object, "minimal_queue", weighing->queues[0]);
  icn_json_set_number (object, "minimal_hops", weighing->hops[0]);
  icn_json_set_number (object, "long_queue", weighing->queues[1]);
  icn_json_set_number (object, "long_hops", weighing->hops[1]);
  json_object_set_boolean_member (object, "goes_long", weighing->goes_long);
}

static void
add_packet (const IcnSetup *setup, const IcnJourney *journey, JsonObject *object, IcnReport *table)
{
  const gboolean delivered = journey->packet.status == ICN_PACKET_DELIVERED;
  const struct
  {
    const char *field;
    guint32 cycles;
  } parts[] = { { "latency", journey->age_cycles },
                { "queueing", journey->queueing_cycles },
                { "hop_cycles", journey->hop_cycles },
                { "serialisation", journey->serialisation_cycles },
                { "contention", journey->contention_cycles } };
  g_autoptr (GArray) routers = icn_journey_list_routers (journey, &setup->config);
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_autofree char *name = icn_words_journey (setup, &journey->packet);
  g_autofree char *made = g_strdup_printf ("%u", journey->packet.created_cycle);
  g_autofree char *path = journey->packet.status == ICN_PACKET_UNROUTABLE
                              ? icn_stray_words_no_route (setup, &journey->packet)
                              : icn_words_path (setup, routers);
  g_autofree char *loss =
      journey->packet.status == ICN_PACKET_LOST ? icn_words_loss (&journey->packet) : NULL;
  g_autofree char *fate = loss != NULL && path[0] != '\0' ? icn_language_lead (path, loss)
                                                          : ICN_JOIN_SENTENCES (path, loss);
  g_autoptr (GArray) stores = icn_journey_list_stores (journey, &setup->config);

  icn_json_set_number (object, "source", journey->packet.source);
  icn_json_set_number (object, "destination", journey->packet.destination);
  icn_json_set_number (object, "created", journey->packet.created_cycle);
  if (journey->packet.weighing.hops[0] > 0)
    add_comparison (&journey->packet.weighing, object);
  icn_json_set_number (object, "flits", journey->packet.n_flits - journey->packet.has_probe);
  json_object_set_string_member (object, "status", icn_inspect_name_status (&journey->packet));
  json_object_set_array_member (object, "stores", icn_json_new_numbers (stores));
  if (setup->routing->two_legs)
    icn_json_set_number (object, "via",
                         journey->packet.via != ICN_NONE ? (double) journey->packet.via : NAN);
  g_strv_builder_add_many (cells, name, made, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *cell = g_strdup_printf ("%u", parts[i].cycles);

      icn_json_set_number (object, parts[i].field, delivered ? (double) parts[i].cycles : NAN);
      g_strv_builder_add (cells, delivered ? cell : "—");
    }
  json_object_set_array_member (object, "path", icn_json_new_numbers (routers));
  g_strv_builder_add (cells, fate);

  g_auto (GStrv) row = g_strv_builder_end (cells);
  if (table != NULL)
    icn_report_add_row (table, (const char *const *) row);
}

static void
add_scripted_packets (const IcnSetup *setup, const IcnSim *sim, IcnReport *report)
{
  JsonArray *packets = icn_json_add_array (report->json, "packets");
  const guint n_packets = setup->traffic->script->len;

  icn_report_add_paragraph (report, NULL);
  ICN_REPORT_ROW (report, _ ("Packet"), _ ("Created"), _ ("Latency"), _ ("= Queueing"),
                  _ ("+ Hops"), _ ("+ Serialisation"), _ ("+ Contention"), _ ("Routers reached"));
  for (guint32 slot = 0; slot < n_packets; slot++)
    {
      g_autoptr (IcnJourney) journey = icn_journey_new (sim, slot);

      add_packet (setup, journey, icn_json_append_object (packets),
                  slot < MAX_PRINTED_PACKETS ? report : NULL);
    }
  if (n_packets > MAX_PRINTED_PACKETS)
    icn_report_add_paragraph (report, _ ("Add --json to list the other packets too."));
}

static IcnExit
report_run (const IcnSetup *setup, const char *title, IcnReport *report)
{
  g_autoptr (IcnResults) results = icn_results_new (setup, NULL);
  IcnProgress progress = icn_progress_begin ();
  g_autoptr (IcnFinishedRun) finished = icn_finished_run_new (setup, icn_progress_show, &progress);
  g_autoptr (IcnRows) summary = icn_rows_new (0);
  g_autoptr (IcnRows) outcome = icn_rows_new (0);
  const IcnRun *run = finished->run;
  const gboolean stranded = setup->traffic->workload != NULL && icn_sim_is_finished (run->sim)
                            && icn_sim_get_ranks_tally (run->sim)->completion_cycle == ICN_NONE;

  icn_progress_clear (&progress);
  icn_report_add_paragraph (report, title);
  add_status (summary, run, stranded);
  add_totals (summary, setup, run->sim);
  icn_report_add_rows (report, summary);
  add_measures (results, finished, report);
  if (run->status == ICN_RUN_SATURATED)
    add_saturation (results, report);
  if (run->deadlock != NULL)
    icn_rows_add_deadlock (outcome, setup, run->sim, run->deadlock, run->deadlock_cycle);
  else
    icn_rows_add_field (outcome, "deadlock", NULL);
  if (setup->traffic->workload != NULL)
    {
      icn_rows_add_program (outcome, setup, run->sim);
      icn_rows_add_program_times (outcome, run->sim);
    }
  icn_report_add_rows (report, outcome);
  if (setup->traffic->script->len > 0)
    add_scripted_packets (setup, run->sim, report);
  return run->status == ICN_RUN_DEADLOCKED || stranded ? ICN_EXIT_BAD_NEWS : ICN_EXIT_DONE;
}

static IcnExit
run_run (const IcnCall *call, IcnReport *report, GError **error)
{
  g_autoptr (IcnSetup) twin = NULL;

  if (!icn_twin_build (call->setup, &twin, error)
      || (twin != NULL && !icn_setup_check_results (twin, ICN_RESULT_RUN, error)))
    return ICN_EXIT_WRONG_INPUT;

  g_autofree char *title =
      twin != NULL ? icn_twin_words_name (call->setup, twin) : icn_setup_make_title (call->setup);
  const IcnExit status = report_run (call->setup, title, report);
  if (twin == NULL)
    return status;

  g_autofree char *name = icn_twin_words_name (twin, call->setup);
  JsonObject *own = report->json;
  report->json = icn_json_add_object (own, icn_param_versus.key);

  const IcnExit twin_status = report_run (twin, name, report);
  report->json = own;
  return MAX (status, twin_status);
}

const IcnCommand icn_command_run = {
  .id = "run",
  .usage = N_ ("[FILE] [key=value ...]"),
  .summary = N_ ("Simulate, and report latency, throughput and any deadlock"),
  .results = ICN_RESULT_RUN,
  .run = run_run,
};
