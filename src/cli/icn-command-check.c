/* icn check: whether the routing can deadlock, and whether every pair has a route. */

#include <math.h>

#include "cli/icn-command.h"
#include "engine/analysis/icn-absorbing.h"
#include "engine/scenario/files/icn-scenario.h"
#include "figure/files/icn-self-contained.h"
#include "session/panels/icn-panels.h"
#include "session/words/icn-run-words.h"

#define MAX_ORDERED_CHANNELS 20000 /* in JSON */

static const IcnParam ways_out_param = {
  .key = "ways-out",
  .help = N_ ("Whether to look for changes that are proven to help, which takes longer"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false"
};

static void
append_channel (JsonArray *array, const IcnRouting *routing, guint32 resource, guint32 place)
{
  const IcnChannel *channel = &routing->network->channels[resource / routing->n_classes];
  JsonObject *object = icn_json_append_object (array);
  JsonArray *vcs = icn_json_add_array (object, "vcs");

  icn_json_set_number (object, "from", channel->from);
  icn_json_set_number (object, "to", channel->to);
  for (guint64 left = routing->class_vcs[resource % routing->n_classes]; left != 0;
       left &= left - 1)
    json_array_add_int_element (vcs, __builtin_ctzll (left));
  if (place > 0)
    icn_json_set_number (object, "number", place);
}

static void
add_cycle (const IcnVerdict *verdict, JsonObject *json)
{
  const GArray *cycle = icn_verdict_get_cycle (verdict);
  JsonArray *channels = cycle != NULL ? json_array_new () : NULL;

  json_object_set_array_member (json, "cycle", channels);
  for (guint i = 0; cycle != NULL && i < cycle->len; i++)
    append_channel (channels, verdict->routing, g_array_index (cycle, guint32, i), 0);
}

static void
add_proof (const IcnVerdict *verdict, JsonObject *json)
{
  static const char *const methods[] = { [ICN_PROOF_NO_CYCLE] = "acyclic",
                                         [ICN_PROOF_ABSORBED] = "absorbing-turns",
                                         [ICN_PROOF_BUBBLES] = "bubbles",
                                         [ICN_PROOF_ESCAPES] = "escape-channels" };

  json_object_set_null_member (json, "proof");
  if (verdict->kind != ICN_VERDICT_FREE)
    return;

  JsonObject *proof = icn_json_add_object (json, "proof");

  json_object_set_string_member (
      proof, "method", verdict->proof != NULL ? methods[verdict->proof->kind] : "dropping");
  json_object_set_null_member (proof, "order");
  if (verdict->proof == NULL || verdict->dependencies->n_channels > MAX_ORDERED_CHANNELS)
    return;

  JsonArray *order = icn_json_add_array (proof, "order");

  for (guint32 resource = 0; resource < verdict->dependencies->n_resources; resource++)
    if (verdict->proof->order[resource] > 0)
      append_channel (order, verdict->routing, resource, verdict->proof->order[resource]);
}

static void
add_reach (const IcnVerdict *verdict, JsonObject *json)
{
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);
  JsonArray *pairs = icn_json_add_array (json, "unreachable");

  icn_json_set_number (json, "pairs", reach != NULL ? (double) reach->n_pairs : NAN);
  icn_json_set_number (json, "unreachable_pairs",
                       reach != NULL ? (double) reach->n_unreachable_pairs : NAN);
  icn_json_set_number (json, "dead_end_pairs",
                       reach != NULL ? (double) reach->n_dead_end_pairs : NAN);
  icn_json_set_number (json, "looping_pairs",
                       reach != NULL ? (double) reach->n_looping_pairs : NAN);
  for (guint i = 0; reach != NULL && i < reach->unreachable_pairs->len; i++)
    {
      const IcnArc *pair = &g_array_index (reach->unreachable_pairs, IcnArc, i);
      JsonObject *object = icn_json_append_object (pairs);

      icn_json_set_number (object, "source", pair->from);
      icn_json_set_number (object, "destination", pair->to);
    }
}

