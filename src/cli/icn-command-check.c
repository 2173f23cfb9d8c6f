/* icn check: whether the routing can deadlock, and whether every pair has a route. */

#include <math.h>

#include "cli/icn-command.h"
#include "engine/analysis/icn-absorbing.h"
#include "engine/base/icn-language.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/verdict/icn-headline-words.h"
#include "engine/verdict/icn-remedies.h"
#include "figure/files/icn-self-contained.h"
#include "figure/words/icn-run-words.h"
#include "figure/words/icn-stray-words.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

#define MAX_PRINTED 24             /* pairs, and channels of a cycle */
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
add_cycle (const IcnVerdict *verdict, IcnReport *report)
{
  const GArray *cycle = icn_verdict_get_cycle (verdict);

  json_object_set_null_member (report->json, "cycle");
  if (cycle == NULL)
    return;

  JsonArray *channels = icn_json_add_array (report->json, "cycle");

  icn_report_add_paragraph (
      report,
      _ ("A packet in each of these channels can wait for the next, and in the last for the first:"));
  for (guint i = 0; i < cycle->len; i++)
    {
      g_autofree char *name =
          icn_verdict_words_resource (verdict->setup, g_array_index (cycle, guint32, i));

      append_channel (channels, verdict->routing, g_array_index (cycle, guint32, i), 0);
      if (i <= MAX_PRINTED)
        ICN_REPORT_ROW (report, "", i < MAX_PRINTED ? name : "…");
    }
}

static void
add_proof (const IcnVerdict *verdict, IcnReport *report)
{
  static const char *const methods[] = { [ICN_PROOF_NO_CYCLE] = "acyclic",
                                         [ICN_PROOF_ABSORBED] = "absorbing-turns",
                                         [ICN_PROOF_BUBBLES] = "bubbles",
                                         [ICN_PROOF_ESCAPES] = "escape-channels" };

  json_object_set_null_member (report->json, "proof");
  if (verdict->kind != ICN_VERDICT_FREE)
    return;

  JsonObject *proof = icn_json_add_object (report->json, "proof");

  json_object_set_string_member (
      proof, "method", verdict->proof != NULL ? methods[verdict->proof->kind] : "dropping");
  json_object_set_null_member (proof, "order");
  if (!report->wants_json || verdict->proof == NULL
      || verdict->dependencies->n_channels > MAX_ORDERED_CHANNELS)
    return;

  JsonArray *order = icn_json_add_array (proof, "order");

  for (guint32 resource = 0; resource < verdict->dependencies->n_resources; resource++)
    if (verdict->proof->order[resource] > 0)
      append_channel (order, verdict->routing, resource, verdict->proof->order[resource]);
}

static void
add_sentence (IcnReport *report, char *sentence)
{
  if (sentence != NULL)
    icn_report_add_paragraph (report, sentence);
  g_free (sentence);
}

static void
add_reach (const IcnVerdict *verdict, IcnReport *report)
{
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);
  JsonArray *pairs = icn_json_add_array (report->json, "unreachable");
  g_autoptr (GString) list = g_string_new (NULL);

  icn_json_set_number (report->json, "pairs", reach != NULL ? (double) reach->n_pairs : NAN);
  icn_json_set_number (report->json, "unreachable_pairs",
                       reach != NULL ? (double) reach->n_unreachable_pairs : NAN);
  icn_json_set_number (report->json, "dead_end_pairs",
                       reach != NULL ? (double) reach->n_dead_end_pairs : NAN);
  icn_json_set_number (report->json, "looping_pairs",
                       reach != NULL ? (double) reach->n_looping_pairs : NAN);
  for (guint i = 0; reach != NULL && i < reach->unreachable_pairs->len; i++)
    {
      const IcnArc *pair = &g_array_index (reach->unreachable_pairs, IcnArc, i);
      g_autofree char *source = icn_words_terminal (verdict->setup, pair->from);
      g_autofree char *destination = icn_words_terminal (verdict->setup, pair->to);
      JsonObject *object = icn_json_append_object (pairs);

      icn_json_set_number (object, "source", pair->from);
      icn_json_set_number (object, "destination", pair->to);
      if (i < MAX_PRINTED)
        g_string_append_printf (list, "%s%s → %s",
                                i % 6 > 0 ? ", "
                                : i > 0   ? ",\n  "
                                          : "\n  ",
                                source, destination);
      else if (i == MAX_PRINTED)
        g_string_append (list, ", …");
    }

  g_autofree char *lost = icn_verdict_words_lost_pairs (verdict);

  add_sentence (report, lost != NULL ? g_strconcat (lost, list->str, NULL) : NULL);
  add_sentence (report, icn_stray_words_count (verdict, verdict->setup, ICN_STRAY_DEAD_END, NULL));
  add_sentence (report, icn_stray_words_count (verdict, verdict->setup, ICN_STRAY_LOOP, NULL));
  if (lost == NULL && (reach == NULL || (reach->dead_end == NULL && reach->loop == NULL)))
    add_sentence (report, icn_verdict_words_losses (verdict));
}

