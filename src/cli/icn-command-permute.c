/* icn permute: a permutation through a multistage network, or the mapping of its switch settings.
 */

#include <math.h>

#include "cli/icn-command.h"
#include "cli/icn-overlay-report.h"
#include "engine/base/icn-language.h"
#include "figure/words/icn-bench-words.h"

static void
add_sentence (IcnReport *report, char *sentence)
{
  if (sentence != NULL && sentence[0] != '\0')
    icn_report_add_paragraph (report, sentence);
  g_free (sentence);
}

static void
add_path (const IcnBench *bench, guint32 connection, JsonObject *object)
{
  const guint32 *path = icn_bench_get_path (bench, connection);
  JsonArray *lines = icn_json_add_array (object, "lines");
  JsonArray *switches = icn_json_add_array (object, "switches");
  JsonArray *tag = icn_json_add_array (object, "tag");

  for (guint s = 1; s <= bench->network->n_levels; s++)
    {
      json_array_add_int_element (lines, icn_bench_find_line (bench, path[s]));
      json_array_add_int_element (switches, bench->network->channels[path[s]].from);
      json_array_add_int_element (tag, icn_network_find_output_port (bench->network, path[s]));
    }
}

static void
add_connection_row (const IcnSetup *setup, guint32 c, IcnReport *report)
{
  const IcnBench *bench = setup->bench;
  const gboolean made = bench->routed && bench->passes[c] != ICN_NONE;
  g_autofree char *name = icn_bench_words_connection (setup, c);
  g_autofree char *pass = made ? g_strdup_printf ("%u", bench->passes[c] + 1) : NULL;
  g_autofree char *tag = made ? icn_bench_words_tag (setup, c) : NULL;
  g_autofree char *lines = made ? icn_bench_words_lines (setup, c) : NULL;

  ICN_REPORT_ROW (report, name, made || !bench->routed ? pass : _ ("no path"), tag, lines);
}

/* What hand-set switches connect is found by output, and read by input. */
static void
add_connections (const IcnSetup *setup, IcnReport *report)
{
  const IcnBench *bench = setup->bench;
  JsonArray *connections = icn_json_add_array (report->json, "connections");
  g_autoptr (GArray) order = bench->settings != NULL ? icn_bench_order_by_input (bench) : NULL;

  icn_report_add_paragraph (report, NULL);
  if (bench->routed && bench->connections->len > 0)
    ICN_REPORT_ROW (report, _ ("Connection"), _ ("Pass"), _ ("Tag"), _ ("Line after each stage"));
  for (guint32 c = 0; c < bench->connections->len; c++)
    {
      const gboolean made = bench->routed && bench->passes[c] != ICN_NONE;
      JsonObject *object = icn_json_append_object (connections);

      icn_json_set_number (object, "source", icn_bench_get_connection (bench, c)->source);
      icn_json_set_number (object, "destination", icn_bench_get_connection (bench, c)->destination);
      icn_json_set_number (object, "pass", made ? bench->passes[c] + 1.0 : NAN);
      if (made)
        add_path (bench, c, object);
      add_connection_row (setup, order != NULL ? g_array_index (order, guint32, c) : c, report);
    }
}

/* Sets "mapping" to the output of each input. One that has none, or several, has null. */
static void
add_mapping (const IcnBench *bench, IcnReport *report)
{
  JsonArray *mapping = icn_json_add_array (report->json, "mapping");
  g_autofree guint32 *images = g_new0 (guint32, bench->network->n_terminals); /* one more than it */
  g_autofree char *cycles = icn_mapping_spell_cycles (bench->network, bench->connections);

  for (guint32 c = 0; c < bench->connections->len; c++)
    {
      const IcnConnection *ends = icn_bench_get_connection (bench, c);

      images[ends->source] = images[ends->source] == 0 ? ends->destination + 1 : ICN_NONE;
    }
  for (guint32 t = 0; t < bench->network->n_terminals; t++)
    if (images[t] == 0 || images[t] == ICN_NONE)
      json_array_add_null_element (mapping);
    else
      json_array_add_int_element (mapping, images[t] - 1);
  json_object_set_string_member (report->json, "cycles", cycles);
  add_sentence (report, cycles != NULL ? g_strdup_printf (_ ("In cycles: %s"), cycles) : NULL);
}

static void
add_conflicts (const IcnSetup *setup, IcnReport *report)
{
  const IcnBench *bench = setup->bench;
  JsonArray *conflicts = icn_json_add_array (report->json, "conflicts");

  if (bench->conflicts->len > 0)
    icn_report_add_paragraph (report, NULL);
  for (guint i = 0; i < bench->conflicts->len; i++)
    {
      const IcnConflict *conflict = &g_array_index (bench->conflicts, IcnConflict, i);
      const guint32 router = setup->network->channels[conflict->channel].from;
      JsonObject *object = icn_json_append_object (conflicts);
      g_autofree char *place = icn_bench_words_switch (setup, router);
      g_autofree char *sentence = icn_bench_words_conflict (setup, conflict);

      icn_json_set_number (object, "stage", setup->network->routers[router].level);
      icn_json_set_number (object, "switch", router);
      icn_json_set_number (object, "line", icn_bench_find_line (bench, conflict->channel));

      JsonArray *sources = icn_json_add_array (object, "sources");

      for (guint k = 0; k < conflict->n_rivals; k++)
        json_array_add_int_element (
            sources,
            icn_bench_get_connection (bench, icn_bench_get_rival (bench, conflict, k))->source);
      ICN_REPORT_ROW (report, place, sentence);
    }
}

