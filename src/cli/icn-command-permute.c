/* icn permute: a permutation through a multistage network, or the mapping of its switch settings.
 */

#include <math.h>

#include "cli/icn-command.h"
#include "engine/base/icn-language.h"
#include "figure/words/icn-bench-words.h"
#include "session/panels/icn-panels.h"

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
add_connections (const IcnBench *bench, JsonObject *json)
{
  JsonArray *connections = icn_json_add_array (json, "connections");

  for (guint32 c = 0; c < bench->connections->len; c++)
    {
      const gboolean made = bench->routed && bench->passes[c] != ICN_NONE;
      JsonObject *object = icn_json_append_object (connections);

      icn_json_set_number (object, "source", icn_bench_get_connection (bench, c)->source);
      icn_json_set_number (object, "destination", icn_bench_get_connection (bench, c)->destination);
      icn_json_set_number (object, "pass", made ? bench->passes[c] + 1.0 : NAN);
      if (made)
        add_path (bench, c, object);
    }
}

/* Sets "mapping" to the output of each input. An input with no output, or with several, gets
 * null. */
static void
add_mapping (const IcnBench *bench, JsonObject *json)
{
  JsonArray *mapping = icn_json_add_array (json, "mapping");
  g_autofree guint32 *images = g_new0 (guint32, bench->network->n_terminals); /* the output + 1 */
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
  json_object_set_string_member (json, "cycles", cycles);
}

static void
add_conflicts (const IcnBench *bench, JsonObject *json)
{
  JsonArray *conflicts = icn_json_add_array (json, "conflicts");

  for (guint i = 0; i < bench->conflicts->len; i++)
    {
      const IcnConflict *conflict = &g_array_index (bench->conflicts, IcnConflict, i);
      const guint32 router = bench->network->channels[conflict->channel].from;
      JsonObject *object = icn_json_append_object (conflicts);

      icn_json_set_number (object, "stage", bench->network->routers[router].level);
      icn_json_set_number (object, "switch", router);
      icn_json_set_number (object, "line", icn_bench_find_line (bench, conflict->channel));

      JsonArray *sources = icn_json_add_array (object, "sources");

      for (guint k = 0; k < conflict->n_rivals; k++)
        json_array_add_int_element (
            sources,
            icn_bench_get_connection (bench, icn_bench_get_rival (bench, conflict, k))->source);
    }
}

static void
add_settings (const IcnBench *bench, IcnRows *rows)
{
  icn_rows_add_field (rows, "settings", icn_data_empty_array ());
  if (!icn_settings_fit (bench->network))
    return;
  icn_rows_add_heading (
      rows,
      _ ("Switch settings, stage by stage from the top (s straight, x crossed, u upper broadcast, l lower broadcast, . not used):"));
  for (guint pass = 1; pass <= bench->n_passes; pass++)
    {
      g_autoptr (IcnBenchFrame) frame = icn_bench_frame_new (bench, bench->n_passes > 1 ? pass : 0);
      g_autofree char *text = icn_settings_spell (bench->network, frame->states);
      g_autofree char *name = g_strdup_printf (_ ("Pass %u"), pass);

      ICN_ROWS_ADD (rows, .id = "settings[]", .data = icn_data_string (text), .title = name,
                    .value = text);
    }
}

static void
add_clos (const IcnBench *bench, IcnRows *rows)
{
  static const char *const ids[] = { "blocking", "rearrangeable", "strictly-non-blocking" };
  const IcnNetwork *network = bench->network;
  g_autofree char *example = icn_clos_spell_rearrangement (network);

  icn_rows_set_string (rows, "clos.class",
                       ids[icn_clos_classify (network, network->stages[1].n_switches)]);
  icn_rows_set_string (rows, "clos.class_of_working",
                       ids[icn_clos_classify (network, icn_bench_count_middles (bench))]);
  icn_rows_set_string (rows, "clos.example", example);
  icn_rows_add_field (
      rows, "clos.rearrangements",
      bench->steps->len > 0 ? icn_data_number (icn_bench_count_rearrangements (bench)) : NULL);
  if (example != NULL && bench->connections->len == 0)
    icn_rows_take_note (
        rows,
        g_strdup_printf (_ ("To see a rearrangement, add: --steps permutation=\"%s\""), example));
}