static void
add_graph (const IcnVerdict *verdict, IcnReport *report)
{
  const IcnDependencies *graph = verdict->dependencies;
  g_autoptr (GArray) turns = icn_absorbing_list_turns (verdict->routing);
  g_autofree char *absorbing = verdict->routing->absorbing != NULL
                                   ? icn_absorbing_spell (verdict->routing->network, turns)
                                   : NULL;

  icn_json_set_number (report->json, "channels", graph != NULL ? (double) graph->n_channels : NAN);
  icn_json_set_number (report->json, "dependencies",
                       graph != NULL ? (double) graph->n_dependencies : NAN);
  json_object_set_string_member (report->json, "absorbing_turns", absorbing);
  if (graph == NULL)
    return;
  icn_report_add_paragraph (report, NULL);
  icn_report_add_fact (report, _ ("Channels"), _ ("%lu router-to-router VCs in use"),
                       (gulong) graph->n_channels);
  icn_report_add_fact (report, _ ("Dependencies"), "%lu", (gulong) graph->n_dependencies);
  add_sentence (report, icn_verdict_words_absorbing (verdict));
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
      icn_report_add_paragraph (report,
                                _ ("“--witness OUT.icn” saves a scenario in which it happens."));
      return TRUE;
    }

  g_autofree char *name = g_filename_display_name (call->output);

  add_sentence (report, g_strdup_printf (_ ("The witness is saved as “%s”."), name));

  g_autoptr (IcnSetup) setup = icn_setup_new (scenario, call->setup, error);
  return setup != NULL && icn_self_contained_save (scenario, setup, call->output, error);
}

static void
add_remedies (const IcnVerdict *verdict, IcnReport *report)
{
  g_autoptr (GPtrArray) remedies = icn_remedies_find (verdict, NULL);
  JsonArray *array = icn_json_add_array (report->json, "ways_out");

  icn_report_add_paragraph (report, remedies->len > 0 ? _ ("Ways out, each proven deadlock-free:")
                                                      : _ ("No way out was found."));
  for (guint i = 0; i < remedies->len; i++)
    {
      const IcnRemedy *remedy = remedies->pdata[i];
      JsonObject *object = icn_json_append_object (array);

      json_object_set_string_member (object, "title", remedy->title);
      json_object_set_string_member (object, "keys", remedy->changes);
      ICN_REPORT_ROW (report, "", remedy->title, remedy->changes);
    }
}

static void
add_headline (const IcnVerdict *verdict, IcnReport *report)
{
  static const char *const origins[] = { [ICN_ORIGIN_SCENARIO] = "scenario",
                                         [ICN_ORIGIN_SUBSTITUTE] = "substitute",
                                         [ICN_ORIGIN_FABRIC_TABLES] = "fabric-tables" };
  const IcnSetup *setup = verdict->setup;
  g_autofree char *headline = icn_headline_words_title (verdict, setup);
  g_autofree char *reason = icn_verdict_words_reason (verdict, setup);
  g_autofree char *title = icn_setup_make_title (setup);
  g_autofree char *routing = icn_run_words_value (setup, &icn_param_routing);

  json_object_set_string_member (report->json, "verdict", icn_verdict_words_id (verdict));
  json_object_set_string_member (report->json, "headline", headline);
  json_object_set_string_member (report->json, "reason", reason);
  json_object_set_string_member (report->json, "routing", setup->routing->kind->id);
  json_object_set_string_member (report->json, "routing_origin", origins[verdict->origin]);
  icn_json_set_number (report->json, "lids_per_host",
                       setup->routing->n_lids > 0 ? (double) setup->routing->n_lids : NAN);
  json_object_set_boolean_member (report->json, "pinned_packets_outside_proof",
                                  verdict->pinned_packets_outside_proof);
  json_object_set_boolean_member (report->json, "strands_packets", verdict->strands_packets);
  /* Translators: a network and its routing, as in "Mesh 4 × 4. Routing: Dimension order". */
  add_sentence (report, g_strdup_printf (_ ("%s. Routing: %s"), title, routing));
  add_sentence (report, icn_language_lead (headline, reason));
}

static IcnExit
run_check (const IcnCall *call, IcnReport *report, GError **error)
{
  if (call->output != NULL && !icn_scenario_is_scenario_path (call->output))
    {
      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                           _ ("A witness is a scenario, so its name must end in .icn."));
      return ICN_EXIT_WRONG_INPUT;
    }

  g_autoptr (IcnVerdict) verdict = icn_verdict_new (call->setup, ICN_EFFORT_WITNESS, NULL);
  const gboolean good = verdict->kind <= ICN_VERDICT_RECOVERS && !verdict->strands_packets;

  add_headline (verdict, report);
  add_graph (verdict, report);
  add_proof (verdict, report);
  add_cycle (verdict, report);
  add_reach (verdict, report);
  if (!add_witness (call, verdict, report, error))
    return ICN_EXIT_WRONG_INPUT;
  if (icn_values_get_boolean (call->extras, &ways_out_param) && !good)
    add_remedies (verdict, report);
  else if (!good)
    icn_report_add_paragraph (report,
                              _ ("“ways-out=true” lists the changes that are proven to help."));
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
