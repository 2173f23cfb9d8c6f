/* icn run: a simulation to its end. */
#include <math.h>

#include "cli/icn-command.h"
#include "cli/icn-progress.h"
#include "cli/icn-sweep-report.h"
#include "engine/analysis/icn-channel-load.h"
#include "engine/analysis/icn-patel.h"
#include "engine/base/icn-language.h"
#include "engine/experiments/icn-recorder.h"
#include "engine/scenario/editing/icn-twin.h"
#include "engine/sim/icn-journey.h"
#include "engine/sim/icn-ranks.h"
#include "figure/words/icn-twin-words.h"
#include "figure/words/icn-words.h"
#include "session/panels/icn-panels.h"
#include "session/words/icn-run-words.h"
#include "session/words/icn-stray-words.h"

#define MAX_PRINTED_PACKETS 100

static IcnRun *
simulate (const IcnSetup *setup, const IcnRecorder *recorder)
{
  g_auto (IcnProgress) progress = icn_progress_begin ();

  return icn_run_new (recorder != NULL ? icn_recorder_get_config (recorder) : &setup->config,
                      setup->drain, icn_progress_show, &progress);
}

static void
set_tally (JsonObject *object, const IcnTally *tally, const IcnMeans *means)
{
  icn_json_set_number (object, "packets_created", (double) tally->created);
  icn_json_set_number (object, "packets_delivered", (double) tally->delivered);
  icn_json_set_number (object, "packets_unroutable", (double) tally->unroutable);
  icn_json_set_number (object, "packets_lost", (double) tally->lost);
  icn_json_set_number (object, "packets_undelivered", (double) icn_tally_count_pending (tally));
  icn_json_set_number (object, "accepted", means->accepted);
  icn_json_set_number (object, "mean_latency", means->latency_cycles);
  icn_json_set_number (object, "zero_load_latency", means->zero_load_cycles);
  icn_json_set_number (object, "mean_hops", means->hops);
}

/* A deadlock may come before the measured window, so a deadlocked run is reported as a whole. */
static void
add_statistics (const IcnSetup *setup, const IcnRun *run, IcnReport *report)
{
  const gboolean whole = run->status == ICN_RUN_DEADLOCKED;
  const IcnTally *tally = whole ? icn_sim_get_total (run->sim) : icn_sim_get_measured (run->sim);
  const double patel =
      icn_patel_find_throughput (setup->routing, setup->traffic, setup->traffic->load);
  const IcnMeans total_means = icn_run_get_total_means (run->sim);
  const IcnMeans means = whole ? total_means : icn_run_get_measured_means (run->sim);
  g_autofree char *latency = icn_run_words_latency (run->sim, tally, &means);
  g_autofree char *losses = icn_run_words_losses (tally);

  icn_json_set_number (report->json, "cycles", icn_sim_get_cycle (run->sim));
  icn_json_set_number (report->json, "seed", (double) setup->traffic->seed);
  set_tally (report->json, tally, &means);
  icn_json_set_number (report->json, "flit_hops", (double) icn_sim_count_flit_hops (run->sim));
  set_tally (icn_json_add_object (report->json, "total"), icn_sim_get_total (run->sim),
             &total_means);

  if (losses != NULL)
    ICN_REPORT_ROW (report, "", losses);
  icn_report_add_fact (report, _ ("Cycles"), "%u", icn_sim_get_cycle (run->sim));
  if (!whole && setup->config.measure_until != ICN_NONE)
    icn_report_add_fact (report, _ ("Measured"), _ ("The packets made in cycles %u to %u"),
                         setup->config.measure_from, setup->config.measure_until - 1);
  else if (!whole && setup->config.measure_from > 0)
    icn_report_add_fact (report, _ ("Measured"), _ ("The packets made from cycle %u on"),
                         setup->config.measure_from);
  icn_report_add_fact (report, _ ("Packets"), _ ("%lu made, %lu delivered, %lu with no route"),
                       (gulong) tally->created, (gulong) tally->delivered,
                       (gulong) tally->unroutable);
  if (tally->lost > 0)
    icn_report_add_fact (report, _ ("Lost"),
                         icn_router_model_drops (&setup->config.router) && setup->faults->len == 0
                                 && !setup->routing->strays
                             ? _ ("%lu, dropped in conflicts")
                         : icn_router_model_drops (&setup->config.router)
                             ? _ ("%lu, to conflicts, faults, dead ends or loops")
                             : _ ("%lu, to faults, dead ends or loops"),
                         (gulong) tally->lost);
  icn_report_add_fact (report, _ ("Mean latency"), "%s", latency);
  if (tally->delivered > 0)
    {
      icn_report_add_fact (report, _ ("Zero-load latency"), _ ("%.2f cycles"),
                           means.zero_load_cycles);
      icn_report_add_fact (report, _ ("Mean hops"), "%.3f", means.hops);
    }
  if (setup->traffic->pattern != NULL && !isnan (means.accepted))
    icn_report_add_fact (report, _ ("Accepted"),
                         _ ("%.4f flits per terminal per cycle, of %.4f offered"), means.accepted,
                         setup->traffic->load);
  if (!isnan (patel))
    {
      icn_json_set_number (report->json, "patel_throughput", patel);
      icn_report_add_fact (report, _ ("Patel’s formula"), _ ("%.4f flits per terminal per cycle"),
                           patel);
    }
  icn_report_add_fact (report, _ ("Seed"), "%" G_GUINT64_FORMAT, setup->traffic->seed);
}