static void
add_steps (const IcnSetup *setup, IcnRows *rows)
{
  icn_rows_add_heading (rows, _ ("Steps"));
  icn_rows_add_field (rows, "steps", icn_data_empty_array ());
  for (guint index = 1; index <= icn_bench_count_frames (setup->bench); index++)
    {
      g_autofree char *title = icn_bench_words_frame_title (setup->bench, index);
      g_autofree char *sentence = icn_bench_words_frame (setup, index);

      ICN_ROWS_ADD (rows, .id = "steps[]", .data = icn_data_string (sentence), .title = title,
                    .subtitle = sentence);
    }
}

static void
add_answer (const IcnBench *bench, IcnRows *rows)
{
  g_autofree char *title = icn_bench_words_title (bench);
  g_autofree char *summary = icn_bench_words_summary (bench);
  const gboolean routed = bench->routed;
  const gboolean checked = bench->settings != NULL && bench->mapping->connections->len > 0;

  icn_rows_add_field (rows, "blocked",
                      routed ? icn_data_boolean (icn_bench_is_blocked (bench)) : NULL);
  icn_rows_add_field (rows, "passes_proven",
                      routed ? icn_data_boolean (bench->n_passes == bench->least_passes) : NULL);
  icn_rows_add_field (rows, "passes", routed ? icn_data_number (bench->n_passes) : NULL);
  icn_rows_add_field (rows, "least_passes", routed ? icn_data_number (bench->least_passes) : NULL);
  icn_rows_add_field (rows, "conflict_count",
                      routed ? icn_data_number (bench->conflicts->len) : NULL);
  icn_rows_add_field (rows, "unroutable", routed ? icn_data_number (bench->n_lost) : NULL);
  icn_rows_add_field (rows, "connections_met",
                      checked ? icn_data_number (icn_bench_count_met (bench)) : NULL);
  icn_rows_set_number (rows, "passable_permutations", icn_bench_count_passable (bench));
  if (bench->connections->len > 0)
    icn_rows_take_note (rows, icn_language_lead (title, summary));
}

static IcnExit
run_permute (const IcnCall *call, IcnReport *report, GError **error)
{
  const IcnSetup *setup = call->setup;

  const gboolean overlaid = setup->distances != NULL || setup->embedding != NULL;

  if (setup->bench->connections->len == 0 && !setup->network->clos && !overlaid)
    return ICN_REFUSE_INPUT (
        error,
        setup->network->direct
            ? _ (
                "Give a permutation (permutation=3,0,1,2), a node to measure distances from (distances-from=0), or a network to embed (embed=ring).")
            : _ (
                "Give a permutation, as in permutation=3,0,1,2, or set the switches, as in stage-control=110."));

  g_autoptr (IcnRows) rows = icn_rows_new (0);

  icn_rows_take_note (rows, icn_setup_make_title (setup));
  add_answer (setup->bench, rows);
  icn_rows_add_bench (rows, setup, (IcnBenchFocus){ .source = ICN_NONE });
  if (setup->network->clos)
    add_clos (setup->bench, rows);
  add_settings (setup->bench, rows);
  if (call->flag)
    add_steps (setup, rows);
  icn_overlay_rows_add_shown (rows, setup);
  icn_report_add_rows (report, rows);
  add_conflicts (setup->bench, report->json);
  add_connections (setup->bench, report->json);
  add_mapping (setup->bench, report->json);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_permute = {
  .id = "permute",
  .usage = N_ ("[FILE] permutation=… | switches=… | stage-control=… | embed=… [key=value ...]"),
  .summary =
      N_ ("Route a permutation through the stages, or show what given switch settings connect"),
  .flag = { "steps",
            N_ ("List the passes, or the steps of the looping algorithm or of a rearrangement") },
  .run = run_permute,
};
