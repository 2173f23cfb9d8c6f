/* icn compare: the scenario's network beside others of about its size. */

#include "cli/icn-command.h"
#include "engine/base/icn-choice-names.h"
#include "engine/base/icn-text.h"
#include "engine/compare/icn-peers.h"
#include "figure/words/icn-comparison-words.h"

static const IcnParam with = {
  .key = "with",
  .help = N_ ("The families to compare with, as in torus,fat-tree. By default all"),
  .type = ICN_PARAM_TEXT,
};

static gboolean
refuse_family (const IcnValues *extras, const char *name, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *shown = icn_text_excerpt (name);

  for (guint i = 0; icn_peers_get_family (i) != NULL; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", icn_peers_get_family (i));
  return icn_values_refuse (extras, with.key, error, _ ("“%s” is not known. The choices are: %s."),
                            shown, ids->str);
}

static gboolean
read_families (const IcnValues *extras, guint32 *families, GError **error)
{
  const char *text = icn_values_lookup (extras, with.key);
  g_autofree char *plain = icn_text_simplify (text != NULL ? text : "");
  g_auto (GStrv) names = g_strsplit_set (plain, ",;", -1);

  for (guint n = 0; names[n] != NULL; n++)
    {
      const char *id = icn_choice_names_find (&icn_param_topology, g_strstrip (names[n]));
      guint i = 0;

      while (icn_peers_get_family (i) != NULL && g_strcmp0 (icn_peers_get_family (i), id) != 0)
        i++;
      if (icn_peers_get_family (i) != NULL)
        *families |= 1U << i;
      else if (names[n][0] != '\0')
        return refuse_family (extras, names[n], error);
    }
  return TRUE;
}

static void
add_row (const IcnEntrant *entrant, JsonObject *object, IcnReport *report)
{
  g_auto (GStrv) cells = g_new0 (char *, ICN_N_COLUMNS + 2);

  json_object_set_string_member (object, "keys", entrant->keys);
  if (entrant->setup == NULL)
    {
      json_object_set_string_member (object, "problem", entrant->problem);
      return;
    }
  json_object_set_string_member (object, "topology", entrant->setup->topology->id);
  json_object_set_string_member (object, "routing", entrant->setup->routing->kind->id);
  icn_json_set_number (object, "vcs", entrant->setup->routing->n_vcs);
  json_object_set_boolean_member (
      object, "bisection_exact",
      entrant->metrics->metrics[ICN_METRIC_BISECTION].method == ICN_METHOD_FORMULA
          || entrant->metrics->metrics[ICN_METRIC_BISECTION].method == ICN_METHOD_SEARCH);
  json_object_set_boolean_member (object, "deadlocked", entrant->deadlocked);
  cells[0] = icn_comparison_words_name (entrant);
  for (guint i = 0; i < ICN_N_COLUMNS; i++)
    {
      icn_json_set_number (object, icn_comparison_columns[i].field,
                           icn_comparison_get_number (entrant, i));
      cells[i + 1] = icn_comparison_words_cell (entrant, i);
    }
  icn_report_add_row (report, (const char *const *) cells);
}

static IcnExit
run_compare (const IcnCall *call, IcnReport *report, GError **error)
{
  guint32 families = 0;
  g_autoptr (GPtrArray) entrants = read_families (call->extras, &families, error)
                                       ? icn_comparison_new (call->setup, families, error)
                                       : NULL;
  const char *titles[ICN_N_COLUMNS + 2] = { _ ("Network") };

  if (entrants == NULL)
    return ICN_EXIT_WRONG_INPUT;

  JsonArray *networks = icn_json_add_array (report->json, "networks");
  g_autofree char *method = icn_comparison_words_method (entrants);
  for (guint i = 0; i < ICN_N_COLUMNS; i++)
    titles[i + 1] = _ (icn_comparison_columns[i].title);
  icn_report_add_row (report, titles);
  for (guint i = 0; i < entrants->len; i++)
    {
      icn_entrant_measure (entrants->pdata[i], NULL);
      add_row (entrants->pdata[i], icn_json_append_object (networks), report);
    }
  icn_report_add_paragraph (report, NULL);
  for (guint i = 0; i < entrants->len; i++)
    {
      const IcnEntrant *entrant = entrants->pdata[i];
      g_autofree char *name = icn_comparison_words_name (entrant);

      ICN_REPORT_ROW (report, name, entrant->keys, entrant->problem);
    }
  icn_report_add_paragraph (report, method);

  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_compare = {
  .id = "compare",
  .usage = N_ ("[FILE] [with=FAMILY,...] [key=value ...]"),
  .summary = N_ ("Compare the network with others of its size, by metrics, throughput and cost"),
  .params = (const IcnParam *const[]){ &with, NULL },
  .run = run_compare,
};