/* These fields are for programs that check the verdict for themselves, so no row shows them. */
static void
add_evidence (const IcnVerdict *verdict, JsonObject *json)
{
  static const char *const origins[] = { [ICN_ORIGIN_SCENARIO] = "scenario",
                                         [ICN_ORIGIN_SUBSTITUTE] = "substitute",
                                         [ICN_ORIGIN_FABRIC_TABLES] = "fabric-tables" };
  const IcnRouting *routing = verdict->setup->routing;
  g_autoptr (GArray) turns = icn_absorbing_list_turns (verdict->routing);
  g_autofree char *absorbing = verdict->routing->absorbing != NULL
                                   ? icn_absorbing_spell (verdict->routing->network, turns)
                                   : NULL;

  json_object_set_string_member (json, "routing", routing->kind->id);
  json_object_set_string_member (json, "routing_origin", origins[verdict->origin]);
  icn_json_set_number (json, "lids_per_host", routing->n_lids > 0 ? (double) routing->n_lids : NAN);
  json_object_set_boolean_member (json, "pinned_packets_outside_proof",
                                  verdict->pinned_packets_outside_proof);
  json_object_set_boolean_member (json, "strands_packets", verdict->strands_packets);
  json_object_set_string_member (json, "absorbing_turns", absorbing);
  add_proof (verdict, json);
  add_cycle (verdict, json);
  add_reach (verdict, json);
}

static gboolean
add_witness (const IcnCall *call, const IcnVerdict *verdict, IcnReport *report, GError **error)
{
  const IcnWitness *witness = verdict->witness;

  json_object_set_null_member (report->json, "witness");
  if (witness == NULL && call->output != NULL)
    g_printerr (_ ("icn: There is no witness, so no file was written.\n"));
  if (witness == NULL)
    return TRUE;

  JsonObject *object = icn_json_add_object (report->json, "witness");
  JsonObject *keys = icn_json_add_object (object, "keys");
  g_autoptr (IcnValues) scenario = icn_witness_apply (witness, call->setup->values);
  const char *key = NULL;

  json_object_set_boolean_member (object, "prepared", witness->kind == ICN_WITNESS_PREPARED);
  icn_json_set_number (object, "deadlock_cycle", witness->deadlock_cycle);
  for (guint i = 0; (key = icn_values_get_key (witness->keys, i)) != NULL; i++)
    json_object_set_string_member (keys, key, icn_values_lookup (witness->keys, key));
  if (call->output == NULL)
    {
      icn_report_add_paragraph (
          report, _ ("Add “--witness OUT.icn” to save a scenario in which the deadlock happens."));
      return TRUE;
    }

  g_autofree char *name = g_filename_display_name (call->output);
  g_autofree char *saved = g_strdup_printf (_ ("The witness is saved as “%s”."), name);

  icn_report_add_paragraph (report, saved);

  g_autoptr (IcnSetup) setup = icn_setup_new (scenario, call->setup, error);
  return setup != NULL && icn_self_contained_save (scenario, setup, call->output, error);
}

static IcnExit
run_check (const IcnCall *call, IcnReport *report, GError **error)
{
  if (call->output != NULL && !icn_scenario_is_scenario_path (call->output))
    return ICN_REFUSE_INPUT (error, _ ("A witness is a scenario, so its name must end in .icn."));

  const IcnVerdict *verdict = icn_results_get (call->results, &icn_result_verdict, NULL);
  const gboolean good = verdict->kind <= ICN_VERDICT_RECOVERS && !verdict->strands_packets;
  const gboolean wants_remedies = !good && icn_values_get_boolean (call->extras, &ways_out_param);
  g_autofree char *title = icn_setup_make_title (call->setup);
  g_autofree char *routing = icn_run_words_value (call->setup, &icn_param_routing);
  g_autoptr (IcnRows) rows = icn_rows_new (0);

  /* Translators: a network and its routing, as in "Mesh 4 × 4. Routing: Dimension order". */
  icn_rows_take_note (rows, g_strdup_printf (_ ("%s. Routing: %s"), title, routing));
  icn_rows_add_verdict (rows, call->results,
                        wants_remedies ? icn_results_get (call->results, &icn_result_remedies, NULL)
                                       : NULL);
  icn_report_add_rows (report, rows);
  if (report->wants_json)
    add_evidence (verdict, report->json);
  if (!add_witness (call, verdict, report, error))
    return ICN_EXIT_WRONG_INPUT;
  return good ? ICN_EXIT_DONE : ICN_EXIT_BAD_NEWS;
}

const IcnCommand icn_command_check = {
  .id = "check",
  .usage = N_ ("[FILE] [key=value ...] [--witness OUT.icn]"),
  .summary = N_ ("Prove the routing deadlock-free, or find traffic that deadlocks it"),
  .params = (const IcnParam *const[]){ &ways_out_param, NULL },
  .file_option = { .name = "witness",
                   .help = N_ ("Save a scenario that deadlocks, if there is one") },
  .results = ICN_RESULT_VERDICT,
  .run = run_check,
};