static void
add_settings (const IcnBench *bench, IcnReport *report)
{
  JsonArray *settings = icn_json_add_array (report->json, "settings");

  if (!icn_settings_fit (bench->network) || bench->n_passes == 0)
    return;
  icn_report_add_paragraph (
      report,
      _ ("Switches from the top, stage by stage (s straight, x crossed, u and l broadcast, . not used):"));
  for (guint pass = 1; pass <= bench->n_passes; pass++)
    {
      g_autoptr (IcnBenchFrame) frame = icn_bench_frame_new (bench, bench->n_passes > 1 ? pass : 0);
      g_autofree char *text = icn_settings_spell (bench->network, frame->states);
      g_autofree char *name = g_strdup_printf (_ ("Pass %u"), pass);

      json_array_add_string_element (settings, text);
      ICN_REPORT_ROW (report, name, text);
    }
}

static void
add_clos (const IcnBench *bench, IcnReport *report)
{
  static const char *const ids[] = { "blocking", "rearrangeable", "strictly-non-blocking" };
  const IcnClosClass class =
      icn_clos_classify (bench->network, bench->network->stages[1].n_switches);
  g_autofree char *reason = icn_bench_words_clos (bench);
  g_autofree char *example = icn_clos_spell_rearrangement (bench->network);
  JsonObject *clos = icn_json_add_object (report->json, "clos");

  json_object_set_string_member (clos, "class", ids[class]);
  json_object_set_string_member (
      clos, "class_of_working",
      ids[icn_clos_classify (bench->network, icn_bench_count_middles (bench))]);
  json_object_set_string_member (clos, "example", example);
  icn_json_set_number (clos, "rearrangements",
                       bench->steps->len > 0 ? (double) icn_bench_count_rearrangements (bench)
                                             : NAN);
  add_sentence (report, g_strdup_printf (_ ("%s: %s"), icn_bench_words_clos_title (class), reason));
  if (example != NULL && bench->connections->len == 0)
    add_sentence (
        report,
        g_strdup_printf (_ ("To see a rearrangement, add: --steps permutation=\"%s\""), example));
}

static void
add_steps (const IcnSetup *setup, IcnReport *report)
{
  JsonArray *steps = icn_json_add_array (report->json, "steps");

  icn_report_add_paragraph (report, NULL);
  for (guint index = 1; index <= icn_bench_count_frames (setup->bench); index++)
    {
      g_autofree char *title = icn_bench_words_frame_title (setup->bench, index);
      g_autofree char *sentence = icn_bench_words_frame (setup, index);

      json_array_add_string_element (steps, sentence);
      ICN_REPORT_ROW (report, title, sentence);
    }
}

static void
add_answer (const IcnBench *bench, IcnReport *report)
{
  g_autofree char *title = icn_bench_words_title (bench);
  g_autofree char *summary = icn_bench_words_summary (bench);

  json_object_set_null_member (report->json, "blocked");
  json_object_set_null_member (report->json, "passes_proven");
  if (bench->routed)
    {
      json_object_set_boolean_member (report->json, "blocked", icn_bench_is_blocked (bench));
      json_object_set_boolean_member (report->json, "passes_proven",
                                      bench->n_passes == bench->least_passes);
    }
  icn_json_set_number (report->json, "passes", bench->routed ? (double) bench->n_passes : NAN);
  icn_json_set_number (report->json, "least_passes",
                       bench->routed ? (double) bench->least_passes : NAN);
  icn_json_set_number (report->json, "conflict_count",
                       bench->routed ? (double) bench->conflicts->len : NAN);
  icn_json_set_number (report->json, "unroutable", bench->routed ? (double) bench->n_lost : NAN);
  icn_json_set_number (report->json, "connections_met",
                       bench->settings != NULL && bench->mapping->connections->len > 0
                           ? (double) icn_bench_count_met (bench)
                           : NAN);
  if (bench->connections->len > 0)
    add_sentence (report, icn_language_lead (title, summary));
  add_sentence (report, icn_bench_words_functions (bench));
}

static IcnExit
run_permute (const IcnCall *call, IcnReport *report, GError **error)
{
  const IcnSetup *setup = call->setup;

  const gboolean overlaid = setup->distances != NULL || setup->embedding != NULL;

  if (setup->bench->connections->len == 0 && !setup->network->clos && !overlaid)
    {
      g_set_error_literal (
          error, ICN_ERROR, ICN_ERROR_INVALID,
          setup->network->direct
              ? _ (
                  "Give a permutation, as in permutation=3,0,1,2; a node, as in distances-from=0; or a network to embed, as in embed=ring.")
              : _ (
                  "Give a permutation, as in permutation=3,0,1,2, or set the switches, as in stage-control=110."));
      return ICN_EXIT_WRONG_INPUT;
    }
  add_sentence (report, icn_setup_make_title (setup));
  add_answer (setup->bench, report);
  if (setup->network->clos)
    add_clos (setup->bench, report);
  add_conflicts (setup, report);
  add_connections (setup, report);
  add_mapping (setup->bench, report);
  add_settings (setup->bench, report);
  if (call->flag)
    add_steps (setup, report);
  icn_report_add_overlays (report, setup);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_permute = {
  .id = "permute",
  .usage = N_ ("[FILE] permutation=… | switches=… | stage-control=… | embed=… [key=value ...]"),
  .summary = N_ ("Route a permutation through the stages, or read off what their switches connect"),
  .flag = { "steps",
            N_ ("List the passes, or the steps of the looping algorithm or of a rearrangement") },
  .run = run_permute,
};
