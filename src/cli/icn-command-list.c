/* icn list: the variants, the examples and the keys. */
#include "cli/icn-command.h"
#include "cli/icn-key-list.h"
#include "engine/base/icn-text.h"
#include "engine/results/icn-measure.h"
#include "engine/scenario/files/icn-examples.h"
#include "figure/page/icn-page-options.h"
#include "figure/views/icn-view-state.h"
#include "lesson/icn-builtin-lessons.h"
#include "lesson/icn-lesson-keys.h"

static void
add_variant (IcnReport *report, JsonArray *list, IcnChoice variant, const char *summary,
             const IcnParam *const *params)
{
  JsonObject *object = icn_json_append_object (list);
  g_autoptr (GString) defaults = g_string_new (NULL);

  json_object_set_string_member (object, "id", variant.id);
  json_object_set_string_member (object, "title", variant.title);
  json_object_set_string_member (object, "summary", summary);

  JsonArray *keys = icn_json_add_array (object, "keys");
  for (; params != NULL && *params != NULL; params++)
    {
      icn_key_list_append (keys, *params);
      g_string_append_printf (defaults, "%s%s=%s", defaults->len > 0 ? " " : "", (*params)->key,
                              (*params)->fallback != NULL ? (*params)->fallback : "auto");
    }
  ICN_REPORT_ROW (report, "", variant.id, defaults->str, _ (summary));
}

static void
list_topologies (IcnReport *report, JsonArray *list)
{
  const IcnTopologyKind *kind = NULL;

  for (guint i = 0; (kind = icn_topology_get_kind (i)) != NULL; i++)
    add_variant (report, list, (IcnChoice){ kind->id, kind->title }, kind->summary, kind->params);
}

static void
list_routings (IcnReport *report, JsonArray *list)
{
  const IcnRoutingKind *kind = NULL;

  for (guint i = 0; (kind = icn_routing_get_kind (i)) != NULL; i++)
    add_variant (report, list, (IcnChoice){ kind->id, kind->title }, kind->summary, kind->params);
}

static void
list_patterns (IcnReport *report, JsonArray *list)
{
  const IcnPattern *pattern = NULL;

  for (guint i = 0; (pattern = icn_traffic_get_pattern (i)) != NULL; i++)
    add_variant (report, list, (IcnChoice){ pattern->id, pattern->title }, pattern->summary,
                 pattern->params);
}

static void
list_workloads (IcnReport *report, JsonArray *list)
{
  const IcnWorkloadKind *kind = NULL;

  for (guint i = 0; (kind = icn_workload_get_kind (i)) != NULL; i++)
    add_variant (report, list, (IcnChoice){ kind->id, kind->title }, kind->summary, kind->params);
}

/* Lists an example or a lesson by the title in @heading. Returns its JSON object, borrowed. */
static JsonObject *
add_document (IcnReport *report, JsonArray *list, const char *id, const IcnValues *heading)
{
  JsonObject *object = icn_json_append_object (list);
  const char *title = icn_values_get_text (heading, &icn_param_title);

  json_object_set_string_member (object, "id", id);
  json_object_set_string_member (object, "title", title);
  json_object_set_string_member (object, "summary",
                                 icn_values_get_text (heading, &icn_param_description));
  ICN_REPORT_ROW (report, "", id, title);
  return object;
}

static void
list_examples (IcnReport *report, JsonArray *list)
{
  g_auto (GStrv) ids = icn_examples_list ();

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (IcnValues) example = icn_examples_open (ids[i], NULL);
      JsonArray *keys = icn_json_add_array (add_document (report, list, ids[i], example), "keys");
      const char *name = NULL;
      for (guint k = 0; (name = icn_values_get_key (example, k)) != NULL; k++)
        if (icn_keys_find (name).group != ICN_GROUP_SCENARIO)
          {
            JsonObject *key = icn_json_append_object (keys);

            json_object_set_string_member (key, "key", name);
            json_object_set_string_member (key, "value", icn_values_lookup (example, name));
          }
    }
}

static void
list_lessons (IcnReport *report, JsonArray *list)
{
  g_auto (GStrv) ids = icn_builtin_lessons_list ();

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (IcnLesson) lesson = icn_builtin_lessons_open_id (ids[i], NULL);
      JsonObject *object = add_document (report, list, ids[i], lesson->heading);
      icn_json_set_number (object, "steps", lesson->steps->len);
      icn_json_add_array (object, "keys");
    }
}