static void
add_stores (const IcnSetup *setup, const IcnSim *sim, IcnReport *report)
{
  const IcnStoreTally *stores = icn_sim_get_store_tally (sim);
  g_autofree char *words = icn_run_words_stores (setup, sim);

  icn_json_set_number (report->json, "absorptions", (double) stores->n_absorbed);
  icn_json_set_number (report->json, "store_peak_flits", stores->peak_flits);
  if (words != NULL)
    icn_report_add_fact (report, _ ("Peak of a store"), "%s", words);
}

static void
add_saturation (const IcnSetup *setup, IcnReport *report)
{
  g_autoptr (IcnChannelLoad) loads = icn_setup_find_channel_loads (setup, NULL);
  g_autofree char *sentence = icn_run_words_saturation (setup, loads);

  icn_json_set_number (report->json, "ideal_throughput", loads != NULL ? loads->bound : NAN);
  icn_report_add_paragraph (report, sentence);
}

static void
add_deadlock (const IcnSetup *setup, const IcnRun *run, IcnReport *report)
{
  const IcnDeadlock *deadlock = run->deadlock;
  JsonObject *object = icn_json_add_object (report->json, "deadlock");
  g_autofree char *heading = g_strdup_printf (
      _ ("A deadlock formed in cycle %u. These packets wait in a circle:"), run->deadlock_cycle);
  g_autofree char *others = icn_words_other_stuck (deadlock);

  icn_json_set_number (object, "cycle", run->deadlock_cycle);
  icn_json_set_number (object, "packets_behind", (double) deadlock->n_behind);

  JsonArray *members = icn_json_add_array (object, "packets");
  JsonArray *waits = icn_json_add_array (object, "waits");
  for (guint i = 0; i < deadlock->members->len; i++)
    json_array_add_int_element (
        members,
        (gint64) icn_sim_get_packet (run->sim, g_array_index (deadlock->members, guint32, i))
            ->serial);
  icn_report_add_paragraph (report, heading);
  for (guint i = 0; i < deadlock->circle->len; i++)
    {
      const IcnWait *wait = &g_array_index (deadlock->circle, IcnWait, i);
      const IcnChannel *held =
          &setup->network->channels[icn_lane_get_channel (setup->routing->n_vcs, wait->holds)];
      JsonObject *item = icn_json_append_object (waits);
      g_autofree char *name =
          icn_words_journey (setup, icn_sim_get_packet (run->sim, wait->packet));
      g_autofree char *holding = icn_words_holding (setup, wait);
      g_autofree char *waiting = icn_words_waiting (setup, wait);

      icn_json_set_number (item, "packet", (double) wait->serial);
      icn_json_set_number (item, "router", held->to);
      icn_json_set_number (item, "waits_for", (double) wait->blocker);
      ICN_REPORT_ROW (report, "", name, holding, waiting);
    }
  if (others != NULL)
    icn_report_add_paragraph (report, others);
}

static void
add_weighing (const IcnWeighing *weighing, JsonObject *packet)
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
  static const char *const fates[] = { "unsent",    "queued",     "travelling",
                                       "delivered", "unroutable", "lost" };

  icn_json_set_number (object, "source", journey->packet.source);
  icn_json_set_number (object, "destination", journey->packet.destination);
  icn_json_set_number (object, "created", journey->packet.created_cycle);
  if (journey->packet.weighing.hops[0] > 0)
    add_weighing (&journey->packet.weighing, object);
  icn_json_set_number (object, "flits", journey->packet.n_flits - journey->packet.has_probe);
  json_object_set_string_member (object, "status", fates[journey->packet.status]);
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
  ICN_REPORT_ROW (report, _ ("Packet"), _ ("Made in"), _ ("Latency"), _ ("= Queueing"),
                  _ ("+ Hops"), _ ("+ Serialisation"), _ ("+ Contention"), _ ("Routers reached"));
  for (guint32 slot = 0; slot < n_packets; slot++)
    {
      g_autoptr (IcnJourney) journey = icn_journey_new (sim, slot);

      add_packet (setup, journey, icn_json_append_object (packets),
                  slot < MAX_PRINTED_PACKETS ? report : NULL);
    }
  if (n_packets > MAX_PRINTED_PACKETS)
    icn_report_add_paragraph (report, _ ("--json lists the other packets too."));
}

static void
add_status (const IcnRun *run, gboolean stranded, IcnReport *report)
{
  const char *status = _ (icn_run_statuses[run->status].title);

  if (run->status == ICN_RUN_SATURATED)
    status = _ ("Saturated, and not deadlocked");
  else if (run->status == ICN_RUN_FINISHED && stranded)
    status = _ ("Stopped short of the program’s end");
  ICN_REPORT_ROW (report, _ ("Status"), status);
}

static IcnExit
report_run (const IcnSetup *setup, const char *title, IcnReport *report)
{
  g_autoptr (IcnRecorder) recorder =
      setup->traffic->pattern != NULL ? icn_recorder_new (&setup->config) : NULL;
  g_autoptr (IcnRun) run = simulate (setup, recorder);
  g_autoptr (IcnReading) reading = recorder != NULL ? icn_recorder_read (recorder, run) : NULL;

  const gboolean stranded = setup->traffic->workload != NULL && icn_sim_is_finished (run->sim)
                            && icn_sim_get_ranks_tally (run->sim)->completion_cycle == ICN_NONE;

  json_object_set_string_member (report->json, "status", icn_run_statuses[run->status].id);
  icn_report_add_paragraph (report, title);
  icn_report_add_paragraph (report, NULL);
  add_status (run, stranded, report);
  add_statistics (setup, run, report);
  if (reading != NULL)
    icn_sweep_report_add_details (reading, report);
  add_stores (setup, run->sim, report);
  if (icn_sim_get_token (run->sim) != NULL)
    {
      icn_json_set_number (report->json, "recoveries",
                           (double) icn_sim_get_token (run->sim)->n_taken);
      icn_report_add_fact (report, _ ("Recoveries"), "%lu",
                           (gulong) icn_sim_get_token (run->sim)->n_taken);
    }
  if (run->status == ICN_RUN_SATURATED)
    add_saturation (setup, report);
  if (run->deadlock != NULL)
    add_deadlock (setup, run, report);
  else
    json_object_set_null_member (report->json, "deadlock");
  if (setup->traffic->workload != NULL)
    {
      g_autoptr (IcnRows) rows = icn_rows_new (0);

      icn_rows_add_program (rows, setup, run->sim);
      icn_rows_add_program_times (rows, run->sim);
      icn_report_add_rows (report, rows);
    }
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