static void
add_measure (IcnReport *report, JsonArray *list, const IcnTopic *topic, const IcnMeasure *measure)
{
  JsonObject *object = icn_json_append_object (list);
  JsonArray *ids = measure->words != NULL ? icn_json_add_array (object, "words") : NULL;
  g_autoptr (GString) words = g_string_new (NULL);

  for (const IcnChoice *word = measure->words; word != NULL && word->id != NULL; word++)
    {
      g_string_append_printf (words, "%s%s", words->len > 0 ? ", " : "", word->id);
      json_array_add_string_element (ids, word->id);
    }
  json_object_set_string_member (object, "id", measure->id);
  json_object_set_string_member (object, "title", measure->title);
  json_object_set_string_member (object, "meaning", measure->meaning);
  if (measure->unit != NULL)
    json_object_set_string_member (object, "unit", measure->unit);
  json_object_set_string_member (object, "topic", topic->id);
  json_object_set_string_member (object, "topic_title", topic->title);
  ICN_REPORT_ROW (report, "", measure->id, _ (measure->title), words->str);
}

static void
list_measures (IcnReport *report, JsonArray *list)
{
  const IcnTopic *topic = NULL;

  for (guint t = 0; (topic = icn_topic_get (t)) != NULL; t++)
    for (guint i = 0; i < topic->n_measures; i++)
      add_measure (report, list, topic, &topic->measures[i]);
}

static void
list_view_keys (IcnReport *report, JsonArray *list)
{
  for (const IcnParam *const *param = icn_view_list_params (); *param != NULL; param++)
    icn_key_list_add (report, list, *param);
}

static void
list_figure_keys (IcnReport *report, JsonArray *list)
{
  const IcnParam *const params[] = { ICN_PAGE_PARAMS, &icn_param_speed };

  for (guint i = 0; i < G_N_ELEMENTS (params); i++)
    icn_key_list_add (report, list, params[i]);
}

static void
list_step_keys (IcnReport *report, JsonArray *list)
{
  for (const IcnParam *const *param = icn_lesson_keys_list (); *param != NULL; param++)
    if (icn_keys_get (*param) == NULL && !icn_params_contain (icn_view_list_params (), *param))
      icn_key_list_add (report, list, *param);
}

/* With no argument, the command prints this many of the lists. */
#define N_USUAL_KINDS 7

static const struct
{
  const char *names[5]; /* the first is the one in JSON */
  const char *title;
  void (*list) (IcnReport *report, JsonArray *list);
} kinds[] = {
  { { "topologies", "topology" }, N_ ("Topologies (topology=…)"), list_topologies },
  { { "routings", "routing" }, N_ ("Routings (routing=…)"), list_routings },
  { { "patterns", "pattern", "traffic" }, N_ ("Traffic patterns (traffic=…)"), list_patterns },
  { { "examples", "example" }, N_ ("Examples (example=…)"), list_examples },
  { { "lessons", "lesson" }, N_ ("Lessons (icn lesson …)"), list_lessons },
  { { "measures", "measure", "ask" }, N_ ("What a lesson can ask (ask=…)"), list_measures },
  { { "keys", "key" }, N_ ("Keys"), icn_key_list_add_all },
  { { "workloads", "workload", "programs" }, N_ ("Programs (workload=…)"), list_workloads },
  { { "view-keys" }, N_ ("Keys of a view"), list_view_keys },
  { { "figure-keys" }, N_ ("Keys of a figure"), list_figure_keys },
  { { "step-keys" }, N_ ("Keys of a lesson step"), list_step_keys },
};

static void
list_kind (IcnReport *report, guint kind)
{
  icn_report_add_paragraph (report, _ (kinds[kind].title));
  kinds[kind].list (report, icn_json_add_array (report->json, kinds[kind].names[0]));
}

static gboolean
list_named_kind (IcnReport *report, const char *word, GError **error)
{
  const char *names[G_N_ELEMENTS (kinds) + 1] = { NULL };
  g_autofree char *shown = icn_text_excerpt (word);
  g_autofree char *name = icn_text_fold_name (shown);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      names[i] = kinds[i].names[0];
      if (g_strv_contains (kinds[i].names, name))
        {
          list_kind (report, i);
          return TRUE;
        }
    }

  g_autofree char *hint = icn_text_suggest (name, names);
  g_autofree char *all = g_strjoinv (", ", (GStrv) names);
  /* Translators: the second string is empty, or " Did you mean …?" */
  return icn_refuse (error, ICN_ERROR_INVALID, _ ("There is no list of “%s”.%s The lists are: %s."),
                     shown, hint, all);
}

static IcnExit
run_list (const IcnCall *call, IcnReport *report, GError **error)
{
  for (guint i = 0; call->words[0] == NULL && i < N_USUAL_KINDS; i++)
    list_kind (report, i);
  for (guint i = 0; call->words[i] != NULL; i++)
    if (!list_named_kind (report, call->words[i], error))
      return ICN_EXIT_WRONG_INPUT;
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_list = {
  .id = "list",
  .usage =
      "[topologies|routings|patterns|examples|lessons|measures|keys|workloads|view-keys|figure-keys|step-keys]",
  .summary = N_ ("List the topologies, routings, traffic patterns, examples, lessons and keys"),
  .plain_words = TRUE,
  .run = run_list,
};
